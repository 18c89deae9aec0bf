"""The embedded model: it picks the same tools as a hosted one, from a classifier and the vocabulary."""

import threading
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass

from airline.dialogue import cases, flow
from airline.dialogue.job import job_of
from airline.dialogue.resolver import says_no, says_yes
from airline.dialogue.turn import Turn
from airline.language.reading import DETAILS, Reading
from airline.models.classifier import Classifier
from airline.models.encoder import Encoder
from airline.models.requests import (
    Guess,
    are_rivals,
    are_siblings,
    guess,
    is_only_details,
    named_requests,
    pieces,
)
from airline.project import Project, Routine
from airline.swarm import Delta, Request, call, calls

SURE = 0.85
CLUELESS = 0.25


@dataclass(frozen=True)
class Move:
    reply: Delta
    sure: bool  # good enough that a hosted model need not be asked


@dataclass(frozen=True)
class _Plan:
    move: Move
    routine: Routine | None = None  # whose agent must make the move
    sure_of_route: bool = False


class EmbeddedModel:
    def __init__(self, project: Project, encoder: Encoder) -> None:
        self._project, self.encoder = project, encoder
        self._classifiers: dict[str, Classifier] = {}
        self._fitting = threading.Lock()

    def classifier(self, language: str) -> Classifier:
        if language not in self._classifiers:
            with self._fitting:
                if language not in self._classifiers:
                    examples = {
                        name: routine.examples(language) for name, routine in self._project.routines.items()
                    }
                    self._classifiers[language] = Classifier(
                        examples, self._project.languages[language], self.encoder
                    )
        return self._classifiers[language]

    def reply(self, request: Request) -> Iterator[Delta]:
        yield self.move(request).reply

    async def areply(self, request: Request) -> AsyncIterator[Delta]:
        yield self.move(request).reply

    def move(self, request: Request) -> Move:
        turn: Turn = request.context_variables["turn"]
        plan: _Plan = turn.plan or _control(turn) or self._plan(turn)
        turn.plan = plan
        if plan.routine is None:
            return plan.move
        route = self._project.graph.route(request.agent.name, self._project.agent_of[plan.routine.name])
        if route is None:
            return Move(call("reply_with", kind="unclear"), sure=False)
        return Move(call(f"transfer_to_{route[0]}"), plan.sure_of_route) if route else plan.move

    def _plan(self, turn: Turn) -> _Plan:
        reading, active, recent = turn.reading, turn.active, turn.conversation.recent
        waiting = active or (self._project.routines[recent.routine] if recent else None)
        if waiting and (is_only_details(reading) and (active or reading.has(*DETAILS))):
            return _serve(turn, waiting, reading, [], sure_of_route=True)
        if active and turn.asked == "surname" and not (reading.has("about") or reading.is_question):
            return _serve(turn, active, reading, [], sure_of_route=True)
        classifier = self.classifier(turn.language.code)
        may_answer = active or (waiting and reading.has(*DETAILS, "address_word"))
        whole = guess(turn, classifier, reading, answers=bool(may_answer))
        named = named_requests(turn, classifier, reading) if len(pieces(reading)) > 1 else []
        if active:
            return _mid_routine(turn, active, whole, named)
        if waiting and whole.routine.file.kind == "answer":
            return _serve(turn, waiting, reading, [], sure_of_route=False)
        return _new_request(turn, whole, named)


def _plain(tool: str, *, sure: bool = True, **arguments: str) -> _Plan:
    return _Plan(Move(call(tool, **arguments), sure))


def _control(turn: Turn) -> _Plan | None:
    """Messages that the vocabulary explains in full and that are about the conversation itself."""
    reading, requests = turn.reading, turn.conversation.requests
    question = requests[0].question if requests else None
    if reading.only("repeat") or (reading.only("asks", "question") and len(reading.tokens) <= 2):
        return _plain("reply_with", kind="repeat")
    if cases.has_nothing_more(turn) and reading.only("bye", "close_case", "no", "nod", "agree"):
        return _plain("case_resolved")
    if says_no(reading) and not (question and question.yes_no and not reading.has("abandon")):
        if requests and any(token.negated and token.has(*DETAILS) for token in reading.tokens):
            return None  # "not credit" is an answer
        return _plain("drop_request")
    if reading.only("greeting") and not reading.has("want", "thing"):
        return _plain("reply_with", kind="greeting")
    if (
        reading.only("thanks", "nod")
        and reading.has("thanks")
        and not reading.has("want", "thing", "question")
    ):
        return _plain("reply_with", kind="thanks")
    if (
        not requests
        and (reading.only("agree", "proceed", "nod") or _only_identifies(turn))
        and not reading.has("about")
    ):
        return _plain("reply_with", kind="listening")
    return None


def _only_identifies(turn: Turn) -> bool:
    reading = turn.reading
    if any(not token.has("surname_cue") for token in reading.find("name_cue", "born", "relative")):
        return False
    names_code = reading.has("code") and not turn.conversation.recent and not reading.is_question
    return (
        names_code
        and len(reading.unknown) <= 2 * reading.has("surname_cue")
        and not reading.has("form", "day", "cabin")
    )


