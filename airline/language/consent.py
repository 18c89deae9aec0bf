"""Does a reply accept an offer, and what does it ask for next?

Similarity cannot tell "cancel it" from "don't cancel it", so nothing here is learned.
"""

import datetime as dt
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from airline.domain.terms import Terms
from airline.language.agreement import agrees
from airline.language.language import Language
from airline.language.reading import Reading, read
from airline.language.sequel import LINKS, is_separate
from airline.language.text import units
from airline.language.tokens import Names
from airline.language.typos import respelled

_MOST_CUTS = 16  # each one reads the message again


@dataclass(frozen=True)
class Consent:
    rest: str = ""  # the separate request that follows the yes


def read_consent(
    reading: Reading,
    language: Language,
    names: Names,
    terms: Sequence[Terms],
    today: dt.date,
    *,
    needs_plain_yes: bool,
) -> Consent | None:
    """`terms` has an entry for each write of the offer. `needs_plain_yes`: its reply also said something else."""
    text = reading.text

    def accepts(words: str, *, plainly: bool) -> bool:
        words = respelled(words, language)
        if _only_sounds_like_consent(words, language):
            return False
        reply = reading if words == text else read(words, language, names)
        return agrees(reply, language, terms, today, plainly=plainly)

    if not terms:
        return None
    if accepts(text, plainly=needs_plain_yes):
        return Consent()
    for cut in reversed(list(_cuts(reading))[:_MOST_CUTS]):
        before, after = Reading(text, reading.tokens[:cut]), Reading(text, reading.tokens[cut:])
        # "Right, and …" or "Ok, and can I …?" may only be moving on.
        plainly = needs_plain_yes or after.is_question or not before.has("agree")
        is_own_request = is_separate(after, names, terms, new_sentence=before.tokens[-1].has("stop"))
        if is_own_request and accepts(before.words, plainly=plainly):
            start = next(token.start for token in after.tokens if not token.has("pause", *LINKS))
            return Consent(text[start:])
    return None


def _only_sounds_like_consent(words: str, language: Language) -> bool:
    """ "Yeah, right" is "yeah right"."""
    unbroken = units(words.replace(",", " ").rstrip(".! "))
    length, tags = language.vocabulary.longest(unbroken, 0)
    return length == len(unbroken) and "not_consent" in tags


def _cuts(reading: Reading) -> Iterator[int]:
    """Where a second request may begin. A link goes with what follows it."""
    follows_link = reading.tokens[0].has(*LINKS) if reading.tokens else False
    for position, (before, token) in enumerate(pairwise(reading.tokens), 1):
        if token.has("pause"):
            continue
        opens_with_link = token.has(*LINKS) and not before.has("leads_on")
        if (before.has("pause") or opens_with_link) and not follows_link:
            yield position
        follows_link = token.has(*LINKS)
