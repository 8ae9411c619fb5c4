"""The Train tab, as a class would use it."""

import re
import zipfile

import pytest

import toychat
from toychat.tasks.run import EXAMPLES

expect = pytest.importorskip("playwright.sync_api").expect

NOVEL = (EXAMPLES / "tutorial-novel.txt").read_text("utf-8")


def choose(visitor, *texts):
    for text in texts:
        visitor.page.locator("#train").get_by_role("radio", name=visitor.say(text), exact=True).check()


def select(visitor, menu, value):
    visitor.page.locator("#train").get_by_label(visitor.say(menu), exact=True).click()
    visitor.page.get_by_role("option", name=value, exact=True).click()


def upload(visitor, name, content):
    choose(visitor, "Upload")
    file = {"name": name, "mimeType": "text/plain", "buffer": content}
    visitor.page.locator("#train input[type=file]").set_input_files(file)


def start(visitor, seconds):
    visitor.page.locator("#train input[type=number]").fill(str(seconds))
    visitor.button("Start training").click()


def start_a_long_run(visitor):
    """A network too large to learn the story before the test has ended."""
    visitor.open("train")
    choose(visitor, "Novel")
    visitor.unfold("Architecture and training options")
    select(visitor, "Size", "512")
    select(visitor, "Layers", "3")
    start(visitor, 300)


def expect_status(visitor, template, **values):
    expect(visitor.page.locator("#train-status")).to_contain_text(visitor.say(template, **values))


def test_a_gbk_file_is_uploaded_trained_on_used_and_downloaded(visitor, tmp_path):
    tab = visitor.open("train")
    choose(visitor, "Novel")
    upload(visitor, "渡口.txt", NOVEL.replace("\n", "\r\n").encode("gbk"))
    expect(tab.locator(".report")).to_contain_text(re.compile("渡口.txt.*GB.*河边有一个渡口"))
    start(visitor, 2)
    expect_status(visitor, "{name} is ready", name="渡口-1")
    expect(tab.locator(".continued").first).to_contain_text("河边有一个渡")

    with visitor.page.expect_download() as download:
        visitor.button("Download the zip").click()
    assert download.value.suggested_filename == "渡口-1.zip"
    download.value.save_as(zipped := tmp_path / "model.zip")
    with zipfile.ZipFile(zipped) as archive:
        archive.extractall(tmp_path / "unpacked")
    written = {
        toychat.load(path).write("老人", length=30, seed=1) for path in (zipped, tmp_path / "unpacked")
    }
    assert len(written) == 1 and set(*written) <= set(NOVEL)

    visitor.button("Try this model").click()
    expect(visitor.page.locator("#novel .picker input:checked")).to_have_value("渡口-1")
    story = visitor.page.locator("#novel .story textarea")
    expect(story).not_to_be_empty()  # its sample, which would otherwise overwrite the next line's text
    story.fill("老人")
    visitor.button("Continue").click()
    expect(story).to_have_value(re.compile(f"^老人[{re.escape(NOVEL)}]{{20,}}$"))


def test_runs_stay_on_the_plot_to_be_compared(visitor):
    tab = visitor.open("train")
    expect(tab.locator(".report")).to_contain_text("activity → activities")
    choose(visitor, "Tutorial preset: six opposites, a plain RNN")
    start(visitor, 60)
    expect_status(visitor, "{name} is ready", name="tutorial-translate-1")
    expect(tab.locator(".samples")).to_contain_text("queen")
    visitor.unfold("Architecture and training options")
    select(visitor, "Cell", "GRU")
    start(visitor, 60)
    expect_status(visitor, "{name} is ready", name="tutorial-translate-2")
    expect(tab.locator("path.trained")).to_have_count(2)
    expect(tab.locator("#train-runs tbody tr")).to_contain_text(["GRU", "RNN"])
    visitor.button("Clear the plot").click()
    expect(tab.locator("path.trained")).to_have_count(0)


