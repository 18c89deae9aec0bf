"""Decide the queued requests and say what came of them, until one waits for the customer."""

from airline.dialogue import cases, offers, queue, wanted
from airline.dialogue.job import decide, job_of
from airline.dialogue.outcome import Outcome
from airline.dialogue.state import ANYTHING_ELSE, HANDOVER, INTENT, CustomerRequest, OpenQuestion
from airline.dialogue.turn import Turn

MAX_DECISIONS = 4 * queue.MAX_QUEUED  # a project's redirects could go round in a circle
MOST_ASKINGS = 2  # of one question in a row
LOST = ("unclear", "off_topic")  # listed replies that mean that the message was not understood
# After one of these listed replies the desk asks what is wanted, and not whether there is anything else.
OPENINGS = frozenset(("greeting", "listening", "repeat", "sympathy", "condolence", "apology"))


def respond(turn: Turn) -> None:
    """Answer a message, once the reader's calls are in."""
    conversation = turn.conversation
    if turn.replies == ["repeat"] and conversation.history and not conversation.requests:
        turn.parts.append(conversation.history[-1][1])
        conversation.asking = turn.asked
        return
    if "repeat" in turn.replies and turn.question:
        turn.question.text = ""  # asking to hear it again is no failure to answer it
    _say_listed(turn)
    if turn.handover is not None:
        cases.escalate(turn, "agent_escalated" if turn.handover else "customer_request", turn.handover)
    elif turn.closing and not turn.called and turn.own.has_nothing_more:
        cases.resolve(turn)
    elif conversation.requests:
        work(turn)
    elif not turn.understood:
        _offer_a_way_on(turn)
    elif OPENINGS.intersection(turn.replies):
        turn.ask(INTENT)
    else:
        _ask_for_more(turn)


def _say_listed(turn: Turn) -> None:
    called = (request for request in turn.conversation.requests if request.id in turn.called)
    if any(request.fields.get("reason") == "bereavement" for request in called):
        turn.replies = ["condolence", *(r for r in turn.replies if r not in ("sympathy", "condolence"))]
    for reply in dict.fromkeys(turn.replies):
        if reply in ("sympathy", "condolence"):
            if turn.conversation.sympathised:
                continue
            turn.conversation.sympathised = True
        if reply in LOST:
            turn.understood = False
        if reply == "unclear" and not turn.open_offers:
            turn.say("not_understood")
        elif reply not in ("listening", "repeat", "unclear"):
            turn.say(reply, turn.project.listed.get(reply))


def _offer_a_way_on(turn: Turn) -> None:
    """The message was not understood. What is said depends on how many before it were not."""
    failures = turn.conversation.misunderstandings
    if failures == 0:
        turn.ask(INTENT)
    elif failures == 1:
        turn.ask(HANDOVER)
    else:
        turn.say("what_i_do")
        turn.conversation.asking = INTENT


def resume(turn: Turn, otherwise: str = INTENT) -> None:
    """Put the open question or offer again."""
    if turn.conversation.requests:
        work(turn)
    else:
        turn.ask(otherwise)


def repeat(turn: Turn) -> None:
    """Like `resume`, but the question does not count as asked once more: they had no chance to answer it."""
    if turn.question:
        turn.question.text = ""
    resume(turn)


def work(turn: Turn) -> None:
    """Requests that were made together gather in one offer, each priced as if those before it were done."""
    requests, draft = turn.conversation.requests, offers.Draft(turn)
    being_written = {accepted.request for accepted in turn.conversation.accepted}
    offers_person = False
    for _ in range(MAX_DECISIONS):
        request = next((r for r in requests if not draft.holds(r) and r.id not in being_written), None)
        if request is None or not draft.may_add(request):
            break
        if _is_declined(turn, request) and not draft.asked_about:
            _drop_declined(turn, request)
            continue
        outcome = _decide(draft.supposed, request)
        # A price that is asked for while an offer is open is only told, so that the offer stands.
        is_aside = request.quote_only and bool(turn.open_offers)
        if outcome.reports:
            _file_reports(turn, request, outcome)
        elif outcome.routine:
            _follow(turn, request, outcome, outcome.routine)
        elif draft.must_go_before(outcome):
            break
        elif outcome.offer and not is_aside:
            _enter(turn, request, outcome)
            draft.add(request, outcome)
        elif outcome.question and not is_aside:
            _put_question(turn, request, outcome, outcome.question)
            return
        else:
            _finish(turn, request, outcome)
            draft.asked_about += outcome.about_offer
            offers_person = outcome.offers_person
            if turn.conversation.case:
                return
    if draft.items:
        draft.put()
    elif offers_person:
        turn.ask(HANDOVER)
    elif "listening" in turn.replies:
        turn.ask(INTENT)
    else:
        _ask_for_more(turn)


def _ask_for_more(turn: Turn) -> None:
    conversation = turn.conversation
    if turn.own.says_bye and not (turn.called or conversation.requests or conversation.case):
        cases.resolve(turn)
    else:
        turn.ask(ANYTHING_ELSE)


def _is_declined(turn: Turn, request: CustomerRequest) -> bool:
    """The customer said no to its offer, and then only asked questions, which have been answered by now."""
    if not (turn.own.declines and turn.called):
        return False
    queued = {other.id for other in turn.conversation.requests}
    return queued.isdisjoint(turn.called) and any(offer.request == request.id for offer in turn.open_offers)


