"""Beam search: keep the few likeliest beginnings of each output, and extend them together."""

from typing import NamedTuple

import torch
from torch import Tensor

from toychat.data.tokens import END, START
from toychat.decoding.contract import Stepper


class Hypothesis(NamedTuple):
    tokens: list[int]
    log_probability: float


@torch.inference_mode()
def beam_search(network: Stepper, source: Tensor, width: int, max_length: int) -> list[list[Hypothesis]]:
    """The best outputs for each row of `source`, best first. A width of 1 is greedy decoding."""
    results: list[list[Hypothesis]] = [[] for _ in range(len(source))]
    rows = torch.arange(len(source))  # those still searching
    state = network.start(source)
    paths = torch.full((len(source), 1, 1), START)  # (rows, beams, length)
    scores = torch.zeros(len(source), 1)  # (rows, beams)

    for length in range(1, max_length + 1):
        last = paths[:, :, -1]
        logits, state = network.step(last.flatten(), state)
        steps = logits.log_softmax(1).unflatten(0, last.shape)  # (rows, beams, vocabulary)
        steps[:, :, : END + (length == 1)] = -torch.inf  # no special token but END, and no empty output
        if width > 1:  # a finished path stays in the beam by repeating END at no cost
            steps[last == END] = -torch.inf
            steps[:, :, END].masked_fill_(last == END, 0)

        totals = (scores[:, :, None] + steps).flatten(1)
        scores, best = totals.topk(min(width, totals.size(1))) if width > 1 else totals.max(1, keepdim=True)
        parents, tokens = best // steps.size(2), best % steps.size(2)  # (rows, beams)
        parents = parents + torch.arange(len(rows))[:, None] * last.size(1)
        paths = torch.cat([paths.flatten(0, 1)[parents], tokens[:, :, None]], dim=2)

        done = ((tokens == END) | scores.isinf()).all(1) | (length == max_length)
        finished = zip(rows[done].tolist(), paths[done, :, 1:].tolist(), scores[done].tolist(), strict=True)
        for row, beams, beam_scores in finished:
            results[row] = [
                Hypothesis([token for token in path if token != END], score)
                for path, score in zip(beams, beam_scores, strict=True)
                if score > -torch.inf
            ]
        if done.all():
            break
        if width > 1 or done.any():
            rows, paths, scores, parents = rows[~done], paths[~done], scores[~done], parents[~done]
            state = tuple(part.index_select(0, parents.flatten()) for part in state)
    return results
