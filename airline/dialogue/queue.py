"""The queue of requests, and its repairs: add, correct, choose, redirect and drop."""

from collections.abc import Collection, Mapping
from typing import Any

from airline.dialogue.fields import Fields, Manner
from airline.dialogue.job import attributes_of, job_of
from airline.dialogue.state import CORRECTION, INTENT, CustomerRequest, new_request_id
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
    if earlier:
        request = earlier.model_copy(deep=True)
        if manner.quote_only and turn.open_offers:  # a question never changes an offer, so it works on a copy
            request.id = new_request_id()
    else:
        request = CustomerRequest(routine=routine.name, opening=turn.text[:200])
        request.fields = _said_before(turn, routine, fields, manner)
    if booking and request.booking and booking != request.booking:
        request.told, request.unclear = [], {}
    request.grant = None  # what staff granted was for the request as they made it
    request.tool, request.quote_only = tool, manner.quote_only
    _overwrite(turn, request, fields, manner.unclear)
    if manner.unclear and any(offer.request == request.id for offer in turn.open_offers):
        request.unclear[CORRECTION] = []
    # A project's own question is answered in free text, by whatever the customer wrote next.
    if request.question and turn.asked in _own_questions(routine):
        request.answers[request.question.field] = turn.text
    return request


def _own_questions(routine: Routine) -> set[str | None]:
    """What the routine's steps ask for, and its job knows nothing of."""
    job = job_of(routine)
    asked = {"suggestion" if step.suggest else step.ask for step in routine.file.steps}
    return asked - attributes_of(job) - set(job.stages)


def _said_before(turn: Turn, routine: Routine, fields: Fields, manner: Manner) -> dict[str, Any]:
    """A customer who insists after a refusal is not asked for their reason again."""
    recent, booking = turn.conversation.recent, fields.given().get("booking")
    if recent is None or recent.routine != routine.name or "reason" not in recent.fields:
        return {}
    is_same_booking = booking in (None, recent.booking) and "booking" not in manner.unclear
    return {"reason": recent.fields["reason"]} if is_same_booking else {}


def _corrected_by(turn: Turn, routine: Routine, booking: str | None) -> CustomerRequest | None:
    """The queued request that a call to this routine corrects, if any. The active one comes first."""
    active, requests = turn.conversation.active, turn.conversation.requests
    if routine.file.answers_only:
        is_answer = active and active.routine == routine.name and active.id not in turn.called
        return active if is_answer else None
    same = sorted((r for r in requests if r.routine == routine.name), key=lambda r: r is not active)
    if not booking:
        return same[0] if same else None
    if named := [request for request in same if request.booking == booking]:
        return named[0]
    waiting = [request for request in same if request.id not in turn.called and not request.proposed]
    if without_booking := [request for request in waiting if not request.booking]:
        return without_booking[0]
    # "Sorry, the Miami one" corrects the only such request; among several, another booking is one more.
    return waiting[0] if waiting and len(same) == 1 else None


def _overwrite(turn: Turn, request: CustomerRequest, later: Fields, unclear: Mapping[str, list[str]]) -> None:
    """A new value that only the customer can know, and that they did not say, is dropped and asked for."""
    earlier = type(later).model_validate(request.fields)
    repeated = {name for name, value in later.given().items() if request.fields.get(name) == value}
    doubted = later.unvouched(turn.own) - repeated
    later = later.replacing(*doubted)
    unclear = {name: [] for name in doubted} | dict(unclear)
    answered = {INTENT, CORRECTION, *later.named()}
    request.fields = earlier.replacing(*unclear).then(later).given()
    still_unclear = {name: found for name, found in request.unclear.items() if name not in answered}
    request.unclear = still_unclear | unclear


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
    named = [request.fields["payment"] for request in batch if request.fields.get("payment")]
    if not named:
        return
    for request in batch:
        if "payment" in _field_names(turn, request.routine):
            request.fields.setdefault("payment", named[0])


def _field_names(turn: Turn, routine: str) -> Collection[str]:
    """A routine that no agent serves has none."""
    if routine not in turn.project.served:
        return ()
    return job_of(turn.project.routines[routine]).schema.model_fields


