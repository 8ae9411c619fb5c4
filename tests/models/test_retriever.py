import pytest
import torch

from toychat.models.retriever import Retriever


def test_a_question_is_the_sum_of_its_features_and_shorter_than_one():
    torch.manual_seed(0)
    network = Retriever(features=10, answers=3, width=8)
    table = torch.nn.init.normal_(network.features.weight)
    features, weights = torch.tensor([4, 1, 4]), torch.tensor([0.5, 2.0, 0.01])
    questions, sizes = network(features, weights, torch.tensor([0, 2, 3]))
    assert torch.cosine_similarity(questions[0], 0.5 * table[4] + 2 * table[1], 0).item() == pytest.approx(1)
    strong, weak, empty = questions.norm(dim=1).tolist()
    assert 1 > strong > 0.9 > 0.1 > weak > empty == 0
    assert torch.allclose(sizes, table[features].square().sum(1))
