"""Find the action that one clause asks for. A cue in the words proposes a routine, and the classifier must back it."""

from airline.dialogue.turn import Turn
from airline.language.reading import DETAILS
from airline.language.tags import TagGroup
from airline.project import Routine
from airline.reader.bookings import describes, named_passengers, upcoming_trips
from airline.reader.cabins import describes_a_person
from airline.reader.party import is_a_name
from airline.reader.passage import Clause, Passage
from airline.reader.products import asks_for_extra
from airline.reader.routine_names import CANCEL, CHANGE, EXTRAS, LOST_BAGGAGE, SALES
from airline.reader.scoring import Scorer, Scores, are_siblings
from airline.reader.telling import asks_outright, only_mentions
from airline.reader.thresholds import BACKED, FIRST_CHOICE, SPELLED_OUT, UNBACKED

NOT_A_FLIGHT: TagGroup = (
    "other_thing",
    "insurance",
    "address_word",
    "account",
    "seat_kind",
    "bag",
    "special_item",
)
_NOT_A_PART: TagGroup = (*NOT_A_FLIGHT, "seat", "day", "time", "name_cue", "hypothetical")
OF_A_MISSING_BAG: TagGroup = (
    *("mislaid", "damaged", "negation", "unable", "arrive"),
    *("deliver", "report", "address", "address_cue"),
)


def action_of(scorer: Scorer, clause: Clause) -> Routine | None:
    routines, whole = scorer.turn.project.routines, scorer.passage
    if asks_for_extra(clause):
        return routines.get(EXTRAS)
    if cancels_a_part(scorer.turn, whole, clause):
        return routines.get(CANCEL)
    is_shifted = any(token.is_about("change") for token in clause.find("day")) and not clause.unknown
    if is_shifted or (clause.has("fare") and clause.has("cabin_step")):
        return routines.get(CHANGE)
    matching = [r for r in routines.values() if r.file.cues and clause.matches(r.file.cues)]
    cued = [routine for routine in matching if not _is_false_cue(routine, clause, whole)]
    if cued and _asks_about_an_effect(clause):
        return None
    if cued and len(whole.clauses) > 1:
        cued = [routine for routine in cued if not _is_an_aside(routine, clause, whole)]
        if not cued:
            return None
    if not cued:
        return _unnamed_action_of(scorer, clause)
    routine = _likeliest(scorer, clause, cued)
    if routine.name == CANCEL and _is_refund_of_a_trip(scorer.turn, clause):
        return routine
    return routine if _is_backed(scorer, clause, routine) else None


def _is_refund_of_a_trip(turn: Turn, clause: Clause) -> bool:
    """ "And my money back for Miami", where Miami is booked."""
    flights = [flight for trip in upcoming_trips(turn) for flight in trip.flights]
    is_booked = any(describes(place, flights, turn.now) for place in clause.find("place"))
    is_bare = (
        not clause.asks and not clause.has(*NOT_A_FLIGHT, "money") and not clause.is_about("status", "seat")
    )
    return is_booked and is_bare and clause.has_value("form", "refund") and len(clause.unknown) < 2


def _asks_about_an_effect(clause: Clause) -> bool:
    """ "Does that change my seat?" asks for no change."""
    if not clause.asks or len(clause.tokens) < 3:
        return False
    first, subject, verb = clause.tokens[:3]
    is_pronoun = subject.has("filler") and not subject.has("self", "we", "own", "article", "day_prefix")
    return first.has("modal") and is_pronoun and verb.has("about") and not verb.has("thing", "bag")


def _is_an_aside(routine: Routine, clause: Clause, whole: Passage) -> bool:
    """It only mentions the action, while another clause asks for something."""
    if routine.name == LOST_BAGGAGE:  # "I swapped suitcases, so add a bag"
        is_mentioned = whole.has("adding") and not (
            clause.asks or clause.has("adding") or whole.mentions(*OF_A_MISSING_BAG)
        )
    elif routine.name == CHANGE and clause.only("cabin", "agree"):  # "economy is fine"
        is_mentioned = clause.has("agree") and whole.mentions("negation", "no")
    else:
        is_mentioned = only_mentions(whole, clause, routine)
    if not is_mentioned:
        return False
    others = [other for other in whole.clauses if other is not clause and other.has("about", *DETAILS)]
    return any(asks_outright(whole, other) or other.has("seat") for other in others)


def cancels_a_part(turn: Turn, whole: Passage, clause: Clause) -> bool:
    """ "Remove Luis", "take my wife off the booking", "cancel one direction"."""
    cancels = clause.is_about("cancel")
    is_given_up = cancels or clause.has("remove") or (clause.has("taken_off") and clause.has("go"))
    if not is_given_up or clause.has(*_NOT_A_PART) or clause.is_about("seat"):
        return False
    unknown = [token for token in clause.unknown if not is_a_name(token, turn.trips)]
    if cancels and len(unknown) > 1:
        return False
    parties = [trip for trip in turn.trips if len(trip.booking.passengers) > 1]
    is_named = any(named_passengers(whole.part([clause]), trip) for trip in parties)
    if is_named or (parties and clause.has("relative", "one_person")):
        return True
    has_directions = any(len(trip.legs) > 1 for trip in turn.trips)
    is_one_way = clause.has("partial", "one_direction")
    return cancels and has_directions and is_one_way and not clause.unknown


