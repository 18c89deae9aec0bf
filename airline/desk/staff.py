"""What a person at the airline does with a case."""

from collections.abc import Callable
from contextlib import suppress

from airline.desk.desk import MAX_ATTEMPTS, MAX_MESSAGE, Desk
from airline.desk.outbox import Notice, webhook
from airline.desk.queue import mark_read
from airline.desk.roster import Alert, AlertKind, Role, Roster
from airline.desk.store import Settlement, Stale
from airline.dialogue import cases
from airline.dialogue.state import INTENT, Case, Conversation, Note, Offer
from airline.dialogue.turn import Turn
from airline.domain.errors import Conflict, DeskError, NotFound
from airline.language.text import clean

Act = Callable[[Turn, Case], None]
# These actions answer the customer: they end the wait for a first answer, and clear the unread mark.
ANSWERS = ("message", "offer", "approve")
# What these actions say to the customer comes from the desk, and bears no person's name.
UNSIGNED = ("hand_back", "release", "pass_on", "decline")


class _AlreadySent(Exception):
    """A message with this idempotency key is in the transcript."""


class Staff:
    def __init__(self, desk: Desk, name: str, role: Role | None = None, sign_in: str | None = None) -> None:
        """With no role, this is someone with the shared key."""
        self.desk, self.name, self.role, self.sign_in = desk, name, role, sign_in
        self.roster = Roster(desk.store.database)
        self.settled: list[tuple[Offer, Settlement]] = []  # the writes of the turn in hand

    def claim(self, case_id: str, *, take_over: bool = False) -> Case:
        taken_from: str | None = None

        def act(turn: Turn, case: Case) -> None:
            nonlocal taken_from
            if self._holds(case):
                taken_from = None
                return
            taken_from = case.holder
            self.add_note(turn, case, "take_over" if case.claimed_by else "claim", case.claimed_by or "")
            self._take(case, take_over=take_over)
            # A greeting would end an open offer, or interrupt what the agents are doing.
            if not (turn.open_offers or _is_with_agents(turn, case)):
                _join(turn, case)
                turn.say("staff_joined", name=self.name)

        case = self.change(case_id, "claim", act)
        self.alert(taken_from, "taken_over", case)
        return case

    def say(self, case_id: str, text: str, *, key: str | None = None) -> Case:
        text = checked(text)
        key = f"staff {key}" if key else None  # so that it cannot clash with one of the customer's keys

        def act(turn: Turn, case: Case) -> None:
            if key and (earlier := self.desk.store.turn_with_key(case.conversation, key)):
                if earlier.events[0].get("text") != text:
                    raise Conflict("That idempotency key was used for another message")
                raise _AlreadySent
            self._take(case)
            _join(turn, case)
            turn.events[0]["text"] = text  # the `staff` event, with which a retry is compared above
            turn.parts.append(text)
            _set_offer_aside(turn)

        try:
            # The retry of a message that was sent succeeds, even if the case has been closed since.
            return self.change(case_id, "message", act, key=key, even_closed=True)
        except _AlreadySent:
            case, _ = load_case(self.desk, case_id)
            return case

    def note(self, case_id: str, text: str) -> Case:
        text = checked(text)

        def act(turn: Turn, case: Case) -> None:
            self.add_note(turn, case, "note", text)

        return self.change(case_id, "note", act, even_closed=True)

    def read(self, case_id: str, turn: int) -> Case:
        case, _ = load_case(self.desk, case_id)
        if self._holds(case) or not case.claimed_by:
            mark_read(self.desk.store.database, case_id, turn)
        return case

    def release(self, case_id: str, note: str = "") -> Case:
        def act(turn: Turn, case: Case) -> None:
            if not case.claimed_by:
                return
            self._take(case)
            self.add_note(turn, case, "release", checked(note) if note else "")
            case.status, case.claimed_by, case.holder = "waiting", None, None
            if is_waiting_on(turn, case):
                _set_offer_aside(turn)
                turn.say("requeued", case=case.id)

        return self.change(case_id, "release", act)

    def pass_on(self, case_id: str, to: str, note: str = "") -> Case:
        colleague = next(iter(self.roster.present(to)), None)
        if colleague is None or to == self.sign_in:
            raise Conflict("A case can be passed only to a colleague who is signed in")
        text = f"{colleague.name}: {checked(note)}" if note else colleague.name

        def act(turn: Turn, case: Case) -> None:
            self._take(case)
            self.add_note(turn, case, "pass_on", text)
            case.claimed_by, case.holder = colleague.name, colleague.id
            if is_waiting_on(turn, case) and not turn.open_offers:
                turn.say("staff_joined", name=colleague.name)

        case = self.change(case_id, "pass_on", act)
        self.alert(to, "passed_on", case)
        return case

    def reopen(self, case_id: str) -> Case:
        def act(turn: Turn, case: Case) -> None:
            if other := turn.find_case():
                raise Conflict(f"Case {other.id} is open for this conversation")
            case.status, case.claimed_by, case.closed_at = "waiting", None, None
            self._take(case)
            self.add_note(turn, case, "reopen")

        return self.change(case_id, "reopen", act, even_closed=True)

    def resolve(self, case_id: str) -> Case:
        def act(turn: Turn, case: Case) -> None:
            is_busy = _is_busy_elsewhere(turn, case)
            self._close(turn, case, "resolve")
            if not is_busy:
                turn.conversation.requests = []
                cases.resolve(turn)

        return self.change(case_id, "resolve", act)

    def hand_back(self, case_id: str) -> Case:
        def act(turn: Turn, case: Case) -> None:
            is_busy = _is_busy_elsewhere(turn, case)
            self._close(turn, case, "hand_back")
            if is_busy:
                return
            turn.conversation.requests = []
            turn.conversation.agent = turn.project.graph.start
            turn.say("back_again", case=None)
            # The reply goes into the history that the agents read, which is how they learn what staff did.
            if receipts := self._receipts(turn, case):
                turn.parts += [turn.word("done_by_staff"), *receipts]
            turn.ask(INTENT)

        return self.change(case_id, "hand_back", act)

    def on(self, case_id: str, action: str, act: Act, *, claims: bool = True) -> Case:
        """Like `change`, but the conversation then waits on this case."""

        def joined(turn: Turn, case: Case) -> None:
            if claims:
                self._take(case)
            _join(turn, case)
            act(turn, case)

        return self.change(case_id, action, joined)

    def change(
        self, case_id: str, action: str, act: Act, *, key: str | None = None, even_closed: bool = False
    ) -> Case:
        """Run `act` and save the result. If the conversation has moved on meanwhile, run it again.

        If `act` says something, that is a turn like any other. If not, an open offer or question stays open.
        """
        for _ in range(MAX_ATTEMPTS):
            case, conversation = load_case(self.desk, case_id)
            if not even_closed:
                _must_be_open(case)
            # Beginning a turn closes the open offer, so the stored conversation is kept for a quiet save.
            turn = begin_anyway(self.desk, conversation.model_copy(deep=True))
            if is_waiting_on(turn, case):
                turn.conversation.case = case
            turn.changed_case, self.settled = case, []
            turn.about(case.topic)
            turn.record("staff", action=action, case=case.id, by=self.name)
            signature = self._signature(case, action)
            act(turn, case)
            if action in ANSWERS:
                case.answered_at = case.answered_at or turn.now
            try:
                if turn.parts:
                    self.desk.save(turn, self.settled, key=key, staff=signature)
                else:
                    self._save_quietly(conversation, turn, case, action)
            except Stale:
                continue
            if action in ANSWERS:
                mark_read(self.desk.store.database, case.id, conversation.turns)
            return case
        raise Conflict("The conversation is busy; try again")

    def add_note(self, turn: Turn, case: Case, kind: str, text: str = "") -> None:
        case.notes.append(Note(at=turn.now, by=self.name, kind=kind, text=text))

    def alert(self, sign_in: str | None, kind: AlertKind, case: Case) -> None:
        if sign_in:
            self.roster.alert(sign_in, Alert(at=self.desk.clock(), kind=kind, case=case.id, by=self.name))

    def _signature(self, case: Case, action: str) -> str | None:
        """The name that the customer sees on the reply. An approved offer is still that of whoever made it."""
        if action == "approve" and case.held and case.held.grant:
            return case.held.grant.by
        return None if action in UNSIGNED else self.name

    def _save_quietly(self, conversation: Conversation, turn: Turn, case: Case, action: str) -> None:
        conversation.case, conversation.tickets = turn.conversation.case, turn.conversation.tickets
        ids = {"customer": conversation.owner, "conversation": conversation.id, "case": case.id}
        notices: list[Notice] = []
        if action == "reopen":
            notices.append(webhook("case.opened", at=turn.now, **ids, topic=case.topic, reason=case.reason))
        elif action in ("resolve", "hand_back"):
            notices.append(webhook("case.closed", at=turn.now, **ids))
        self.desk.store.update(conversation, case, notices)

    def _holds(self, case: Case) -> bool:
        """A case that was claimed in 0.1.0 has no sign-in, so the name alone decides."""
        return case.claimed_by == self.name and case.holder in (None, self.sign_in)

    def _take(self, case: Case, *, take_over: bool = False) -> None:
        """Make the case this person's. It is refused if a colleague holds it."""
        _must_be_open(case)
        if case.claimed_by and not (self._holds(case) or take_over):
            raise Conflict(f"{case.claimed_by} has claimed case {case.id}")
        case.status, case.claimed_by, case.holder = "claimed", self.name, self.sign_in

    def _close(self, turn: Turn, case: Case, action: str) -> None:
        self._take(case)
        self.add_note(turn, case, action)
        cases.close(turn, case)

    def _receipts(self, turn: Turn, case: Case) -> list[str]:
        """Those of the offers that staff made on this case."""
        since = self.desk.store.transcript(case.conversation, after=case.first_turn)
        offered = {
            event["offer"] for line in since for event in line.events if event["kind"] == "staff_offer"
        }
        return [receipt.text for receipt in turn.conversation.receipts if receipt.offer in offered]


