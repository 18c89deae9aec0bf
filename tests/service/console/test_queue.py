"""Staff find, claim, answer and pass on cases in the console."""

import re
from contextlib import suppress

from playwright.sync_api import Error, expect

from tests.chat import JOHN, MARIA
from tests.service.console.steps import PERSON, Waiting, box, button, claim, confirm, do, entry, look, region


def test_a_case_is_worked_by_keyboard_with_drafts_notes_and_unread_marks(sign_in, server):
    john, maria = Waiting(server, JOHN, "<b>hi</b> <img src=x>"), Waiting(server, MARIA)
    page = sign_in("Sam")
    expect(page).to_have_title("(2) Staff console")
    expect(entry(page, "John")).to_contain_text(re.compile(r"Flies Thu, Mar 4, 3:00\sPM EST"))
    entry(page, "John").press("Enter")
    expect(page.get_by_role("heading", name="John Doe")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    box(page).fill("Half a <i>thought</i>")
    expect(page.get_by_role("log")).to_contain_text(re.compile(r"Mar 1, 2027, 3:00\sPM<b>hi</b> <img src=x>"))
    entry(page, "Maria").click()
    button(page, "Claim").dblclick()
    expect(box(page)).to_have_value("")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert maria.file["case"]["status"] == "claimed"
    expect(page).to_have_title("Staff console")

    john.say("Are you there?")
    expect(entry(page, "John")).to_contain_text(re.compile("Unread.*Draft"))
    expect(page).to_have_title("(1) Staff console")
    entry(page, "John").click()
    page.reload()
    expect(page.get_by_label("Message to John")).to_have_value("Half a <i>thought</i>")
    box(page).press("Enter")
    expect(page.get_by_role("log")).to_contain_text("Half a <i>thought</i>")
    button(page, "Notes").click()
    page.get_by_label("Note that").fill("A <b>regular</b>")
    button(page, "Add note").click()
    expect(region(page, "Case file").get_by_role("listitem").last).to_contain_text("A <b>regular</b>")
    expect(page.locator("main b, main i, main img")).to_have_count(0)
    assert not any("regular" in text for text in john.heard)

    do(page, "Hand back")
    expect(page.locator(".bubble").last).to_contain_text("Assistant")
    expect(page.get_by_role("heading", name="John Doe")).to_be_focused()
    do(page, "Reopen")
    do(page, "Return")
    expect(entry(page, "John")).to_contain_text("Waiting")


def test_two_sign_ins_with_one_name_take_over_pass_on_and_sign_out(sign_in, server):
    john = Waiting(server, JOHN)
    first, second = sign_in("Kim", john.link), sign_in("Kim", john.link)
    claim(first)
    button(second, "Take over").dblclick()
    expect(second.get_by_role("dialog")).to_contain_text("Kim is working on it")
    expect(box(second)).to_have_count(0)
    confirm(second, "Take over")
    expect(first.get_by_role("alert")).to_contain_text(f"Kim took over your case {john.number}")
    expect(box(first)).to_have_count(0)
    button(first, "Dismiss").click()

    button(second, "Pass on").click()
    second.get_by_label("Colleague", exact=True).select_option(label="Kim, shared key")
    confirm(second, "Pass on")
    expect(first.get_by_role("alert")).to_have_text(f"Kim passed you the case {john.number}.Dismiss")
    token = first.evaluate("JSON.parse(sessionStorage['console me']).token")
    do(first, "Sign out")
    expect(first.get_by_label("Staff key")).to_be_visible()
    look(first, "sign-in")
    expect(button(second, "Claim")).to_be_visible()
    assert server.client(token).get("/v1/queue").status_code == 401


def test_the_queue_has_pages_and_filters_and_an_emergency_comes_first(sign_in, server):
    for _ in range(24):
        server.say(server.start(JOHN), PERSON)
    server.say(server.start(MARIA), "Your flight attendant was rude, I want to complain")
    server.say(server.start(MARIA), "My daughter is 12 and was left alone at the gate, help!")
    page = sign_in("Sam")
    entries = region(page, "Queue").get_by_role("link")
    expect(entries).to_have_count(25)
    expect(entries.first).to_contain_text(re.compile("Maria.*Emergency"))
    button(page, "Next").click()
    expect(entries).to_have_count(1)
    page.get_by_label("Topic").select_option("complaint")
    expect(entries).to_have_text([re.compile("Maria.*Complaint")])
    expect(button(page, "Next")).to_have_count(0)
    page.get_by_label("Show").select_option("mine")
    expect(region(page, "Queue")).to_contain_text("0 cases")


def test_on_a_slow_or_failing_network_a_message_reaches_its_own_customer_once(sign_in, server):
    john, maria = Waiting(server, JOHN), Waiting(server, MARIA)
    page = sign_in("Sam", maria.link, before=lambda page: page.clock.install())
    claim(page)
    entry(page, "John").click()
    claim(page)
    held = []
    page.route("**/messages", lambda route: held.append(route))
    page.route(f"**/cases/{maria.number}", lambda route: held.append(route))
    with page.expect_request("**/messages"):
        box(page).fill("For John alone")
        box(page).press("Enter")
    entry(page, "Maria").click()
    expect(page.get_by_text(f"Opening {maria.number}")).to_be_visible()
    expect(page.get_by_role("log").or_(box(page))).to_have_count(0)

    held[0].fetch()  # the server gets the message, but its answer never comes
    page.clock.fast_forward(11_000)
    expect(entry(page, "John")).to_contain_text("Not sent")
    expect(page.get_by_role("alert")).to_contain_text("The connection is lost")
    for route in held:
        with suppress(Error):
            route.abort()
    page.unroute_all()
    expect(page.get_by_label("Message to Maria")).to_have_value("")
    expect(page.get_by_role("alert")).to_have_count(0)
    entry(page, "John").click()
    expect(page.get_by_role("alert")).to_contain_text("took too long")
    button(page, "Send").click()
    expect(box(page)).to_have_value("")
    assert (john.heard.count("For John alone"), maria.heard.count("For John alone")) == (1, 0)

    page.route("**/v1/**", lambda route: route.fulfill(status=502, body="<h1>Bad gateway</h1>"))
    john.say("Hello?")
    expect(page.get_by_role("alert")).to_contain_text("The connection is lost")
    page.unroute_all()
    expect(page.get_by_role("log")).to_contain_text("Hello?")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_review_ranks_what_went_badly_and_leads_to_the_conversation(server, sign_in):
    for _ in range(2):
        server.say(server.start(JOHN), "blorf wibble snark")
    page = sign_in("Ann")
    page.get_by_role("link", name="Review", exact=True).click()
    group = page.get_by_role("article").filter(has_text="blorf wibble snark")
    expect(group.get_by_role("heading")).to_have_text("Not understood: 2")
    group.get_by_role("link").click()
    expect(page.get_by_role("region", name="Review")).to_be_hidden()
    expect(page.get_by_text("blorf wibble snark").first).to_be_visible()
