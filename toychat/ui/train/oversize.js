// Refuses too large an upload before it is sent. Gradio would send most of it, and complain only in English.
// Gradio provides `props` and `trigger`.

function check(event) {
  const box = event.target.closest?.("#train-upload");
  const files = [...((event.dataTransfer ?? event.target).files ?? [])];
  if (!box || files.reduce((size, file) => size + file.size, 0) <= props.limit) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  event.target.dispatchEvent(new DragEvent("dragleave", { bubbles: true }));
  box.querySelector("input[type=file]").value = "";
  trigger("click");
}

for (const kind of ["change", "drop"]) document.addEventListener(kind, check, { capture: true });
