"""The staff console, in headless Chromium."""

import pytest
from playwright.sync_api import expect

from airline.desk.roster import Roster
from airline.storage import Database
from tests.conftest import with_demo
from tests.servers import STAFF_KEY, Served
from tests.service.test_pages import browser  # noqa: F401  (a fixture)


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
