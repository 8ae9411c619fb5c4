"""Training the translator."""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter
from os.path import commonprefix
from typing import Any

import numpy as np

from toychat.data.language import language_of
from toychat.data.reading import Pair
from toychat.data.vocabulary import Vocabulary
from toychat.hub.card import quoted
from toychat.messages import Message
from toychat.models.ensemble import one_or_several
from toychat.options import Seq2SeqShape, TranslateTraining
from toychat.tasks.course import WHOLE_BELOW, Course, Outcome
from toychat.tasks.encoder_decoder import Examples, accuracy, pair_lesson, suggest_tokens
from toychat.tasks.translate.translator import Settings, Translator, fingerprint

MEMBER = {"hidden": 128, "layers": 2, "ngrams": 3, "buckets": 4096, "dropout": 0.15, "learning_rate": 0.014}


class TranslateCourse(Course):
    tutorial = {  # noqa: RUF012
        "cell": "rnn",
        "hidden": 128,
        "context_vector": "last",
        "decoder": "initial",
        "attention": False,
        "bidirectional": False,
        "tokens": "chars",
        "ngrams": 1,
        "members": 1,
        "layers": 1,
    }

    options: TranslateTraining
    model: Translator

    def prepare(self) -> None:
        read, valid = self.read_pairs()
        self.pairs, self.held, self.by_heart = self.divide(read.pairs, valid)
        if self.by_heart:
            self.pairs = list(dict.fromkeys(self.pairs))
        sources, targets = [pair.source for pair in self.pairs], [pair.target for pair in self.pairs]

        base = self.base.core if self.base else None
        options = self.fit(TranslateTraining, self._suggest(), base)
        vocabulary, encoded = Vocabulary.learn(sources + targets, options, base and base.vocabulary, sources)
        examples = Examples(encoded[: len(sources)], encoded[len(sources) :])
        longest = max(
            int(examples.targets.lengths.max()) + 10, self.base.settings.max_length if self.base else 0
        )
        words = sum(len(source.split()) == 1 and source[-1].isalnum() for source in sources)
        settings = Settings(
            max_length=longest, single_words=words > 0.9 * len(sources) and options.tokens == "chars"
        )
        seen = frozenset(map(fingerprint, sources)) | (self.base.seen if self.base else frozenset())
        core = self.build(one_or_several, options.part(Seq2SeqShape), vocabulary, base)
        self.model = Translator(core, settings, seen)

        held = self.model.examples(self.held)
        self.lessons = [
            pair_lesson("translate", core.network, examples, held, options, self.by_heart, not base)
        ]
        shown = list(dict.fromkeys(pair.source for pair in self.held or self.pairs))
        self.prompts = shown[:: max(1, len(shown) // 5)][:6]

    def _suggest(self) -> dict[str, Any]:
        tokens = suggest_tokens(self.pairs)
        size = sum(len(pair.source) + len(pair.target) for pair in self.pairs) / (
            1 if tokens == "chars" else 3
        )
        hidden = int(np.clip(32 * round(54 * self.work**0.25 / 32), 96, 512))
        if self.by_heart and size < 100_000:
            hidden = 128
        epochs = self.work * 3e9 / hidden**2 / size
        spelling = tokens == "chars" and size > 100_000 and not self.by_heart
        dropout = np.clip(0.1 * np.log2(epochs / (12 if spelling else 6)), 0, 0.35)
        suggested: dict[str, Any] = {
            "tokens": tokens,
            "vocabulary": int(np.clip(size / 200, 500, 6000)) if tokens == "subwords" else None,
            "hidden": hidden,
            "embedding": 48 if tokens == "chars" and not self.by_heart else min(hidden, 128),
            "ngrams": 4 if spelling else 1,
            "buckets": 8192,
            "dropout": 0 if self.by_heart else round(float(dropout), 2),
            "weight_decay": 0.02 if self.by_heart else None,
            "learning_rate": 0.005 if self.base else round(0.02 * (128 / max(hidden, 128)) ** 0.5, 3),
        }
        # Once one network has learnt what spelling can teach, more of them gain more than a wider one.
        members = min(4, int(self.work * 2300 / size))
        if spelling and self.work >= 400 and members > 1 and not self.base:
            suggested |= {**MEMBER, "members": members}
        shape = self.base.core.shape if self.base else TranslateTraining.parse(suggested, self.given)
        return suggested | {"batch_size": 2048 * shape.members}

    def conclude(self) -> Outcome:
        scored = self.held or self.pairs[:: -(-len(self.pairs) // WHOLE_BELOW)]
        if self.held:
            baselines = {Message("copying the nearest training pair"): accuracy(scored, self._nearest)}
        else:
            commonest = Counter(pair.target for pair in self.pairs).most_common(1)[0][0]
            baselines = {
                Message("always giving the commonest output"): accuracy(
                    scored, lambda s: [commonest] * len(s)
                )
            }
        chinese = language_of(" ".join(pair.source for pair in self.pairs[:1000])) == "zh"
        unit = "word" if self.model.settings.single_words else "text"
        return Outcome(
            description=f"An RNN encoder-decoder that turns one {unit} into another.",
            languages=["zh"] * chinese,
            data=f"{len(self.pairs):,} pairs",
            held_out=bool(self.held),
            scored_on=self.scored_on(f"{len(scored):,} pairs", bool(self.held)),
            scores=self.model.score(scored),
            baselines={name: {"accuracy": value} for name, value in baselines.items()},
            usage=f"print(model.translate({quoted(self.prompts[0])}).text)",
            limits=[
                "Accuracy counts only outputs that match a listed one exactly.",
                "It always answers. For an input that it never saw, the answer is a guess"
                + (
                    " from spelling, and mostly wrong unless the pairs follow a rule."
                    if self.by_heart
                    else "."
                ),
                "Characters that it never saw are left out of the input.",
            ],
        )

    def _nearest(self, sources: list[str]) -> list[str]:
        """For each input, the output of the training input that shares the longest beginning with it."""
        pairs = sorted(self.pairs)

        def nearest(source: str) -> Pair:
            place = bisect_left(pairs, (source,))
            around = pairs[max(0, place - 1) : place + 1]
            return max(around, key=lambda pair: len(commonprefix([pair.source, source])))  # noqa: RUF071

        return [nearest(source).target for source in sources]
