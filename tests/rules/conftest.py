import pytest

from toychat.rules import Memory, Rules


@pytest.fixture
def load():
    """Rules from {pattern: template}, and from further AIML written out."""

    def load(templates=None, more="", bot=None):
        categories = "".join(
            f"<category><pattern>{pattern}</pattern><template>{template}</template></category>\n"
            for pattern, template in (templates or {}).items()
        )
        return Rules({"bot.aiml": f"<aiml>{categories}{more}</aiml>".encode()}, bot)

    return load


@pytest.fixture
def say():
    """The text of a reply, or None."""

    def say(rules, message, memory=None, history=(), rng=None):
        match = rules.respond(message, memory or Memory(), history, rng)
        return match and match.text

    return say
