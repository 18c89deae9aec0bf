"""The queue of requests, and its repairs: add, correct, choose, redirect and drop."""

from collections.abc import Mapping
from typing import Any

from airline.dialogue.fields import Fields, Manner
from airline.dialogue.job import attributes_of, job_of
from airline.dialogue.state import INTENT, CustomerRequest
from airline.dialogue.turn import Turn
from airline.project import Routine

MAX_QUEUED = 20
AT_ONCE = -1  # the batch of questions, which are answered ahead of everything else


def with_call(
    turn: Turn, routine: Routine, tool: str | None, fields: Fields, manner: Manner
) -> CustomerRequest:
    """The request as a call leaves it: the one that it corrects, or a new one. `put` queues it."""
    booking = fields.given().get("booking")
    earlier = None if manner.also else _corrected_by(turn, routine, booking)
    request = (
        earlier.model_copy(deep=True)
        if earlier
        else CustomerRequest(routine=routine.name, opening=turn.text[:200])
    )
    if not earlier:
        request.fields = _said_before(turn, routine, fields, manner)
    if earlier and manner.quote_only and turn.open_offers:
        request.id = CustomerRequest(routine=routine.name).id  # a question never changes an offer
    if booking and request.booking not in (None, booking):
        request.told, request.unclear = [], {}
    request.grant = None  # what staff granted was for the request as they made it
    request.tool, request.quote_only = tool, manner.quote_only
    _overwrite(turn, request, fields, manner.unclear)
    # A project's own question is answered in free text, by whatever the customer wrote next.
    own = {"suggestion" if step.suggest else step.ask for step in routine.file.steps}
    if request.question and turn.asked in own - attributes_of(job_of(routine)) - {*job_of(routine).stages}:
        request.answers[request.question.field] = turn.text
    return request


def _said_before(turn: Turn, routine: Routine, fields: Fields, manner: Manner) -> dict[str, Any]:
    """A customer who insists after a refusal is not asked for their reason again."""
    recent, booking = turn.conversation.recent, fields.given().get("booking")
    is_same = recent and recent.routine == routine.name and booking in (None, recent.booking)
    if not (recent and is_same and "reason" in recent.fields) or "booking" in manner.unclear:
        return {}
    return {"reason": recent.fields["reason"]}


def _corrected_by(turn: Turn, routine: Routine, booking: str | None) -> CustomerRequest | None:
    active, requests = turn.conversation.active, turn.conversation.requests
    if routine.file.answers_only:
        is_answer = active and active.routine == routine.name and active.id not in turn.called
        return active if is_answer else None
    same = sorted((r for r in requests if r.routine == routine.name), key=lambda r: r is not active)
    if named := [request for request in same if booking and request.booking == booking]:
        return named[0]
    if not booking:
        return next(iter(same), None)
    # "Sorry, the Miami one" corrects the only such request; among several, another booking is one more.
    waiting = [request for request in same if request.id not in turn.called and not request.proposed]
    unsettled = [request for request in waiting if not request.booking]
    return next(iter(unsettled or (waiting if len(same) == 1 else [])), None)


def _overwrite(turn: Turn, request: CustomerRequest, later: Fields, unclear: Mapping[str, list[str]]) -> None:
    earlier = type(later).model_validate(request.fields)
    repeated = {name for name, value in later.given().items() if request.fields.get(name) == value}
    doubted = later.unvouched(turn.own) - repeated
    later = later.replacing(*doubted)
    unclear = {name: [] for name in doubted} | dict(unclear)
    answered = {INTENT, *later.named()}
    request.fields = earlier.replacing(*unclear).then(later).given()
    request.unclear = {
        name: found for name, found in request.unclear.items() if name not in answered
    } | unclear


def put(turn: Turn, request: CustomerRequest) -> None:
    requests = turn.conversation.requests
    _settle_intent(turn, request)
    place = next((n for n, queued in enumerate(requests) if queued.id == request.id), None)
    if place is None:
        _add(turn, request)
    elif requests[place].batch == requests[0].batch:
        requests[place] = request
    else:  # it was set aside, and is taken up again
        del requests[place]
        _add(turn, request)
    turn.called.append(request.id)
    _share_payment(turn, [queued for queued in requests if queued.batch == request.batch])


def _share_payment(turn: Turn, batch: list[CustomerRequest]) -> None:
    """A way to pay that is named for one item of an offer holds for those that have none."""
    if payment := next(
        (request.fields["payment"] for request in batch if request.fields.get("payment")), None
    ):
        for request in batch:
            routine = turn.project.routines[request.routine]
            if routine.name in turn.project.served and "payment" in job_of(routine).schema.model_fields:
                request.fields.setdefault("payment", payment)


