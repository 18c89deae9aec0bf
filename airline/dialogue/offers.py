"""Put one or several writes to the customer as one offer, with one total and one yes."""

from airline.dialogue.holding import hold, obstacle
from airline.dialogue.outcome import Outcome
from airline.dialogue.state import INTENT, CustomerRequest, Offer, OpenQuestion, Option, same_deal, total_of
from airline.dialogue.turn import Turn
from airline.domain.writes import Confirmation


class Draft:
    """The offer that a turn is putting together."""

    def __init__(self, turn: Turn) -> None:
        self.turn = turn
        self.supposed = turn  # with the records as the items so far would leave them
        self.items: list[tuple[CustomerRequest, Outcome]] = []
        self.offers: list[Offer] = []
        self.asked_about: list[str] = []

    def holds(self, request: CustomerRequest) -> bool:
        return any(request is held for held, _ in self.items)

    def may_add(self, request: CustomerRequest) -> bool:
        """What a quoted write leaves of a booking is not known until it is done."""
        quoted = [offer.booking for offer in self.offers if isinstance(offer.write, Confirmation)]
        if quoted and request.booking in (None, *quoted):
            return False
        return all(
            (held.batch, held.quote_only) == (request.batch, request.quote_only) for held, _ in self.items
        )

    def must_go_before(self, outcome: Outcome) -> bool:
        """Whether to offer the items so far, and leave this outcome for later.

        That is so for a question about another booking, a handover, and a sum in another currency.
        """
        if not self.offers:
            return False
        if outcome.question:
            return all(offer.booking != outcome.booking for offer in self.offers)
        priced = [offer for offer in (*self.offers, outcome.offer) if offer and offer.amount]
        return outcome.kind == "escalate" or len({offer.terms.currency for offer in priced}) > 1

    def add(self, request: CustomerRequest, outcome: Outcome) -> None:
        assert outcome.offer
        self.items.append((request, outcome))
        self.offers.append(outcome.offer)
        self.supposed = self.supposed.supposing(outcome.offer.write)

    def put(self) -> None:
        turn = self.turn
        first, _ = self.items[0]
        for request in turn.conversation.requests:
            request.question = None
        if not turn.may_offer:
            turn.parts += self._notes
            self._ask(first, "go_on")
        elif first.quote_only:
            self._itemise()
            self._ask(first, "only_a_quote")
        elif why := obstacle(turn, self.offers):
            hold(turn, why, self.items)
        else:
            self._offer()

    def _offer(self) -> None:
        turn, first = self.turn, self.offers[0]
        for fact in dict.fromkeys(self.asked_about):
            turn.parts += dict.fromkeys(outcome.explain(fact) for _, outcome in self.items if outcome.explain)
        first.chosen_by = turn.chosen_by
        first.needs_plain_yes = any(turn.parts) and not self._is_only_sympathy()
        self._say_what_waits()
        if same_deal(turn.open_offers, self.offers):
            self._renew(turn.open_offers[0])
        self._itemise()
        turn.say("confirm")
        turn.conversation.offers = self.offers

    def _say_what_waits(self) -> None:
        turn = self.turn
        for request in turn.conversation.requests:
            if request.id in turn.called and not self.holds(request):
                text = self._about(request, "queued")
                if text not in turn.parts:
                    turn.parts.append(text)

    def _renew(self, earlier: Offer) -> None:
        """The same deal is put again. It keeps its id, so that a yes to either telling of it counts."""
        turn, first = self.turn, self.offers[0]
        # A caller may have nothing but the keypad, and has by now heard the offer twice.
        first.chosen_by = None if turn.spoken else earlier.chosen_by
        first.needs_plain_yes |= earlier.needs_plain_yes
        if earlier.is_live(turn.now):
            first.id = earlier.id
        led_nowhere = turn.is_read and not any(turn.parts) and "repeat" not in turn.replies
        if led_nowhere:
            turn.understood = False
            turn.say("need_plain_answer", again=turn.conversation.misunderstandings > 0)

    @property
    def _notes(self) -> list[str]:
        return [note for _, outcome in self.items for note in outcome.notes.values()]

    def _is_only_sympathy(self) -> bool:
        return len(self.turn.parts) == 1 and self.turn.replies in (["sympathy"], ["condolence"], ["apology"])

    def _itemise(self) -> None:
        turn, said = self.turn, "\n".join(self.turn.parts)
        turn.parts += [
            note for note in self._notes if note not in said
        ]  # an answer may have told of a disruption
        if len(self.items) == 1:
            turn.parts.append(self.items[0][1].text)
            return
        amount, currency = total_of(self.offers)
        turn.say("items", items=[outcome.text for _, outcome in self.items], amount=amount, currency=currency)
        charges = [e for offer in self.offers for e in getattr(offer.write, "payments", ()) if e.amount > 0]
        # Where refunds or other methods are part of the total, say what each card is charged.
        for card in turn.customer.payment_methods if turn.customer else ():
            charged = sum(entry.amount for entry in charges if entry.method == card.id)
            if card.form == "card" and charged not in (0, amount):
                turn.say("card_total", method=card, amount=charged, currency=currency)

    def _ask(self, request: CustomerRequest, reply: str) -> None:
        turn = self.turn
        turn.parts.append(self._about(request, reply))
        request.question, turn.conversation.asking = OpenQuestion(field=INTENT, options=[Option()]), INTENT
        turn.topic = turn.project.routines[request.routine].topic

    def _about(self, request: CustomerRequest, reply: str) -> str:
        topic = self.turn.word("topic", request.routine)
        is_own = self.turn.records.trip(request.booking)  # any other code is only a model's word
        is_other = reply == "queued" and is_own and request.booking != self.offers[0].booking
        return self.turn.word(reply, topic=f"{topic} ({request.booking})" if is_other else topic)
