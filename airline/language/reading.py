"""A message, read: its tokens, with what is negated and what is a from or a to."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from airline.language.dates import MOST_DAYS, Day
from airline.language.grammar import combine
from airline.language.language import Language
from airline.language.tags import Tag, TagGroup
from airline.language.tokens import Names, Token, tokenize

# Tags of words that only hold a sentence together.
SMALL_WORDS: TagGroup = (
    "pause",
    "filler",
    "glue",
    "want",
    "thing",
    "courtesy",
    "thanks",
    "greeting",
    "role",
    "joiner",
)
# Tags of things that a request can be about.
DETAILS: TagGroup = (
    *("code", "flight", "day", "time", "place", "leg", "cabin", "cabin_step", "quality", "direction"),
    *("form", "method", "brand", "card", "reason", "position", "ordinal", "digits", "other"),
    *("seat", "seat_kind", "assistance", "insurance"),
)
# Tags that matter to one reader alone. To the others, a word with nothing more is still unknown.
_NARROW: set[Tag] = {
    *("maybe_code", "carrier", "own", "recalls", "praise", "content", "suits", "thanked_for", "of_payment"),
    *("several", "caveat", "hedge", "leading", "requests", "enquires", "mislaid", "paying", "aside"),
    *("own_plans", "trip", "language", "language_cue", "too", "alternative", "compliment", "shifts"),
    *("summons", "complains", "grievance", "narrates", "whole_party"),
}
_SEE_THROUGH: TagGroup = ("filler", "glue", "want", "flight_cue", "booking_cue", "article")


@dataclass(eq=False)
class Reading:
    text: str
    tokens: tuple[Token, ...]
    _affirmed: set[Tag] = field(init=False, repr=False)  # the tags of the tokens that are not negated
    _negated: set[Tag] = field(init=False, repr=False)  # and of those that are

    def __post_init__(self) -> None:
        self._affirmed, self._negated = set(), set()
        for token in self.tokens:
            (self._negated if token.negated else self._affirmed).update(token.tags)

    def find(self, *tags: Tag) -> list[Token]:
        """The tokens with any of these tags that are not negated."""
        if self._affirmed.isdisjoint(tags):
            return []
        return [token for token in self.tokens if not (token.negated or token.tags.keys().isdisjoint(tags))]

    def denied(self, *tags: Tag) -> list[Token]:
        if self._negated.isdisjoint(tags):
            return []
        return [token for token in self.tokens if token.negated and token.has(*tags)]

    def has(self, *tags: Tag) -> bool:
        return not self._affirmed.isdisjoint(tags)

    def mentions(self, *tags: Tag) -> bool:
        """Negated or not."""
        return not (self._affirmed.isdisjoint(tags) and self._negated.isdisjoint(tags))

    def values(self, tag: Tag) -> list[Any]:
        if tag not in self._affirmed:
            return []
        return [token.tags[tag] for token in self.tokens if tag in token.tags and not token.negated]

    def has_value(self, tag: Tag, *values: str) -> bool:
        return any(value in values for value in self.values(tag))

    def is_about(self, *topics: str) -> bool:
        """Does a word name one of these topics, as "cancel" or "suitcase" does?"""
        return self.has_value("about", *topics)

    def matches(self, cues: Collection[str]) -> bool:
        """A routine's cue is a tag, or `tag.value`."""
        for cue in cues:
            tag, _, value = cue.partition(".")
            if tag in self._affirmed and (not value or value in map(str, self.values(tag))):
                return True
        return False

    def count_of(self, tag: Tag) -> int | None:
        """The number that stands nearest to a word with this tag, within its clause."""
        for clause in reversed(list(self.split("pause", "joiner"))):
            words = [n for n, token in enumerate(clause.tokens) if token.has(tag)]
            numbers = [n for n, token in enumerate(clause.tokens) if _is_a_count(token)]
            distance, nearest = min(
                ((abs(n - word), n) for n in numbers for word in words), default=(0, None)
            )
            if nearest is not None and distance <= 3:
                return int(clause.tokens[nearest].tags["number"])
        return None

    def only(self, *tags: Tag) -> bool:
        """Does it hold one of these tags, and beside them nothing but small words?"""
        return self.has(*tags) and all(_is_just(token, tags) for token in self.tokens)

    @property
    def unknown(self) -> list[Token]:
        return [token for token in self.tokens if token.tags.keys() <= _NARROW]

    @property
    def is_question(self) -> bool:
        if self.has("question"):
            return True
        return self.mentions("asks") and any(clause.tokens[0].has("asks") for clause in self.split("pause"))

    def split(self, *tags: Tag) -> Iterator["Reading"]:
        """The stretches between tokens with these tags, each with the punctuation that ends it."""
        run: list[Token] = []
        for token in self.tokens:
            if not token.has(*tags):
                run.append(token)
            elif run:
                yield Reading(self.text, (*run, token) if token.has("pause") else tuple(run))
                run = []
        if run:
            yield self if len(run) == len(self.tokens) else Reading(self.text, tuple(run))

    @property
    def words(self) -> str:
        return self.text[self.tokens[0].start : self.tokens[-1].end] if self.tokens else ""


