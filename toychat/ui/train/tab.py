"""What the Train tab's controls do."""

from __future__ import annotations

import time
from collections.abc import Generator, Iterator, Mapping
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
        menus = [form.menus[choice] for choice in choices.READING]
        self.as_new: Updates = {form.upload: None, form.columns: "", **dict.fromkeys(menus, choices.AUTO)}
        data: list[Any] = [*form.examples.values(), form.pasted, self.uploaded, form.columns, *menus]
        changes = [page.blocks.load, *layout, *(control.change for control in data)]
        panels = [form.reading, form.options]
        board = [form.status, form.plot, form.samples, form.table, form.clear]
        buttons = [form.start, form.stop, form.actions, form.use, form.download]

        on(page.blocks.load, lambda: plots([]), None, form.plot)
        opening = page.blocks.load if tab is page.tabs.children[0] else tab.select
        on([opening, *layout], self.workshop.training.warm)
        on(layout, self.arrange, {form.task, form.source}, list(form.arranged(form.first, "")), **latest)
        on(form.upload.upload, self.take, form.upload, [*self.as_new, form.report, self.uploaded], **raw)
        on(form.oversize.click, self.refuse, None, form.report)
        on(changes, self.look, form.inputs, [form.report, *panels], **latest)
        training = on(
            form.start.click, self.train, form.inputs, [*board, *buttons, *panels, page.newest], **raw
        )
        training.failure(
            lambda: self._busy(False), None, buttons, api_visibility="private", show_progress="hidden"
        )
        on(form.stop.click, lambda: self.workshop.training.stop(visitor()), **raw)
        on(form.use.click, self.use, None, [page.tabs, *page.pickers.values()])
        on(form.clear.click, self.clear, None, board)
        page.blocks.unload(lambda: self.workshop.leave(visitor()))

    def arrange(self, values: Values) -> Updates:
        return self.form.arranged(self._task(values), values[self.form.source])

    def take(self, files: Any) -> Updates:
        """Move an upload to where nobody else can reach it, and forget how the last one was read."""
        try:
            self.workshop.upload(visitor(), [file["path"] for file in files or ()])
        except ToychatError as error:
            return {self.form.upload: None, self.form.report: views.problem(error.message)}
        return self.as_new | {self.uploaded: time.monotonic()}

    def refuse(self) -> str:
        self.workshop.desk(visitor()).upload = None
        limit = self.page.serving.max_megabytes
        return views.problem(
            Message("That is more than the limit of {limit:g} MB. Upload less.", limit=limit)
        )

    def look(self, values: Values) -> Iterator[Updates]:
        """Say what a run would read."""
        form, desk = self.form, self.workshop.desk(visitor())
        try:
            desk.report = yield from self._read(values)
            yield {form.report: views.report(desk.report)} | form.unfolded(views.flags_in(desk.report))
        except NothingYet as error:
            yield {form.report: views.hint(error.message)}
        except ToychatError as error:
            yield self._problem(form.report, error)
        if values[form.source] == "paste":
            time.sleep(1)  # so that typing does not start a process for each key

    def train(self, values: Values) -> Iterator[Updates]:
        form, desk = self.form, self.workshop.desk(visitor())
        try:
            job, trial = self._submit(values, desk.runs + 1)
        except ToychatError as error:
            yield self._problem(form.status, error)
            return
        trials, seen = desk.with_trial(trial), desk.report
        try:
            yield from self._follow(job, trials)
        finally:  # also when the visitor has gone
            self.workshop.training.cancel(job)
        if job.cancelled and not job.stopping:
            job.error = Message("The connection was lost, which ended the run.")
        if job.error:
            ending = self._problem(form.status, ToychatError(job.error)) | {form.samples: ""}
        elif job.cancelled:
            ending = {
                form.status: views.hint(Message("Stopped before the first step, so there is no model."))
            }
        else:
            ending = self._deliver(job, trial, [line for line in job.report if line not in seen])
        trials = self.workshop.desk(visitor()).trials_of(trial.task)
        ending[form.clear] = gr.update(visible=bool(trials))
        yield self._drawn(trials, job) | self._busy(False) | ending

    def use(self) -> Any:
        entry = self.page.library.entry(self.workshop.desk(visitor()).model)
        return {self.page.tabs: gr.Tabs(selected=entry.task), self.page.pickers[entry.task]: entry.name}

    def clear(self) -> Updates:
        self.workshop.desk(visitor()).trials = []
        return {self.form.plot: plots([]), self.form.table: "", self.form.clear: gr.update(visible=False)}

    def _task(self, values: Values) -> str:
        if values[self.form.task] not in self.form.tasks or values[self.form.source] not in list(SOURCES):
            raise ToychatError("Choose what to learn, and what from.")
        return values[self.form.task]

    def _example(self, task: str, values: Values) -> choices.Example:
        for place, example in enumerate(choices.EXAMPLES[task]):
            if str(place) == values[self.form.examples[task]]:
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

    def _read(self, values: Values) -> Generator[Updates, None, list[Message]]:
        """Only the shipped examples are read in this process."""
        task = self._task(values)
        if values[self.form.source] == "example":
            return _read_example(task, self._example(task, values).file)
        job = self.workshop.read(visitor(), task, *self._data(task, values))
        try:
            while not job.ended.wait(1):
                yield {self.form.report: views.status(say("Reading"))}
        finally:
            self.workshop.reading.cancel(job)
        if job.error:
            raise ToychatError(job.error)
        return job.report

    def _submit(self, values: Values, number: int) -> tuple[Job, Trial]:
        task = self._task(values)
        data, options = self._data(task, values)
        options |= choices.architecture(task, self.form.picked(values))
        name = f"{Path(data.names[0]).stem}-{number}"
        job = self.workshop.train(visitor(), task, data, options, values[self.form.seconds], name)
        return job, Trial(number, task, data.names[0] + ", …" * (len(data.names) > 1), options, job.curve)

    def _follow(self, job: Job, trials: list[Trial]) -> Iterator[Updates]:
        """Those who wait are told only their place, and less often: a whole class may be waiting."""
        form = self.form
        hidden = {part: gr.update(visible=False) for part in (form.actions, form.clear)}
        yield self._drawn(trials, job) | self._busy(True) | hidden
        while not job.ended.is_set():
            ahead = self.workshop.training.ahead_of(job)
            yield {form.status: views.under_way(job, ahead)} | ({} if ahead else self._drawn(trials, job))
            job.ended.wait(1 if ahead else DRAW_EVERY)

    def _deliver(self, job: Job, trial: Trial, notes: list[Message]) -> Updates:
        """Hand a job's model to its visitor: to the pickers, and as a zip."""
        form, name, updates = self.form, job.order.name, Updates()
        checkpoint = Checkpoint.gather(lambda file, _: job.files.get(file), name)
        trial.score, trial.parameters = job.score, checkpoint.config.about.parameters
        trial.settings = checkpoint.config.architecture | trial.settings
        (desk := self.workshop.desk(visitor())).keep(trial)
        try:
            if not self.page.serving.plain:
                updates[form.download] = None  # never the last run's
                path = self.workshop.offer(visitor(), checkpoint.zipped(), f"{name}.zip")
                updates[form.download] = str(path)
            name = self.page.library.add(name, open_checkpoint(checkpoint))
            desk.model = updates[self.page.newest] = name
        except ToychatError as error:  # one that is too large to use here can still be taken home
            notes = [*notes, error.message]
        return updates | {
            form.status: views.result(job, name, notes),
            form.actions: gr.update(visible=True),
            form.use: gr.update(visible=self.page.newest in updates and trial.task in self.page.tasks),
        }

    def _problem(self, place: gr.HTML, error: ToychatError) -> Updates:
        return {place: views.problem(error.message)} | self.form.unfolded(views.flags_in([error.message]))

    def _drawn(self, trials: list[Trial], job: Job) -> Updates:
        form = self.form
        return {form.plot: plots(trials), form.table: views.runs(trials), form.samples: views.samples(job)}

    def _busy(self, busy: bool) -> Updates:
        return {self.form.start: gr.update(interactive=not busy), self.form.stop: gr.update(interactive=busy)}


@lru_cache
def _read_example(task: str, file: str) -> list[Message]:
    return worker.read(Order(task, str(run.EXAMPLES), [file]))