def test_a_message_that_names_an_option_opens_its_control(visit, server):
    visitor = visit(server, viewport={"width": 375, "height": 700}, color_scheme="dark")
    tab = visitor.open("train")
    choose(visitor, "Chat", "Upload")
    start(visitor, 60)
    expect_status(visitor, "Upload a file first.")
    upload(visitor, "faq.csv", b"red,<b>x</b>,${1+1}\ngreen,Do you ship?,Yes\nblue,When?,Now\n")
    expect(tab.locator("#train-report .problem")).to_contain_text("--columns")
    visitor.field("Input and output columns").fill("2,3")
    expect(tab.locator(".report")).to_contain_text("<b>x</b> → ${1+1}")
    start(visitor, 60)
    expect_status(visitor, "{name} is ready", name="faq-1")
    expect(tab.locator(".samples")).to_contain_text("<b>x</b>")
    assert visitor.page.evaluate("document.documentElement.scrollWidth") <= 375

    upload(visitor, "other.csv", b"question,answer\nHi,Hello\n")
    expect(tab.locator(".report")).to_contain_text("Hi → Hello")
    expect(visitor.field("Input and output columns")).to_have_value("")


def test_pasted_text_is_trained_on_by_keyboard(visit, server):
    visitor = visit(server)
    tab, keys = visitor.open("train"), visitor.page.keyboard
    tab.get_by_role("radio", name="Next word").press("Space")
    for key in ("Tab", "Tab", "Tab", "Tab", "Space"):
        keys.press(key)
    expect(tab.locator("#train-report")).to_contain_text("Paste some text first.")
    expect(visitor.field("Your text")).to_be_visible()
    keys.press("Tab")
    keys.insert_text("cats chase mice\ndogs chase cats\n")
    expect(tab.locator(".report")).to_contain_text("It begins: cats chase mice")
    visitor.button("Start training").press("Enter")
    expect(tab.locator(".result")).to_contain_text("pasted-1")
    visitor.button("Try this model").press("Enter")
    expect(visitor.page.locator("#nextword .picker input:checked")).to_have_value("pasted-1")


def test_visitors_queue_and_keep_their_models_to_themselves(visit, server):
    first, second = visit(server), visit(server, "zh")
    start_a_long_run(first)
    expect(first.page.locator("#train path.trained")).to_have_count(1)
    expect(first.page.locator("#train .continued")).to_be_visible()
    start_a_long_run(second)
    expect_status(second, "Waiting: you are number {place} in the queue", place=1)

    translate = second.open("translate")  # the other tabs keep answering
    translate.get_by_role("textbox").first.fill("dog")
    expect(translate.locator(".best")).to_contain_text("狗")

    first.button("Stop").click()
    expect_status(first, "Stopped: {name} is the best model so far", name="story-1")
    expect(first.open("novel").locator(".picker input:checked")).to_have_value("story-1")
    expect(second.open("novel").locator(".picker")).not_to_contain_text("story-1")
    expect(second.open("train").locator("path.trained")).to_have_count(1)

    first.open("train")
    with first.page.expect_download() as download:
        first.button("Download the zip").click()
    assert first.page.request.get(link := download.value.url).ok
    start(first, 1)
    expect_status(first, "Waiting: you are number {place} in the queue", place=1)
    second.page.close()  # which ends its run
    expect_status(first, "{name} is ready", name="story-2")
    assert not first.page.request.get(link).ok


def test_the_host_sets_the_time_and_the_size(visit, serve):
    visitor = visit(serve("--tabs", "train", "--train-seconds", 1, "--max-megabytes", 0.01))
    tab = visitor.page.locator("#train")
    expect(tab.locator("input[type=range]")).to_have_attribute("max", "1")
    choose(visitor, "Upload")
    expect(tab.locator("#train-report")).to_contain_text("Upload a file first.")
    upload(visitor, "large.txt", b"x" * 20_000)
    expect(tab.locator("#train-report .problem")).to_contain_text("more than the limit of 0.01 MB")
    choose(visitor, "Novel", "Paste")
    visitor.field("Your text").fill(NOVEL * 4)
    expect(tab.locator("#train-report .problem")).to_contain_text("past the limit of 0.01 MB")
    visitor.field("Your text").fill(NOVEL * 2)
    start(visitor, 500)
    expect(tab.locator(".result")).to_contain_text(re.compile(r"steps in \d(\.\d)? s"))
    expect(visitor.button("Try this model")).to_be_hidden()
