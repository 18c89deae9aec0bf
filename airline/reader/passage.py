"""A stretch of a message, cut into clauses that ask for something, deny it, or only tell a story."""

import re
from collections.abc import Collection, Iterator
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
    "filler",
    "glue",
    "article",
    "role",
    "of",
    "at",
    "want",
    "courtesy",
    "pause",
    "day_prefix",
    "neutral",
)


@dataclass(eq=False)
class Clause(Reading):
    """Its tokens count as negated through the whole reach of a "not", and not only next to it."""

    is_joined: bool = False  # to the clause before, by "and" or "also"
    explains: bool = False  # it opens with "because"
    sentence: int = 0
    asks: bool = False  # it is part of a question
    marks_follow: bool = False

    @property
    def is_story(self) -> bool:
        """ "I have the dentist on Thursday": its days and places may be anything."""
        return (
            not self.has("about")
            if self.explains
            else bool(self.unknown or self.has("relative", "bereaved")) and not self.has(*_WISHES)
        )

    def neighbour(self, token: Token, step: int) -> Token | None:
        """The nearest word of substance after a token (1), or before it (-1)."""
        onward = self.tokens[self.tokens.index(token) :: step][1:]
        return next(
            (t for t in onward if t.has("thing", "about", "other_thing", *DETAILS) or not t.has(*_SMALL)),
            None,
        )

    def opens_with(self, token: Token) -> bool:
        """Nothing but small words and words of wanting come before it."""
        return all(t.has(*_SMALL, *_WISHES, "agree", "self") for t in self.tokens if t.start < token.start)

    def object_of(self, verb: Token) -> Token | None:
        return self.neighbour(verb, -1 if self.marks_follow else 1)


@dataclass(eq=False)
class Passage(Reading):
    clauses: tuple[Clause, ...] = ()

    def part(self, clauses: Collection[Clause]) -> "Passage":
        return _passage(self.text, clauses)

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
        before, after = (clause.neighbour(token, step) for step in (-1, 1))
        # In "on the 12th for Sarah", Sarah starts something else.
        after = (
            None
            if after and any(t.has("role") and token.end <= t.start < after.start for t in clause.tokens)
            else after
        )
        beside = [after] if token.role == "to" and not clause.marks_follow else [before, after]
        return not clause.is_story and not any(other in clause.unknown for other in beside)


def word_by_word(reading: Reading, language: Language) -> Reading:
    """A phrase that is listed only as being no yes, such as "cancel one", may still ask for something."""
    if not reading.mentions("not_consent"):
        return reading
    tokens = []
    for token in reading.tokens:
        if token.tags.keys() != {"not_consent"} or " " not in token.text:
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
            is_joined, explains = (link is not None and link.has(tag) for tag in ("joiner", "because"))
            denying = tuple(_with_denials(tokens, marks_follow) if may_deny else tokens)
            clauses.append(Clause(reading.text, denying, is_joined, explains, number, asks, marks_follow))
    return _passage(reading.text, clauses)


def _passage(text: str, clauses: Collection[Clause]) -> Passage:
    return Passage(text, tuple([token for clause in clauses for token in clause.tokens]), tuple(clauses))


def _cut(tokens: tuple[Token, ...]) -> Iterator[tuple[list[Token], Token | None]]:
    """Each clause, with the word that links it to the one before."""
    run: list[Token] = []
    link = None
    for token in tokens:
        # As in "ORD-LGA" and "Miami: move it".
        is_inside = run and (
            run[-1].end == token.start if token.text in "-/" else token.text in ":—" and len(run) <= 3
        )
        if token.has("pause") and not is_inside:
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


def _with_denials(tokens: list[Token], marks_follow: bool) -> list[Token]:
    """ "Not" reaches to the end of its clause, or in Japanese to its start. "Stays as it is" covers all of it."""
    ordered = tokens[::-1] if marks_follow else tokens
    words = [token for token in ordered if not token.has("pause")]
    ends_in_not = len(words) > 1 and words[-1].has("negation")  # as in "отменять не надо"
    denying, marked = ends_in_not or any(token.has("kept") for token in tokens) or _leaves_alone(tokens), []
    for token in ordered:
        marked.append(replace(token, negated=True) if denying and not token.has("pause", "musing") else token)
        # "No upgrade needed", unlike "no, upgrade it".
        denying = (
            denying
            or token.has("negation", "unable")
            or (token.text.casefold() == "no" and not token.has("negation") and _opens_noun(token, tokens))
        )
    return marked[::-1] if marks_follow else marked


def _leaves_alone(tokens: list[Token]) -> bool:
    """ "Leave the return as it is" gives up nothing but the return."""
    return any(token.has("abandon") for token in tokens) and any(
        token.has("leg", "place") for token in tokens
    )


def _opens_noun(no: Token, tokens: list[Token]) -> bool:
    following = tokens[tokens.index(no) + 1 :]
    return (
        bool(following)
        and following[0].has("cabin_step", "seat_kind", "bag", "insurance", "about")
        and not following[0].has("proceed")
    )
