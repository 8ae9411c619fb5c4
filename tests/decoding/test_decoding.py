from collections import Counter
from itertools import islice, pairwise, product

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from torch.nn.functional import pad

from toychat.data.tokens import END, SPECIALS, START
from toychat.decoding.beam import beam_search
from toychat.decoding.sampling import Piece, draw, generate, until
from toychat.models.seq2seq import Seq2Seq
from toychat.models.transformer import Transformer
from toychat.options import Sampling, Seq2SeqShape, TransformerShape

LOGITS = np.log(np.array([0.5, 0.3, 0.15, 0.05], np.float32))


class Chain:
    """A stub network whose next token depends on the last one alone."""

    def __init__(self, seed, vocabulary=7):
        self.table = (
            2 * torch.randn(vocabulary, vocabulary, generator=torch.Generator().manual_seed(seed))
        ).log_softmax(1)

    def start(self, source):
        return (source,)

    def step(self, tokens, state):
        return self.table[tokens], state


def drawn(**options):
    rng = np.random.default_rng(0)
    return Counter(draw(LOGITS, Sampling(**options), rng) for _ in range(2000))


def test_draws_follow_the_probabilities():
    counts = drawn(temperature=1)
    assert [counts[i] / 2000 for i in range(4)] == pytest.approx(np.exp(LOGITS), abs=0.03)


@pytest.mark.parametrize(
    ("options", "tokens"),
    [
        ({"temperature": 0}, {0}),
        ({"temperature": 1e-8}, {0}),
        ({"temperature": 1e-300}, {0}),
        ({"temperature": 1, "top_k": 2}, {0, 1}),
        ({"temperature": 1, "top_k": 10**9}, {0, 1, 2, 3}),
        ({"temperature": 1, "top_p": 0.9}, {0, 1, 2}),
        ({"temperature": 1, "top_p": 1e-9}, {0}),
    ],
)
def test_options_narrow_the_choice(options, tokens):
    assert set(drawn(**options)) == tokens


def test_a_seed_repeats_and_no_special_token_is_written():
    def write(seed):
        return [token for token, _ in islice(generate(Chain(0), [], Sampling(seed=seed), endless=True), 200)]

    assert write(1) == write(1) != write(2)
    assert min(write(1)) >= SPECIALS


def test_no_repeat_breaks_a_loop():
    def runs(size):
        options = Sampling(temperature=0, no_repeat=size)
        tokens = [token for token, _ in islice(generate(Chain(0, 30), [], options, endless=True), 100)]
        return Counter(zip(tokens, tokens[1:], tokens[2:], strict=False))

    assert max(runs(0).values()) > 1
    assert max(runs(3).values()) == 1


@settings(derandomize=True, deadline=None)
@given(st.lists(st.text("ab", min_size=1, max_size=3)), st.text("ab", min_size=1, max_size=4))
def test_output_ends_just_before_the_stop_text(pieces, stop):
    assert "".join(until(map(Piece, pieces), stop)) == "".join(pieces).split(stop)[0]


@pytest.mark.parametrize("seed", range(5))
def test_a_wide_beam_finds_the_likeliest_outputs(seed):
    chain = Chain(seed)
    outputs = [list(path) for length in (1, 2, 3) for path in product(range(SPECIALS, 7), repeat=length)]

    def score(output):
        path = [START, *output, END][:4]
        return sum(chain.table[a, b].item() for a, b in pairwise(path))

    found = beam_search(chain, torch.zeros(1, 1), 50, 3)[0]
    assert [hypothesis.log_probability for hypothesis in found] == pytest.approx(
        sorted(map(score, outputs))[::-1], abs=1e-4
    )
    assert all(score(tokens) == pytest.approx(value, abs=1e-4) for tokens, value in found)


@pytest.fixture(params=["transformer", "seq2seq"])
def network(request):
    torch.manual_seed(1)
    if request.param == "seq2seq":
        return Seq2Seq(Seq2SeqShape(hidden=16, embedding=8), 9).eval()
    return Transformer(TransformerShape(hidden=16, feedforward=16), 9).eval()


def test_beam_one_is_greedy(network):
    network.output.bias.data[END] = -5
    for source in ([4, 5, END], [8, END], [7, 7, 6, 5, END]):
        greedy = [token for token, _ in islice(generate(network, source, Sampling(temperature=0)), 12)]
        assert beam_search(network, torch.tensor([source]), 1, 12)[0][0].tokens == greedy


@pytest.mark.parametrize("width", [1, 3])
def test_searching_together_equals_searching_alone(network, width):
    sources = [torch.randint(SPECIALS, 9, (1, length)) for length in (1, 5, 3, 2, 4)]
    together = beam_search(
        network, torch.cat([pad(source, (0, 5 - source.size(1))) for source in sources]), width, 8
    )
    for source, found in zip(sources, together, strict=True):
        assert [h.tokens for h in beam_search(network, source, width, 8)[0]] == [h.tokens for h in found]
