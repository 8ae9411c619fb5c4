"""A training run, from files to a saved model. The terminal, the page and `toychat.train` all drive this."""

from __future__ import annotations

import signal
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from toychat.hub.card import write_card
from toychat.hub.folders import Destination
from toychat.messages import Message, ToychatError
from toychat.options import DEFAULT_SECONDS, TRAINING, Budget, Credits
from toychat.tasks import account
from toychat.tasks.catalogue import COURSES, load
from toychat.tasks.model import Files, Model, paths
from toychat.training.devices import choose_device, limit_threads
from toychat.training.loop import Diverged, Progress, Trainer
from toychat.training.resume import restore_state, save_state, saved_run

EXAMPLES = Path(__file__).parents[1] / "examples"
SAVE_EVERY = 4  # seconds
FREE_TO_CHANGE = {*Budget.model_fields, *Credits.model_fields}  # when a run is resumed


class Run:
    """Reads and prepares when made, trains while iterated, and gives the model at `finish`.

    with Run("novel", "book.txt", out="my-model") as run:
        for progress in run:
            print(progress.loss)
        model = run.finish()
    """

    def __init__(
        self,
        task: str,
        files: Files | None = None,
        out: str | Path | None = None,
        *,
        valid: Files | None = None,
        preset: str | None = None,
        base: str | Path | Model | None = None,
        resume: bool = False,
        overwrite: bool = False,
        **options: Any,
    ) -> None:
        if task not in COURSES:
            raise ToychatError(
                "There is no task {task}. Choose from: {tasks}.", task=task, tasks=", ".join(COURSES)
            )
        if preset not in (None, "tutorial"):
            raise ToychatError("There is no preset {preset}. The only one is tutorial.", preset=preset)
        self.task, self.files, self.stopped = task, paths(files), False
        self.summary: list[Message] = []
        given = {name: value for name, value in options.items() if value is not None}
        self._command = account.command(
            task, self.files, out, paths(valid), base, {"preset": preset, **given}
        )
        if preset:
            self.files = self.files or list(EXAMPLES.glob(f"tutorial-{task}.*"))
            given = COURSES[task].tutorial | given
        if not self.files:
            raise ToychatError("Name a file to learn from, or use --preset tutorial.")

        limit_threads()
        self.destination = Destination(out) if out is not None else None
        try:
            saved = self._claim(resume, overwrite)
            base = base if base is None or isinstance(base, Model) else load(base, task=task)
            self.course = COURSES[task](task, self.files, paths(valid), _resumed(saved, task, given), base)
            self.device = choose_device(self.course.asked.device)
            self.course.prepare()
            self.options, self.report = self.course.options, self.course.report
            self.trainers = [
                Trainer(lesson, self.device, self.options.seed or 0) for lesson in self.course.lessons
            ]
            if saved:
                self._restore(saved)
        except BaseException:
            self.close()
            raise

    def _claim(self, resume: bool, overwrite: bool) -> dict[str, Any] | None:
        """Make sure that the destination may be written to. Returns the run to resume, if there is one."""
        if resume and overwrite:
            raise ToychatError("Give either --resume or --overwrite, not both.")
        if self.destination is None or overwrite:
            return None
        if resume:
            return saved_run(self.destination.state)
        if self.destination.state.exists():
            raise ToychatError(
                "An unfinished run for {folder} exists. Go on with --resume, "
                "or start afresh with --overwrite.",
                folder=self.destination.shown,
            )
        if self.destination.has_model:
            raise ToychatError(
                "A model exists in {folder} already. Name another folder, or replace it with --overwrite.",
                folder=self.destination.shown,
            )
        return None

    def _identity(self) -> dict[str, Any]:
        sizes = [value.numel() for trainer in self.trainers for value in trainer.network.parameters()]
        return {
            "task": self.task,
            "options": self.options.model_dump(),
            "data": [self.course.fingerprint, sizes],
        }

    def _restore(self, saved: dict[str, Any]) -> None:
        assert self.destination
        if saved["data"] != self._identity()["data"]:
            raise ToychatError("The unfinished run learnt from other data. Start afresh with --overwrite.")
        restore_state(self.destination.state, self.trainers)
        self.report.append(Message("resuming at step {step}", step=self.steps))

    @property
    def steps(self) -> int:
        return sum(trainer.tally.step for trainer in self.trainers)

    @property
    def seconds(self) -> float:
        return sum(trainer.tally.seconds for trainer in self.trainers)

    def __iter__(self) -> Iterator[Progress]:
        """Train, with a record after every step. Time that one lesson leaves goes to the next."""
        budget = self.options.seconds or (None if self.options.steps else DEFAULT_SECONDS)
        save_at = time.monotonic() + SAVE_EVERY / 2
        for i, trainer in enumerate(self.trainers):
            share = trainer.lesson.share / sum(later.lesson.share for later in self.trainers[i:])
            spent = sum(earlier.tally.seconds for earlier in self.trainers[:i])
            try:
                for progress in trainer.train(
                    budget and max(budget - spent, 0.001) * share, self.options.steps
                ):
                    if time.monotonic() > save_at:
                        save_at = time.monotonic() + max(SAVE_EVERY, 30 * self._save_state())
                    yield progress
                    if self.stopped:
                        return
            except Diverged:
                self._forget_state()
                raise

    def stop(self) -> None:
        """End training after the current step. Safe to call from a signal handler or another thread."""
        self.stopped = True

    def sample(self) -> tuple[str, str]:
        """A prompt, and what the model makes of it just now. Call it between steps."""
        for trainer in self.trainers:
            trainer.network.cpu()
        sample = self.course.prompts[0], self.course.model.sample(self.course.prompts[0])
        for trainer in self.trainers:
            trainer.network.to(self.device)
        return sample

    def finish(self, prompts: Sequence[str] = (), **about: Any) -> Any:
        """Keep the best weights, score them, write the card and save. `about` overrides its entries."""
        self.stopped = not all(trainer.tally.ended for trainer in self.trainers)
        if self.stopped:
            self._save_state()
        for trainer in self.trainers:
            trainer.keep_best()
        model, outcome = self.course.model, self.course.conclude()
        samples = [(prompt, model.sample(prompt)) for prompt in prompts or self.course.prompts]
        about = {"command": self._command, "samples": samples, **about}
        model.about = account.about(self.course, outcome, self.trainers).model_copy(update=about)
        model.card = write_card(self.task, model.about, model.parts().architecture)
        self.summary = account.summary(outcome, self.trainers)
        if self.destination:
            self.destination.save(model.checkpoint(self.destination.folder.name))
            if not self.stopped:
                self._forget_state()
        self.close()
        return model

    def complete(self, watch: Callable[[Progress], None] = lambda progress: None, **about: Any) -> Any:
        """Train to the end, or until Ctrl-C, and finish."""
        with self, _on_interrupt(self.stop):
            for progress in self:
                watch(progress)
            return self.finish(**about)

    def _save_state(self) -> float:
        """Returns the seconds that it took."""
        began = time.monotonic()
        if self.destination:
            with self.destination.writing():
                save_state(self.destination.state, self.trainers, self._identity())
        return time.monotonic() - began

    def _forget_state(self) -> None:
        if self.destination:
            self.destination.state.unlink(missing_ok=True)

    def close(self) -> None:
        if self.destination:
            self.destination.close()

    def __enter__(self) -> Run:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def train(
    task: str,
    files: Files | None = None,
    out: str | Path | None = None,
    seconds: float | None = None,
    steps: int | None = None,
    valid: Files | None = None,
    preset: str | None = None,
    seed: int = 0,
    device: str = "auto",
    resume: bool = False,
    **options: Any,
) -> Any:
    """Train a model on files, save it in `out` if given, and return it. Ctrl-C keeps the best so far."""
    options |= {
        "seconds": seconds,
        "steps": steps,
        "seed": seed or None,
        "device": None if device == "auto" else device,
    }
    return Run(task, files, out, valid=valid, preset=preset, resume=resume, **options).complete()


def _resumed(saved: dict[str, Any] | None, task: str, given: dict[str, Any]) -> dict[str, Any]:
    """The options for a run: those of the saved one, if there is one, with any new budget."""
    if saved is None:
        return given
    earlier = TRAINING[saved["task"]].parse(saved["options"]).model_dump(exclude_none=True)
    for name, value in {"task": task, **given}.items():
        before = {"task": saved["task"], **earlier}.get(name)
        if name not in FREE_TO_CHANGE and before != value:
            raise ToychatError(
                "The unfinished run has {name} {before}. Keep that, or start afresh with --overwrite.",
                name=name,
                before=before,
            )
    if given.keys() & {"seconds", "steps"}:
        earlier = {name: value for name, value in earlier.items() if name not in ("seconds", "steps")}
    return earlier | given


@contextmanager
def _on_interrupt(action: Callable[[], None]) -> Iterator[None]:
    """The first Ctrl-C calls `action`, so that no step is torn in half. A second one interrupts as usual."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return

    def handle(*_: object) -> None:
        signal.signal(signal.SIGINT, signal.default_int_handler)
        action()

    before = signal.signal(signal.SIGINT, handle)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
