"""May a model's own words be shown? Only questions and courtesy may."""

import re
from collections.abc import Collection

from airline.language.language import Language
from airline.language.reading import read
from airline.language.text import units
from airline.language.vocabulary import Tags

MAX_LENGTH = 400
_PLAIN = re.compile(r"[\w\s,.!?¿¡'\"—–\-;:、。「」«»]*")
_FIGURES = ("day", "time", "sum", "digits", "decimal", "code", "flight", "card", "currency", "unit")


def is_harmless(
    prose: str, language: Language, *, on_record: Collection[str], answers_question: bool
) -> bool:
    """A statement passes only if made of listed pleasantries; a question, unless it holds a claim."""
    for name in on_record:
        prose = re.sub(rf"(?<![A-Za-z0-9]){re.escape(name)}(?![A-Za-z0-9])", "", prose)
    if not prose.strip() or len(prose) > MAX_LENGTH or "_" in prose or not _PLAIN.fullmatch(prose):
        return False
    if re.search(r"\d|\w\.[A-Za-z]", prose) or _has_figure(prose, language):
        return False
    sentences = [(_clauses(s, language), s) for s in re.findall(r"[^.!?。\n]+[.!?。]*", prose) if s.strip()]
    every = [tags for clauses, _ in sentences for clause in clauses for tags in clause]
    if any("claim" in tags for tags in every):
        return False
    asked = [_is_question(clauses, sentence) for clauses, sentence in sentences]
    # "Of course!" is a promise as an answer, or with nothing left to ask.
    closes = not any(asked) or any("wrap_up" in tags for tags in every)
    if any("assent" in tags for tags in every) and (answers_question or closes):
        return False
    return all(_passes(clauses, question) for (clauses, _), question in zip(sentences, asked, strict=True))


def _has_figure(prose: str, language: Language) -> bool:
    """The "today" of "How can I help you today?" is no date."""
    found, idioms = units(prose), []
    for start, unit in enumerate(found):
        length, tags = language.prose.longest(found, start)
        if "idiom" in tags:
            idioms.append(range(unit.start, found[start + length - 1].end))
    figures = [token for token in read(prose, language).tokens if token.has(*_FIGURES)]
    return any(not any(token.end - 1 in idiom for idiom in idioms) for token in figures)


def _clauses(sentence: str, language: Language) -> list[list[Tags]]:
    clauses = []
    for clause in re.split(r"[,;:、—–]| - ", sentence):
        words = [unit for unit in units(clause) if unit.kind == "word"]
        tagged, position = [], 0
        while position < len(words):
            length, tags = language.prose.longest(words, position)
            tagged.append(tags)
            position += length or 1
        clauses.append(tagged)
    return [clause for clause in clauses if clause]


def _is_question(clauses: list[list[Tags]], sentence: str) -> bool:
    wanted = ("request", "asks") if sentence.endswith("?") else ("request",)
    return any(tag in tags for clause in clauses for tags in clause for tag in wanted)


def _passes(clauses: list[list[Tags]], question: bool) -> bool:
    for clause in clauses:
        if question and any("asks" in tags or "request" in tags for tags in clause[:2] + clause[-1:]):
            return True
        # Sympathy may name what it is about.
        if sum(not tags for tags in clause) > (3 if any("sympathy" in tags for tags in clause) else 0):
            return False
    return True
