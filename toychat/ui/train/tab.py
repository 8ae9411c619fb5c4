"""What the Train tab's controls do."""

from __future__ import annotations

import time
from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

import gradio as gr
from gradio.utils import get_upload_folder

from toychat.hub.checkpoint import Checkpoint
from toychat.messages import Message, ToychatError
from toychat.tasks import run
from toychat.tasks.catalogue import open_checkpoint
from toychat.ui.events import on
from toychat.ui.language import say
from toychat.ui.library import visitor
from toychat.ui.page import Page
from toychat.ui.train import choices, views, worker
from toychat.ui.train.form import SOURCES, Form
from toychat.ui.train.jobs import Job
from toychat.ui.train.plot import plots
from toychat.ui.train.storage import Data
from toychat.ui.train.wire import Order
from toychat.ui.train.workshop import Trial, Workshop

DRAW_EVERY = 0.3  # seconds

Values = Mapping[Any, Any]  # by control, as the browser sent them
Updates = dict[Any, Any]  # by control


class NothingYet(ToychatError):
    """The visitor has given no data so far."""


class TrainTab:
    def __init__(self, page: Page, tab: gr.Tab) -> None:
        self.page, self.form = page, (form := Form(page))
        self.workshop = Workshop(page.serving, page.blocks.upload_file_set, Path(get_upload_folder()))
        self.uploaded = gr.State(0.0)  # changes with each upload

        # Values are checked here, in the visitor's language. The queues bound how many of these calls last.
        raw = {"preprocess": False, "concurrency_limit": None}
        latest = {"trigger_mode": "always_last", **raw}
        layout = [form.task.change, form.source.change]
        data = [*form.examples.values(), form.pasted, form.columns, *map(form.menus.get, choices.READING)]
        changes = [page.blocks.load, self.uploaded.change, *layout, *(control.change for control in data)]
        self.board = [form.status, form.plot, form.samples, form.table, form.clear]
        outputs = [*self.board, form.start, form.stop, form.report, form.actions, form.use, form.download]

        on(page.blocks.load, lambda: plots([]), None, form.plot)
        on(tab.select, self.workshop.training.warm)
        on(layout, self.arrange, {form.task, form.source}, list(form.arranged(form.first, "")), **latest)
        on(form.upload.upload, self.take, form.upload, [form.upload, form.report, self.uploaded], **raw)
        on(changes, self.look, form.inputs, [form.report, form.reading], **latest)
        on(form.start.click, self.train, form.inputs, [*outputs, page.newest], **raw)
        on(form.stop.click, lambda: self.workshop.training.stop(visitor()), **raw)
        on(form.use.click, self.use, None, page.tabs)
        on(form.clear.click, self.clear, None, self.board)
        page.blocks.unload(lambda: self.workshop.leave(visitor()))

    def arrange(self, values: Values) -> Updates:
        return self.form.arranged(self._task(values), values[self.form.source])

    def take(self, files: Any) -> Updates:
        """Move an upload to where nobody else can reach it, and empty the box for the next."""
        try:
            self.workshop.upload(visitor(), [file["path"] for file in files or ()])
        except ToychatError as error:
            return {self.form.upload: None, self.form.report: views.problem(error.message)}
        return {self.form.upload: None, self.uploaded: time.monotonic()}

    def look(self, values: Values) -> Iterator[Updates]:
        """Say what a run would read. Only the shipped examples are read in this process."""
        form, job = self.form, None
        try:
            task = self._task(values)
            if values[form.source] == "example":
                yield {form.report: views.report(_read_example(task, self._example(task, values).file))}
                return
            job = self.workshop.read(visitor(), task, *self._data(task, values))
            while not job.ended.wait(1):
                yield {form.report: views.status(say("Reading"))}
            yield self._report(job.report, job.error)
            if values[form.source] == "paste":
                time.sleep(1)  # so that typing does not start a process for each key
        except NothingYet as error:
            yield {form.report: views.hint(error.message)}
        except ToychatError as error:
            yield self._report([], error.message)
        finally:
            if job:
                self.workshop.reading.cancel(job)

    def train(self, values: Values) -> Iterator[Updates]:
        form, desk = self.form, self.workshop.desk(visitor())
        try:
            job, trial = self._submit(values, desk.runs + 1)
        except ToychatError as error:
            yield {form.status: views.problem(error.message)}
            return
        try:
            yield self._busy(True) | {
                form.actions: gr.update(visible=False),
                form.clear: gr.update(visible=False),
            }
            trials = desk.with_trial(trial)
            while not job.ended.is_set():
                status = views.under_way(job, self.workshop.training.ahead_of(job))
                yield self._drawn(trials, job) | {form.status: status}
                job.ended.wait(DRAW_EVERY)
        finally:  # also when the visitor has gone
            self.workshop.training.cancel(job)
        try:
            ending = self._deliver(job, trial)
        except ToychatError as error:
            ending = {form.status: views.problem(error.message), form.samples: ""}
        trials = desk.trials_of(trial.task)
        yield (
            self._drawn(trials, job)
            | self._busy(False)
            | {form.clear: gr.update(visible=bool(trials))}
            | ending
        )

    def use(self) -> Any:
        return gr.Tabs(selected=task) if (task := self.workshop.desk(visitor()).last_task) else gr.skip()

    def clear(self) -> Updates:
        self.workshop.desk(visitor()).trials = []
        return {self.form.plot: plots([]), self.form.table: "", self.form.clear: gr.update(visible=False)}

    def _task(self, values: Values) -> str:
        if values[self.form.task] not in self.form.tasks or values[self.form.source] not in list(SOURCES):
            raise ToychatError("Choose what to learn, and what from.")
        return values[self.form.task]

    def _example(self, task: str, values: Values) -> choices.Example:
        for example in choices.EXAMPLES[task]:
            if example.file == values[self.form.examples[task]]:
                return example
        raise ToychatError("Choose what to learn, and what from.")

    def _data(self, task: str, values: Values) -> tuple[Data, dict[str, Any]]:
        """The files to learn from, and the options that go with them."""
        form = self.form
        if values[form.source] == "example":
            example = self._example(task, values)
            return Data(run.EXAMPLES, [example.file]), dict(example.options)
        options = choices.reading(task, form.picked(values))
        if values[form.source] == "paste":
            if not (text := str(values[form.pasted] or "")).strip():
                raise NothingYet("Paste some text first.")
            return self.workshop.paste(text), options | {"encoding": None}
        if not (data := self.workshop.desk(visitor()).upload):
            raise NothingYet("Upload a file first.")
        return data, options

    def _submit(self, values: Values, number: int) -> tuple[Job, Trial]:
        task = self._task(values)
        data, options = self._data(task, values)
        options |= choices.architecture(task, self.form.picked(values))
        name = f"{Path(data.names[0]).stem}-{number}"
        job = self.workshop.train(visitor(), task, data, options, values[self.form.seconds], name)
        return job, Trial(number, task, data.names[0] + ", …" * (len(data.names) > 1), options, job.curve)

    def _deliver(self, job: Job, trial: Trial) -> Updates:
        """Hand a job's model to its visitor: to the pickers, and as a zip."""
        form, desk = self.form, self.workshop.desk(visitor())
        if job.error:
            raise ToychatError(job.error)
        if job.cancelled:
            return {form.status: views.hint(Message("Stopped before the first step, so there is no model."))}
        checkpoint = Checkpoint.gather(lambda name, _: job.files.get(name), job.order.name)
        name = self.page.library.add(job.order.name, open_checkpoint(checkpoint))
        trial.score, trial.parameters = job.score, checkpoint.config.about.parameters
        trial.settings = checkpoint.config.architecture | trial.settings
        desk.keep(trial)
        updates = {
            self.page.newest: name,
            form.status: views.result(job, name),
            form.report: views.report(job.report),
            form.actions: gr.update(visible=True),
            form.use: gr.update(visible=trial.task in self.page.tasks),
        }
        if not self.page.serving.plain:
            updates[form.download] = str(self.workshop.offer(visitor(), checkpoint.zipped(), f"{name}.zip"))
        return updates

    def _report(self, report: list[Message], error: Message | None) -> Updates:
        """Where a message names an option, the panel that holds it opens."""
        updates = {self.form.report: views.problem(error) if error else views.report(report)}
        named = views.flags_in([error] if error else report)
        return updates | ({self.form.reading: gr.update(open=True)} if named else {})

    def _drawn(self, trials: list[Trial], job: Job) -> Updates:
        form = self.form
        return {form.plot: plots(trials), form.table: views.table(trials), form.samples: views.samples(job)}

    def _busy(self, busy: bool) -> Updates:
        return {self.form.start: gr.update(interactive=not busy), self.form.stop: gr.update(interactive=busy)}


@lru_cache
def _read_example(task: str, file: str) -> list[Message]:
    return worker.read(Order(task, str(run.EXAMPLES), [file]))
