import re

import pytest

expect = pytest.importorskip("playwright.sync_api").expect


def written(visitor, beginning):
    """The story, once it has grown from this beginning and is at rest."""
    story = visitor.page.locator(".story textarea")
    expect(story).to_have_value(re.compile(rf"^{re.escape(beginning)}[\s\S]"))
    expect(story).to_be_enabled()
    return story.input_value()


def test_writing_editing_and_continuing(visitor):
    tab = visitor.open("novel")
    story = tab.locator(".story textarea")
    written(visitor, "宝玉笑道：")
    visitor.pick("novel-sherlock")
    written(visitor, "Holmes looked at me")

    visitor.unfold("Settings")
    visitor.field("Length").fill("30")
    visitor.field("Seed").fill("7")
    visitor.field("Go on to the end of the sentence").uncheck()
    visitor.field("Beginning").fill("It was <b>")
    visitor.button("Write").click()
    first = written(visitor, "It was <b>")
    assert len(first) == 40

    story.fill("It was <b>")
    visitor.button("Continue").click()
    assert written(visitor, "It was <b>") == first

    story.fill("He said")
    visitor.field("Go on to the end of the sentence").check()
    visitor.button("Continue").click()
    ended = written(visitor, "He said")
    assert re.search(r"[.!?]\W*$", ended) or len(ended) > 330

    visitor.pick("novel-hongloumeng")
    expect(tab.locator(".examples .chips")).to_contain_text("宝玉")
    visitor.button("Continue").click()
    written(visitor, ended)
    expect(tab.locator(".note").last).to_contain_text("novel-sherlock")


def test_stopping_and_the_limit(visitor):
    tab = visitor.open("novel")
    written(visitor, "宝玉笑道：")
    visitor.unfold("Settings")
    visitor.field("Length").fill("20000")
    example = tab.locator(".examples .chip").last
    example.click()
    expect(tab.locator(".story textarea")).to_have_value(re.compile(f"^{example.inner_text()}[\\s\\S]"))
    visitor.button("Stop").click()
    stopped = written(visitor, example.inner_text())
    assert len(stopped) < 20_000
    expect(visitor.button("Stop")).to_be_disabled()

    visitor.field("Length").fill("20001")
    visitor.button("Continue").click()
    expect(visitor.toast).to_contain_text("20,000")
    expect(tab.locator(".story textarea")).to_have_value(stopped)


def test_the_shading_by_mouse_and_by_keyboard(visitor):
    tab = visitor.open("novel")
    written(visitor, "宝玉笑道：")
    visitor.unfold("Look inside")
    expect(tab.locator(".shaded")).to_contain_text("宝玉笑道：")
    tab.locator(".story textarea").fill("宝玉笑道：猫")
    expect(tab.locator(".shaded span")).to_have_count(6)
    expect(tab.locator(".shaded .surprising").last).to_have_text("猫")

    tab.locator(".shaded span").nth(3).hover()
    expect(tab.locator(".readout strong")).to_have_text(re.compile(r"道 [\d.]+%"))
    expect(tab.locator(".readout")).to_contain_text(visitor.say("Likeliest here:"))
    expect(tab.locator(".readout samp")).to_have_count(5)
    tab.locator(".shaded").press("ArrowLeft")
    expect(tab.locator(".readout strong")).to_contain_text("笑")
