"""The HTML of the Train tab: its plot, its table and its cards."""

import re
from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from toychat.messages import Message
from toychat.training.progress import Progress
from toychat.ui.train import views
from toychat.ui.train.jobs import Job, Limits
from toychat.ui.train.plot import Axis, plots
from toychat.ui.train.wire import Order
from toychat.ui.train.workshop import Trial

MARKUP = "<img src=x>"


def trial(number, *lessons):
    curve = [
        Progress(name, step, 0, 0, 0, 3 / step, None) for name in lessons or ["novel"] for step in (1, 2, 9)
    ]
    return Trial(number, "novel", MARKUP, {"hidden": 64}, curve)


def job(seconds=30, **state):
    return Job("ann", Order("novel", "", [], {"seconds": seconds}), Limits(1, 1), **state)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.floats(0, 200), st.floats(0, 200))
def test_an_axis_holds_its_values_with_a_few_ticks(a, b):
    axis = Axis.over(min(a, b), max(a, b), least=0.01)
    assert 2 <= len(axis.ticks) <= 7
    assert 0 <= axis.place(a) <= 100 and 0 <= axis.place(b) <= 100


def test_runs_that_end_alike_are_still_told_apart_by_number():
    html = plots([trial(number) for number in range(1, 7)])
    badges = re.findall(r'class="badge[^>]*bottom:([\d.]+)%">(\d)<', html)
    assert [number for _, number in badges] == list("123456")
    assert all(abs(float(a) - float(b)) >= 8 for (a, _), (b, _) in combinations(badges, 2))


def test_each_lesson_has_a_plot_that_its_earlier_runs_share():
    retriever, generator = plots([trial(1, "retrieval"), trial(2, "retrieval", "generator")]).split(
        "<figure"
    )[1:]
    assert (retriever.count('<path class="trained"'), generator.count('<path class="trained"')) == (2, 1)


def test_a_visitors_text_stays_text():
    said = Message("It begins: {text}", text=MARKUP)
    done = job(samples=[(MARKUP, MARKUP)], summary=[said])
    cards = [
        views.report([said]),
        views.problem(said),
        views.samples(done),
        views.result(done, MARKUP, [said]),
    ]
    for html in [*cards, views.runs([trial(1)])]:
        assert "&lt;img src=x&gt;" in html and "<img" not in html


def test_a_flag_without_a_control_is_said_to_be_the_command_lines():
    assert "Only the command line" in views.sentences([Message("See --from.")])
    assert "Only the command line" not in views.sentences([Message("Use --encoding: {x}", x="--other")])


def test_the_queue_shows_the_place_and_the_wait_but_nothing_of_the_others():
    running = job(progress=Progress("novel", 1, 0.3, 10, 20, 1, None), samples=[("private", "words")])
    html = views.under_way(job(), [running, job(seconds=5)])
    assert "number 2 in the queue" in html and "about 25 s" in html and "private" not in html