def _settle_intent(turn: Turn, wanted: CustomerRequest) -> None:
    """A request that was in doubt is wanted if it is of this kind, and otherwise was a misreading."""
    requests = turn.conversation.requests
    in_doubt = [r for r in requests if INTENT in r.unclear and r.id not in turn.called and r is not wanted]
    for request in in_doubt:
        if request.routine != wanted.routine:
            requests.remove(request)
        elif INTENT not in wanted.unclear:
            del request.unclear[INTENT]


def _add(turn: Turn, request: CustomerRequest) -> None:
    """The customer's latest wish comes first. During an offer, it joins that offer."""
    conversation, routines = turn.conversation, turn.project.routines
    # Questions that are left from earlier turns are forgotten.
    conversation.requests[:] = [r for r in conversation.requests if r.batch != AT_ONCE or r.id in turn.called]
    if routines[request.routine].file.answers_only or (request.quote_only and turn.open_offers):
        request.batch = AT_ONCE
        questions = [r for r in conversation.requests if r.batch == AT_ONCE]
        conversation.requests.insert(len(questions), request)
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
    # Questions, and then the latest batch. Within it, bags and seats come last: they depend on the flights.
    conversation.requests.sort(
        key=lambda r: (r.batch != AT_ONCE, -r.batch, routines[r.routine].file.comes_last)
    )
    if len(conversation.requests) > MAX_QUEUED:
        del conversation.requests[MAX_QUEUED:]
        turn.replies.append("some_left_out")


def _gives_way(turn: Turn, earlier: CustomerRequest, later: CustomerRequest) -> bool:
    if earlier.quote_only:
        return True
    if earlier.booking and later.booking and earlier.booking != later.booking:
        return False
    is_rival = earlier.routine in turn.project.routines[later.routine].file.replaces
    return is_rival and earlier is turn.conversation.active


def has_option(turn: Turn, number: int) -> bool:
    return turn.question is not None and 1 <= number <= len(turn.question.options)


def choose(turn: Turn, number: int) -> bool:
    """Take an option of the open question. False if there is no such option."""
    request, question = turn.conversation.active, turn.question
    if not (request and question and has_option(turn, number)):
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
        answered = {question.field, CORRECTION, *fields.named()}
        request.unclear = {name: found for name, found in request.unclear.items() if name not in answered}
        request.answers[question.field] = option.label
    if question.field == INTENT:
        # "Yes, I want that" ends the doubt about every such request, and turns quotes into offers.
        for queued in turn.conversation.requests:
            queued.quote_only = False
            if queued.routine == request.routine:
                queued.unclear.pop(INTENT, None)
    return True


def redirect(turn: Turn, request: CustomerRequest, routine: str, fields: Mapping[str, Any]) -> None:
    """Hand a request to another routine, about the same booking."""
    shared = {"booking": request.booking} if request.booking else {}
    known = _field_names(turn, routine)
    request.fields = {name: value for name, value in (shared | dict(fields)).items() if name in known}
    request.routine, request.tool, request.question, request.answers = routine, None, None, {}
    request.unclear = {name: found for name, found in request.unclear.items() if name == "booking"}
    request.quote_only = False
    if request.batch == AT_ONCE:
        request.batch = turn.conversation.turns + 1


def drop(turn: Turn, booking: str | None = None) -> None:
    """The customer does not want the open request or offer after all, or its part for one booking."""
    conversation = turn.conversation
    offered = {offer.request for offer in turn.open_offers}
    waiting = [request for request in conversation.requests if request.id not in turn.called]
    if booking:
        dropped = [request for request in waiting if request.booking == booking]
    elif offered:
        dropped = [request for request in waiting if request.id in offered or request.quote_only]
    else:
        dropped = [request for request in waiting if request is conversation.active or request.quote_only]
    for request in dropped:
        conversation.requests.remove(request)
    if dropped and not turn.called:
        conversation.recent = dropped[0]
        turn.about(turn.project.routines[dropped[0].routine].topic)
        turn.say("dropped", dropped[0].routine)
