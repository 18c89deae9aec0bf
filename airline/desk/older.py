"""Bring a conversation that 0.1.0 stored up to date. It kept a request as the customer's words, not as fields."""

import datetime as dt
import json
from dataclasses import replace
from typing import Any

from airline.desk.listening import own_words, read_for
from airline.dialogue import queue
from airline.dialogue.job import job_of
from airline.dialogue.state import CustomerRequest, Offer, OpenQuestion
from airline.dialogue.tools import parse
from airline.dialogue.turn import Turn
from airline.domain.writes import Confirmation, Delivery
from airline.reader.address import with_addresses
from airline.reader.calls import Wish, calls_for
from airline.reader.passage import passage_of
from airline.routines.journeys import DIRECTIONS

Fields = dict[str, Any]


def upgrade_requests(turn: Turn) -> None:
    """Read each old request's words once, and keep what they and the customer's choices came to."""
    conversation = turn.conversation
    for place, request in enumerate(conversation.requests):
        if request.older is None or request.routine not in turn.project.served:
            continue
        old, request.older = json.loads(request.older), None
        for said in old["said"]:
            request = _heard_again(turn, request, said)
        offers = [
            offer for offer in (*turn.open_offers, *conversation.accepted) if offer.request == request.id
        ]
        if offers:
            _settle(turn, request, _offered(offers[0]))
            request.unclear, request.quote_only = {}, False
        is_asked = place == 0 and old.get("question")
        request.question = _question(turn, request, old["question"]) if is_asked else None
        conversation.requests[place] = request


def _alone(turn: Turn, request: CustomerRequest) -> Turn:
    return replace(
        turn,
        conversation=turn.conversation.model_copy(update={"requests": [request]}),
        open_offers=[],
        called=[],
    )


def _with(turn: Turn, request: CustomerRequest, arguments: Fields) -> CustomerRequest:
    routine = turn.project.routines[request.routine]
    known = {*job_of(routine).schema.model_fields, "unclear"}
    fields, manner = parse(routine, {name: value for name, value in arguments.items() if name in known})
    return queue.with_call(_alone(turn, request), routine, None, fields, manner)


def _settle(turn: Turn, request: CustomerRequest, settled: Fields) -> None:
    """What was chosen or offered needs no vouching for in the customer's latest words."""
    schema = job_of(turn.project.routines[request.routine]).schema
    later = schema.model_validate({name: one for name, one in settled.items() if name in schema.model_fields})
    request.fields = schema.model_validate(request.fields).then(later).given()
    request.unclear = {name: found for name, found in request.unclear.items() if name not in later.named()}


def _heard_again(turn: Turn, request: CustomerRequest, said: Fields) -> CustomerRequest:
    if said.get("value"):
        _settle(turn, request, _chosen(turn, request, said["field"], said["value"], said.get("leg")))
        request.unclear.pop(said["field"], None)
        request.answers[said["field"]] = said["value"]  # a project's own suggestion is not made again
        return request
    if not (said.get("text") and said.get("own", True)):
        return request
    routine, language = turn.project.routines[request.routine], said.get("language") or turn.language
    language = language if language in turn.project.languages else turn.language
    leg = None if said.get("leg") is None else DIRECTIONS[said["leg"]]
    request.question = OpenQuestion(field=said["field"], leg=leg) if said.get("field") else None
    then = replace(_alone(turn, request), text=said["text"], language=language, asked=said.get("field"))
    then.now = dt.datetime.fromisoformat(said["at"])
    reading = read_for(then, then.text)
    then.own = own_words(then, reading)
    passage = passage_of(with_addresses(reading), marks_follow=turn.project.languages[language].marks_follow)
    arguments = calls_for(then, Wish(routine, passage), passage, None)[0].arguments
    return _with(then, request, arguments | ({"booking": request.booking} if request.booking else {}))


def _chosen(turn: Turn, request: CustomerRequest, field: str, value: str, leg: int | None) -> Fields:
    """What an option of 0.1.0 stands for."""
    trip = turn.records.trip(request.booking)
    if field == "flight" and value.isdecimal():
        return {"flight": trip.flights[int(value)].number} if trip else {}
    if field in ("date", "flight"):
        keys = [key.split("@") for key in value.split()]
        numbers = {"numbers": [key[0] for key in keys]} if "@" in value else {}
        return {"journeys": [{"leg": DIRECTIONS[leg or 0], "date": keys[0][-1]} | numbers]}
    if field == "passenger":
        return {"passenger": trip.booking.passengers[int(value)].name} if trip else {}
    if field == "payment":
        earlier = (
            request.fields.get("payment", []) if request.routine == "sales" else []
        )  # only a sale adds up
        return {"payment": [*earlier, {"method": value}]}
    if field in ("address", "ticket"):
        return {"address_on_file" if field == "address" else field: value != "no"}
    return {"subject" if field == "account" else field: value}


def _question(turn: Turn, request: CustomerRequest, old: Fields) -> OpenQuestion:
    field, leg, routines = old["field"], old.get("leg"), turn.project.routines
    options = [{"value": value, "label": ""} for value in ("yes", "no")] if old["yes_no"] else old["options"]
    suggested = [step.instead for step in routines[request.routine].file.steps if step.suggest]
    known = job_of(routines[request.routine]).schema.model_fields
    for option in options:
        value = option.pop("value")
        leads_to = None
        if field == "intent":
            leads_to = value
        elif field == "suggestion" and value == "yes" and suggested:
            leads_to = suggested[0]
        chosen = _chosen(turn, request, field, value, leg)
        option |= {
            "routine": leads_to,
            "fields": {name: one for name, one in chosen.items() if name in known},
        }
    if field == "intent" and not options:  # "Shall I go on with that?"
        options = [{}]
    direction = None if leg is None else DIRECTIONS[leg]
    return OpenQuestion.model_validate(
        {"field": field, "options": options, "yes_no": old["yes_no"], "leg": direction}
    )


def _offered(offer: Offer) -> Fields:
    """An offer's write says exactly what was settled."""
    write = offer.write
    assert not isinstance(write, Confirmation)  # 0.1.0 had none
    if isinstance(write, Delivery):
        return {"address": write.address}
    booking = write.booking
    paying = {"payment": [{"method": entry.method, "up_to": abs(entry.amount)} for entry in write.payments]}
    flights = {
        "flights": [{"flight": s.flight, "date": s.date} for s in booking.segments],
        "cabin": booking.cabin,
    }
    match offer.action:
        case "cancel":
            return {"refund_method": "refund" if offer.tool == "initiate_refund" else "credit", "leg": "both"}
        case "change":
            return flights | paying
        case "sale":
            party = [{"name": person.name, "born": person.born} for person in booking.passengers]
            return (
                flights | paying | {"passengers": party, "bags": booking.bags, "insurance": booking.insured}
            )
        case "bags":
            return paying | {"total": booking.bags}
        case "seat":
            seats = next(
                segment.seats for segment in booking.segments if segment.key == write.seats[0].flight
            )
            wanted = [
                {"seat": seat, "passenger": p.name}
                for p, seat in zip(booking.passengers, seats, strict=True)
                if seat
            ]
            return {"flight": write.seats[0].flight.flight, "seats": wanted}
    return {}
