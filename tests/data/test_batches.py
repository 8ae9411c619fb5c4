import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from toychat.data.batches import Sequences, Shuffled, streams
from toychat.data.holdout import hold_out
from toychat.data.tokens import END, PAD, START


def test_padding_is_on_the_right():
    padded = Sequences.of([[4, END], [5, 6, 7, END]]).padded(np.array([1, 0]))
    assert padded.tolist() == [[5, 6, 7, END], [4, END, PAD, PAD]]


def test_windows_slide_and_stay_within_their_sentence():
    contexts, words = Sequences.of([[4, 5, 6, END], [7, END]]).windows(np.arange(6), 2)
    assert contexts.tolist() == [[START, START], [START, 4], [4, 5], [5, 6], [START, START], [START, 7]]
    assert words.tolist() == [4, 5, 6, END, 7, END]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.integers(1, 300), min_size=1, max_size=60), st.integers(1, 500))
def test_each_epoch_holds_every_row_once_whatever_came_before(lengths, tokens):
    batches = Shuffled(np.array(lengths), tokens, seed=0)
    second = [batches(step) for step in range(2 * batches.steps_per_epoch)][batches.steps_per_epoch :]
    assert sorted(np.concatenate(second)) == list(range(len(lengths)))
    assert Shuffled(np.array(lengths), tokens, seed=0)(batches.steps_per_epoch).tolist() == second[0].tolist()


def test_streams_go_on_where_they_ended_and_make_every_position_a_target():
    batches = [streams(np.arange(24), rows=3, window=4, step=step) for step in range(2)]
    assert batches[0][:, -1].tolist() == batches[1][:, 0].tolist()
    assert sorted(np.concatenate([batch[:, 1:].flatten() for batch in batches])) == list(range(24))


def test_no_input_is_on_both_sides():
    pairs = [(form, i) for i in range(500) for form in (f"word{i}", f"Word{i}", f"word{i}")]
    learnt, held = hold_out(pairs, lambda pair: pair[0], 0.1)
    assert (len(learnt), len(held)) == (1350, 150)
    assert not {i for _, i in learnt} & {i for _, i in held}