def _is_a_count(token: Token) -> bool:
    return "number" in token.tags and token.tags["number"] < 100 and not token.negated


def _is_just(token: Token, tags: TagGroup) -> bool:
    if token.has("about") and "about" not in tags:
        return False
    return token.has(*tags) or (token.has(*SMALL_WORDS) and not token.has("form", "reason", "urgent"))


def read(text: str, language: Language, names: Names = Names()) -> Reading:  # noqa: B008
    tokens = combine(tokenize(text, language, names), text)
    _settle_yes_or_no(tokens)
    _settle_shifts(tokens)
    # In Japanese, "not", "from" and "to" come after the word that they are about.
    ordered = tokens[::-1] if language.marks_follow else tokens
    for position, token in enumerate(ordered):
        if "role" in token.tags and (target := _first_content(_after(ordered, position))):
            target.role = token.tags["role"]
            if language.marks_follow and (day := _day_of(target, _after(ordered, position))):
                day.role = target.role
        token.role = token.tags.get("heading", token.role)
        if "negation" in token.tags and (
            target := _first_content(_after(ordered, position), "role", "thing")
        ):
            target.negated = True
    if not language.marks_follow:
        # "Refund, no credit", but not the correction "no credit please" at the start of a message.
        for token, following in pairwise(tokens[1:]):
            if "no" in token.tags and "form" in following.tags:
                following.negated = True
    return Reading(text, tuple(tokens))


def _after(tokens: list[Token], position: int) -> list[Token]:
    """Those within the reach of a "not", a "from" or a "to"."""
    return tokens[position + 1 : position + 8]


def _settle_yes_or_no(tokens: list[Token]) -> None:
    """Like "I'm fine", a `yes_or_no` word agrees beside a plain yes or an order, and alone it declines.

    An `opening_no` always declines. Both mean something else in the middle of a clause.
    """
    for position, token in enumerate(tokens):
        if not token.has("yes_or_no", "opening_no"):
            continue
        if position == 0 or tokens[position - 1].has("pause", "no", "plain_yes", "proceed"):
            agrees = token.has("yes_or_no") and any(other.has("plain_yes", "proceed") for other in tokens)
            token.tags = {"agree": True} if agrees else {"no": True}


def _settle_shifts(tokens: list[Token]) -> None:
    """In "postpone my Chicago trip by a week", a word earlier in the sentence says which way.

    "Two days before" becomes such a shift too, where a day follows it.
    """
    way, verb = None, None
    for position, token in enumerate(tokens):
        tags = token.tags
        if "stop" in tags:
            way, verb = None, None
        elif "direction" in tags or "shifts" in tags:
            way = tags.get("direction") or tags["shifts"]
            is_noun = position > 0 and tokens[position - 1].has("determiner")  # "the delay"
            verb = token if "shifts" in tags and not is_noun else None
        elif "offset" in tags:
            if any(other.has("day", "ordinal") for other in tokens[position + 1 : position + 3]):
                token.tags = {"day": Day(from_booked=tags["offset"])}
        elif way and "shift" in tags and tags["shift"] < MOST_DAYS:
            token.tags = {"day": Day(from_booked=way * tags["shift"])}
            if verb:
                verb.tags = verb.tags | {"about": "change"}


def _day_of(target: Token, earlier: list[Token]) -> Token | None:
    """A mark that follows "Friday's 3pm" is about the day as well as the time."""
    rest = (token for token in earlier if token.start < target.start and not token.has("of"))
    day = next(rest, None)
    return day if day and day.has("day") and target.has("time", "flight", "quality") else None


def _first_content(tokens: list[Token], *also_through: Tag) -> Token | None:
    for token in tokens:
        if token.has("about", "person", *DETAILS) or not token.has(*_SEE_THROUGH, *also_through):
            return None if token.has("pause") else token
    return None
