import numpy as np
import pytest
import torch

from toychat.data.batches import Sequences
from toychat.data.tokens import END, SPECIALS, START
from toychat.models.ngram import NGram


def count(sentences, order, vocabulary):
    encoded = Sequences.of([*sentence, END] for sentence in sentences)
    return NGram.count(*encoded.windows(np.arange(len(encoded.ids)), order - 1), vocabulary)


@pytest.mark.parametrize("order", [1, 2, 3, 5])
@pytest.mark.parametrize("sentences", [1, 300])
def test_every_context_gives_a_distribution(order, sentences):
    rng = np.random.default_rng(0)
    text = [(SPECIALS + rng.zipf(1.5, rng.integers(1, 9)) % 30).tolist() for _ in range(sentences)]
    contexts = torch.from_numpy(rng.integers(START, 9, (200, 4)))
    probabilities = count(text, order, 40).probability(contexts, torch.arange(40).expand(200, -1))
    assert torch.allclose(probabilities.sum(1), torch.ones(200), atol=1e-2)
    assert probabilities.min() > 0


def test_a_word_with_one_companion_is_unlikely_elsewhere():
    san, francisco, glasses, unseen = 4, 5, 6, 19
    model = count([[san, francisco]] * 20 + [[word, glasses] for word in range(7, 13)], 2, 20)
    after_san, after_unseen = model.probability(
        torch.tensor([[san], [unseen]]), torch.tensor([[francisco, glasses]] * 2)
    )
    assert after_san[0] > 0.9
    assert after_unseen[1] > 3 * after_unseen[0]
