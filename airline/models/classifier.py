"""Which routine is a message for? Kernel ridge regression, fitted to the routines' examples."""

import hashlib
import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from airline.domain.errors import DeskError
from airline.language.language import Language
from airline.language.text import clean
from airline.language.tokens import Token
from airline.models import features
from airline.models.cache import Arrays, load, save
from airline.models.embeddings import embed_all
from airline.models.encoder import Encoder
from airline.project.cache import cache_folder, trim

# Two messages are alike by meaning (a Gaussian kernel on their embeddings) plus spelling (shared n-grams).
WIDTH, SPELLING, RIDGE = 2.0, 0.7, 0.5
CATCH_ALL = 4  # a label with this many times the mean number of examples stands for "anything else"
SHARPNESS = 8.0  # turns scores into probabilities
MAX_EXAMPLES = 15_000  # the fit holds a number for every pair
FITS_KEPT = 60  # each edit of the examples makes a new one, of up to 20 MB


class Classifier:
    def __init__(
        self,
        examples: Mapping[str, Sequence[str]],
        language: Language,
        encoder: Encoder | None,
        catch_all: float = CATCH_ALL,
    ) -> None:
        self._language, self._encoder = language, encoder if language.file.encoder else None
        self.labels = sorted(label for label, texts in examples.items() if texts)
        if len(self.labels) < 3:
            raise DeskError(f"The language {language.code} needs example messages in at least three routines")
        if sum(map(len, examples.values())) > MAX_EXAMPLES:
            raise DeskError(f"The language {language.code} has more than {MAX_EXAMPLES:,} example messages")
        method = [Path(file).read_bytes() for file in (__file__, features.__file__)]
        content = repr(
            (
                sorted(examples.items()),
                language.file.words,
                language.file.encoder,
                encoder and encoder.stamp,
                catch_all,
                method,
            )
        )
        path = cache_folder() / "fits" / f"{hashlib.sha256(content.encode()).hexdigest()[:24]}.npy"
        self._fit = load(path)
        if self._fit:
            with suppress(OSError):
                os.utime(path)  # so that `trim` spares it
        else:
            self._fit = self._fitted(examples, catch_all)
            save(path, self._fit)
            trim(path.parent, FITS_KEPT)

    def scores(self, text: str, tokens: Sequence[Token] | None = None) -> dict[str, float]:
        """Each label's probability, highest first. With the text's `tokens`, it is not read again."""
        written, text = text, features.without_noise(text)[:1000]
        buckets, counts = features.hashed(text, self._language, tokens if text == written else None)
        # Not `@`: BLAS would wake its threads, whose spinning costs more than the whole turn.
        scores = np.vecdot(self._fit["sparse"][buckets].T, _weighted(counts, self._fit["idf"][buckets]))
        if self._encoder:
            scores += np.vecdot(
                self._fit["dual"], _alike(np.vecdot(self._fit["examples"], self._encoder.embed(text)))
            )
        odds = np.exp(SHARPNESS * (scores - scores.max()))
        return dict(
            sorted(zip(self.labels, (odds / odds.sum()).tolist(), strict=True), key=lambda pair: -pair[1])
        )

    def _fitted(self, examples: Mapping[str, Sequence[str]], catch_all: float) -> Arrays:
        from scipy import linalg, sparse

        pairs = [
            (features.without_noise(clean(text)), n)
            for n, label in enumerate(self.labels)
            for text in examples[label]
        ]
        texts, targets = zip(*pairs, strict=True)
        rows = [features.hashed(text, self._language) for text in texts]
        buckets = np.concatenate([row[0] for row in rows])
        frequency = np.bincount(buckets, minlength=features.BUCKETS)
        idf = (np.log((1 + len(rows)) / (1 + frequency)) + 1).astype(np.float32)
        values = np.concatenate([_weighted(counts, idf[row]) for row, counts in rows])
        offsets = np.cumsum([0, *(len(row[0]) for row in rows)])
        spelled = sparse.csr_array((values, buckets, offsets), shape=(len(rows), features.BUCKETS))
        meant = embed_all(self._encoder, texts) if self._encoder else np.zeros((0, 0), np.float32)
        kernel, flipped = np.empty((len(rows), len(rows)), np.float32), spelled.T.tocsr()
        for start in range(0, len(rows), 256):
            block = slice(start, start + 256)
            kernel[block] = SPELLING * (spelled[block] @ flipped).toarray()
            kernel[block] += _alike(meant[block] @ meant.T) if self._encoder else 0
        # A label with few examples is held to them more tightly, and a catch-all more loosely.
        sizes = np.bincount(targets) * len(self.labels) / len(targets)
        slack = np.where(sizes > catch_all, sizes, np.minimum(sizes, 1))
        kernel[np.diag_indices(len(rows))] += RIDGE * slack[list(targets)] * (1 if self._encoder else 0.5)
        wanted = np.eye(len(self.labels), dtype=np.float32)[list(targets)]
        dual = linalg.cho_solve(
            linalg.cho_factor(kernel.T, overwrite_a=True, check_finite=False), wanted, check_finite=False
        )
        return {"idf": idf, "sparse": SPELLING * (flipped @ dual), "examples": meant, "dual": dual.T.copy()}


def _alike(cosines: NDArray[np.float32]) -> NDArray[np.float32]:
    similarity: NDArray[np.float32] = np.exp(WIDTH * (cosines - 1))
    return similarity


def _weighted(counts: NDArray[np.float32], idf: NDArray[np.float32]) -> NDArray[np.float32]:
    values = counts * idf
    return values / (float(np.linalg.norm(values)) or 1.0)
