import pytest

import toychat
from toychat.hub.shipped import shipped
from toychat.options import TABS

expect = pytest.importorskip("playwright.sync_api").expect

READY = {
    "chat": ".said.bot",
    "translate": ".best",
    "nextword": ".key",
    "novel": ".examples .chip",
    "train": "button.primary",
    "models": ".facts",
}


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_tab_fits_a_dark_phone_and_is_translated(visit, server, language):
    visitor = visit(server, language, viewport={"width": 360, "height": 740}, color_scheme="dark")
    expect(visitor.page.locator("body")).to_contain_class("dark")
    for name in TABS:
        tab = visitor.open(name)
        expect(tab.locator(READY[name]).first).to_be_visible()
        assert visitor.page.evaluate("document.documentElement.scrollWidth") <= 360, name
        assert "__i18n__" not in tab.inner_text()
        assert ("。" in tab.locator(".intro").first.inner_text()) == (language == "zh"), name


@pytest.mark.parametrize(("locale", "title"), [("zh-TW", "聊天"), ("zh-HK", "聊天"), ("fr-FR", "Chat")])
def test_other_locales_get_one_language_throughout(visit, server, locale, title):
    page = visit(server, locale).page
    expect(page.get_by_role("tab").first).to_have_text(title)
    expect(page.locator(".caption").first).to_have_text("示例" if title == "聊天" else "An example")


def test_the_keyboard_alone_reaches_a_tab_and_an_example(visit, server):
    page = visit(server).page

    def tab_to(target):
        expect(target).to_be_visible()
        for _ in range(30):
            page.keyboard.press("Tab")
            if target.evaluate("element => element === document.activeElement"):
                return page.keyboard.press("Enter")
        pytest.fail(f"The Tab key does not reach {target}")

    tab_to(page.get_by_role("tab", name="Translate"))
    tab_to(page.get_by_role("button", name="cat", exact=True))
    expect(page.locator(".best output")).to_have_text("猫")


def test_a_card_its_download_and_the_way_to_its_tab(visitor, tmp_path):
    tab, about = visitor.open("models"), shipped()["translate-opposites"].about
    expect(tab.locator(".picker label")).to_have_count(len(shipped()))
    visitor.pick("translate-opposites")
    expect(tab.locator("h2")).to_have_text("translate-opposites")
    expect(tab.locator(".summary").last).to_contain_text(visitor.say(about.description))
    expect(tab.locator(".facts")).to_contain_text(f"{about.parameters:,}")
    expect(tab.locator(".card table")).to_contain_text(f"{about.scores['accuracy']:.1%}")

    with visitor.page.expect_download() as download:
        visitor.button("Download the zip").click()
    download.value.save_as(tmp_path / download.value.suggested_filename)
    assert toychat.load(tmp_path / "translate-opposites.zip").translate("king").text == "queen"

    visitor.button("Try this model").click()
    expect(visitor.page.locator(".best output")).to_have_text("queen")
