"""The model that translates."""

from __future__ import annotations

import hashlib
import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from pydantic import Field
from safetensors.numpy import load, save

from toychat.data.batches import Sequences, by_length
from toychat.data.reading import Pair, read_pairs
from toychat.decoding.beam import Hypothesis, beam_search
from toychat.hub.checkpoint import Checkpoint
from toychat.messages import ToychatError
from toychat.models.ensemble import Ensemble, one_or_several
from toychat.models.seq2seq import Seq2Seq
from toychat.options import MAX_MESSAGE, Options, Reading, Searching, Seq2SeqShape
from toychat.tasks.encoder_decoder import Attention, Examples, accuracy, attention_map, encode_source, mark
from toychat.tasks.model import Core, Files, Model, Parts, Scores, check_text, paths, read_options

SEEN = "seen.safetensors"
MAX_SEEN = 10**7  # inputs, so that a stranger's file cannot fill the memory
TOKENS_AT_ONCE = 6000  # of all beams' sources
MARKS = ",.;:!?，。；：！？"  # these stand between words, unless the training inputs have them


class Alternative(NamedTuple):
    text: str
    probability: float


@dataclass(frozen=True)
class Translation:
    text: str = ""
    alternatives: list[Alternative] = field(default_factory=list)  # best first, so the text leads them
    seen: bool = False  # whether the input was in the training data; if not, the output is a guess

    def __str__(self) -> str:
        return self.text


class Settings(Options):
    max_length: int = Field(ge=1, le=2 * MAX_MESSAGE)  # of an output, in tokens
    single_words: bool  # whether it learnt from words alone, and so takes a phrase word by word


@dataclass(eq=False, repr=False)
class Translator(Model):
    task = "translate"

    core: Core[Seq2SeqShape, Seq2Seq | Ensemble]
    settings: Settings
    seen: frozenset[int]  # the hashes of the training inputs

    def translate(self, word: str, beam: int | None = None) -> Translation:
        """The likeliest output, with up to `beam` alternatives."""
        return self.translate_many([word], beam)[0]

    def translate_many(self, words: Iterable[str], beam: int | None = None) -> list[Translation]:
        """A translation for each word, in their order. `beam=1` is greedy decoding, the fastest."""
        if isinstance(words, str):
            raise ToychatError("translate_many takes a list of words. For one word, use translate.")
        width = Searching.parse({"beam": beam}).beam
        phrases = [self._split(check_text(word).strip()) for word in words]
        distinct = list(dict.fromkeys(part for phrase in phrases for part in phrase[1::2]))
        found = dict(zip(distinct, self._search(distinct, width), strict=True))
        return [_join(phrase, found, width) for phrase in phrases]

    def attention(self, word: str, output: str | None = None) -> Attention | None:
        """Where the decoder looks in the input while it writes an output, by default its own."""
        output = self.translate(word).text if output is None else check_text(output)
        source = encode_source(self.core.vocabulary, check_text(word).strip())
        return attention_map(self.core.network, self.core.vocabulary, source, output)

    def _split(self, text: str) -> list[str]:
        """The parts to translate, at the odd places, between what is kept as it is."""
        if not self.settings.single_words or text.isalnum() or self._has_seen(text):
            return ["", text, ""]
        marks = "".join(mark for mark in MARKS if mark not in self.core.vocabulary.alphabet.characters)
        return re.split(f"([^ {marks}]+)", " ".join(text.split()))

    def _has_seen(self, text: str) -> bool:
        return fingerprint(self.core.vocabulary.alphabet.fold(text)) in self.seen

    def _search(self, texts: Sequence[str], width: int) -> list[Translation]:
        sources = Sequences.of(encode_source(self.core.vocabulary, text) for text in texts)
        results = [Translation()] * len(texts)
        (readable,) = np.nonzero(sources.lengths > 1)
        for group in by_length(sources.lengths[readable], TOKENS_AT_ONCE // width) if len(readable) else ():
            rows = readable[group]
            found = beam_search(self.core.network, sources.padded(rows), width, self.settings.max_length)
            for row, hypotheses in zip(rows.tolist(), found, strict=True):
                alternatives = self._spell(hypotheses)
                results[row] = Translation(alternatives[0].text, alternatives, self._has_seen(texts[row]))
        return results

    def _spell(self, hypotheses: list[Hypothesis]) -> list[Alternative]:
        best: dict[str, float] = {}  # subwords can spell one text in several ways
        for tokens, log_probability in hypotheses:
            best.setdefault(self.core.vocabulary.decode(tokens), math.exp(log_probability))
        return [Alternative(*entry) for entry in best.items()]

    def evaluate(self, file: Files, **options: Any) -> Scores:
        return self.score(read_pairs(paths(file), Reading.parse(options)).pairs)

    def score(self, pairs: Sequence[Pair]) -> Scores:
        right = accuracy(pairs, lambda words: [found.text for found in self.translate_many(words)])
        return mark(self.core.network, self.examples(pairs)).scores() | {"accuracy": right}

    def examples(self, pairs: Sequence[Pair]) -> Examples:
        vocabulary = self.core.vocabulary
        sources = Sequences.of(encode_source(vocabulary, pair.source) for pair in pairs)
        return Examples(sources, vocabulary.encode_all(pair.target for pair in pairs))

    def unknown(self, text: str) -> list[str]:
        return self.core.vocabulary.alphabet.unknown("".join(self._split(text.strip())[1::2]))

    def sample(self, prompt: str) -> str:
        return self.translate(prompt).text

    def parts(self) -> Parts:
        return self.core.parts(self.settings, {SEEN: save({"hashes": np.array(sorted(self.seen), np.int64)})})

    @classmethod
    def from_checkpoint(cls, checkpoint: Checkpoint) -> Translator:
        with checkpoint.reading(SEEN) as data:
            seen = frozenset(load(data)["hashes"].ravel()[:MAX_SEEN].astype(np.int64, casting="no").tolist())
        settings = read_options(checkpoint, Settings, checkpoint.config.settings)
        return cls(Core.read(checkpoint, Seq2SeqShape, one_or_several), settings, seen)


def fingerprint(text: str) -> int:
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=7).digest(), "big")


def _join(phrase: list[str], found: dict[str, Translation], width: int) -> Translation:
    """One translation from those of a phrase's parts, with the likeliest combinations as alternatives."""
    if len(phrase) == 3 and not phrase[0] and not phrase[2]:
        return found[phrase[1]]
    if not any(found[part].text for part in phrase[1::2]):
        return Translation()
    best = [Alternative(phrase[0], 1.0)]
    for part, after in zip(phrase[1::2], phrase[2::2], strict=True):
        options = found[part].alternatives or [Alternative(part, 1.0)]
        longer = [
            Alternative(a.text + b.text + after, a.probability * b.probability) for a in best for b in options
        ]
        best = sorted(longer, key=lambda alternative: -alternative.probability)[:width]
    return Translation(best[0].text, best, all(found[part].seen for part in phrase[1::2]))
