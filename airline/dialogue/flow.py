"""Decide the queued requests and say what came of them, until one waits for the customer."""

from airline.dialogue import cases, offers, queue, wanted
from airline.dialogue.job import decide, job_of
from airline.dialogue.outcome import Outcome
from airline.dialogue.state import ANYTHING_ELSE, HANDOVER, INTENT, CustomerRequest, OpenQuestion
from airline.dialogue.turn import Turn

MAX_DECISIONS = 4 * queue.MAX_QUEUED  # a project's redirects could go round in a circle
LOST = ("unclear", "off_topic")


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
    else:
        is_opening = {"greeting", "listening", "repeat", "sympathy", "condolence", "apology"} & {
            *turn.replies
        }
        turn.ask(INTENT if is_opening else ANYTHING_ELSE)


def _say_listed(turn: Turn) -> None:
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
    """Each failure in a row gets another question, and then none."""
    failures = turn.conversation.misunderstandings
    if failures < 2:
        turn.ask((INTENT, HANDOVER)[failures])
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
    """The same, when the customer has not had the chance to answer."""
    if turn.question:
        turn.question.text = ""
    resume(turn)


def work(turn: Turn) -> None:
    """Requests that were made together gather in one offer, each priced as if those before it were done."""
    requests, offer = turn.conversation.requests, offers.Draft(turn)
    offers_person, under_way = False, {accepted.request for accepted in turn.conversation.accepted}
    for _ in range(MAX_DECISIONS):
        waiting = (
            request for request in requests if not offer.holds(request) and request.id not in under_way
        )
        request = next(waiting, None)
        if request is None or not offer.may_add(request):
            break
        outcome = _decide(offer.supposed, request)
        if outcome.reports:
            _file_reports(turn, request, outcome)
        elif outcome.routine:
            _follow(turn, request, outcome, outcome.routine)
        elif offer.must_go_before(outcome):
            break
        elif outcome.offer and not (request.quote_only and turn.open_offers):
            _enter(turn, request, outcome)
            offer.add(request, outcome)
        elif outcome.question and not (request.quote_only and turn.open_offers):
            _put_question(turn, request, outcome, outcome.question)
            return
        else:
            _finish(turn, request, outcome)
            offer.asked_about += outcome.about_offer
            offers_person = outcome.offers_person
            if turn.conversation.case:
                return
    if offer.items:
        offer.put()
    else:
        turn.ask(HANDOVER if offers_person else INTENT if "listening" in turn.replies else ANYTHING_ELSE)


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
    others = [
        other for other in conversation.requests if other.id in turn.called and other.batch != queue.AT_ONCE
    ]
    if request.batch != queue.AT_ONCE or not others:  # a question beside a request does not set the topic
        turn.about(outcome.topic or routine.topic)
    if outcome.booking:
        conversation.focus = outcome.booking
        if "booking" in job_of(routine).schema.model_fields:
            request.fields["booking"] = outcome.booking
    wanted.decided(turn, request, outcome)
    if routine.name not in turn.project.served:
        turn.record_tool("offer_person", "ask")
        return
    tool = outcome.offer.tool if outcome.offer else request.tool or job_of(routine).tools[0].name
    is_held = outcome.offer and (request.quote_only or not turn.may_offer)
    kind = "ask" if is_held else {"escalate": "refuse", "redirect": "done"}.get(outcome.kind, outcome.kind)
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
    queue.redirect(
        turn, request, routine, outcome.fields | ({"booking": outcome.booking} if outcome.booking else {})
    )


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
    if question.times <= 2:
        if question.times == 2 and not turn.parts and request.id in turn.called:
            turn.say("still_need")
        turn.parts.append(outcome.text)
        conversation.asking, turn.options = question.field, [] if question.yes_no else question.options
    elif question.times == 3:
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
        turn.parts += [text] if text not in turn.parts else []
    turn.mails += filter(None, [outcome.mail])
    if outcome.kind == "escalate":
        cases.escalate(turn, outcome.rule or "", outcome.text, urgent=outcome.urgent)
    conversation.requests.remove(request)
    conversation.recent = request if outcome.kind == "refuse" or (outcome.rule and outcome.ticket) else None
