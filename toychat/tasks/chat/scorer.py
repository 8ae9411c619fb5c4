"""The retriever with what it needs in order to read: text in, a score for each trained answer out."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import torch
from pydantic import Field
from safetensors.numpy import load, save
from torch import Tensor

from toychat.data.features import Bags, FeatureTable
from toychat.hub.checkpoint import Checkpoint
from toychat.hub.weights import dump_network, load_network
from toychat.models.retriever import Retriever
from toychat.options import Options
from toychat.tasks.chat.semantic import SentenceEncoder
from toychat.tasks.model import Parts, read_options

WEIGHTS, FEATURES = "retriever.safetensors", "features.safetensors"
MEANING = 0.8  # the share of a score that comes from a pretrained encoder, where there is one


class Shape(Options):
    answers: int = Field(ge=1, le=10**8)
    width: int = Field(ge=1, le=1024)
    revision: str | None = Field(default=None, pattern="^[0-9a-f]{40}$")  # of the pretrained encoder


@dataclass(eq=False, repr=False)
class Scorer:
    table: FeatureTable
    network: Retriever
    examples: np.ndarray  # how many questions each answer was learnt from
    encoder: SentenceEncoder | None = None

    @torch.inference_mode()
    def scores(self, text: str, bag: Bags) -> np.ndarray:
        """How close a text, given with its bag, is to each answer: (answers,), up to 1."""
        scores = self.network.answers.weight @ self.encode(self.table.weigh(bag))[0][0]
        if self.encoder:
            scores = scores.lerp(self.network.meanings.weight @ self.encoder([text])[0], MEANING)
        return scores.clamp(max=1).numpy()

    def encode(self, bags: Bags) -> tuple[Tensor, Tensor]:
        """The network's output for bags that the table has weighed."""
        arrays = bags.keys.astype(np.int64), bags.weights, bags.starts[:-1]
        return self.network(
            *(torch.from_numpy(array).to(self.network.answers.weight.device) for array in arrays)
        )

    def parts(self) -> Parts:
        """Its sizes stand under "retriever" in the config, and the encoder's name beside them."""
        answers, width = self.network.answers.weight.shape
        shape = Shape(answers=answers, width=width, revision=self.encoder.revision if self.encoder else None)
        named = {"encoder": self.encoder.name} if self.encoder else {}
        files = {
            WEIGHTS: dump_network(self.network),
            FEATURES: save({**self.table._asdict(), "examples": self.examples}),
        }
        return Parts(settings={"retriever": shape.model_dump(exclude_none=True), **named}, fixed=files)

    @classmethod
    def from_checkpoint(cls, checkpoint: Checkpoint) -> Scorer:
        shape = read_options(checkpoint, Shape, checkpoint.config.settings["retriever"])
        with checkpoint.reading(FEATURES) as data:
            arrays = load(data)
            examples, table = arrays.pop("examples").astype(np.int32), FeatureTable(**arrays)
            _check(table)
        name = checkpoint.config.settings.get("encoder")
        encoder = SentenceEncoder(str(name), shape.revision, chosen=False) if name else None
        sizes = len(table.hashes), shape.answers, shape.width, encoder.width if encoder else 0
        network = load_network(checkpoint, WEIGHTS, lambda: Retriever(*sizes))
        with checkpoint.reading(FEATURES):
            return cls(table, network, examples.reshape(shape.answers), encoder)


def _check(table: FeatureTable) -> None:
    hashes, rarity = table
    shaped = hashes.ndim == 1 and hashes.size and hashes.shape == rarity.shape
    typed = hashes.dtype == np.int32 and rarity.dtype == np.float32
    if not (shaped and typed and (hashes[1:] > hashes[:-1]).all() and ((rarity > 0) & (rarity <= 1)).all()):
        raise ValueError("it is not a table of features.")