def load_case(desk: Desk, case_id: str) -> tuple[Case, Conversation]:
    known = desk.store.case(case_id)
    conversation = desk.store.load(known.conversation) if known else None
    # The case is read again after its conversation. Any later change to it then makes our save stale.
    case = desk.store.case(case_id) if conversation else None
    if case is None or conversation is None:
        raise NotFound(f"Unknown case {case_id}")
    return case, conversation


def begin_anyway(desk: Desk, conversation: Conversation) -> Turn:
    """Staff can still talk to the customer while the reservation system is down."""
    turn = desk.begin(conversation, "")
    try:
        _ = turn.holder  # read now, since every reply needs it
    except Exception:
        turn.records.holder = None
    return turn


def release_orphans(desk: Desk) -> None:
    """Return to the queue the cases of sign-ins that have ended."""
    for case_id, sign_in, record in Roster(desk.store.database).orphans():
        name = Case.model_validate_json(record).claimed_by or ""
        with suppress(Conflict):  # someone has just taken it over or closed it
            Staff(desk, name, sign_in=sign_in).release(case_id)


def checked(text: str) -> str:
    # Cleaning can lengthen a text, and is not worth doing to one that is too long already.
    cleaned = clean(text) if len(text) <= MAX_MESSAGE else text
    if not 0 < len(cleaned) <= MAX_MESSAGE:
        raise DeskError(f"A message has 1 to {MAX_MESSAGE} characters")
    return cleaned


def is_waiting_on(turn: Turn, case: Case) -> bool:
    """The customer's messages go to this case, and not to the agents."""
    return turn.conversation.case is not None and turn.conversation.case.id == case.id


def _is_with_agents(turn: Turn, case: Case) -> bool:
    return not is_waiting_on(turn, case) and bool(turn.conversation.requests)


def _is_busy_elsewhere(turn: Turn, case: Case) -> bool:
    """With the agents or with another case. Closing this one then says nothing, and lets that go on."""
    if is_waiting_on(turn, case):
        return False
    return bool(turn.conversation.requests or turn.conversation.case)


def _must_be_open(case: Case) -> None:
    if case.status == "closed":
        raise Conflict(f"Case {case.id} is closed")


def _join(turn: Turn, case: Case) -> None:
    turn.conversation.case, turn.conversation.status = case, "escalated"


def _set_offer_aside(turn: Turn) -> None:
    if turn.open_offers:
        turn.say("offer_set_aside")
