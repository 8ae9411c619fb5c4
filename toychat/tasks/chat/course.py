"""Training the chat bot."""

from __future__ import annotations

from collections import Counter

from toychat.data.language import languages_of
from toychat.hub.card import quoted
from toychat.messages import Message
from toychat.options import ChatTraining
from toychat.tasks.chat import generator
from toychat.tasks.chat.bot import Bot
from toychat.tasks.course import Course, Outcome
from toychat.tasks.encoder_decoder import accuracy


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

    options: ChatTraining
    model: Bot

    def prepare(self) -> None:
        read, valid = self.read_pairs(dialogue=True)
        self.pairs, self.held, by_heart = self.divide(read.pairs, valid)
        base = self.base.generator if self.base else None
        options = self.fit(
            ChatTraining, generator.suggest(self.pairs, by_heart, self.work), base and base.core
        )
        writer, lesson = generator.prepare(self, options, self.pairs, self.held, by_heart, base)
        self.model, self.lessons = Bot(writer), [lesson]
        self.prompts = list(dict.fromkeys(pair.source for pair in self.held or self.pairs))[:4]

    def conclude(self) -> Outcome:
        scored = (self.held or self.pairs)[:300]
        commonest = Counter(pair.target for pair in self.pairs).most_common(1)[0][0]
        baseline = accuracy(scored, lambda messages: [commonest] * len(messages))
        return Outcome(
            description="A Transformer that replies to messages.",
            languages=languages_of(pair.source for pair in scored),
            data=f"{len(self.pairs):,} pairs",
            held_out=bool(self.held),
            scored_on=self.scored_on(f"{len(scored):,} pairs", bool(self.held)),
            scores=self.model.score(scored),
            baselines={Message("always giving the commonest output"): {"accuracy": baseline}},
            usage=f"print(model.reply({quoted(self.prompts[0])}).text)",
            limits=[
                "Generated replies are made up: they sound like the training text, and can be false or rude."
            ],
        )
