import csv

import pytest

expect = pytest.importorskip("playwright.sync_api").expect


def test_one_word_and_its_insides(visitor):
    tab, say = visitor.open("translate"), visitor.say
    best = tab.locator(".best output")
    expect(best).not_to_be_empty()
    tab.get_by_role("button", name="cat", exact=True).click()
    expect(best).to_have_text("猫")
    expect(tab.locator(".best")).to_contain_text(say("In the training data"))
    expect(tab.locator(".bars li")).to_have_count(5)

    visitor.unfold("Look inside")
    expect(tab.locator(".attention th[scope=col]")).to_contain_text(list("cat"))
    expect(tab.locator(".attention th[scope=row]").first).to_have_text("猫")

    visitor.pick("translate-opposites")
    expect(visitor.field("Word")).to_have_value("king")
    expect(best).to_have_text("queen")

    visitor.field("Word").fill("blorfy🙂")
    expect(tab.locator(".best")).to_contain_text(say("A guess: never seen"))
    expect(tab.locator(".note").first).to_contain_text(say("This model does not know: {unknown}", unknown=""))
    visitor.pick("translate-names-en-zh")
    expect(tab.locator(".examples .chips")).to_contain_text("smith")
    expect(visitor.field("Word")).to_have_value("blorfy🙂")


def test_many_words_and_their_csv(visitor):
    tab = visitor.open("translate")
    visitor.unfold("Many words at once")
    visitor.field("Words, one a line").fill("cat\n\n=1+1\n<b>x</b>")
    visitor.button("Translate all").click()
    expect(tab.locator(".many tbody td:first-child")).to_have_text(["cat", "=1+1", "<b>x</b>"])
    with visitor.page.expect_download() as download:
        visitor.button("Download CSV").click()
    rows = list(csv.reader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert [row[0] for row in rows] == [visitor.say("Input"), "cat", "", "'=1+1", "<b>x</b>"]
    assert rows[1][1] == "猫"

    visitor.field("Words, one a line").fill("cat\n" * 501)
    visitor.button("Translate all").click()
    expect(visitor.toast).to_contain_text("501")
