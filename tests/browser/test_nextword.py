import re

import pytest

expect = pytest.importorskip("playwright.sync_api").expect


def test_suggestions_follow_the_typing_and_append(visitor):
    tab, box = visitor.open("nextword"), visitor.field("Text so far")
    expect(tab.locator(".key")).to_have_count(5)
    word = tab.locator(".key").first.get_attribute("data-value")
    tab.locator(".key").first.press("Enter")
    expect(box).to_have_value(f"I want to {word} ")

    box.fill("")
    box.press_sequentially("See you tomor")
    expect(tab.locator(".key").first).to_have_attribute("data-value", "tomorrow")
    expect(tab.locator(".note")).to_have_count(0)
    tab.locator(".key").first.click()
    expect(box).to_have_value("See you tomorrow ")

    box.fill("a" * 20_001)
    expect(tab.locator(".note")).to_contain_text("20,000")

    tab.get_by_role("button", name="i like", exact=True).click()
    expect(box).to_have_value("i like")
    visitor.pick("nextword-zh")
    expect(box).to_have_value("我想")
    expect(tab.locator(".key").first).to_have_attribute("data-value", re.compile("[一-鿿]"))


def test_the_insides(visitor):
    tab, say = visitor.open("nextword"), visitor.say
    visitor.unfold("Look inside")
    visitor.field("Text so far").fill("I know that you and I and he and she saw a zxqv on Monday")
    expect(tab.locator(".word.unknown")).to_have_text("zxqv" + say("unknown"))
    expect(tab.locator(".word.far").first).to_have_text("I")
    expect(tab.locator(".word.seen").last).to_have_text("Monday")
    expect(tab.locator(".columns h4")).to_have_text(
        [*map(say, ["NNLM", "Kneser-Ney n-grams", "Their mixture"])]
    )
    expect(tab.locator(".columns li")).to_have_count(18)

    visitor.unfold("Similar words")
    expect(tab.locator(".map .own")).to_have_text("Monday")
    visitor.field("Find words like").fill("dog")
    expect(tab.locator(".map .own")).to_have_text("dog")
    nearest = tab.locator(".similar .chip").first
    word = nearest.get_attribute("data-value")
    nearest.click()
    expect(tab.locator(".map .own")).to_have_text(word)
