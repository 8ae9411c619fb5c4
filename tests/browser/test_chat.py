import pytest

expect = pytest.importorskip("playwright.sync_api").expect

MARKUP = "<b>x</b> 2*3*4 ![a](b.png) <unk> ${1+1} {{2}} $x$"


def send(visitor, message):
    """Returns the reply, once it is whole."""
    visitor.field("Message").fill(message)
    visitor.field("Message").press("Enter")
    expect(visitor.page.locator(".said.user").last).to_have_text(message)
    expect(visitor.page.get_by_role("log")).to_have_attribute("aria-busy", "false")
    return visitor.page.locator(".said.bot").last


def test_a_conversation_and_its_insides(visitor):
    tab, say = visitor.open("chat"), visitor.say
    expect(tab).to_contain_text(say("An example"))
    expect(tab.locator(".said.bot")).not_to_be_empty()

    expect(send(visitor, "My name is Ada")).to_contain_text("Ada")
    expect(tab.locator(".said.user")).to_have_count(1)
    expect(tab.locator(".mark").last).to_contain_text(say("Rule"))
    expect(visitor.field("Message")).to_be_empty()
    expect(send(visitor, "What is my name?")).to_contain_text("Ada")

    tab.locator(".mark").first.click()
    expect(tab.locator(".insides pre")).to_contain_text("<pattern>")
    expect(tab.locator(".about")).to_contain_text("My name is Ada")

    visitor.field("Retrieval alone").check()
    tab.locator(".examples .chip").first.click()
    expect(tab.locator(".mark").last).to_contain_text(say("Stored answer"))
    expect(tab.locator(".nearest li").first).to_contain_text("✓")
    expect(tab.locator(".nearest .tick").first).to_be_visible()

    visitor.field("Generator alone").check()
    send(visitor, "I have a dog")
    expect(tab.locator(".mark").last).to_contain_text(say("Made up"))
    expect(tab.locator(".attention td[title]").first).to_be_visible()

    visitor.button("New conversation").click()
    expect(tab.locator(".said")).to_have_count(0)
    visitor.field("Each in turn").check()
    expect(send(visitor, "What is my name?")).not_to_contain_text("Ada")


def test_text_stays_text_and_a_long_message_is_refused_but_kept(visitor):
    send(visitor, MARKUP)
    assert visitor.page.locator(".said :is(b, em, img)").count() == 0

    visitor.field("Message").fill("a" * 2001)
    visitor.button("Send").click()
    refusal = visitor.say(
        "This text has {count:,} characters; the limit is {limit:,}.", count=2001, limit=2000
    )
    expect(visitor.toast).to_contain_text(refusal)
    expect(visitor.field("Message")).to_have_value("a" * 2001)


def test_visitors_do_not_share_a_conversation(visit, server):
    send(visit(server), "My name is Ada")
    expect(send(visit(server), "What is my name?")).not_to_contain_text("Ada")


def test_stop_can_be_pressed_during_a_reply_and_the_conversation_goes_on(visitor):
    stop = visitor.button("Stop")
    expect(stop).to_be_disabled()
    stop.evaluate(
        """button => new MutationObserver(() => {
            if (!button.disabled) button.click();
        }).observe(button, {attributes: true})"""
    )
    with visitor.page.expect_request(lambda request: '"data":[null]' in (request.post_data or "")):
        send(visitor, "What is attention?")
    expect(stop).to_be_disabled()
    expect(send(visitor, "My name is Ada")).not_to_be_empty()