def _is_false_cue(routine: Routine, clause: Clause, whole: Passage) -> bool:
    if routine.name == CHANGE:  # "my business flight was cancelled", "my business partner"
        if not clause.is_about("change") and any(describes_a_person(clause, t) for t in clause.find("cabin")):
            return True
        return clause.has("disrupted") and not clause.has("about", "want", "form", "go")
    if routine.name == EXTRAS:  # only `asks_for_extra` finds those
        return True
    if routine.topic == "account":  # "use the card with a balance"
        return clause.has("method") and clause.has("go") and not clause.asks
    if routine.topic == "seat":  # "cancel the outbound, we still want our seats home"
        return whole.is_about("cancel") and not clause.has("seat", "seat_kind", "assistance", "adding")
    return False


def _likeliest(scorer: Scorer, clause: Clause, cued: list[Routine]) -> Routine:
    """The clause counts double the message. A claim for a bag takes in the search for it."""
    scores = scorer.score([clause])
    best = max(cued, key=lambda routine: scores.get(routine, 0) + scorer.scores.get(routine, 0) / 2)
    wider = [
        r for r in cued if r.topic == "baggage" and are_siblings(r, best) and best.name in r.file.absorbs
    ]
    return wider[0] if wider else best


def _is_backed(scorer: Scorer, clause: Clause, routine: Routine) -> bool:
    if routine.file.answers_only and not (clause.asks or clause.has("want")):
        return False
    scores = scorer.score([clause])
    shares = _share_of(routine, scores), _share_of(routine, scorer.scores)
    if not _sounds_like_a_request(clause):
        return min(shares) >= BACKED
    if _is_spelled_out(clause, scorer.passage):
        return max(shares) >= SPELLED_OUT
    return max(shares) >= (FIRST_CHOICE if routine is next(iter(scores)) else BACKED)


def _share_of(routine: Routine, scores: Scores) -> float:
    """The routines for a missing bag count together."""
    if routine.topic != "baggage":
        return scores.get(routine, 0)
    return sum(probability for other, probability in scores.items() if other.topic == "baggage")


def _sounds_like_a_request(clause: Clause) -> bool:
    """Not "it's her birthday", which only mentions a cue."""
    if clause.asks or clause.has("about", "want", "go", "form", "seat", "address", "adding", "instead"):
        return True
    return any(cabin.role == "to" or not clause.unknown for cabin in clause.find("cabin"))


def _is_spelled_out(clause: Clause, whole: Passage) -> bool:
    """ "Move it to the 4th" and "how much is business?" need little help from the classifier."""
    if clause.asks:
        return (clause.has("price") and clause.has("cabin")) or clause.only("polite", "about", "asks")
    if clause.has("cabin") and not clause.unknown:
        return True
    has_detail = clause.has("day", "time", "seat", "code") or (clause.is_joined and whole.has("code"))
    return clause.has("about", "form") and has_detail


def _unnamed_action_of(scorer: Scorer, clause: Clause) -> Routine | None:
    """ "The 7am on Friday" names no action, but beside another request it must not be lost."""
    turn, whole = scorer.turn, scorer.passage
    others = [other for other in whole.clauses if other is not clause and _may_be_a_request(other)]
    adds_to_offer = turn.open_offers and whole.has("also")
    if not others and not adds_to_offer:
        return None
    flights = [flight for trip in turn.trips for flight in trip.flights]
    is_new_time = any(
        not describes(token, flights, turn.now) for token in clause.find("day", "ordinal", "time")
    )
    is_listed = whole.has("also") or any(other.is_joined for other in (*others, clause))
    wants_something = is_listed and (clause.asks or clause.has("want", "go")) and clause.has(*DETAILS)
    wants_new_time = is_new_time and not clause.is_story
    if not wants_something and not wants_new_time:
        return None
    best, probability = scorer.best_of(scorer.score([clause]))
    if best.file.needs_cue and probability >= UNBACKED:
        return best
    if not (is_new_time and is_listed) or scorer.best.name == SALES:
        return None
    is_beside_extra = others and all(other.has("seat", "bag") or other.is_about("seat") for other in others)
    goes_home = clause.has("go") and clause.has("home")
    is_like_a_change = goes_home or (best.name == CHANGE and probability >= BACKED)
    return turn.project.routines.get(CHANGE) if is_beside_extra or is_like_a_change else None


def _may_be_a_request(clause: Clause) -> bool:
    return clause.has("about", "seat", "address", "account") or clause.has_value("form", "refund")
