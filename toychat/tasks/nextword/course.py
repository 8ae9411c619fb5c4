"""Training the next-word model."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Any

import numpy as np
import torch
from torch import Tensor

from toychat.data.batches import Sequences
from toychat.data.holdout import hold_out
from toychat.data.language import languages_of, split_sentences
from toychat.data.vocabulary import Vocabulary
from toychat.hub.card import quoted
from toychat.messages import Message, ToychatError
from toychat.models.ngram import NGram
from toychat.models.nnlm import NNLM
from toychat.options import NextWordTraining, NNLMShape
from toychat.tasks.course import Course, Outcome
from toychat.tasks.model import Scores
from toychat.tasks.nextword.predictor import Predictor, Settings
from toychat.training.loop import Check, Lesson
from toychat.training.losses import SoftmaxLoss

WHOLE_BELOW = 100  # sentences; fewer are learnt by heart
MAX_HELD_OUT = 3000  # sentences
MAX_COUNTED = 12_000_000  # words times order, for the n-gram tables to stay within a few hundred megabytes
_STRETCH = re.compile(r"\S.{0,2000}(?!\S)|\S{2000}")


class NextWordCourse(Course):
    tutorial = {"embedding": 2, "context": 2, "hidden": 2, "tied": False, "order": 0, "learning_rate": 0.05}  # noqa: RUF012

    options: NextWordTraining
    model: Predictor

    def prepare(self) -> None:
        sentences, self.held = (
            [s.strip() for text in part for s in split_sentences(text)] for part in self.read_texts()
        )
        if not self.held:  # a text without full stops or lines must still have parts to hold out
            sentences = [part for sentence in sentences for part in _STRETCH.findall(sentence)]
        share = self.asked.holdout
        if share is None:
            few = len(sentences) < WHOLE_BELOW or len(set(sentences[:10_000])) < WHOLE_BELOW // 5
            share = 0 if self.held or few else min(0.1, MAX_HELD_OUT / len(sentences))
        if share:
            sentences, self.held = hold_out(sentences, lambda sentence: sentence, share)
        self.by_heart = not self.held and sum(map(len, sentences)) < 50_000
        self.some = sentences[:: len(sentences) // MAX_HELD_OUT + 1]

        base = self.base.core if self.base else None
        options = self.fit(
            NextWordTraining, self._suggest(sum(len(s.encode()) for s in sentences) // 5), base
        )
        if options.tokens == "subwords":
            raise ToychatError(
                "The next-word model suggests whole tokens, so --tokens must be words or chars."
            )
        vocabulary, encoded = Vocabulary.learn(sentences, options, base and base.vocabulary)
        self.size = len(encoded.ids) - len(encoded)
        core = self.build(NNLM, options.part(NNLMShape), vocabulary, base)
        self.model = Predictor(core, self._count(encoded, len(vocabulary)), Settings())
        self.lessons = [self._lesson(encoded)]
        shown = (self.held or self.some)[:200]
        starts = (vocabulary.split(sentence)[:2] for sentence in shown)
        known = [
            vocabulary.decode(map(vocabulary.lookup, s))
            for s in starts
            if all(w in vocabulary.ids for w in s)
        ]
        self.prompts = list(dict.fromkeys(known))[:4] or [""]

    def _suggest(self, words: int) -> dict[str, Any]:
        small = words < 100_000
        return {
            "tokens": "words",
            "min_count": 1 if self.by_heart or words < 5000 else 2,
            "vocabulary": 20_000,
            "order": 5 if words < 2_000_000 else 3,
            "embedding": 64 if small or self.work < 30 else 96,
            "hidden": 128 if small or self.work < 30 else 256,
            "dropout": 0 if self.by_heart else 0.3 if small else 0.1 * (self.work * 2e4 > words),
            "batch_size": 256 if small else 2048,
            "weight_decay": 0 if self.by_heart else 0.3 if self.work * 1e5 > words else None,
            "learning_rate": 0.003 if self.base else None,
        }

    def _count(self, encoded: Sequences, vocabulary: int) -> NGram | None:
        if not (order := self.options.order):
            return None
        places = np.arange(min(len(encoded.ids), MAX_COUNTED // order))
        return NGram.count(*encoded.windows(places, order - 1), vocabulary)

    def _lesson(self, encoded: Sequences) -> Lesson:
        options, network, size = self.options, self.model.core.network, len(encoded.ids)
        per_epoch = -(-size // options.batch_size)
        self.counts = encoded.counts(network.output.out_features)
        softmax = SoftmaxLoss(network.output, self.counts)
        if not self.base:
            softmax.start_from_frequencies()

        @lru_cache(maxsize=1)
        def order(epoch: int) -> np.ndarray:
            return np.random.default_rng([options.seed or 0, epoch]).permutation(
                np.arange(size, dtype=np.int32)
            )

        def loss(step: int) -> Tensor:
            context, words = encoded.windows(
                order(step // per_epoch)[step % per_epoch :: per_epoch], options.context
            )
            return softmax(network(context.to(network.output.bias.device)), words)

        held = self.model.encode(self.held[:MAX_HELD_OUT])
        words = int(np.clip(60 * self.work, 2000, 20_000))
        held = Sequences(held.ids[:words], held.bounds)

        def check() -> Check:
            value = -self.model.both(held, with_ngram=False)[0].log().mean().item()
            return Check(value, held_out=value)

        enough = max(400, 60 * per_epoch) if self.by_heart else max(100, 10 * per_epoch)
        return Lesson(
            "nextword",
            network,
            loss,
            check if self.held else None,
            enough,
            options.learning_rate,
            options.weight_decay,
        )

    def conclude(self) -> Outcome:
        model = self.model
        encoded = model.encode(self.held or self.some)
        both = model.both(encoded)
        frequencies = torch.from_numpy((self.counts + 0.5) / (self.counts + 0.5).sum())[encoded.ids]
        baselines: dict[str, Scores] = {
            Message("word frequencies"): model.mix(frequencies.expand(2, -1), encoded, 1)
        }
        if model.ngram:
            if self.held:
                best = min(range(1, 20), key=lambda share: model.mix(both, encoded, share / 20)["loss"])
                model.settings = Settings(mixture=best / 20)
            baselines[Message("its n-gram model alone")] = model.mix(both, encoded, 0)
            baselines[Message("its NNLM alone")] = model.mix(both, encoded, 1)
        tuned = ["The mixture's one weight was chosen on the data that it is scored on."] * bool(
            model.ngram and self.held
        )
        return Outcome(
            description="Bengio's neural language model"
            + (", mixed with a Kneser-Ney n-gram model," if model.ngram else ",")
            + " which suggests the next word.",
            languages=languages_of(self.some),
            data=f"{self.size:,} words",
            held_out=bool(self.held),
            scored_on=self.scored_on(f"{len(encoded):,} sentences", bool(self.held)),
            scores=model.mix(both, encoded, model.settings.mixture if model.ngram else 1),
            baselines=baselines,
            usage=f"print(model.predict({quoted(self.prompts[0])}))",
            limits=[
                f"The NNLM sees only the last {self.options.context} words of the sentence.",
                f"It knows {len(model.core.vocabulary.ids):,} words. All others are one unknown token, "
                "which counts in the scores and is never suggested.",
                "It repeats the habits and biases of its training text.",
                *tuned,
            ],
        )
