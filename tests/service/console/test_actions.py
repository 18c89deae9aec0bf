"""Staff make, approve and release offers in the console."""

import re

from playwright.sync_api import expect

from tests.chat import KENJI, MARIA
from tests.service.console.steps import Waiting, ask_for, button, claim, confirm, do, entry, look, region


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
