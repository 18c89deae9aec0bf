"""A message's spelling and vocabulary tags, hashed into a sparse vector."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from airline.language.language import Language
from airline.language.reading import read
from airline.language.tags import TagGroup
from airline.language.text import without_accents
from airline.language.tokens import Token

BUCKETS = 1 << 16
_NOISE = re.compile(r"https?://\S+|(?<!\w)@\w+|&amp;|#")
_VALUED: TagGroup = ("about", "form", "reason")
_PLAIN: TagGroup = (
    "person",
    "reach",
    "code",
    "flight",
    "day",
    "time",
    "place",
    "cabin",
    "sum",
    "bye",
    "damaged",
    "question",
    "want",
    "other_thing",
    "price",
    "seat",
)


def without_noise(text: str) -> str:
    """Links and handles say nothing about the topic."""
    return " ".join(_NOISE.sub(" ", text).split()) or text


def hashed(
    text: str, language: Language, tokens: Sequence[Token] | None = None
) -> tuple[NDArray[np.intp], NDArray[np.float32]]:
    """The buckets that the text falls in, and the weight of each."""
    words = re.findall(r"\w+", re.sub(r"\d", "0", without_accents(text.casefold())))
    sizes = (1, 2, 3) if language.marks_follow else (3, 4, 5)
    padded = [f" {word} " for word in words]
    names = [word[n : n + size] for word in padded for size in sizes for n in range(len(word) - size + 1)]
    names += [f"w:{word}" for word in words] + [f"w:{first} {second}" for first, second in pairwise(words)]
    counts = Counter(crc32(name.encode()) % BUCKETS for name in names)
    for token in read(text, language).tokens if tokens is None else tokens:
        tags = [f"{tag}={token.tags[tag]}" for tag in _VALUED if tag in token.tags] + [
            t for t in _PLAIN if t in token.tags
        ]
        for tag in tags:
            counts[crc32(f"t:{tag}{token.negated}".encode()) % BUCKETS] += 20
    return np.fromiter(counts, np.intp), 1 + np.log(np.fromiter(counts.values(), np.float32))
