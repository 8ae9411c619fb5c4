"""The stage that picks a stored answer."""

from __future__ import annotations

import random
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from toychat.data.features import Bags, Index, words
from toychat.hub.checkpoint import Checkpoint
from toychat.tasks.chat.answers import ANSWERS, Entry, dump_entries, read_entries
from toychat.tasks.chat.conversation import Nearest
from toychat.tasks.chat.scorer import Scorer
from toychat.tasks.chat.subject import same_subject
from toychat.tasks.model import Parts

SHORTLIST, NEAREST = 8, 3  # entries that get a second look, and that are reported
IN_CONTEXT = 1.25  # times the score of an entry that follows what the bot has just said
URGENT = 1.15  # times that of an urgent one: a needless kind word costs less than a missed one
WELL_LEARNT = 8  # questions, with which an entry needs the stored ones only for near copies
OFF_SUBJECT = 0.3  # what is left of a score that rests on small words alone
INEXACT = 0.999  # the highest score of anything but a stored question


class Found(NamedTuple):
    nearest: list[Nearest]  # best first; none if only follow-ups are stored and none applies
    urgent: bool = False

    @property
    def score(self) -> float:
        return self.nearest[0].score if self.nearest else 0.0


class Retrieval:
    """Entries and stored questions are both numbered by their place. Nothing changes once it is built."""

    def __init__(self, scorer: Scorer, entries: Sequence[Entry]) -> None:
        self.scorer, self.entries = scorer, entries
        self.questions = [question for entry in entries for question in entry.ask]
        counts = np.array([len(entry.ask) for entry in entries])
        self._starts = np.concatenate([[0], counts.cumsum()])
        self._owners = np.repeat(np.arange(len(entries)), counts)

        sentences = [words(question) for question in self.questions]
        self._characters = set("".join(map("".join, sentences)))
        self._index = Index(Bags.of(sentences), self._owners)
        self._spelt: dict[str, list[int]] = defaultdict(list)  # the questions with these very words
        for i, sentence in enumerate(sentences):
            self._spelt[" ".join(sentence)].append(i)

        self._ids: dict[str, list[int | None]] = defaultdict(list)  # of the entries with this answer
        self._followers: dict[int | None, list[int]] = defaultdict(list)  # of the entry with this id
        for i, entry in enumerate(entries):
            for answer in entry.say:
                self._ids[answer].append(entry.id)
            for earlier in entry.after:
                self._followers[earlier].append(i)
        self._follow_ups = np.array([entry.follow_up for entry in entries])
        self._urgent = [i for i, entry in enumerate(entries) if entry.urgent]

        rows = np.array([-1 if entry.id is None else entry.id for entry in entries])
        self._trained = (rows >= 0) & (rows < scorer.network.answers.num_embeddings)
        self._rows = rows * self._trained
        powers = WELL_LEARNT if scorer.encoder else scorer.examples[self._rows].clip(1, WELL_LEARNT)
        self._powers = np.where(self._trained, powers, 1).astype(np.float32)
        # An entry is thin when its few stored questions are all that it was learnt from.
        self._thin = (self._powers < WELL_LEARNT) & (self._powers <= counts)
        self._thin[self._urgent] = False

    def search(self, message: str, turns: Sequence[str] = (), rng: random.Random | None = None) -> Found:
        """The best answers to a message, after the earlier `turns`."""
        last = self._ids.get(turns[-1], []) if turns else []
        following = {i for earlier in last for i in self._followers.get(earlier, [])}
        barred = self._follow_ups.copy()
        barred[list(following)] = False

        sentence = words(message)
        scores, cosines = self._scores(message, Bags.of([sentence]))
        scores[list(following)] *= IN_CONTEXT
        scores[self._urgent] *= URGENT
        scores = np.where(barred, -np.inf, scores.clip(max=INEXACT))
        stored = self._stored(sentence, barred)
        scores[self._owners[stored]] = 1
        ranked = self._rank(sentence, scores)
        if not ranked:
            return Found([])

        if not stored:  # the best entry's nearest question stands in for the message
            message = self.questions[self._nearest_question(ranked[0], cosines)]
            stored = self._stored(words(message), barred)
        choices = self._choices(message, stored, following)
        answer = _fresh(list(choices), turns, rng or random.Random())
        winner = self._owners[choices[answer]]
        best = Nearest(self.questions[choices[answer]], answer, max(0.0, float(scores[ranked[0]])))
        others = [i for i in ranked if i != winner and i not in self._urgent][: NEAREST - 1]
        return Found(
            [best, *(self._describe(i, scores, cosines) for i in others)], self.entries[winner].urgent
        )

    def unknown(self, text: str) -> list[str]:
        """The characters that no stored question has, apart from punctuation."""
        return [
            character
            for character in dict.fromkeys("".join(words(text)))
            if character not in self._characters
        ]

    def _scores(self, message: str, bag: Bags) -> tuple[np.ndarray, np.ndarray]:
        """A score for each entry, and the message's cosine with each stored question.

        The network's score is raised towards 1 by the entry's nearest stored question. The fewer questions
        the network had to learn the entry from, the more a loose likeness counts.
        """
        cosines = self._index.cosines(bag).astype(np.float32)
        likeness = np.maximum.reduceat(cosines, self._starts[:-1]).clip(0.001, 1) ** self._powers
        learnt = self.scorer.scores(message, bag)[self._rows] * self._trained
        return learnt + (1 - learnt) * likeness, cosines

    def _stored(self, sentence: list[str], barred: np.ndarray) -> list[int]:
        """The stored questions that have just these words."""
        return [i for i in self._spelt.get(" ".join(sentence), []) if not barred[self._owners[i]]]

    def _rank(self, sentence: list[str], scores: np.ndarray) -> list[int]:
        """The best entries. A thin one loses most of its score if the message shares only small words."""
        places = np.argpartition(-scores, min(SHORTLIST, len(scores)) - 1)[:SHORTLIST].tolist()
        shortlist = [i for i in places if scores[i] > -np.inf]
        for i in shortlist:
            if (
                self._thin[i]
                and scores[i] < 1
                and not same_subject(sentence, map(words, self.entries[i].ask))
            ):
                scores[i] *= OFF_SUBJECT
        return sorted(shortlist, key=lambda i: (-scores[i], i))

    def _choices(self, message: str, stored: list[int], following: set[int]) -> dict[str, int]:
        """The answers to choose from where several entries list a question, each with its stored question."""

        def fit(i: int) -> tuple[bool, bool, bool]:
            owner = self._owners[i]
            return owner in following, self.questions[i] == message, not self.entries[owner].after

        fittest = max(map(fit, stored))
        return {
            answer: i for i in stored if fit(i) == fittest for answer in self.entries[self._owners[i]].say
        }

    def _nearest_question(self, entry: int, cosines: np.ndarray) -> int:
        return int(self._starts[entry] + cosines[self._starts[entry] : self._starts[entry + 1]].argmax())

    def _describe(self, entry: int, scores: np.ndarray, cosines: np.ndarray) -> Nearest:
        question = self.questions[self._nearest_question(entry, cosines)]
        return Nearest(question, self.entries[entry].say[0], max(0.0, float(scores[entry])))

    def parts(self) -> Parts:
        parts = self.scorer.parts()
        parts.editable[ANSWERS] = dump_entries(self.entries)
        return parts

    @classmethod
    def from_checkpoint(cls, checkpoint: Checkpoint) -> Retrieval:
        with checkpoint.reading(ANSWERS) as data:
            entries = read_entries(data, ANSWERS)
        return cls(Scorer.from_checkpoint(checkpoint), entries)


def _fresh(answers: list[str], turns: Sequence[str], rng: random.Random) -> str:
    """An answer that was not given lately, or else the one given longest ago."""
    given = {turn: i for i, turn in enumerate(turns)}
    unused = [answer for answer in answers if answer not in given]
    return rng.choice(unused) if unused else min(answers, key=given.__getitem__)
