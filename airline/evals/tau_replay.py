"""Carry out a task's gold actions through our tools, as a perfect model and a willing customer would."""

from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass, replace

from airline.desk import Desk
from airline.evals.customers import Scripted, talk
from airline.evals.runner import Attempt
from airline.evals.tau_state import Arguments
from airline.language.reading import read
from airline.routines.people import full_name
from airline.swarm import Delta, Request, call


@dataclass
class _Ideal:
    """Hands off to the agent that has the tool, and calls it."""

    desk: Desk
    tool: str
    phrases: dict[str, str]

    def reply(self, request: Request) -> Iterator[Delta]:
        agents = self.desk.thinker.agents
        owner = next(name for name, a in agents.items() if any(f.__name__ == self.tool for f in a.functions))
        route = self.desk.project.graph.route(request.agent.name, owner)
        yield call(f"transfer_to_{route[0]}") if route else call(self.tool, **self.phrases)

    async def areply(self, request: Request) -> AsyncIterator[Delta]:
        for delta in self.reply(request):
            yield delta


def replay(attempt: Attempt, desk: Desk, customer: str, story: str, name: str, action: Arguments) -> None:
    if (step := _step(desk, customer, story, name, action)) is None:
        attempt.fail(f"we have no tool for {name}")
        return
    tool, text, phrases = step
    thinker = replace(desk.thinker, embedded=None, has_hosted=True)
    ideal = replace(desk, hosted=_Ideal(desk, tool, phrases), thinker=thinker)
    replies = talk(attempt, ideal, Scripted([text], {"offer": ["yes"]}), customer)
    attempt.result.answered_by, attempt.result.policies_read = ["gold actions"], []
    if len(replies) == 1:
        attempt.fail(
            f"refused {name} {action.get('reservation_id', '')}: {replies[0].rule or replies[0].reply}"
        )


def _step(
    desk: Desk, customer: str, story: str, name: str, action: Arguments
) -> tuple[str, str, dict[str, str]] | None:
    """Our tool, the customer's message and the phrases that a model would pass."""
    code = action.get("reservation_id", "")
    paying = (
        {"payment": f"ending {_ending(desk, customer, action['payment_id'])}"}
        if "payment_id" in action
        else {}
    )
    match name:
        case "cancel_reservation":
            # The action holds no reason, so it is taken from what the customer was told to say.
            stated = read(story, desk.project.languages["en"]).values("reason")
            reason = next(
                (r for r in stated if r in desk.airline.cancellation.insured_reasons), "other reason"
            )
            return "initiate_refund", f"Cancel booking {code}. Reason: {reason}.", {}
        case "update_reservation_flights":
            booking = desk.reservations.booking(code)
            booked = [(s.flight, str(s.date)) for s in booking.segments] if booking else []
            wanted = [(flight["flight_number"], flight["date"]) for flight in action["flights"]]
            flights = " and ".join(
                f"flight {number} on {date}" for number, date in wanted if wanted != booked
            )
            text = f"Change booking {code}{' to ' * bool(flights)}{flights}."
            return "change_flight", text, {"cabin": f"to {action['cabin'].replace('_', ' ')}", **paying}
        case "update_reservation_baggages":
            return "add_bags", f"I need a total of {action['total_baggages']} bags on booking {code}.", paying
        case "update_reservation_passengers":
            booking = desk.reservations.booking(code)
            party = zip(booking.passengers if booking else (), action["passengers"], strict=False)
            old, new = next((o, n) for o, n in party if f"{full_name(o)} {o.born}" != _person(n))
            return (
                "correct_passenger",
                f"Correct a passenger on booking {code}.",
                {"passenger": full_name(old), "name": _person(new)},
            )
        case "book_reservation":
            flights = " and ".join(f"flight {f['flight_number']} on {f['date']}" for f in action["flights"])
            insurance = "with insurance" if action["insurance"] == "yes" else "no insurance"
            shares = (
                f"${p['amount']} ending {_ending(desk, customer, p['payment_id'])}"
                for p in action["payment_methods"]
            )
            return (
                "book_flight",
                f"Book {flights}, {insurance}.",
                {
                    "cabin": action["cabin"].replace("_", " "),
                    "passengers": "; ".join(map(_person, action["passengers"])),
                    "bags": str(action["total_baggages"]),
                    "payment": ", ".join(shares),
                },
            )
        case "send_certificate":
            return "offer_compensation", "I would like compensation.", {}
    return None


def _person(person: Arguments) -> str:
    return f"{person['first_name']} {person['last_name']} {person['dob']}"


def _ending(desk: Desk, customer: str, method_id: str) -> str:
    holder = desk.reservations.customer(customer)
    method = holder and holder.method(method_id)
    return method.ending if method else method_id[-4:]
