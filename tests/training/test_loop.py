import numpy as np
import pytest
import torch
from torch import nn

import toychat
from toychat.training import loop
from toychat.training.devices import choose_device
from toychat.training.loop import CHECKS, PATIENCE, Check, Lesson, Trainer
from toychat.training.losses import SoftmaxLoss, score_tokens


def regression(check=None, enough=120):
    torch.manual_seed(0)
    network, x = nn.Linear(16, 16), torch.randn(64, 16) * torch.logspace(0, -1, 16)
    lesson = Lesson("fit", network, lambda step: (network(x) - x).square().mean(), check, enough, 0.1, 0)
    return Trainer(lesson, torch.device("cpu"), seed=0)


def test_it_learns_and_reports_every_step():
    records = list(regression().train(None, 200))
    assert [record.step for record in records] == list(range(1, 201))
    assert records[-1].loss < records[0].loss / 100
    assert (records[-1].fraction, records[-1].seconds_left) == (1, 0)


def test_a_budget_in_seconds_ends_it():
    trainer = regression(enough=10**9)
    assert list(trainer.train(0.05, None))[-1].fraction == 1
    assert trainer.tally.ended == "time"


def test_the_best_weights_are_kept_and_a_stale_run_ends_early():
    weights = []

    def check():
        weights.append(trainer.network.weight.clone())
        error = abs(len(weights) - 2) + 1
        return Check(error, error)

    trainer = regression(check)
    list(trainer.train(None, None))
    trainer.keep_best()
    assert len(weights) == 2 + PATIENCE < CHECKS
    assert torch.equal(trainer.network.weight, weights[1].half().float())


def test_the_sampled_softmax_learns_the_true_distribution():
    torch.manual_seed(0)
    truth = 1 / torch.arange(1, 3001.0)
    truth[0] = 0
    truth /= truth.sum()
    output = nn.Linear(1, 3000)
    softmax = SoftmaxLoss(output, (truth * 1e6).long().numpy())
    assert softmax.sampled
    lesson = Lesson(
        "words",
        output,
        lambda step: softmax(torch.zeros(256, 1), truth.multinomial(256, True)),
        None,
        1,
        0.2,
        0,
    )
    list(Trainer(lesson, torch.device("cpu"), 0).train(None, 400))
    learnt = output.bias.softmax(0)
    for band in (slice(1, 10), slice(10, 300), slice(300, None)):
        assert learnt[band].sum().item() == pytest.approx(truth[band].sum().item(), abs=0.03)


def test_scoring_in_parts_is_the_plain_softmax():
    output, features, targets = nn.Linear(4, 30_000), torch.randn(2, 90, 4), torch.randint(30_000, (2, 90))
    plain = output(features).log_softmax(2).gather(2, targets[:, :, None])[:, :, 0]
    assert torch.allclose(score_tokens(output, features, targets)[0], plain, atol=1e-5)


def as_onednn_would(module, inputs, outputs):
    states, (hidden, cell) = outputs
    return (states.bfloat16(), (hidden.bfloat16(), cell.bfloat16())) if module.training else outputs


@pytest.mark.parametrize("task", ["chat", "translate", "nextword", "novel"])
def test_training_under_bfloat16(task, monkeypatch):
    """oneDNN is switched off, as its bfloat16 kernels need a processor that has them."""
    monkeypatch.setattr(loop, "has_bfloat16", lambda: True)
    monkeypatch.setattr(loop, "BFLOAT16_ABOVE", 0)
    monkeypatch.setattr(torch.backends.mkldnn, "enabled", False)
    options = {"translate": {"cell": "lstm", "attention": True, "bidirectional": True, "layers": 2}}.get(
        task, {}
    )
    run = toychat.Run(task, preset="tutorial", steps=4, hidden=16, batch_size=80, device="cpu", **options)
    for module in run.trainers[0].network.modules():
        if isinstance(module, nn.LSTM):
            module.register_forward_hook(as_onednn_would)
    assert np.isfinite([progress.loss for progress in run]).all()
    assert run.trainers[0].bfloat16


@pytest.mark.skipif(torch.cuda.is_available(), reason="needs a machine without CUDA")
def test_a_missing_device_is_named():
    assert choose_device("auto").type == "cpu"
    with pytest.raises(toychat.ToychatError, match="no cuda device"):
        choose_device("cuda")
