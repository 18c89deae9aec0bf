"""Each example runs as a program, against a scripted model."""

import sys

from airline.swarm import call, calls
from tests.cli.run import ROOT, airline


def run(name, server, *lines):
    done = airline(command=[sys.executable, ROOT / f"examples/{name}.py"], lines=lines, **server.variables)
    assert (done.returncode, server.rejected, server.unused) == (0, [], [])
    return done.stdout


def results(server):
    return [message["content"] for message in server.requests[-1]["messages"] if message["role"] == "tool"]


def test_language_handoff(model_server):
    model_server.script(call("transfer_to_spanish"), "¡Hola!")
    assert "Spanish: ¡Hola!" in run("language_handoff", model_server, "Buenos días")


def test_context_variables(model_server):
    model_server.script(calls(call("account_number"), call("call_me", name="Countess")), "Done.")
    run("context_variables", model_server, "What is my number? And call me Countess")
    assert results(model_server)[0] == "A-1042"
    assert [request["messages"][0]["content"].split()[2] for request in model_server.requests] == [
        "Ada",
        "Countess",
    ]


def test_weather_is_streamed(model_server):
    model_server.script(call("get_weather", city="Oslo", unit="fahrenheit"), "It is cold in Oslo.")
    assert "Weather: It is cold in Oslo." in run("weather", model_server, "Weather in Oslo?")
    assert results(model_server) == ["27 degrees fahrenheit"] and model_server.requests[0]["stream"]


def test_the_shop_offers_a_discount_before_it_refunds(model_server):
    hasty = calls(
        call("refund", order=1),
        call("offer_discount", order=2),
        call("offer_discount", order=1),
        call("refund", order=1),
    )
    buying = [
        call("transfer_to_triage"),
        call("transfer_to_sales"),
        call("place_order", product="teapot"),
        "Ordered.",
    ]
    model_server.script(
        call("transfer_to_refunds"), hasty, calls(call("refund", order=1), call("refund", order=1)), *buying
    )
    assert "Would you keep it for 20% back" in run(
        "shop", model_server, "Refund order 1", "The refund, and a teapot"
    )
    told = [text for text in results(model_server) if not text.startswith(("Error", "{"))]
    assert told[1:] == ["Refunded 4000 cents.", "Order 3 is placed."]
