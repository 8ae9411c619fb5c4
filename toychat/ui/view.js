// Runs once for each `view`. Gradio provides `element` and `trigger`.

function point(character) {
  const readout = element.querySelector(".readout");
  const part = (name, text) => Object.assign(document.createElement(name), { textContent: text });
  element.querySelector(".pointed")?.classList.remove("pointed");
  character.classList.add("pointed");
  readout.replaceChildren(
    part("strong", character.dataset.own),
    part("span", readout.dataset.likeliest),
    ...character.dataset.odds.split("\t").map((odds) => part("samp", odds)),
  );
}

element.addEventListener("click", ({ target }) => {
  const button = target.closest("button[data-value]");
  if (button) trigger(button.dataset.event ?? "click", { value: button.dataset.value });
});

element.addEventListener("pointerover", ({ target }) => {
  if (target.dataset.odds) point(target);
});

element.addEventListener("keydown", (event) => {
  const step = { ArrowLeft: "previousElementSibling", ArrowRight: "nextElementSibling" }[event.key];
  if (!step || !event.target.matches(".shaded")) return;
  const pointed = element.querySelector(".pointed");
  const next = pointed ? pointed[step] : event.target.firstElementChild;
  if (!next) return;
  event.preventDefault();
  point(next);
  next.scrollIntoView({ block: "nearest" });
});