def _drop_declined(turn: Turn, request: CustomerRequest) -> None:
    turn.conversation.requests.remove(request)
    if request.id == turn.open_offers[0].request:
        turn.conversation.recent = request
        turn.say("dropped", request.routine)


def _decide(turn: Turn, request: CustomerRequest) -> Outcome:
    if request.routine in turn.project.served:
        return decide(turn, request)
    return Outcome(
        "refuse", turn.word("not_served", topic=turn.word("topic", request.routine)), offers_person=True
    )


def _enter(turn: Turn, request: CustomerRequest, outcome: Outcome) -> None:
    """Whatever the outcome: who is speaking, about which booking, and the audit trail."""
    conversation, routine = turn.conversation, turn.project.routines[request.routine]
    conversation.agent = turn.project.agent_of.get(routine.name, conversation.agent)
    is_beside_a_request = request.batch == queue.AT_ONCE and any(
        other.id in turn.called and other.batch != queue.AT_ONCE for other in conversation.requests
    )
    if not is_beside_a_request:  # such a question does not set the topic
        turn.about(outcome.topic or routine.topic)
    if outcome.booking:
        conversation.focus = outcome.booking
        if "booking" in job_of(routine).schema.model_fields:
            request.fields["booking"] = outcome.booking
    wanted.decided(turn, request, outcome)
    if routine.name not in turn.project.served:
        turn.record_tool("offer_person", "ask")
        return
    tool = request.tool or job_of(routine).tools[0].name
    kind = {"escalate": "refuse", "redirect": "done"}.get(outcome.kind, outcome.kind)
    if outcome.offer:
        tool = outcome.offer.tool
        if request.quote_only or not turn.may_offer:  # the customer is first asked whether they want it
            kind = "ask"
    turn.record_tool(tool, kind, outcome.rule, outcome.row)
    request.told += outcome.notes
    if not outcome.offer:  # an offer's notes stand beside their item
        turn.parts += outcome.notes.values()


def _file_reports(turn: Turn, request: CustomerRequest, outcome: Outcome) -> None:
    assert outcome.reports
    filed = [turn.reservations.report_bag(bag, outcome.reports.prefix) for bag in outcome.reports.bags]
    turn.record("bag_report", booking=outcome.booking, references=[bag.report for bag in filed])
    request.told.append("filed")


def _follow(turn: Turn, request: CustomerRequest, outcome: Outcome, routine: str) -> None:
    if outcome.text:
        _enter(turn, request, outcome)
        turn.parts.append(outcome.text)
        request.told.append("disruption")
    fields = dict(outcome.fields)
    if outcome.booking:
        fields["booking"] = outcome.booking
    queue.redirect(turn, request, routine, fields)


def _put_question(turn: Turn, request: CustomerRequest, outcome: Outcome, question: OpenQuestion) -> None:
    """No question is asked three times: the third is the offer of a person, and then the request is set down."""
    conversation, earlier = turn.conversation, request.question
    _enter(turn, request, outcome)
    turn.topic = turn.project.routines[request.routine].topic
    question.text = outcome.text
    if earlier and earlier.text == question.text:
        question.times = earlier.times + 1
    for other in conversation.requests:
        other.question = question if other is request else None
    topic = turn.word("topic", request.routine)
    if question.times <= MOST_ASKINGS:
        if question.times > 1 and not turn.parts and request.id in turn.called:
            turn.say("still_need")
        turn.parts.append(outcome.text)
        conversation.asking = question.field
        turn.options = [] if question.yes_no else question.options
    elif question.times == MOST_ASKINGS + 1:
        turn.say("stuck", topic=topic)
        turn.ask(HANDOVER)
    else:
        turn.say("set_down", topic=topic)
        conversation.requests.remove(request)
        work(turn)


def _finish(turn: Turn, request: CustomerRequest, outcome: Outcome) -> None:
    conversation = turn.conversation
    _enter(turn, request, outcome)
    if outcome.article:
        turn.record("article", name=outcome.article, language=turn.language)
    if outcome.ticket:
        outcome.text, outcome.mail = outcome.ticket.wording(cases.ticket(turn, outcome.ticket.reason))
    if outcome.offer:
        turn.say("quote_beside", quoted=outcome.text)
    else:
        text = turn.word("cannot_explain") if outcome.question else outcome.text
        if text not in turn.parts:
            turn.parts.append(text)
    if outcome.mail:
        turn.mails.append(outcome.mail)
    if outcome.kind == "escalate":
        cases.escalate(turn, outcome.rule or "", outcome.text, urgent=outcome.urgent)
    conversation.requests.remove(request)
    is_concern = outcome.rule and outcome.ticket  # a complaint, say, which the next message may add to
    if outcome.kind == "refuse" or is_concern:
        conversation.recent = request
    elif not _keeps_reason(conversation.recent, request, outcome):
        conversation.recent = None


def _keeps_reason(recent: CustomerRequest | None, request: CustomerRequest, outcome: Outcome) -> bool:
    """A question between a refusal and the next try does not make the desk forget the reason that was given."""
    if recent is None or "reason" not in recent.fields:
        return False
    return request.batch == queue.AT_ONCE and outcome.booking in (None, recent.booking)
