"""A stretch of a message, cut into clauses that ask for something, deny it, or only tell a story."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from airline.language.language import Language
from airline.language.reading import DETAILS, Reading, read
from airline.language.tags import Tag, TagGroup
from airline.language.tokens import Token

_WISHES: TagGroup = (
    "address",
    "about",
    "want",
    "instead",
    "go",
    "cabin_step",
    "flight_cue",
    "proceed",
    "form",
)
_SMALL: TagGroup = (
    *("filler", "glue", "article", "role", "of", "at"),
    *("want", "courtesy", "pause", "day_prefix", "neutral"),
)
_OF_SUBSTANCE: TagGroup = ("thing", "about", "other_thing", *DETAILS)


@dataclass(eq=False)
class Clause(Reading):
    """Its tokens count as negated through the whole reach of a "not", and not only next to it."""

    is_joined: bool = False  # to the clause before, by "and" or "also"
    explains: bool = False  # it opens with "because"
    contrasts: bool = False  # it opens with "but" or "so"
    sentence: int = 0
    asks: bool = False  # it is part of a question
    marks_follow: bool = False

    @property
    def is_story(self) -> bool:
        """ "I have the dentist on Thursday": its days and places may be anything."""
        if self.explains:
            return not self.has("about")
        if self.has(*_WISHES):
            return False
        return self.has("relative", "bereaved") or bool(self.unknown)

    @property
    def start(self) -> int:
        return self.tokens[0].start

    def before(self, token: Token) -> tuple[Token, ...]:
        return self.tokens[: self.tokens.index(token)]

    def after(self, token: Token) -> tuple[Token, ...]:
        return self.tokens[self.tokens.index(token) + 1 :]

    def word_before(self, token: Token) -> Token | None:
        """The nearest word of substance."""
        return _first_of_substance(reversed(self.before(token)))

    def word_after(self, token: Token) -> Token | None:
        return _first_of_substance(self.after(token))

    def words_beside(self, token: Token) -> list[Token]:
        return [word for word in (self.word_before(token), self.word_after(token)) if word]

    def opens_with(self, token: Token) -> bool:
        """Nothing but small words and words of wanting come before it."""
        return all(t.has(*_SMALL, *_WISHES, "agree", "self") for t in self.before(token))

    def object_of(self, verb: Token) -> Token | None:
        return self.word_before(verb) if self.marks_follow else self.word_after(verb)


def _first_of_substance(tokens: Iterable[Token]) -> Token | None:
    return next((token for token in tokens if token.has(*_OF_SUBSTANCE) or not token.has(*_SMALL)), None)


@dataclass(eq=False)
class Passage(Reading):
    clauses: tuple[Clause, ...] = ()

    def part(self, clauses: Collection[Clause]) -> "Passage":
        return _passage(self.text, clauses)

    def clauses_with(self, *tags: Tag) -> list[Clause]:
        return [clause for clause in self.clauses if clause.has(*tags)]

    def without(self, other: "Passage") -> "Passage":
        return self.part([clause for clause in self.clauses if clause not in other.clauses])

    @cached_property
    def _clause_at(self) -> dict[int, Clause]:
        return {token.start: clause for clause in self.clauses for token in clause.tokens}

    def clause_of(self, token: Token) -> Clause:
        return self._clause_at[token.start]

    def wished(self, *tags: Tag) -> list[Token]:
        """Neither denied nor part of a story."""
        return [token for token in self.find(*tags) if not self.clause_of(token).is_story]

    def is_placed(self, token: Token) -> bool:
        """Is it plain what this detail is for? Not in "I need to be at the dentist's on Friday"."""
        clause = self.clause_of(token)
        if clause.is_story:
            return False
        before, after = clause.word_before(token), clause.word_after(token)
        if after and any(t.has("role") for t in clause.after(token) if t.start < after.start):
            after = None  # in "on the 12th for Sarah", Sarah starts something else
        if token.role == "to" and not clause.marks_follow:
            before = None  # the "to" says what it is for
        unknown = clause.unknown
        return before not in unknown and after not in unknown


def word_by_word(reading: Reading, language: Language) -> Reading:
    """A phrase that is listed only as a yes or as none, such as "cancel one", may still ask for something."""
    if not reading.mentions("not_consent", "deed"):
        return reading
    tokens = []
    for token in reading.tokens:
        is_only_listed = token.tags.keys() == {"not_consent"} or token.tags == {"deed": "bags"}
        if not is_only_listed or " " not in token.text:
            tokens.append(token)
            continue
        for word in re.finditer(r"\S+", token.text):
            start, parts = token.start + word.start(), read(word[0], language).tokens
            tokens += [
                replace(t, start=start + t.start, end=start + t.end, negated=token.negated) for t in parts
            ]
    return Reading(reading.text, tuple(tokens))


def passage_of(reading: Reading, *, marks_follow: bool) -> Passage:
    clauses = []
    may_deny = reading.mentions("negation", "unable", "no", "kept", "abandon")
    for number, sentence in enumerate(reading.split("stop")):
        asks = sentence.is_question
        for tokens, link in _cut(sentence.tokens):
            clause = Clause(
                reading.text,
                tuple(_with_denials(tokens, marks_follow) if may_deny else tokens),
                is_joined=link is not None and link.has("joiner"),
                explains=link is not None and link.has("because"),
                contrasts=link is not None and link.has("turn") and not link.has("because"),
                sentence=number,
                asks=asks,
                marks_follow=marks_follow,
            )
            clauses.append(clause)
    return _passage(reading.text, clauses)


def _passage(text: str, clauses: Collection[Clause]) -> Passage:
    return Passage(text, tuple([token for clause in clauses for token in clause.tokens]), tuple(clauses))


def _cut(tokens: tuple[Token, ...]) -> Iterator[tuple[list[Token], Token | None]]:
    """Each clause, with the word that links it to the one before."""
    run: list[Token] = []
    link = None
    for token in tokens:
        if token.has("pause") and not _is_within_clause(token, run):
            if run:
                yield [*run, token], link
                run, link = [], None
        elif token.has("joiner", "turn"):
            if run:
                yield run, link
            link = token if run or not link else link
            run = [token] if token.has("me", "also") else []  # "and I" says who, too
        else:
            run.append(token)
    if run:
        yield run, link


def _is_within_clause(mark: Token, before: list[Token]) -> bool:
    """As in "ORD-LGA" and "Miami: move it"."""
    if not before:
        return False
    if mark.text in ("-", "/"):
        return before[-1].end == mark.start
    return mark.text in (":", "—") and len(before) <= 3


def _with_denials(tokens: list[Token], marks_follow: bool) -> list[Token]:
    """ "Not" reaches to the end of its clause, or in Japanese to its start. "Stays as it is" covers all of it."""
    ordered = tokens[::-1] if marks_follow else tokens
    words = [token for token in ordered if not token.has("pause")]
    ends_in_not = len(words) > 1 and words[-1].has("negation")  # as in "отменять не надо"
    denying = ends_in_not or _leaves_alone(tokens) or _rules_out_a_day(tokens)
    replaced: list[Token] = []  # from "instead of" on
    marked = []
    for token in ordered:
        if len(replaced) > 1 and token.has("command", "requests", "proceed", "want") and not marks_follow:
            denying, replaced = False, []
        elif replaced or (token.has("in_place_of") and not denying):
            replaced.append(token)
        is_denied = denying and not token.has("pause", "musing")
        marked.append(replace(token, negated=True) if is_denied else token)
        if token.has("negation", "unable") or _is_no_before_a_noun(token, tokens):
            denying = True
    return marked[::-1] if marks_follow else marked


def _rules_out_a_day(tokens: list[Token]) -> bool:
    """ "Thursday I can't" and "the 5th doesn't work" name the day before they deny it."""
    nots = [n for n, token in enumerate(tokens) if token.has("negation", "unable")]
    if not nots or any(token.has("about", "thing", "go") for token in tokens[: nots[0]]):
        return False
    says_no_more = all(t.has("suits", "pause", "filler", "for_me") for t in tokens[nots[0] + 1 :])
    return says_no_more and any(token.has("day", "ordinal") for token in tokens[: nots[0]])


def _leaves_alone(tokens: list[Token]) -> bool:
    """ "Leave the return as it is" gives up nothing but the return."""
    if any(token.has("kept") for token in tokens):
        return True
    names_a_part = any(token.has("leg", "place") for token in tokens)
    return names_a_part and any(token.has("abandon") for token in tokens)


def _is_no_before_a_noun(token: Token, tokens: list[Token]) -> bool:
    """ "No upgrade needed", unlike "no, upgrade it"."""
    if token.text.casefold() != "no" or token is tokens[-1]:
        return False
    following = tokens[tokens.index(token) + 1]
    return following.has("cabin_step", "seat_kind", "bag", "insurance", "about") and not following.has(
        "proceed"
    )
