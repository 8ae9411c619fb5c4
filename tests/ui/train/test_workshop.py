import tempfile

import pytest

from toychat.messages import ToychatError
from toychat.options import Serving
from toychat.ui.train import storage
from toychat.ui.train import workshop as module
from toychat.ui.train.jobs import Queue
from toychat.ui.train.workshop import Desk, Trial, Workshop


@pytest.fixture
def arrivals():
    return set()


@pytest.fixture
def workshop(tmp_path, arrivals, monkeypatch):
    """Its jobs wait for ever."""
    monkeypatch.setattr(Queue, "warm", lambda queue: None)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "private"))
    return Workshop(Serving(train_seconds=10, max_megabytes=1), arrivals, tmp_path / "served")


@pytest.fixture
def upload(workshop, arrivals, tmp_path):
    def upload(visitor, content=b"some text"):
        path = tmp_path / f"{visitor}.txt"
        path.write_bytes(content)
        arrivals.add(str(path))
        workshop.upload(visitor, [str(path)])
        return workshop.desk(visitor).upload.folder / path.name

    return upload


def test_an_upload_is_its_visitors_alone(workshop, upload):
    kept = upload("ann")
    assert workshop.desk("bo").upload is None
    for path in (kept, __file__, workshop.offer("ann", b"zip", "model.zip")):
        with pytest.raises(ToychatError, match="did not arrive"):
            workshop.upload("bo", [path])


def test_a_refused_upload_does_not_leave_the_last_one_to_be_trained_on(workshop, upload):
    upload("ann")
    with pytest.raises(ToychatError, match="limit of 1 MB"):
        upload("ann", b"x" * 2**21)
    assert workshop.desk("ann").upload is None


def test_leaving_ends_the_job_and_removes_every_file(workshop, upload):
    files = [upload("ann"), workshop.offer("ann", b"zip", "model.zip")]
    job, others = workshop.train("ann", "novel", workshop.desk("ann").upload, {}, 5, "a"), upload("bo")
    workshop.leave("ann")
    assert job.cancelled and job.ended.is_set()
    assert [file.exists() for file in (*files, others)] == [False, False, True]


def test_a_waiting_job_keeps_its_files_when_others_are_uploaded(workshop, upload):
    first = upload("ann", b"first")
    workshop.train("ann", "novel", workshop.desk("ann").upload, {}, 5, "a")
    upload("ann", b"second")
    assert first.read_bytes() == b"first"
    workshop.training.stop("ann")
    assert not first.exists()


def test_the_hosts_limits_hold_whatever_is_asked(workshop):
    job = workshop.train("ann", "novel", workshop.paste("text"), {"max_megabytes": 200}, 1e9, "a")
    assert job.order.options == {"seconds": 10, "max_megabytes": 1}
    assert 10 < job.limits.seconds < 80


@pytest.mark.parametrize("seconds", [None, "5", 0, -1, float("nan")])
def test_a_time_must_be_a_positive_number(workshop, seconds):
    with pytest.raises(ToychatError, match="Set a time"):
        workshop.train("ann", "novel", workshop.paste("text"), {}, seconds, "a")


def test_pasted_text_is_bounded(workshop):
    with pytest.raises(ToychatError, match="at most 1,000,000"):
        workshop.paste("x" * 1_000_001)


def test_the_longest_unused_upload_makes_room(workshop, upload, monkeypatch):
    monkeypatch.setattr(storage, "MAX_STORED", 20)
    ann, bo = upload("ann"), upload("bo")
    workshop.desk("ann")
    assert [file.exists() for file in (upload("cy"), ann, bo)] == [True, True, False]


def test_visitors_who_never_said_goodbye_are_forgotten(workshop, upload, monkeypatch):
    monkeypatch.setattr(module, "MAX_DESKS", 2)
    ann, bo, cy = upload("ann"), upload("bo"), upload("cy")
    workshop.desk("bo").seen -= 3 * 3600
    workshop.tidy()
    assert [file.exists() for file in (ann, bo, cy)] == [False, False, True]


def test_a_plot_keeps_the_last_six_runs_of_its_task():
    desk = Desk()
    for number in range(1, 10):
        desk.keep(Trial(number, "chat" if number == 1 else "novel", "a.txt", {}, []))
    assert [trial.number for trial in desk.trials_of("novel")] == [4, 5, 6, 7, 8, 9]
    assert [trial.number for trial in desk.trials_of("chat")] == [1]
