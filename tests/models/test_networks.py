from itertools import product

import pytest
import torch
from torch.nn.functional import pad

from toychat.data.tokens import SPECIALS
from toychat.models.ensemble import Ensemble, one_or_several
from toychat.models.lstm import CharLSTM, LSTMSteps
from toychat.models.nnlm import NNLM
from toychat.models.runs import RunEmbedding
from toychat.models.transformer import Transformer
from toychat.options import LSTMShape, NNLMShape, Seq2SeqShape, TransformerShape

VOCABULARY = 20

SHAPES = [
    TransformerShape(hidden=16, heads=4, layers=2, feedforward=32, dropout=0.3),
    TransformerShape(hidden=9, heads=2, layers=1, feedforward=8),
    Seq2SeqShape(hidden=11, embedding=6, layers=2, dropout=0.3),
    Seq2SeqShape(hidden=10, embedding=6, bidirectional=False),
    Seq2SeqShape(hidden=10, embedding=6, ngrams=3, buckets=50),
    Seq2SeqShape(hidden=10, embedding=6, members=3),
    Seq2SeqShape(hidden=10, embedding=6, members=2, cell="gru", attention=False),
    *(
        Seq2SeqShape(
            hidden=10, embedding=6, cell=cell, context_vector=vector, decoder=decoder, attention=attention
        )
        for cell, vector, decoder, attention in product(
            ["rnn", "gru", "lstm"],
            ["last", "transform", "mean"],
            ["initial", "constant", "both"],
            [True, False],
        )
    ),
]


def tokens(*shape):
    return torch.randint(SPECIALS, VOCABULARY, shape)


def close(a, b):
    return torch.allclose(a, b, atol=1e-4)


def with_learnt_runs(network):
    """Their vectors start at zero, which would hide any mistake."""
    if getattr(network, "runs", None):
        torch.nn.init.normal_(network.runs.weight, std=0.2)
    return network.eval()


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


@pytest.fixture(params=SHAPES, ids=lambda shape: "-".join(map(str, shape.model_dump().values())))
def network(request):
    kind = Transformer if isinstance(request.param, TransformerShape) else one_or_several
    return with_learnt_runs(kind(request.param, VOCABULARY))


def test_no_position_sees_a_later_one(network):
    source, previous = tokens(2, 5), tokens(2, 6)
    changed = torch.cat([previous[:, :3], tokens(2, 3)], 1)
    assert close(network(source, previous)[0][:, :3], network(source, changed)[0][:, :3])


def test_padding_and_batching_change_nothing(network):
    short, long, previous = tokens(1, 3), tokens(1, 7), tokens(2, 4)
    together, weights = network(torch.cat([pad(short, (0, 4)), long]), pad(previous, (0, 2)))
    assert close(together[:1, :4], network(short, previous[:1])[0])
    assert close(together[1:, :4], network(long, previous[1:])[0])
    assert weights is None or (weights[0, :, 3:].max() == 0 and close(weights.sum(2), torch.ones(2, 6)))


def test_cached_steps_equal_one_pass(network):
    source, previous = tokens(2, 5), tokens(2, 4)
    whole, state = network.output(network(source, previous)[0]), network.start(source)
    for i in range(4):
        logits, state = network.step(previous[:, i], state)
        assert close(logits, whole[:, i])
        assert all(len(part) == 2 for part in state)


def test_anagrams_are_different_sources(network):
    previous = tokens(1, 3)
    one, other = (
        network(torch.tensor([[4, 5, 6]]), previous)[0],
        network(torch.tensor([[6, 5, 4]]), previous)[0],
    )
    assert not torch.allclose(one, other, atol=1e-6)


@pytest.mark.parametrize("rows", [1, 7])
def test_an_ensemble_answers_with_the_mean_and_teaches_each_row_to_any_one_member(rows):
    network = Ensemble(Seq2SeqShape(hidden=10, embedding=6, members=3), VOCABULARY).eval()
    source, previous = tokens(rows, 5), tokens(rows, 4)
    each = torch.stack([member.output(member(source, previous)[0]) for member in network.members])
    assert close(network.output(network(source, previous)[0]), each.mean(0))

    steps = torch.stack([network.output(network.train()(source, previous)[0]) for _ in range(40)])
    taught = (steps[:, None] - each).abs().amax((3, 4)) < 1e-4  # (steps, members, rows)
    assert (taught.sum(1) == 1).all()
    assert taught.any(0).all()


@pytest.mark.parametrize(("layers", "ngrams"), [(1, 1), (2, 1), (1, 2), (2, 8)])
def test_lstm_steps_and_carried_state_equal_one_pass(layers, ngrams):
    shape = LSTMShape(embedding=6, hidden=10, layers=layers, dropout=0.3, ngrams=ngrams)
    network = with_learnt_runs(CharLSTM(shape, VOCABULARY))
    for value in network.norm.parameters():
        torch.nn.init.normal_(value)
    text = tokens(3, 8)
    whole = network(text, network.blank(3))[0]
    steps = LSTMSteps(network)
    state = steps.start(text[:, :5])
    assert close(network(text[:, 5:], state)[0], whole[:, 5:])
    for i in range(5, 8):
        logits, state = steps.step(text[:, i], state)
        assert close(logits, network.output(whole[:, i]))


def test_lstm_sees_no_later_character():
    network = with_learnt_runs(CharLSTM(LSTMShape(embedding=6, hidden=10, ngrams=4), VOCABULARY))
    text = tokens(1, 8)
    assert close(network(text, network.blank(1))[0][:, :4], network(text[:, :4], network.blank(1))[0])


def test_a_run_has_one_vector_wherever_it_stands_and_order_matters():
    runs = RunEmbedding(LSTMShape(ngrams=3), 6)
    torch.nn.init.normal_(runs.weight)
    vectors = runs(torch.tensor([[4, 5, 6, 9, 4, 5, 6, 5, 4]]))[0]  # of the runs that end at the third on
    assert close(vectors[0], vectors[4])
    assert not close(vectors[0], vectors[6])


@pytest.mark.parametrize(("direct", "tied"), list(product([True, False], repeat=2)))
def test_the_direct_connection_bypasses_the_hidden_layer(direct, tied):
    network = NNLM(NNLMShape(context=2, embedding=4, hidden=5, direct=direct, tied=tied), VOCABULARY).eval()
    torch.nn.init.zeros_(network.hidden.weight)
    logits = network.output(network(torch.tensor([[4, 5], [6, 7]])))
    assert close(logits[0], logits[1]) != direct
