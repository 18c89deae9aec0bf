"""A client that speaks Twilio's frames over a real socket."""

import json
import re
import time
from contextlib import contextmanager
from xml.etree import ElementTree

import pytest
from twilio.request_validator import RequestValidator
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from airline.language.reading import read
from tests.servers import Served

PUBLIC, TOKEN, CALL = "https://desk.example.com", "twilio-test-token", "CA" + "0" * 32
sign = RequestValidator(TOKEN).compute_signature


@pytest.fixture(scope="module")
def server():
    with Served(AIRLINE_TWILIO_AUTH_TOKEN=TOKEN, AIRLINE_PUBLIC_URL=PUBLIC) as served:
        yield served


def post(server, path, **form):
    response = server.client().post(
        path, data=form, headers={"X-Twilio-Signature": sign(PUBLIC + path, form)}
    )
    return ElementTree.fromstring(response.raise_for_status().text)


class Caller:
    def __init__(self, socket):
        self.socket = socket

    def send(self, **frame):
        self.socket.send(json.dumps(frame))

    def hear(self):
        return json.loads(self.socket.recv(60))

    def say(self, words):
        self.send(type="prompt", voicePrompt=words[:3], last=False)
        self.send(type="prompt", voicePrompt=words, lang="en-US", last=True)
        return self.hear()["token"]

    def press(self, digit):
        self.send(type="dtmf", digit=digit)
        return self.hear()["token"]

    def interrupt(self):
        self.send(type="interrupt", utteranceUntilInterrupt="I can", durationUntilInterruptMs="460")


@contextmanager
def call(server, twiml=None, language="en"):
    twiml = (
        post(server, f"/twilio/voice?language={language}", CallSid=CALL, From="+12125550100")
        if twiml is None
        else twiml
    )
    relay = twiml.find("Connect/ConversationRelay")
    signed = {"X-Twilio-Signature": sign(relay.get("url"), {})}
    with connect(
        f"ws://127.0.0.1:{server.port}/twilio/relay", additional_headers=signed, proxy=None
    ) as socket:
        caller = Caller(socket)
        caller.send(
            type="setup", callSid=CALL, customParameters={p.get("name"): p.get("value") for p in relay}
        )
        yield caller


def status(server, code):
    return server.http.post("/v1/decisions", json={"action": "cancel", "booking": code}).json()["rule"]


def test_verify_interrupt_accept_on_the_second_reading_and_transfer(server):
    with call(server) as caller:
        assert "booking code" in caller.say("I'd like to cancel my flight")
        caller.socket.send("not JSON")
        assert "last name" in caller.say("J as in John, D, nineteen nineteen")
        offer = caller.say("Doe")
        assert all(part in offer for part in ("J D 1 9 1 9", "412 dollars", "March 4th")) and not re.search(
            r"[$\n(]", offer
        )
        caller.interrupt()
        assert (caller.say("yes"), status(server, "JD1919")) == (offer, "refundable_fare")
        assert "is cancelled" in caller.press("1")
        caller.interrupt()
        assert "done already" in caller.say("yes, go ahead")
        closing, said_at = caller.press("0"), time.monotonic()
        end = caller.hear()
        assert time.monotonic() - said_at > len(closing) / 30
    case = json.loads(end["handoffData"])["case"]
    queued = post(
        server, "/twilio/action", CallSid=CALL, SessionStatus="ended", HandoffData=end["handoffData"]
    )
    assert queued.find("Enqueue").text == "support" and case in queued.find("Enqueue").get("action")
    assert "Done: cancel on JD1919" in server.http.get(f"/v1/cases/{case}").json()["case"]["summary"]


def test_a_yes_spoken_before_the_offer_does_not_accept_it(server):
    with call(server) as caller:
        for words in ("cancel kilo sierra four four one four, last name Sato", "yes"):
            caller.send(type="prompt", voicePrompt=words, last=True)
        assert caller.hear() == caller.hear()
        assert "nothing has been changed" in caller.press("2")
    assert status(server, "KS4414") == "grace_period"


