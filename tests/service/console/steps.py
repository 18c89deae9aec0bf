"""What a customer and a member of staff do. SCREENSHOTS names a folder for pictures."""

import os

from playwright.sync_api import expect

PERSON = "I want to talk to a person"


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
