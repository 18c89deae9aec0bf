"""The staff console, in headless Chromium. SCREENSHOTS names a folder for pictures."""

import os
import re
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

from airline.desk.roster import Roster
from airline.storage import Database
from tests.chat import JOHN, KENJI, MARIA
from tests.conftest import with_demo
from tests.servers import STAFF_KEY, Served
from tests.service.test_pages import browser  # noqa: F401  (a fixture)

PERSON = "I want to talk to a person"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    url = with_demo(f"sqlite:///{tmp_path_factory.mktemp('console')}/desk.db")
    with Served("--db", url) as served:
        roster = Roster(Database(url))
        served.keys = {"Ann": roster.add("Ann", "agent"), "Sue": roster.add("Sue", "supervisor")}
        roster.database.close()
        served.sweeper = served.staff("Sweeper")
        yield served


@pytest.fixture
def sign_in(browser, server):  # noqa: F811
    """Opens the console as someone. Each test leaves the queue empty."""
    faults = []

    def open_page(name, place="", width=1280, before=lambda page: None):
        page = browser.new_context(viewport={"width": width, "height": 800}, timezone_id="UTC").new_page()
        page.on("pageerror", faults.append)
        page.on("request", lambda request: request.url.startswith(server.url) or faults.append(request.url))
        before(page)
        page.goto(f"{server.url}/staff{place}")
        page.get_by_label("Staff key").fill(server.keys.get(name, STAFF_KEY))
        page.get_by_label("Your name").fill("" if name in server.keys else name)
        page.keyboard.press("Enter")
        expect(page.get_by_role("navigation")).to_be_visible()
        return page

    yield open_page
    for context in browser.contexts:
        context.close()
    for case in server.http.get("/v1/cases").json():
        server.sweeper.post(f"/v1/cases/{case['id']}/claim", json={"take_over": True})
        server.sweeper.post(f"/v1/cases/{case['id']}/resolve").raise_for_status()
    assert faults == []


class Waiting:
    """A customer who says these things, and then asks for a person."""

    def __init__(self, server, customer, *messages):
        self.server, self.id = server, server.start(customer)
        for text in (*messages, PERSON):
            self.say(text)
        (self.number,) = [
            c["id"] for c in server.http.get("/v1/cases").json() if c["conversation"] == self.id
        ]
        self.link = f"#/cases/{self.number}"

    def say(self, text):
        return self.server.say(self.id, text)

    @property
    def file(self):
        return self.server.http.get(f"/v1/cases/{self.number}").json()

    @property
    def heard(self):
        return [turn["reply"]["reply"] for turn in self.file["turns"]]

    def ledger(self, code):
        (booking,) = [trip["booking"] for trip in self.file["trips"] if trip["booking"]["code"] == code]
        return [entry["amount"] for entry in booking["ledger"]]


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def region(page, name):
    return page.get_by_role("region", name=name, exact=True)


def entry(page, name):
    return region(page, "Queue").get_by_role("link", name=name)


def box(page):
    return page.get_by_label("Message to")


def claim(page):
    button(page, "Claim").click()
    expect(box(page)).to_be_visible()


def confirm(page, verb):
    button(page.get_by_role("dialog"), verb).click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def do(page, verb):
    button(page, verb).click()
    confirm(page, verb)


def ask_for(page, request, booking):
    button(page, "Act").click()
    page.get_by_label("Request", exact=True).select_option(label=request)
    page.get_by_label("Booking", exact=True).select_option(booking)
    return page.get_by_role("status", name="Quote")


def look(page, name):
    """Nothing is wider than the window, and no word of the menu is broken to fit."""
    assert page.evaluate("[...document.querySelectorAll('nav a')].every((link) => link.clientHeight < 50)")
    assert page.evaluate(
        "[...document.querySelectorAll('html, main, section')].every((one) => one.scrollWidth <= one.clientWidth)"
    )
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=f"{folder}/console-{name}.png")


