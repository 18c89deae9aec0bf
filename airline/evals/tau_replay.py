"""Carry out a task's gold actions through our tools, as a perfect model and a willing customer would."""

from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass, replace

from airline.desk import Desk
from airline.evals.customers import Scripted, talk
from airline.evals.runner import Attempt
from airline.evals.tau_state import Arguments
from airline.language.reading import read
from airline.swarm import Delta, Request, call


@dataclass
class _Ideal:
    """Calls this one tool."""

    tool: str
    arguments: Arguments

    def reply(self, request: Request) -> Iterator[Delta]:
        yield call(self.tool, **self.arguments)

    async def areply(self, request: Request) -> AsyncIterator[Delta]:
        for delta in self.reply(request):
            yield delta


def replay(attempt: Attempt, desk: Desk, customer: str, story: str, name: str, action: Arguments) -> None:
    if (step := _step(desk, story, name, action)) is None:
        attempt.fail(f"we have no tool for {name}")
        return
    tool, text, arguments = step
    thinker = replace(desk.thinker, embedded=None, has_hosted=True)
    ideal = replace(desk, hosted=_Ideal(tool, arguments), thinker=thinker)
    replies = talk(attempt, ideal, Scripted([text], {"offer": ["yes"]}), customer)
    attempt.result.answered_by, attempt.result.policies_read = ["gold actions"], []
    if len(replies) == 1:
        attempt.fail(
            f"refused {name} {action.get('reservation_id', '')}: {replies[0].rule or replies[0].reply}"
        )


def _step(desk: Desk, story: str, name: str, action: Arguments) -> tuple[str, str, Arguments] | None:
    """Our tool, the customer's message and the arguments that a model would pass."""
    code = action.get("reservation_id", "")
    own = {"booking": code} | ({"payment": [action["payment_id"]]} if "payment_id" in action else {})
    flights = [
        {"flight": flight["flight_number"], "date": flight["date"]} for flight in action.get("flights", ())
    ]
    people = [
        {"name": f"{p['first_name']} {p['last_name']}", "born": p["dob"]}
        for p in action.get("passengers", ())
    ]
    names = "; ".join(f"{person['name']} {person['born']}" for person in people)
    match name:
        case "cancel_reservation":
            # The action holds no reason, so it is taken from what the customer was told to say.
            stated = read(story, desk.project.languages["en"]).values("reason")
            reason = next((r for r in stated if r in desk.airline.cancellation.insured_reasons), "other")
            return (
                "initiate_refund",
                f"Cancel booking {code}. It is for {reason} reasons.",
                own | {"reason": reason},
            )
        case "update_reservation_flights":
            return (
                "change_flight",
                f"Change booking {code}.",
                own | {"flights": flights, "cabin": action["cabin"]},
            )
        case "update_reservation_baggages":
            return "add_bags", f"Add bags to booking {code}.", own | {"total": action["total_baggages"]}
        case "update_reservation_passengers":
            booking = desk.reservations.booking(code)
            party = zip(booking.passengers if booking else (), people, strict=False)
            old, new = next((o, n) for o, n in party if (o.name, str(o.born)) != (n["name"], n["born"]))
            return (
                "correct_passenger",
                f"Booking {code} should say {names}.",
                own | new | {"passenger": old.name},
            )
        case "book_reservation":
            shares = [
                {"method": share["payment_id"], "up_to": share["amount"]}
                for share in action["payment_methods"]
            ]
            extras = {
                "bags": action["total_baggages"],
                "insurance": action["insurance"] == "yes",
                "payment": shares,
            }
            trip = {"flights": flights, "cabin": action["cabin"], "passengers": people}
            return "book_flight", f"Book a trip for {names}.", trip | extras
        case "send_certificate":
            return "offer_compensation", "I would like compensation.", {}
    return None
