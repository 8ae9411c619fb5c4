"""The page as its hosts set it up."""

import threading

import pytest

import toychat
from tests.hub.stand_in import TOKEN, StandIn
from toychat.tasks.run import EXAMPLES

expect = pytest.importorskip("playwright.sync_api").expect

VAGUE = "open parcel money"


@pytest.fixture(scope="module")
def shop(serve, tmp_path_factory):
    folder = tmp_path_factory.mktemp("shop")
    bot = toychat.train("chat", EXAMPLES / "shop-faq-en.csv", steps=30)
    bot.threshold = 1.1 * bot.reply(VAGUE, stage="retrieval").score
    bot.save_pretrained(folder / "faq")
    log = folder / "unanswered.csv"
    flags = ["--model", folder / "faq", "--plain", "--title", "Tea & <b>Co</b>", "--log-unanswered", log]
    return serve(*flags), log


@pytest.fixture(scope="module")
def hub():
    with StandIn() as hub:
        threading.Thread(target=hub.serve_forever, args=[0.01], daemon=True).start()
        files = toychat.train("translate", preset="tutorial", steps=2).checkpoint("tiny").contents()
        hub.put("ada/tiny", files)
        hub.put("ada/secret", files, private=True)
        yield hub
        hub.shutdown()


@pytest.fixture(scope="module")
def with_hub(serve, hub, tmp_path_factory):
    home = str(tmp_path_factory.mktemp("huggingface"))
    variables = {"HF_HOME": home, "HF_HUB_CACHE": home, "HF_HUB_DISABLE_XET": "1", "HF_HUB_OFFLINE": "0"}
    return serve(
        "--tabs", "models,translate", HF_ENDPOINT=hub.url, HF_TOKEN=TOKEN, no_proxy="127.0.0.1", **variables
    )


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_plain_page_is_one_chat_with_a_title(visit, shop, language):
    url, log = shop
    visitor = visit(url, language)
    page = visitor.page
    expect(page.locator("h1")).to_have_text("Tea & <b>Co</b>")
    expect(page).to_have_title("Tea & <b>Co</b>")
    expect(page.locator(".told").first).to_be_visible()

    visitor.field("Message").fill("When do you close?")
    visitor.button("Send").click()
    expect(page.locator(".said.bot")).to_have_text("We are open every day from 9 am to 8 pm.")
    visitor.field("Message").fill(f"=zxqv {language}")
    visitor.button("Send").click()
    expect(page.locator(".said.bot").last).to_contain_text("don't know")
    assert f"'=zxqv {language}" in log.read_text("utf-8-sig")

    visitor.field("Message").fill(VAGUE)
    visitor.button("Send").click()
    expect(page.locator(".said.user").last).to_have_text(VAGUE)
    expect(page.get_by_role("log")).to_have_attribute("aria-busy", "false")
    offered = page.locator(".said.bot").last.get_by_role("button").first
    question = offered.inner_text()
    offered.click()
    expect(page.locator(".said.user").last).to_have_text(question)
    expect(
        page.locator(".mark, .note, .picker, .gr-accordion, [role=tab]").filter(visible=True)
    ).to_have_count(0)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_hub_model_is_its_visitors_alone_and_needs_no_token(visit, with_hub, hub, language):
    visitor = visit(with_hub, language)
    tab = visitor.page.locator("#models")
    visitor.unfold("Load from Hugging Face")
    visitor.field("Hub id").fill("ada/secret")
    visitor.button("Load").click()
    expect(visitor.toast).to_contain_text("ada/secret")
    visitor.field("Hub id").fill("ada/tiny")
    visitor.field("Hub id").press("Enter")
    expect(tab.locator("h2")).to_have_text("tiny")
    assert hub.requests and not [path for _, path, token in hub.requests if token]

    expect(visitor.open("translate").locator(".picker .selected")).to_contain_text("tiny")
    expect(visitor.page.locator("#translate .examples .chips")).not_to_contain_text("beautiful")
    expect(visit(with_hub).page.locator("#models .picker label")).to_have_count(3)