def _mid_routine(turn: Turn, active: Routine, whole: Guess, named: list[Guess]) -> _Plan:
    """An answer, unless there is firm evidence of another request."""
    reading = whole.reading
    if whole.routine.file.kind == "closing" and cases.has_nothing_more(turn):
        return _plain("case_resolved", sure=whole.probability >= SURE)
    refuses = reading.has("no", "abandon") or any(
        t.negated and t.tags.get("about") == active.topic for t in reading.tokens
    )
    others = [other for other in named or [whole] * whole.is_request if other.routine is not active]
    others = [other for other in others if not _is_part_of(active, other)]
    if turn.open_offer and reading.has("subject") and reading.is_question:
        others = [other for other in others if other.is_backed and not other.routine.file.answers_only]
    if not others:
        unwanted = refuses and not (
            reading.has(*DETAILS, "delay", "urgent", "address_word") or reading.is_question
        )
        if unwanted and (turn.open_offer or reading.has("abandon")):
            return _plain("drop_request", sure=False)
        return _serve(turn, active, reading, [], sure_of_route=whole.routine is active or not reading.unknown)
    first = others[0]
    rest = Reading(reading.text, tuple(t for t in reading.tokens if t.start < first.reading.tokens[0].start))
    supersedes = active.name in first.routine.file.replaces and not reading.has("also") and not says_yes(rest)
    # The answer may also come after the other request.
    own = next((other.reading for other in named if other.routine is active), None)
    if own and own.tokens[0].start > first.reading.tokens[0].start:
        rest = own
    answers_first = bool(own) or rest.has(*DETAILS, "agree", "proceed")
    waits = answers_first or flow.must_wait(turn, first.routine, reading)
    if first.routine.file.kind == "request" and waits and not supersedes:
        return _serve(turn, active, rest, others, sure_of_route=first.probability >= SURE)
    return _first_of(
        turn, first if len(others) > 1 else Guess(first.routine, first.probability, reading), others[1:]
    )


def _is_part_of(routine: Routine, other: Guess) -> bool:
    """ "Two bags" belongs to a new booking, and a routine with the same topic needs its cue to interrupt."""
    uncued = are_siblings(routine, other.routine) and not other.reading.matches(other.routine.file.cues)
    return uncued or other.routine.name in routine.file.absorbs


def _new_request(turn: Turn, whole: Guess, named: list[Guess]) -> _Plan:
    kind, reading = whole.routine.file.kind, whole.reading
    if kind == "request" and len(named) > 1:
        main = next((request for request in named if request.routine is whole.routine), named[0])
        named = [
            request
            for request in named
            if request is main or not (are_rivals(main, request) or _is_part_of(main.routine, request))
        ]
        if len(named) > 1:
            words = Reading(
                reading.text, tuple(t for t in reading.tokens if t.start < named[1].reading.tokens[0].start)
            )
            return _first_of(
                turn, Guess(named[0].routine, min(r.probability for r in named), words), named[1:]
            )
    sure = whole.probability >= SURE and all(
        request.routine is whole.routine or _is_part_of(whole.routine, request) for request in named
    )
    if whole.probability < CLUELESS:
        return _plain("reply_with", kind="unclear", sure=False)
    if kind == "closing" and cases.has_nothing_more(turn, sounds_so=sure):
        return _plain("case_resolved", sure=sure)
    if kind in ("chat", "closing"):
        greets = reading.has("greeting") and len(reading.unknown) < 3
        return _plain(
            "reply_with",
            kind="greeting" if greets else "thanks" if reading.has("thanks") else "off_topic",
            sure=sure and not reading.has("about"),  # a topic's word may be a request after all
        )
    return _first_of(turn, Guess(whole.routine, whole.probability if sure else 0.0, reading), [])


def _first_of(turn: Turn, first: Guess, later: list[Guess]) -> _Plan:
    sure = first.probability >= SURE
    if first.routine.file.kind == "person":
        return _plain("escalate_to_agent", sure=sure)
    if first.routine.name not in turn.project.agent_of:
        served = [request for request in later if request.routine.name in turn.project.agent_of]
        if served:  # what we can do comes first
            return _serve(turn, served[0].routine, served[0].reading, [first], sure_of_route=False)
        return _plain("offer_person", routine=first.routine.name, sure=sure)
    return _serve(turn, first.routine, first.reading, later, sure_of_route=sure)


def _serve(
    turn: Turn, routine: Routine, reading: Reading, later: list[Guess], *, sure_of_route: bool
) -> _Plan:
    job = job_of(routine)
    cued = [tool for tool in job.tools if tool.is_cued_by(reading)]
    tool = cued[0] if len(cued) == 1 else job.tools[0]
    later = [request for request in later if request.routine.file.kind == "request"]
    starts = [
        part.tokens[0].start for part in (reading, *(request.reading for request in later)) if part.tokens
    ]
    ends = [min((s for s in starts if s > r.reading.tokens[0].start), default=len(turn.text)) for r in later]
    notes = [
        call(
            "note_request",
            routine=request.routine.name,
            words=turn.text[request.reading.tokens[0].start : end],
        )
        for request, end in zip(later, ends, strict=True)
    ]
    # Nothing said about this request is not the same as no `words`, which means the whole message.
    words = {"words": reading.words or "."} if later else {}
    accounted_for = (
        job.free_text
        or not reading.unknown
        or (turn.asked in ("surname", "booking") and not turn.conversation.customer)
    )
    return _Plan(
        Move(calls(*notes, call(tool.name, **words)), sure_of_route and accounted_for), routine, sure_of_route
    )
