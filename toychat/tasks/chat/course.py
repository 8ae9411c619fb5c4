"""Training the chat bot: which stages, and which of them learns what."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from toychat.data.language import languages_of
from toychat.data.reading import Pair, Pairs
from toychat.data.reading.limits import MEGABYTE, Budget
from toychat.hub.card import quoted
from toychat.hub.checkpoint import MAX_TEXT
from toychat.messages import Message, ToychatError
from toychat.options import ChatTraining
from toychat.tasks.chat import generator, retrieval_lesson
from toychat.tasks.chat.answers import (
    ANSWERS,
    Entry,
    dump_entries,
    entries_of,
    joined,
    overridden,
    pairs_of,
    read_entries,
)
from toychat.tasks.chat.bot import Bot
from toychat.tasks.chat.retrieval import Retrieval
from toychat.tasks.chat.rulebook import Rulebook
from toychat.tasks.chat.semantic import MULTILINGUAL, SentenceEncoder
from toychat.tasks.chat.threshold import choose_threshold
from toychat.tasks.course import Course, Outcome
from toychat.tasks.encoder_decoder import accuracy
from toychat.tasks.model import Scores
from toychat.training.loop import Lesson

MOST_HELD = 400  # questions kept from the retriever, unless the user asks for a share
SPARE = 5  # questions that an answer needs before it can lend one for scoring
FEW = 10  # questions for each answer, below which a pretrained encoder is worth suggesting
MOST_STORED = MAX_TEXT // MEGABYTE - 2  # megabytes, leaving room for the generator's vocabulary
MOST_SCORED = 400  # messages

METHODS = {"rules": "AIML rules", "retrieval": "stored answers", "generator": "a Transformer"}
LIMITS = {
    "rules": "Rules answer only the wordings that they list.",
    "retrieval": "Retrieval goes by likeness of wording, so it can give the answer to a similar question.",
    "generator": "Generated replies are made up: they echo the training text, but can be false or rude.",
}


class ChatCourse(Course):
    tutorial = {  # noqa: RUF012
        "stages": "generator",
        "tokens": "chars",
        "hidden": 16,
        "heads": 8,
        "layers": 1,
        "feedforward": 2048,
        "learning_rate": 0.02,
    }

    asked: ChatTraining
    options: ChatTraining
    model: Bot

    def prepare(self) -> None:
        self.written, read, valid = self._read()
        self.trained = self._choose_stages(read)
        base = self.base or Bot()
        self.model = Bot(base.rules, base.retrieval, base.generator, base.threshold, base.fallback)
        if base.generator and "generator" not in self.trained and self.trained and not self.asked.stages:
            self.model.generator = None
            self.report.append(
                Message("The generator is left out, so that it invents no answers. --stages keeps it.")
            )
        if read.rules:
            self.model.rules = Rulebook.read(read.rules, self.asked.encoding, base.rules)
            self.report += self.model.rules.warnings
            self._mark(data.hex() for data in self.model.rules.files.values())

        self.pairs, self.held, by_heart = self.divide(read.pairs, valid)
        self.tested = self.held  # the pairs for the accuracy
        self.apart = bool(self.written and read.conversations and self.trained == {"retrieval", "generator"})
        if self.apart:
            self.report.append(Message("Retrieval learns the entries, and the generator the conversations."))
            stored = {answer for entry in self.written for answer in entry.say}
            self.tested = [pair for pair in valid if pair.target in stored] or self.held
            self.held = [pair for pair in valid if pair.target not in stored] or self.held
        if "generator" in self.trained:
            lesson = self._prepare_generator(self.pairs or pairs_of(self.written), by_heart)
            self.lessons.append(lesson)
        else:
            self.fit(ChatTraining, {"learning_rate": retrieval_lesson.LEARNING_RATE})
        if "retrieval" in self.trained:
            self.lessons.insert(0, self._prepare_retrieval(read))

        self.model.fallback = self.options.fallback or base.fallback
        self.known = self.pairs or pairs_of(self.written)
        self.prompts = list(dict.fromkeys(pair.source for pair in self.tested or self.known))[:4] or ["hello"]

    def _read(self) -> tuple[list[Entry], Pairs, list[Pair]]:
        """The entries of any files like a model's own `answers.jsonl`, all else to learn, and `valid`."""
        own = [file for file in self.files if file.name.endswith(ANSWERS) and _holds_entries(file)]
        budget, books = Budget(self.asked.max_megabytes), []
        for file in own:
            budget.spend(file.stat().st_size, file.name)
            books.append(read_entries(file.read_bytes(), file.name))
            self.report.append(
                Message("{file}: entries kept: {count:,}.", file=file.name, count=len(books[-1]))
            )
            self._mark(entry.model_dump_json() for entry in books[-1])
        self.files = [file for file in self.files if file not in own]
        if not self.files and not self.valid:
            return joined(books), Pairs(), []
        read, valid = (
            self.read_pairs(dialogue=True) if self.files else (Pairs(), self.read_pairs(True)[0].pairs)
        )
        return joined(books), read, valid

    def _choose_stages(self, read: Pairs) -> set[str]:
        if self.asked.stages is not None:
            stages = {name.strip().lower() for name in self.asked.stages.split(",")}
        elif not read.pairs and not self.written:
            stages = set()
        elif self.base and self.base.generator and not self.base.retrieval:
            stages = {"generator"}
        else:
            stages = {"retrieval", "generator"} if read.conversations else {"retrieval"}
        if stages - METHODS.keys():
            raise ToychatError(
                "stages must be rules, retrieval or generator, or several with commas, not {value}.",
                value=repr(self.asked.stages)[:40],
            )
        if stages == {"rules"} and not read.rules:
            raise ToychatError("The rules stage needs an .aiml file.")
        if stages - {"rules"} and not read.pairs and not self.written:
            raise ToychatError(
                "Retrieval and the generator need questions and answers, and these files have only rules."
            )
        if self.asked.encoder and "retrieval" not in stages:
            raise ToychatError("--encoder is for retrieval, which is not being trained.")
        return stages - {"rules"}

    def _prepare_generator(self, pairs: list[Pair], by_heart: bool) -> Lesson:
        base, by_heart = self.model.generator, by_heart or not self.held
        options = self.fit(
            ChatTraining, generator.suggest(pairs, by_heart, self.work), base.core if base else None
        )
        self.model.generator, lesson = generator.prepare(self, options, pairs, self.held, by_heart, base)
        return lesson

    def _prepare_retrieval(self, read: Pairs) -> Lesson:
        learnt, self.lent = self.pairs, [] if self.valid else self.held
        if self.apart:
            learnt, self.lent = [], []
        elif self.lent and self.asked.holdout is None and "generator" not in self.trained:
            learnt, self.lent = self.pairs, self.tested = _lend(read.pairs, self.held)
        self.rows = read.pairs if self.lent else learnt  # all of these must be answerable in the end

        base = self.model.retrieval
        new = joined([self.written, entries_of(learnt)])
        self.inherited = overridden(base.entries, [*self.written, *entries_of(self.rows)]) if base else []
        entries = joined([self.inherited, new])
        self._refuse_too_much([*entries, *entries_of(self.lent)])
        ids = {answer: i for i, entry in enumerate(entries) for answer in entry.say}
        held = [(pair.source, ids[pair.target]) for pair in self.tested if pair.target in ids][:MOST_HELD]

        options, encoder = self.options, base.scorer.encoder if base else None
        if base:  # its width is part of what it learnt
            options = options.model_copy(update={"width": base.scorer.network.answers.embedding_dim})
        if options.encoder:
            encoder = SentenceEncoder(options.encoder)
        rate = retrieval_lesson.LEARNING_RATE if "generator" in self.trained else options.learning_rate
        table = base.scorer.table if base else None
        scorer, lesson = retrieval_lesson.prepare(entries, held, options, rate, encoder, table)
        if base:
            retrieval_lesson.inherit(scorer, base.scorer, [entry.id for entry in self.inherited])
        self.model.retrieval, self.model.threshold = Retrieval(scorer, entries), None
        return lesson

    def _refuse_too_much(self, entries: list[Entry]) -> None:
        rules = self.model.rules.files.values() if self.model.rules else ()
        if len(dump_entries(entries)) + sum(map(len, rules)) > MOST_STORED * MEGABYTE:
            raise ToychatError(
                "Retrieval can store {limit} MB of questions and answers. Use fewer, or --stages generator.",
                limit=MOST_STORED,
            )

    def conclude(self) -> Outcome:
        bot = self.model
        if bot.retrieval and "retrieval" in self.trained:
            bot.retrieval.scorer.network.settle()
        if bot.retrieval and self.options.threshold is not None:
            bot.threshold = self.options.threshold
        elif bot.retrieval and bot.threshold is None:
            bot.threshold = choose_threshold(bot.retrieval)
        outcome = self._outcome()
        if bot.retrieval and "retrieval" in self.trained:
            if self.lent:
                bot.retrieval = self._with_every_row(bot.retrieval)
            outcome.advice += _advice(bot.retrieval, bot.threshold or 0)
        return outcome

    def _with_every_row(self, trained: Retrieval) -> Retrieval:
        """Now that scoring is done, store the held-out rows too. Answers keep the vectors that they have."""
        before = len(self.inherited) + len(self.written)
        rows = {answer: entry.id for entry in trained.entries[before:] for answer in entry.say}
        entries = entries_of(self.rows)
        ids = [rows.get(entry.say[0], len(trained.entries) + i) for i, entry in enumerate(entries)]
        renumbered = [
            entry.model_copy(update={"id": ids[i], "after": [ids[earlier] for earlier in entry.after]})
            for i, entry in enumerate(entries)
        ]
        return Retrieval(trained.scorer, [*trained.entries[:before], *renumbered])

    def _outcome(self) -> Outcome:
        bot, held_out = self.model, bool(self.tested)
        scored = _first(self.tested or self.known, MOST_SCORED)
        scores: Scores = {}
        baselines: dict[str, Scores] = {}
        if scored and bot.generator:
            scores = bot.generator.score(self.held or scored)
        if scored:
            scores["accuracy"] = bot.accuracy(scored)
        if scored and self.known:
            commonest = Counter(pair.target for pair in self.known).most_common(1)[0][0]
            always = accuracy(scored, lambda messages: [commonest] * len(messages))
            baselines[Message("always giving the commonest output")] = {"accuracy": always}
        asked = sum(len(entry.ask) + len(entry.learn) for entry in self.written)
        counts = {"pairs": len(self.pairs), "questions": asked, "rules": len(bot.rules or ())}
        methods = ", then ".join(METHODS[stage] for stage in bot.stages)
        return Outcome(
            description=f"A chat bot that replies from {methods}.",
            languages=languages_of(pair.source for pair in self.known[:: len(self.known) // 500 + 1]),
            data=" and ".join(f"{count:,} {name}" for name, count in counts.items() if count) or "0 rules",
            held_out=held_out,
            scored_on=self.scored_on(f"{len({pair.source for pair in scored}):,} messages", held_out),
            scores=scores,
            baselines=baselines,
            usage=f"print(model.reply({quoted(self.prompts[0])}).text)",
            limits=[LIMITS[stage] for stage in bot.stages],
        )


def _holds_entries(file: Path) -> bool:
    """A user's own file of pairs may have the same name."""
    if not file.is_file():
        return False
    with file.open("rb") as lines:
        start = lines.read(1 << 20).lstrip().partition(b"\n")[0]
    return all(re.search(rb'"%b"\s*:\s*\[' % key, start) for key in (b"say", b"ask"))


def _lend(pairs: list[Pair], held: list[Pair]) -> tuple[list[Pair], list[Pair]]:
    """Split anew, holding out only a few questions, of answers that have others to be learnt from."""
    counts = Counter(pair.target for pair in pairs)
    needed = {pair.source for pair in held if counts[pair.target] < SPARE}
    lent = _first([pair for pair in held if pair.source not in needed], MOST_HELD)
    taken = {pair.source for pair in lent}
    return [pair for pair in pairs if pair.source not in taken], lent


def _first(pairs: Sequence[Pair], count: int) -> list[Pair]:
    """The pairs of the first distinct messages."""
    messages = set(list(dict.fromkeys(pair.source for pair in pairs))[:count])
    return [pair for pair in pairs if pair.source in messages]


def _advice(retrieval: Retrieval, threshold: float) -> list[Message]:
    advice = [
        Message(
            "A stored answer needs a score of {threshold:.2f}; --threshold changes that.", threshold=threshold
        )
    ]
    if not retrieval.scorer.encoder and len(retrieval.questions) < FEW * len(retrieval.entries):
        advice.append(
            Message(
                "There are few questions for each answer. Add more wordings, or let a pretrained encoder see "
                'through them: pip install "toychat[semantic]", and train with --encoder {name}',
                name=MULTILINGUAL,
            )
        )
    return advice
