"""Training the novel model."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import torch
from torch import Tensor

from toychat.data.batches import streams
from toychat.data.language import languages_of
from toychat.data.tokens import START, UNKNOWN
from toychat.data.vocabulary import Vocabulary
from toychat.hub.card import quoted
from toychat.messages import Message, ToychatError
from toychat.models.lstm import CharLSTM
from toychat.options import LSTMShape, NovelTraining, Sampling
from toychat.tasks.course import Course, Outcome
from toychat.tasks.model import token_scores
from toychat.tasks.novel.writer import Writer, score_spans
from toychat.training.loop import Check, Lesson
from toychat.training.losses import SoftmaxLoss

WHOLE_BELOW = 1600  # characters; a shorter text has too little to generalise from, and is learnt by heart
MAX_HELD_OUT = 50_000
RESTART_EVERY = 512  # characters, on average; so the network learns to start anywhere, as prompts do


class NovelCourse(Course):
    tutorial = {"hidden": 256, "layers": 1, "ngrams": 1, "dropout": 0.1, "window": 40}  # noqa: RUF012

    options: NovelTraining
    model: Writer

    def prepare(self) -> None:
        texts, held = self.read_texts()
        size = sum(map(len, texts))
        share = self.asked.holdout
        if share is None:
            share = 0 if held or (size < WHOLE_BELOW and not self.base) else min(0.1, MAX_HELD_OUT / size)
        if share:
            cuts = [max(1, round(len(text) * (1 - share))) for text in texts]
            held = [text[cut:] for text, cut in zip(texts, cuts, strict=True) if text[cut:]]
            texts = [text[:cut] for text, cut in zip(texts, cuts, strict=True)]
        self.size, self.held = sum(map(len, texts)), held
        self.by_heart = not held and size < WHOLE_BELOW
        self.start = texts[0][:MAX_HELD_OUT]

        base = self.base.core if self.base else None
        wide = len(set(self.start)) > 300 or bool(base and len(base.vocabulary) > 300)  # as Chinese is
        options = self.fit(NovelTraining, self._suggest(wide), base)
        if options.tokens != "chars":
            raise ToychatError("The novel model reads characters, so --tokens must be chars.")
        vocabulary, encoded = Vocabulary.learn(
            ["\n" + text for text in texts], options, base and base.vocabulary
        )
        core = self.build(CharLSTM, options.part(LSTMShape), vocabulary, base)
        sampling = Sampling(temperature=0.8 if wide else 0.7, top_p=0.95, no_repeat=16 if wide else 48)
        self.model = Writer(core, sampling)
        self.counts = encoded.counts(len(vocabulary))
        self.lessons = [self._lesson(encoded.ids)]
        opening = " ".join((held[0] if held else self.start)[:400].split())
        self.prompts = [opening[:6] if wide else " ".join(opening.split()[bool(held) :][:4])[:30], ""]

    def _suggest(self, wide: bool) -> dict[str, Any]:
        """Wider for more text and more time; more dropout the more often the text will be read."""
        if self.base:
            return {"dropout": 0.2, "learning_rate": 0.003, "batch_size": 512, "weight_decay": 0}
        hidden = min(72 * self.work**0.25, 4 * self.size**0.35)
        hidden = 128 if self.by_heart else int(np.clip(32 * round(hidden / 32), 96, 768))
        epochs = self.work * 3.5e9 / hidden**2 / self.size
        dropout = np.clip(0.08 * np.log2(epochs / (1.5 if wide else 4)), 0, 0.4)
        short = self.work < 40
        runs = self.size > 300_000 and epochs < 12  # they help where time is short, and harm where text is
        return {
            "hidden": hidden,
            "embedding": (64 if short else 96) if wide else 32 if runs else 48,
            "ngrams": (2 if wide else 5) if runs else 1,
            "buckets": int(np.clip(2 ** round(np.log2(self.size / 64)), 4096, 16_384 if short else 65_536)),
            "dropout": 0 if self.by_heart else round(float(dropout), 2),
            "window": 16 if short else 32,
            "batch_size": 512 if self.size < 100_000 else 1024 if short else 2048,
            "learning_rate": round(0.02 * (128 / hidden) ** 0.5, 3),
            "weight_decay": 0 if self.by_heart else None,
        }

    def _lesson(self, ids: np.ndarray) -> Lesson:
        options, network = self.options, self.model.core.network
        rows = max(1, options.batch_size // options.window)
        softmax = SoftmaxLoss(network.output, self.counts)
        if not self.base:
            softmax.start_from_frequencies()
        rare = torch.from_numpy(self.counts == 1) & (not self.by_heart and not self.base)
        rare[: START + 2] = False
        carry: dict[str, Tensor] = {}

        def loss(step: int) -> Tensor:
            batch = streams(ids, rows, options.window, step)
            hidden = rare[batch] & (torch.rand(batch.shape) < 0.3)  # so that it learns to meet new characters
            batch[hidden] = UNKNOWN
            inputs, targets = batch[:, :-1].clone(), batch[:, 1:]
            recent, *memory = network.blank(rows)
            state = carry.get("recent", recent), *carry.get("state", memory)
            restart = torch.rand(rows) < options.window / (128 if self.by_heart else RESTART_EVERY)
            inputs[restart, 0] = START
            keep = (~restart)[:, None].to(recent.device)
            features, (recent, *memory) = network(
                inputs.to(keep.device), tuple(part * keep for part in state)
            )
            carry.update(recent=recent, state=torch.stack(memory).detach())
            return softmax(features, targets)

        epochs = 10 if self.base else 150 if self.by_heart else 30
        enough = max(60 if self.base else 200, epochs * len(ids) // (rows * options.window))
        check = self._held_out_check() if self.held else partial(self._recite, ids) if self.by_heart else None
        return Lesson(
            "novel", network, loss, check, enough, options.learning_rate, options.weight_decay, carry=carry
        )

    def _held_out_check(self) -> Callable[[], Check]:
        text = "\n".join(self.held)[: int(np.clip(200 * self.work, 3000, 30_000))]
        ids = torch.tensor(self.model.encode(text))

        def check() -> Check:
            value = -score_spans(self.model.core.network, ids, 256, 16)[0].mean().item()
            return Check(value, held_out=value)

        return check

    def _recite(self, ids: np.ndarray) -> Check:
        """The text is learnt when, from its beginning, every character is all but certain."""
        scores = score_spans(self.model.core.network, torch.from_numpy(np.roll(ids, 1)).long())[0][2:]
        return Check(-scores.mean().item(), learnt=bool(scores.min().exp() > 0.9))

    def conclude(self) -> Outcome:
        texts = self.held or [self.start]
        ids = torch.tensor(self.model.encode("\n".join(texts)))
        frequencies = torch.from_numpy((self.counts + 0.5) / (self.counts + 0.5).sum())
        advice = []
        if self.size < 100_000 and not self.base and not self.by_heart:
            advice = [
                Message(
                    "So short a text teaches little. Going on from a trained model does better: see --from."
                )
            ]
        return Outcome(
            description="A character LSTM that continues a text in the style of the one it learnt from.",
            languages=languages_of([self.start]),
            data=f"{self.size:,} characters",
            held_out=bool(self.held),
            scored_on=self.scored_on(f"{len(ids):,} characters", bool(self.held)),
            scores=self.model.score(texts),
            baselines={Message("character frequencies"): token_scores(frequencies[ids].log(), ids)},
            usage=f"print(model.write({quoted(self.prompts[0])}, length=100))",
            limits=[
                "It imitates spelling, names and style, but keeps no plot and knows no facts.",
                "It can repeat passages of its training text, with whatever views they hold.",
                "A character that it never saw is read as a twin in case, width or script, or as unknown.",
            ],
            advice=advice,
        )
