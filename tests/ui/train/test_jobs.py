"""The queue, with real worker processes."""

import os
import subprocess
import sys

import pytest

from toychat.hub.checkpoint import Checkpoint
from toychat.messages import ToychatError
from toychat.tasks.catalogue import open_checkpoint
from toychat.tasks.run import EXAMPLES
from toychat.ui.train import jobs
from toychat.ui.train.jobs import Job, Limits, Queue
from toychat.ui.train.wire import Order

AMPLE = Limits(seconds=300, megabytes=10_000)
linux = pytest.mark.skipif(sys.platform != "linux", reason="looks at /proc")


@pytest.fixture
def workers(monkeypatch):
    """Every process that is started. None may outlive its queue."""
    started = []

    class Watched(jobs.Worker):
        def __init__(self, kind):
            super().__init__(kind)
            started.append(self.process)

    monkeypatch.setattr(jobs, "Worker", Watched)
    yield started
    for process in started:
        process.wait(30)


@pytest.fixture
def reading(workers):
    yield (queue := Queue("read", places=2))
    queue.close()


@pytest.fixture
def training(workers):
    yield (queue := Queue("train", places=2))
    queue.close()


def story(visitor="ann", limits=AMPLE, **options):
    return Job(visitor, Order("novel", str(EXAMPLES), ["story.txt"], options, "tale"), limits)


def endless(visitor="ann", limits=AMPLE):
    return story(visitor, limits, steps=10**9, hidden=16)


def ended(job):
    assert job.ended.wait(120)
    return job


def model_of(job):
    return open_checkpoint(Checkpoint.gather(lambda name, _: job.files.get(name), "the job"))


def test_a_gbk_file_is_read_in_a_process_without_gradio_or_torch(reading, tmp_path, monkeypatch, capfd):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    (tmp_path / "问答.csv").write_bytes(
        "问题,答案\n你们几点开门,早上九点开门\n可以退货吗,七天内可以\n".encode("gbk")
    )
    job = ended(reading.submit(Job("ann", Order("chat", str(tmp_path), ["问答.csv"]), AMPLE)))
    assert "Example: 你们几点开门 → 早上九点开门" in job.report
    imported = {line.rpartition("|")[2].strip() for line in capfd.readouterr().err.splitlines()}
    assert "chardet" in imported
    assert not {"gradio", "torch", "app"} & imported


def test_an_error_names_the_file_but_not_its_folder(reading, tmp_path):
    job = ended(reading.submit(Job("ann", Order("novel", str(tmp_path), ["gone.txt"]), AMPLE)))
    assert job.error == "gone.txt does not exist."
    assert job.error.template == "{file} does not exist."


def test_a_file_named_like_a_library_is_only_text(reading, tmp_path):
    (tmp_path / "chardet.py").write_text("raise SystemExit('this was run')")
    job = ended(reading.submit(Job("ann", Order("novel", str(tmp_path), ["chardet.py"]), AMPLE)))
    assert "It begins: raise SystemExit('this was run')" in job.report


def test_a_run_reports_its_curve_and_ends_with_a_model(training):
    job = ended(training.submit(story(steps=300, hidden=16, batch_size=64)))
    assert job.error is None and not job.stopped
    assert 100 < len(job.curve) < 150
    assert job.curve[-1].loss < job.curve[0].loss
    assert any(step.held_out for step in job.curve)
    assert job.score[0] in model_of(job).about.scores
    assert not any(str(EXAMPLES).encode() in data for data in job.files.values())


def test_stop_keeps_the_best_model_so_far(training, workers, until):
    job = training.submit(endless())
    until(lambda: job.samples)
    if sys.platform != "win32":
        assert os.getpriority(os.PRIO_PROCESS, workers[0].pid) >= min(19, os.nice(0) + 1)
    training.stop("somebody else")
    assert not job.stopping
    training.stop("ann")
    assert ended(job).stopped
    assert len(model_of(job).write("The", length=20)) == 20


def test_one_job_at_a_time_and_one_for_each_visitor(training, workers, until):
    ann, bo, cy = (training.submit(endless(name)) for name in ("ann", "bo", "cy"))
    with pytest.raises(ToychatError, match="under way already"):
        training.submit(endless("bo"))
    with pytest.raises(ToychatError, match="queue is full"):
        training.submit(endless("di"))
    until(lambda: ann.curve)
    assert [training.ahead_of(job) for job in (ann, bo, cy)] == [[], [ann], [ann, bo]]
    assert bo.stage == cy.stage == "waiting"

    training.stop("bo")
    assert ended(bo).cancelled and training.ahead_of(cy) == [ann]
    training.leave("ann")
    assert not ended(ann).files and workers[0].poll() is not None
    until(lambda: cy.curve)


def test_a_job_past_its_time_is_killed(training, workers):
    job = ended(training.submit(endless(limits=Limits(seconds=0.2, megabytes=10_000))))
    assert "limit of 0 s" in job.error
    assert workers[0].poll() is not None


@linux
def test_a_job_past_its_memory_is_killed(training):
    assert "50 MB of memory" in ended(training.submit(endless(limits=Limits(300, megabytes=50)))).error


def test_the_queue_goes_on_after_a_worker_has_crashed(reading, capfd):
    broken = reading.submit(Job("ann", Order("novel", str(EXAMPLES), [None]), AMPLE))
    sound = reading.submit(story("bo"))
    assert "without a result" in ended(broken).error
    assert ended(sound).report and not sound.error
    assert "TypeError" in capfd.readouterr().err


def test_an_idle_worker_is_let_go_and_the_queue_still_works(reading, workers, monkeypatch, until):
    monkeypatch.setattr(jobs, "KEEP_SPARE", 0.05)
    reading.warm()
    until(lambda: workers[0].poll() is not None)
    assert ended(reading.submit(story())).report


SERVER = """
import sys, time
from toychat.ui.train.jobs import Job, Limits, Queue
from toychat.ui.train.wire import Order
order = Order("novel", sys.argv[1], ["story.txt"], {"steps": 10**9, "hidden": 16})
job = Queue("train", 1).submit(Job("ann", order, Limits(300, 10_000)))
while not job.curve:
    time.sleep(0.02)
print("training", flush=True)
time.sleep(300)
"""


def test_a_worker_ends_when_its_server_is_killed():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", SERVER, EXAMPLES], **pipes) as server:
        assert server.stdout.readline().strip() == b"training"
        server.kill()
        server.communicate(timeout=30)  # the worker shares its stderr, which closes only when both are gone