def test_a_refused_refund_is_granted_accepted_found_and_counted_once(sign_in, server):
    kenji, page = Waiting(server, KENJI, "Refund KS1915"), sign_in("Ann")
    entry(page, "Kenji").click()
    expect(region(page, "Case file")).to_contain_text(re.compile("Refund KS1915.*Refused.*not cancellable"))
    claim(page)
    look(page, "case")
    quote = ask_for(page, "Cancel or refund", "KS1915")
    expect(quote).to_contain_text("Refused by the rule “not cancellable”")
    page.get_by_label("Refund or credit").select_option("refund")
    page.get_by_label("Exception").select_option("allow")
    expect(button(page, "Put the offer")).to_have_count(0)
    page.get_by_label("Reason, for the audit trail").fill("We gave the wrong date")
    expect(quote).to_contain_text("The customer gets $298.00")
    look(page, "act")
    button(page, "Put the offer").dblclick()
    confirm(page, "Put the offer")
    expect(region(page, "Open offer")).to_contain_text("$298.00")
    button(page, "Bookings").click()
    expect(page.get_by_role("article", name="KS1915")).to_contain_text("Active")
    kenji.say("yes")
    kenji.say("yes")
    expect(page.get_by_role("article", name="KS1915")).to_contain_text(
        re.compile(r"Cancelled.*Cancel -\$298")
    )
    assert kenji.ledger("KS1915") == ["298.00", "-298.00"]
    look(page, "bookings")
    do(page, "Resolve")

    page.get_by_role("link", name="History").click()
    page.get_by_role("searchbox").fill(f"ks1915 {kenji.number}")
    page.keyboard.press("Enter")
    expect(region(page, "History").get_by_role("listitem")).to_have_count(1)
    look(page, "history")
    page.get_by_role("link", name="Kenji").click()
    page.reload()
    expect(page.get_by_role("log")).to_contain_text("$298.00")

    page.get_by_role("link", name="Overview").click()
    granted = region(page, "Money by rule").get_by_role("row").filter(has_text="$298.00")
    expect(granted.locator("th, td")).to_have_text([re.compile("by staff"), "1", "$298.00", "$0.00"])
    look(page, "overview")
    page.set_viewport_size({"width": 390, "height": 800})
    look(page, "overview-phone")
    page.get_by_label("From").fill("2027-03-02")
    expect(region(page, "Money by rule")).to_contain_text("None moved")
    page.get_by_label("To (UTC)").fill("2027-03-01")
    expect(page.get_by_role("alert")).to_contain_text("is after")


def test_a_supervisor_approves_and_a_spoken_yes_is_recorded_on_a_phone(sign_in, server):
    maria = Waiting(server, MARIA)
    ann = sign_in("Ann", width=390)
    expect(entry(ann, "Maria")).to_be_visible()
    look(ann, "queue-phone")
    entry(ann, "Maria").click()
    claim(ann)
    quote = ask_for(ann, "Pay goodwill or expenses", "MG7730")
    ann.get_by_label("Kind").select_option("goodwill")
    ann.get_by_label("Sum", exact=True).fill("450")
    ann.get_by_label("Reason, for the audit trail").fill("A night at the airport")
    expect(quote).to_contain_text("above your limit")
    look(ann, "act-phone")
    do(ann, "Ask for approval")
    expect(region(ann, "For approval")).to_contain_text("Waiting for a supervisor")

    sue = sign_in("Sue")
    sue.get_by_label("Show").select_option("held")
    entry(sue, "Maria").click()
    button(sue, "Review").click()
    expect(sue.get_by_role("dialog")).to_contain_text(re.compile(r"gets \$450.00.*A night at the airport"))
    look(sue, "approve")
    confirm(sue, "Approve")
    expect(region(ann, "Open offer")).to_be_visible()
    look(ann, "case-phone")
    before = maria.ledger("MG7730")
    button(ann, "Record a spoken yes").click()
    confirm(ann, "They said yes")
    assert maria.ledger("MG7730") == [*before, "-450.00"]


def test_a_supervisor_declines_and_both_the_agent_and_the_customer_learn_of_it(sign_in, server):
    maria = Waiting(server, MARIA)
    ann = sign_in("Ann", maria.link)
    claim(ann)
    ask_for(ann, "Pay goodwill or expenses", "MG7730")
    ann.get_by_label("Kind").select_option("goodwill")
    ann.get_by_label("Sum", exact=True).fill("450")
    ann.get_by_label("Reason, for the audit trail").fill("A night at the airport")
    do(ann, "Ask for approval")

    sue = sign_in("Sue", maria.link)
    button(sue, "Decline").click()
    sue.get_by_label("Note for colleagues").fill("Offer 200")
    confirm(sue, "Decline")
    expect(ann.get_by_text("Sue declined the exception on your case")).to_be_visible()
    expect(region(ann, "For approval")).to_have_count(0)
    button(ann, "Notes").click()
    expect(region(ann, "Case file")).to_contain_text("Offer 200")
    assert "did not approve" in maria.heard[-1]


