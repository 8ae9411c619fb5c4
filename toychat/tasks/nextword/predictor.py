"""The model that predicts the next word: an NNLM, an n-gram model, and their mixture."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import torch
from pydantic import Field
from safetensors.torch import load, save
from torch import Tensor
from torch.nn.functional import normalize

from toychat.data.batches import Sequences
from toychat.data.language import UNSPACED, space_between, split_sentences
from toychat.data.reading import read_texts
from toychat.data.tokens import SPECIALS, START, UNKNOWN
from toychat.hub.checkpoint import Checkpoint
from toychat.messages import ToychatError
from toychat.models.ngram import NGram
from toychat.models.nnlm import NNLM
from toychat.options import MAX_PROMPT, NNLMShape, Options, Predicting, Reading, Using
from toychat.tasks.model import (
    Core,
    Files,
    Model,
    Parts,
    Scores,
    check_text,
    paths,
    read_options,
    token_scores,
)
from toychat.training.losses import score_tokens

NGRAM = "ngram.safetensors"
AT_ONCE = 4096  # words scored in one pass


class Candidate(NamedTuple):
    word: str
    probability: float


class Suggestion(NamedTuple):
    word: str
    probability: float
    text: str  # the whole text once the suggestion is taken


class ContextWord(NamedTuple):
    word: str
    visible: bool  # whether it is near enough to the end for the NNLM to see
    known: bool


class Neighbour(NamedTuple):
    word: str
    similarity: float  # the cosine between embeddings
    x: float  # a place on a map: the two directions in which these neighbours differ most
    y: float


class Settings(Options):
    mixture: float = Field(default=0.5, ge=0, le=1)  # the NNLM's share


@dataclass(eq=False, repr=False)
class Predictor(Model):
    task = "nextword"

    core: Core[NNLMShape, NNLM]
    ngram: NGram | None
    settings: Settings

    def predict(self, text: str, k: int = 5, using: Using | None = None) -> list[Candidate]:
        """The `k` likeliest words to follow a text, best first. `using`: "mixture", "nnlm" or "ngram"."""
        options = Predicting.parse({"k": k, "using": using})
        return self._best(self._distribution(text, options.using), options.k)

    def suggest(self, text: str, k: int = 5, using: Using | None = None) -> list[Suggestion]:
        """As a phone keyboard does: endings for a last word that is not whole yet, or else next words."""
        options, vocabulary = Predicting.parse({"k": k, "using": using}), self.core.vocabulary
        words = self._words(text)
        begun = words[-1] if words and text[-1].isalpha() and vocabulary.lookup(words[-1]) == UNKNOWN else ""
        fits = torch.tensor(
            [bool(begun) and word.lower().startswith(begun.lower()) for word in vocabulary.tokens]
        )
        if fits.any():
            text = text[: -len(begun)]
            candidates = self._best(self._distribution(text, options.using) * fits, options.k)
        else:
            candidates = self.predict(text, k, using)
        if vocabulary.kind == "chars":
            return [Suggestion(word, probability, text + word) for word, probability in candidates]
        return [Suggestion(word, probability, _append(text, word)) for word, probability in candidates]

    def context(self, text: str) -> list[ContextWord]:
        """The words of the sentence being written, as the model reads them."""
        words = self._words(text)
        first, lookup = len(words) - self.core.shape.context, self.core.vocabulary.lookup
        return [ContextWord(word, i >= first, lookup(word) != UNKNOWN) for i, word in enumerate(words)]

    @torch.inference_mode()
    def neighbours(self, word: str, k: int = 10) -> list[Neighbour]:
        """The word itself, then the `k` whose embeddings are nearest. Empty for an unknown word."""
        vocabulary = self.core.vocabulary
        own = vocabulary.lookup(self._fold(check_text(word).strip())) - SPECIALS
        if own < 0:
            return []
        vectors = self.core.network.embedding.weight[SPECIALS:]
        vectors = normalize(vectors - vectors.mean(0))
        closeness = (vectors @ vectors[own]).index_fill(0, torch.tensor(own), 2)
        similarities, near = closeness.topk(min(Predicting.parse({"k": k}).k + 1, len(vectors)))
        left, spread, _ = torch.linalg.svd(vectors[near] - vectors[near].mean(0), full_matrices=False)
        places = torch.cat([left * spread, torch.zeros(len(near), 2)], 1)[:, :2]
        rows = zip(near.tolist(), similarities.clamp(max=1).tolist(), places.tolist(), strict=True)
        return [
            Neighbour(vocabulary.tokens[i + SPECIALS], similarity, x, y) for i, similarity, (x, y) in rows
        ]

    def _fold(self, text: str) -> str:
        return self.core.vocabulary.alphabet.fold(text.replace("\n", " "))

    def _words(self, text: str) -> Sequence[str]:
        """The words of a text's last sentence, or none if that sentence is over."""
        *_, last = split_sentences(check_text(text, MAX_PROMPT) + " \0")
        return self.core.vocabulary.split(self._fold(last[:-2].lstrip()))

    @torch.inference_mode()
    def _distribution(self, text: str, using: Using | None) -> Tensor:
        ids = [START] * self._reach + [self.core.vocabulary.lookup(word) for word in self._words(text)]
        context, share = torch.tensor([ids[-self._reach :]]), self._share(using)
        network = self.core.network
        mixed = share * network.output(network(context[:, -self.core.shape.context :])).softmax(1)
        if self.ngram and share < 1:
            mixed += (1 - share) * self.ngram.probability(context, torch.arange(mixed.size(1))[None])
        return mixed[0]

    def _best(self, distribution: Tensor, k: int) -> list[Candidate]:
        probabilities, ids = distribution[SPECIALS:].topk(min(k, len(distribution) - SPECIALS))
        words = (self.core.vocabulary.tokens[i + SPECIALS] for i in ids.tolist())
        return [Candidate(word, p) for word, p in zip(words, probabilities.tolist(), strict=True) if p > 0]

    @property
    def _reach(self) -> int:
        return max(self.core.shape.context, self.ngram.order - 1 if self.ngram else 0)

    def _share(self, using: Using | None) -> float:
        if using == "ngram" and not self.ngram:
            raise ToychatError("This model has no n-gram part.")
        return 0 if using == "ngram" else 1 if using == "nnlm" or not self.ngram else self.settings.mixture

    def evaluate(self, file: Files, using: Using | None = None, **options: Any) -> Scores:
        """Scores every word and every sentence's end."""
        using = Predicting.parse({"using": using}).using
        texts = read_texts(paths(file), Reading.parse(options)).texts
        encoded = self.encode([sentence for text in texts for sentence in split_sentences(text)])
        return self.mix(self.both(encoded), encoded, self._share(using))

    def encode(self, sentences: Sequence[str]) -> Sequences:
        return self.core.vocabulary.encode_all(self._fold(sentence.strip()) for sentence in sentences)

    @torch.no_grad()
    def both(self, encoded: Sequences, with_ngram: bool = True) -> Tensor:
        """Each id's probability under the NNLM and under the n-gram model, (2, ids)."""
        network = self.core.network
        probabilities = torch.zeros(2, len(encoded.ids), dtype=torch.float64)
        for start in range(0, len(encoded.ids), AT_ONCE):
            places = np.arange(start, min(start + AT_ONCE, len(encoded.ids)))
            context, words = encoded.windows(places, self._reach)
            features = network(context[:, -self.core.shape.context :].to(network.output.bias.device))
            probabilities[0, places] = score_tokens(network.output, features, words)[0].double().exp()
            if self.ngram and with_ngram:
                probabilities[1, places] = self.ngram.probability(context, words[:, None])[:, 0].double()
        return probabilities

    @staticmethod
    def mix(both: Tensor, encoded: Sequences, share: float) -> Scores:
        return token_scores((share * both[0] + (1 - share) * both[1]).log(), torch.from_numpy(encoded.ids))

    def unknown(self, text: str) -> list[str]:
        vocabulary = self.core.vocabulary
        words = dict.fromkeys(vocabulary.split(self._fold(text)))
        return [word for word in words if vocabulary.lookup(word) == UNKNOWN and word.strip()]

    def sample(self, prompt: str) -> str:
        return ", ".join(f"{word} ({probability:.0%})" for word, probability in self.predict(prompt))

    def parts(self) -> Parts:
        return self.core.parts(self.settings, {NGRAM: save(self.ngram.tables)} if self.ngram else None)

    @classmethod
    def from_checkpoint(cls, checkpoint: Checkpoint) -> Predictor:
        settings = read_options(checkpoint, Settings, checkpoint.config.settings)
        predictor = cls(Core.read(checkpoint, NNLMShape, NNLM), None, settings)
        if NGRAM in checkpoint.files:
            with checkpoint.reading(NGRAM) as data:
                predictor.ngram = NGram(load(data), len(predictor.core.vocabulary))
        return predictor


def _append(text: str, word: str) -> str:
    stem = text.rstrip(" ")
    return stem + space_between(stem, word) + word + ("" if UNSPACED.match(word) else " ")