def _settle_intent(turn: Turn, wanted: CustomerRequest) -> None:
    """A request that was in doubt is wanted if it is of this kind, and otherwise was a misreading."""
    requests = turn.conversation.requests
    for request in [
        r for r in requests if INTENT in r.unclear and r.id not in turn.called and r is not wanted
    ]:
        if request.routine != wanted.routine:
            requests.remove(request)
        elif INTENT not in wanted.unclear:
            del request.unclear[INTENT]


def _add(turn: Turn, request: CustomerRequest) -> None:
    """The customer's latest wish comes first. During an offer, it joins that offer."""
    conversation, routines = turn.conversation, turn.project.routines
    conversation.requests[:] = [r for r in conversation.requests if r.batch != AT_ONCE or r.id in turn.called]
    if routines[request.routine].file.answers_only or (request.quote_only and turn.open_offers):
        request.batch = AT_ONCE
        conversation.requests.insert(sum(r.batch == AT_ONCE for r in conversation.requests), request)
        return
    superseded = [
        r for r in conversation.requests if r.id not in turn.called and _gives_way(turn, r, request)
    ]
    for earlier in superseded:
        conversation.requests.remove(earlier)
        if earlier.routine in routines[request.routine].file.replaces and earlier.booking:
            conversation.focus = earlier.booking
            request.told += [name for name in earlier.told if name == "disruption"]
    under_way = {*turn.called, *(offer.request for offer in turn.open_offers)}
    company = [r for r in conversation.requests if r.id in under_way and r.batch != AT_ONCE]
    request.batch = company[0].batch if company else conversation.turns + 1
    conversation.requests.append(request)
    # Bags and seats depend on the cabin and the flights, so they are priced after any change of those.
    conversation.requests.sort(
        key=lambda r: (r.batch != AT_ONCE, -r.batch, routines[r.routine].file.comes_last)
    )
    if len(conversation.requests) > MAX_QUEUED:
        del conversation.requests[MAX_QUEUED:]
        turn.replies.append("some_left_out")


def _gives_way(turn: Turn, earlier: CustomerRequest, later: CustomerRequest) -> bool:
    if earlier.quote_only:
        return True
    is_same_booking = not (earlier.booking and later.booking) or earlier.booking == later.booking
    is_rival = earlier.routine in turn.project.routines[later.routine].file.replaces
    return is_rival and is_same_booking and earlier is turn.conversation.active


def choose(turn: Turn, number: int) -> bool:
    """Take an option of the open question. False if there is no such option."""
    request, question = turn.conversation.active, turn.question
    if not (request and question and 0 < number <= len(question.options)):
        return False
    option, own = question.options[number - 1], turn.own
    turn.chosen_by = own.place
    turn.called.append(request.id)
    if option.routine:
        redirect(turn, request, option.routine, {})
        return True
    schema = job_of(turn.project.routines[request.routine]).schema
    fields = schema.model_validate(option.fields)
    # A model may not pick a reason for the customer, any more than it may pass one.
    if own.place == number or not fields.unvouched(own):
        request.fields = schema.model_validate(request.fields).then(fields).given()
        request.unclear = {
            k: v for k, v in request.unclear.items() if k not in (question.field, *fields.named())
        }
        request.answers[question.field] = option.label
    if question.field == INTENT:
        for alike in (r for r in turn.conversation.requests if r.routine == request.routine):
            alike.unclear.pop(INTENT, None)
        for quoted in turn.conversation.requests:
            quoted.quote_only = False
    return True


def redirect(turn: Turn, request: CustomerRequest, routine: str, fields: Mapping[str, Any]) -> None:
    """Hand a request to another routine, about the same booking."""
    shared = {"booking": request.booking} if request.booking else {}
    known = (
        job_of(turn.project.routines[routine]).schema.model_fields if routine in turn.project.served else {}
    )
    request.fields = {name: value for name, value in (shared | dict(fields)).items() if name in known}
    request.routine, request.tool, request.question, request.answers = routine, None, None, {}
    request.unclear = {name: found for name, found in request.unclear.items() if name == "booking"}
    request.quote_only = False
    request.batch = turn.conversation.turns + 1 if request.batch == AT_ONCE else request.batch


def drop(turn: Turn, booking: str | None = None) -> None:
    """The customer does not want the open request or offer after all, or its part for one booking."""
    conversation = turn.conversation
    offered = {offer.request for offer in turn.open_offers}
    waiting = [request for request in conversation.requests if request.id not in turn.called]
    if booking:
        dropped = [request for request in waiting if request.booking == booking]
    else:
        dropped = [
            r
            for r in waiting
            if r.id in offered or r.quote_only or (r is conversation.active and not offered)
        ]
    for request in dropped:
        conversation.requests.remove(request)
    if dropped and not turn.called:
        conversation.recent = dropped[0]
        turn.about(turn.project.routines[dropped[0].routine].topic)
        turn.say("dropped", dropped[0].routine)
