"""Group the turns that went badly by likeness, and rank the groups by count."""

import re
import zlib
from collections import Counter
from dataclasses import dataclass
from itertools import islice

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from airline.desk import Desk
from airline.domain.records import Record
from airline.review.stored import Days, is_customers, transcripts
from airline.review.troubles import Kind, Trouble, troubles

MOST_CONVERSATIONS = 10_000  # unless more are asked for: this many take a few seconds
MOST_GROUPS = 1000  # of one kind, in one language
EXAMPLES = 3
ALIKE_IN_MEANING, ALIKE_IN_SPELLING = 0.6, 0.5  # cosines
SPELLING_SIZE = 512
Vector = NDArray[np.float32]


class Group(Record):
    kind: Kind
    count: int
    examples: list[Trouble]


class Review(Record):
    conversations: int = Field(description="That were read, from the newest in the range")
    has_more: bool = Field(description="The range also has older conversations, which were not read")
    messages: int = Field(description="From customers, in those conversations and in the range")
    counts: dict[Kind, int]
    groups: list[Group] = Field(description="The largest first")


@dataclass
class _Pile:
    """A group that is still growing."""

    examples: list[Trouble]
    started: int  # how many messages had been sorted by then
    count: int = 1

    def add(self, trouble: Trouble) -> None:
        self.count += 1
        is_new_wording = all(example.text != trouble.text for example in self.examples)
        if is_new_wording and len(self.examples) < EXAMPLES:
            self.examples.append(trouble)


class _Sorter:
    """Puts each message on the pile whose first message is most like it, or starts a new pile."""

    def __init__(self, least_likeness: float, vector_size: int) -> None:
        self.piles: list[_Pile] = []
        self._least_likeness = least_likeness
        self._first_vectors = np.zeros((MOST_GROUPS, vector_size), np.float32)  # a row for each pile
        self._sorted = 0

    def add(self, trouble: Trouble, vector: Vector) -> None:
        self._sorted += 1
        likeness = self._first_vectors[: len(self.piles)] @ vector
        if self.piles and likeness.max() >= self._least_likeness:
            self.piles[likeness.argmax()].add(trouble)
        else:
            self._start(_Pile([trouble], started=self._sorted), vector)

    def _start(self, pile: _Pile, vector: Vector) -> None:
        """When there is no room, the oldest of the smallest piles gives way."""
        if len(self.piles) < MOST_GROUPS:
            place = len(self.piles)
            self.piles.append(pile)
        else:
            place = min(range(MOST_GROUPS), key=lambda n: (self.piles[n].count, self.piles[n].started))
            self.piles[place] = pile
        self._first_vectors[place] = vector


def review(
    desk: Desk, days: Days, only: Kind | None = None, limit: int = 20, most: int = MOST_CONVERSATIONS
) -> Review:
    """The `limit` largest groups in the newest `most` conversations of these days."""
    stored = transcripts(desk.store, days)
    sorters: dict[tuple[Kind, str], _Sorter] = {}
    counts = Counter[Kind]()
    conversations = messages = 0
    for conversation, transcript in islice(stored, most):
        conversations += 1
        messages += sum(is_customers(turn) and turn.at in days for turn in transcript)
        for kind, trouble in troubles(conversation, transcript):
            if trouble.at not in days or only not in (None, kind):
                continue
            counts[kind] += 1
            vector, least_likeness = _vector_of(desk, trouble)
            if (kind, trouble.language) not in sorters:
                sorters[kind, trouble.language] = _Sorter(least_likeness, len(vector))
            sorters[kind, trouble.language].add(trouble, vector)
    groups = [
        Group(kind=kind, count=pile.count, examples=pile.examples)
        for (kind, _), sorter in sorters.items()
        for pile in sorter.piles
    ]
    groups.sort(key=lambda group: group.count, reverse=True)
    return Review(
        conversations=conversations,
        has_more=next(stored, None) is not None,
        messages=messages,
        counts=dict(counts.most_common()),
        groups=groups[:limit],
    )


def _vector_of(desk: Desk, trouble: Trouble) -> tuple[Vector, float]:
    """With the least likeness at which two such vectors are alike. The encoder knows only English."""
    if desk.thinker.embedded and trouble.language == "en":
        return desk.thinker.embedded.encoder.embed(trouble.text), ALIKE_IN_MEANING
    return _spelling(trouble.text), ALIKE_IN_SPELLING


def _spelling(text: str) -> Vector:
    """A unit vector of the text's runs of three letters. All digits count as the same one."""
    words = " ".join(re.findall(r"\w+", text.casefold()))
    plain = re.sub(r"\d", "0", f" {words} ")
    vector = np.zeros(SPELLING_SIZE, np.float32)
    for start in range(len(plain) - 1):
        vector[zlib.crc32(plain[start : start + 3].encode()) % SPELLING_SIZE] = 1
    return vector / float(np.linalg.norm(vector))
