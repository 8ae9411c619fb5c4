"""Cross-entropy over a vocabulary: exact for scoring, and from a sample of a large one for training."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, linear, pad

from toychat.data.tokens import PAD

SAMPLED_ABOVE = 1500  # tokens in the vocabulary
RIVALS = 150  # about how many are drawn for a step, beside the batch's own targets
LOGITS_AT_ONCE = 1 << 20  # few enough to stay in the processor's cache


class SoftmaxLoss:
    """The training loss of an output layer.

    With thousands of tokens, most of a step would go into the softmax. So a target competes only with the
    batch's other targets and some tokens drawn by chance, each weighted up by how seldom it takes part
    (importance sampling: Bengio and Senécal, 2003).
    """

    def __init__(
        self, output: nn.Linear, counts: np.ndarray, exact: bool = False, smoothing: float = 0
    ) -> None:
        self.output, self.smoothing = output, smoothing
        self.sampled = not exact and np.count_nonzero(counts) > SAMPLED_ABOVE
        self.frequency = torch.from_numpy((counts + 0.1) / (counts + 0.1).sum()).float()
        self.chance = (RIVALS * self.frequency.sqrt() / self.frequency.sqrt().sum()).clamp(max=1)

    @torch.no_grad()
    def start_from_frequencies(self) -> None:
        """Spare a new network the steps in which it would learn which tokens are common."""
        self.output.bias.copy_(self.frequency.log())

    def __call__(self, features: Tensor, targets: Tensor) -> Tensor:
        """features: (..., width); targets: (...), on the CPU, where PAD does not count."""
        features, targets, device = features.flatten(0, -2), targets.flatten(), features.device
        if not self.sampled:
            logits = self.output(features).float()
            return cross_entropy(logits, targets.to(device), ignore_index=PAD, label_smoothing=self.smoothing)

        present = torch.rand(len(self.chance)) < self.chance
        present[targets] = present[PAD] = True
        places = present.cumsum(0)[targets] - 1  # PAD stays first
        tokens = present.nonzero()[:, 0]
        tokens = pad(tokens, (0, -len(tokens) % 64), value=PAD)  # kernels are built anew for each shape
        missed = (1 - self.chance[tokens]) * torch.exp(-self.frequency[tokens] * (targets != PAD).sum())
        weight_up = -torch.log1p(-missed).masked_fill(tokens == PAD, 30)

        tokens = tokens.to(device)
        bias = self.output.bias[tokens] + weight_up.to(device)
        logits = linear(features, self.output.weight.index_select(0, tokens), bias).float()
        loss = cross_entropy(logits, places.to(device), ignore_index=PAD)
        return loss + weight_up[places[targets != PAD]].mean().item()  # comparable with the exact loss


def score_tokens(output: nn.Linear, features: Tensor, targets: Tensor) -> tuple[Tensor, Tensor]:
    """Each target's log-probability, and whether it was the likeliest token; both shaped like `targets`."""
    rows = max(64, LOGITS_AT_ONCE // output.out_features)
    scores, right = [], []
    parts = zip(features.flatten(0, -2).split(rows), targets.reshape(-1, 1).split(rows), strict=True)
    for part, wanted in parts:
        log_probabilities = output(part).log_softmax(1)
        scores.append(log_probabilities.gather(1, wanted.to(part.device))[:, 0])
        right.append(scores[-1] >= log_probabilities.amax(1))
    return torch.cat(scores).view(targets.shape).cpu(), torch.cat(right).view(targets.shape).cpu()
