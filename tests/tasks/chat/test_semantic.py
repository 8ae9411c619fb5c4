import json

import pytest
import torch

import toychat
from toychat import ToychatError
from toychat.tasks.chat import semantic


class Synonyms:
    """Stands in for a pretrained encoder: it knows which words mean the same."""

    MEANINGS = ("hours close", "return refund", "ship abroad", "payment visa")
    revision, width = "0" * 40, 5

    def __init__(self, name, revision=None, chosen=True):
        self.name = name

    def __call__(self, texts):
        hits = [
            [any(word in text for word in same.split()) for same in self.MEANINGS] + [0.1] for text in texts
        ]
        return torch.nn.functional.normalize(torch.tensor(hits, dtype=torch.float))


def test_an_encoder_finds_answers_that_share_no_word(files, tmp_path, monkeypatch):
    for module in ("course", "scorer"):
        monkeypatch.setattr(f"toychat.tasks.chat.{module}.SentenceEncoder", Synonyms)
    toychat.train("chat", files / "faq.csv", tmp_path / "bot", encoder="some/encoder", threshold=0.5)
    assert (
        json.loads((tmp_path / "bot" / "config.json").read_bytes())["settings"]["encoder"] == "some/encoder"
    )
    bot = toychat.load(tmp_path / "bot")
    assert bot.reply("visa?").text == "Cards and cash."
    assert bot.reply("zxqv").stage == "fallback"


def test_a_checkpoint_cannot_fetch_a_strangers_encoder(monkeypatch):
    monkeypatch.setattr(semantic, "find_spec", lambda name: True)
    with pytest.raises(ToychatError, match="hf download some/encoder"):
        semantic.SentenceEncoder("some/encoder", chosen=False)


def test_the_missing_extra_is_named(monkeypatch):
    monkeypatch.setattr(semantic, "find_spec", lambda name: None)
    with pytest.raises(ToychatError, match=r"toychat\[semantic\]"):
        semantic.SentenceEncoder("some/encoder")


@pytest.mark.parametrize(
    ("kind", "path", "accepted"),
    [
        ("sentence_transformers.models.Pooling", "1_Pooling", True),
        ("sentence_transformers.models.Pooling", "../elsewhere", False),
        ("sentence_transformers.models.Dense", "2_Dense", False),
        ("custom.Transformer", "", False),
    ],
)
def test_only_plain_modules_inside_the_repo_are_accepted(tmp_path, kind, path, accepted):
    (tmp_path / "modules.json").write_text(json.dumps([{"type": kind, "path": path}]), encoding="utf-8")
    if accepted:
        semantic.check_modules(tmp_path)
    else:
        with pytest.raises(ValueError, match="run code"):
            semantic.check_modules(tmp_path)
