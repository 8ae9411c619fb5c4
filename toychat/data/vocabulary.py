"""Text to ids and back, over characters, words or subwords."""

from __future__ import annotations

import io
import json
from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import get_args

import numpy as np

from toychat.data.alphabet import Alphabet
from toychat.data.batches import CHUNK, Sequences
from toychat.data.language import space_between, split_words
from toychat.data.tokens import END, SPECIALS, UNKNOWN
from toychat.messages import ToychatError
from toychat.options import Tokens, Training

SPACE = "▁"  # how sentencepiece spells a space
MAX_TOKEN = 200  # characters; a longer word counts as unknown
SUBWORD_SAMPLE = 60_000  # texts; more would hardly change which pieces are chosen


class Vocabulary:
    def __init__(
        self, kind: Tokens, tokens: Sequence[str], alphabet: Iterable[str], pieces: bytes = b""
    ) -> None:
        """`alphabet` holds the characters of the inputs; `pieces` is a sentencepiece model, for subwords."""
        self.kind, self.pieces = kind, pieces
        self.tokens = ["", "\ufffd", "", "", *tokens]
        self.ids = {token: i for i, token in enumerate(tokens, SPECIALS)}
        self.alphabet = Alphabet(alphabet)
        if kind == "subwords":
            from sentencepiece import SentencePieceProcessor

            self._splitter = SentencePieceProcessor(model_proto=pieces)
            self._subwords = set(self._splitter.id_to_piece(list(range(1, len(self._splitter)))))

    def __len__(self) -> int:
        return len(self.tokens)

    def split(self, text: str) -> Sequence[str]:
        if self.kind == "chars":
            return text
        if self.kind == "words":
            return split_words(text)
        pieces = self._splitter.encode(text, out_type=str)
        return [part for piece in pieces for part in ([piece] if piece in self._subwords else piece)]

    def lookup(self, token: str) -> int:
        """A token's id, or that of its twin in another case, or UNKNOWN."""
        ids = self.ids
        return ids.get(token) or ids.get(token.lower()) or ids.get(token.capitalize()) or UNKNOWN

    def encode(self, text: str) -> list[int]:
        return [self.ids.get(token) or self.lookup(token) for token in self.split(text)]

    def encode_all(self, texts: Iterable[str]) -> Sequences:
        """The ids of many texts, with END after each."""
        return Sequences.of([*self.encode(text), END] for text in texts)

    def spell(self, ids: Iterable[int]) -> Iterator[str]:
        """The text of each id, with the space before it, so that the pieces can simply be joined."""
        before = ""
        for i in ids:
            piece = self.tokens[i]
            if self.kind == "words":
                piece = space_between(before, piece) + piece
            elif self.kind == "subwords":
                piece = (piece if before else piece.removeprefix(SPACE)).replace(SPACE, " ")
            before = self.tokens[i]
            yield piece

    def decode(self, ids: Iterable[int]) -> str:
        return "".join(self.spell(ids))

    def files(self) -> dict[str, bytes]:
        alphabet = "".join(sorted(self.alphabet.characters))
        content = {"kind": self.kind, "alphabet": alphabet, "tokens": self.tokens[SPECIALS:]}
        files = {"vocab.json": json.dumps(content, ensure_ascii=False).encode()}
        return files | ({"tokenizer.model": self.pieces} if self.pieces else {})

    @classmethod
    def read(cls, data: bytes, pieces: bytes) -> Vocabulary:
        """From the content of `files`, which may be a stranger's: one huge token could fill the memory."""
        content = json.loads(data)
        kind, tokens, alphabet = content["kind"], content["tokens"], content["alphabet"]
        "".join([*tokens, alphabet]).encode()  # fails on anything but sound text
        if kind not in get_args(Tokens) or (kind == "subwords") != bool(pieces):
            raise ValueError("its kind of token is unknown, or does not go with tokenizer.model.")
        if not all(0 < len(token) <= (1 if kind == "chars" else MAX_TOKEN) for token in tokens):
            raise ValueError("one of its tokens is empty or too long.")
        return cls(kind, tokens, alphabet, pieces)

    @classmethod
    def learn(
        cls,
        texts: Sequence[str],
        options: Training,
        base: Vocabulary | None = None,
        inputs: Iterable[str] = (),
    ) -> tuple[Vocabulary, Sequences]:
        """A vocabulary, commonest token first, and the texts' ids with END after each.

        With `base`, its tokens keep their ids and new ones follow. `inputs` are the texts that the model
        will read, where it only writes the others.
        """
        if base is None:
            pieces = _learn_pieces(texts, options.vocabulary) if options.tokens == "subwords" else b""
            base = cls(options.tokens, [], "", pieces)
        numbers: dict[str, int] = defaultdict(
            count(SPECIALS).__next__
        )  # in the order met, until all are counted
        ids, ends = array("i"), array("q", [0])
        for text in texts:
            ids.extend(map(numbers.__getitem__, base.split(text)))
            ids.append(END)
            ends.append(len(ids))
        encoded = Sequences(np.frombuffer(ids, np.int32), np.frombuffer(ends, np.int64))

        counts = encoded.counts(len(numbers) + SPECIALS)
        new = [
            token
            for token in numbers
            if token not in base.ids
            and counts[numbers[token]] >= options.min_count
            and len(token) <= MAX_TOKEN
        ]
        new.sort(key=lambda token: (-counts[numbers[token]], token))
        if base.kind == "subwords":  # a piece that these texts never needed may still come up in another
            new += sorted(base._subwords - base.ids.keys() - set(new))
        else:
            new = new[: max(0, options.vocabulary - len(base.ids))]
        if not (tokens := [*base.ids, *new]):
            raise ToychatError("No word occurs {count} times. Lower --min-count.", count=options.min_count)
        alphabet = set(base.alphabet.characters).union(*(inputs or tokens))
        vocabulary = cls(base.kind, tokens, alphabet, base.pieces)

        renumber = np.array([*range(SPECIALS), *map(vocabulary.lookup, numbers)], np.int32)
        for start in range(0, len(ids), CHUNK):
            encoded.ids[start : start + CHUNK] = renumber[encoded.ids[start : start + CHUNK]]
        return vocabulary, encoded


def _learn_pieces(texts: Sequence[str], size: int) -> bytes:
    """Byte-pair encoding (Sennrich et al., 2016), set to leave the text exactly as it is."""
    from sentencepiece import SentencePieceTrainer

    sample = [text[:1000] for text in texts[:: len(texts) // SUBWORD_SAMPLE + 1]]
    model = io.BytesIO()
    SentencePieceTrainer.train(
        sentence_iterator=iter(sample),
        model_writer=model,
        model_type="bpe",
        vocab_size=max(size, len(set().union(*sample)) + 100),
        hard_vocab_limit=False,
        character_coverage=1.0,
        normalization_rule_name="identity",
        remove_extra_whitespaces=False,
        bos_id=-1,
        eos_id=-1,
        num_threads=1,
        minloglevel=2,
    )
    return model.getvalue()