def test_the_desks_questions_lead_to_a_change_and_a_second_click_puts_nothing(sign_in, server):
    maria = Waiting(server, MARIA)
    page = sign_in("Sam", maria.link, before=lambda page: page.clock.install())
    claim(page)
    button(page, "Bookings").click()
    expect(page.get_by_role("article", name="MG4410")).to_contain_text(
        re.compile(r"Luis Garcia.*Bags.*Mar 11, 9:00\sAM EST.*10:40\sAM CST.*Seats")
    )
    quote = ask_for(page, "Change flights or cabin", "MG4410")
    quote.get_by_role("button", name="The return").click()
    page.get_by_label("New date").fill("2027-03-16")
    expect(quote).to_contain_text("Which flight")
    quote.get_by_role("button", name="flight 415").click()
    expect(quote).to_contain_text("The customer pays $110.00")

    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 5"))
    button(page, "Put the offer").click()
    expect(button(page, "Go back")).to_be_focused()
    button(page.get_by_role("dialog"), "Put the offer").click(force=True)
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert maria.file["offer"] is None
    page.clock.resume()
    do(page, "Put the offer")
    assert maria.file["offer"]["amount"] == "110.00"


def test_other_requests_are_quoted_and_an_offer_whose_answer_is_lost_is_not_put_twice(sign_in, server):
    maria = Waiting(server, MARIA)
    page = sign_in("Sam", maria.link)
    claim(page)
    quote = ask_for(page, "Change seats", "MG4410")
    quote.get_by_role("button").first.click()
    page.get_by_label("Seat for Luis").fill("14A")
    page.get_by_label("Seat for Maria").fill("14B")
    expect(quote).to_contain_text(re.compile("14A.*No money moves"))
    ask_for(page, "Add or remove an extra", "MG7730")
    expect(quote).to_contain_text("The desk cannot do this")  # the demo airline sells none
    ask_for(page, "Correct a passenger", "MG4410")
    page.get_by_label("Correct date of birth").fill("1990-05-02")
    quote.get_by_role("button", name="Luis").click()
    expect(quote).to_contain_text(re.compile("May 2, 1990.*No money moves"))
    ask_for(page, "Add bags", "MG7730")
    page.get_by_label("Bags to add").fill("3")
    expect(quote).to_contain_text("The customer pays")

    page.route("**/offers", lambda route: (route.fetch(), route.abort()))
    button(page, "Put the offer").click()
    put = button(page.get_by_role("dialog"), "Put the offer")
    put.click()
    expect(page.get_by_role("dialog")).to_contain_text("It may have gone through")
    expect(put).to_be_disabled()
    button(page, "Go back").click()
    expect(region(page, "Open offer")).to_be_visible()


def test_a_case_is_worked_by_keyboard_with_drafts_notes_and_unread_marks(sign_in, server):
    john, maria = Waiting(server, JOHN, "<b>hi</b> <img src=x>"), Waiting(server, MARIA)
    page = sign_in("Sam")
    expect(page).to_have_title("(2) Staff console")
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


def test_a_supervisor_sets_a_limit_and_a_pause_and_an_agent_releases_the_offer(server, sign_in):
    sue, chat = sign_in("Sue", "#/controls"), server.start(KENJI)
    button(sue, "Set limits in USD").click()
    sue.get_by_label("Per write").fill("50")
    confirm(sue, "Set")
    expect(sue.get_by_role("row", name="USD")).to_contain_text("$50.00$30,000.00")
    button(sue, "Pause seat").click()
    confirm(sue, "Pause")
    expect(button(sue, "Resume seat")).to_be_visible()
    assert server.http.get("/v1/controls").json()["actions"]["seat"]["paused"]
    assert server.say(chat, "Cancel KS4414, refund to my card")["rule"] == "over_limit"
    server.http.post("/v1/controls/limits/USD/reset").raise_for_status()
    server.http.patch("/v1/controls/actions/all", json={"paused": False}).raise_for_status()
    ann = sign_in("Ann", f"#/cases/{server.http.get('/v1/cases').json()[0]['id']}")
    button(region(ann, "For release"), "Review").click()
    expect(ann.get_by_role("dialog")).to_contain_text("KS4414")
    confirm(ann, "Send the offer")
    expect(region(ann, "Open offer")).to_be_visible()
    ann.get_by_role("link", name="Controls").click()
    expect(region(ann, "Actions")).to_contain_text("Automatic")
    expect(button(ann, "Pause all")).to_have_count(0)