def test_three_options_at_most_and_the_keypad_alone_can_accept(server):
    with call(server) as caller:
        options = caller.say(
            "move booking tango bravo double two oh one, surname Baker, to the twenty-second"
        )
        assert "March 22nd" in options
        assert "is changed" in caller.press("1")
        caller.say("no, that's all")
        assert json.loads((end := caller.hear())["handoffData"])["reason"] == "goodbye"
    assert post(server, "/twilio/action", HandoffData=end["handoffData"]).find("Hangup") is not None
    with call(server) as caller:
        options = caller.say("change PS4520, surname Shah")
        assert "Option 3" in options and "Option 4" not in options
        assert "Shall I go ahead" in caller.press("1") and "Shall I go ahead" in caller.press("1")
        assert "is changed" in caller.press("1")


@pytest.mark.parametrize("language", ["es", "ja", "ru"])
def test_zero_asks_for_a_person_in_every_language(server, language):
    with call(server, language=language) as caller:
        caller.press("0")
        ending = json.loads(caller.hear()["handoffData"])
    assert (ending["reason"], ending["language"]) == ("escalated", language)


def test_unsigned_requests_and_a_used_token_are_refused(server):
    for path in ("/twilio/voice", "/twilio/action"):
        assert server.client().post(path, data={"CallSid": CALL}).status_code == 403
    with pytest.raises(InvalidStatus, match="403"):
        connect(f"ws://127.0.0.1:{server.port}/twilio/relay", proxy=None)
    twiml = post(server, "/twilio/voice", CallSid=CALL)
    with call(server, twiml) as first:
        first.say("hello")
        with pytest.raises(ConnectionClosed), call(server, twiml) as second:
            second.say("hello")
    assert post(server, "/twilio/action", SessionStatus="failed").find("Enqueue") is not None


@pytest.mark.parametrize(
    ("text", "tag", "value"),
    [
        ("it's a Mike Golf forty-four ten", "code", "MG4410"),
        ("four whiskey quebec one five zero", "code", "4WQ150"),
        ("X-ray, E for Edward, W, R, D, nine.", "code", "XEWRD9"),
        ("flight nineteen twenty-three", "flight", "1923"),
        ("the card ending in four two four two", "card", "4242"),
        ("I need a seat for one, two or three days", "code", None),
        ("flight 410, 2 bags", "flight", "410"),
    ],
)
def test_transcribed_speech(desk, text, tag, value):
    assert next(iter(read(text, desk.project.languages["en"]).values(tag)), None) == value


@pytest.mark.parametrize(
    ("code", "written", "spoken"),
    [
        (
            "en",
            "$1,240.50 on March 23:\n1. seat 14C (LGA)",
            "1240 dollars 50 on March 23rd: Option 1: seat 1 4 C.",
        ),
        ("es", "1.240,00\xa0US$ y 600,00\xa0€", "1240 dólares y 600 euros."),
        ("ru", "1\xa0242,00\xa0$", "1242 доллара США."),
    ],
)
def test_replies_for_the_ear(desk, code, written, spoken):
    assert desk.project.speech[code].aloud(written, desk.project.languages[code]) == spoken


def test_the_call_ends_when_twilio_has_played_the_last_words(server):
    twiml = post(server, "/twilio/voice", CallSid=CALL)
    assert twiml.find("Connect/ConversationRelay").get("events") == "speaker-events tokens-played"
    with call(server, twiml) as caller:
        closing = caller.press("0")
        caller.send(type="info", name="agentSpeaking", value="on")
        caller.send(type="info", name="tokensPlayed", value=closing)
        closing = caller.say("it is about my bag")  # still playing, so the call goes on
        caller.send(type="info", name="tokensPlayed", value=closing)
        caller.send(type="info", name="agentSpeaking", value="off")
        caller.send(type="prompt", voicePrompt="too late", last=True)
        assert caller.hear()["type"] == "end"
