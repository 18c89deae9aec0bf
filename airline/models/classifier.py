"""Which routine is a message for? Logistic regression, fitted to the routines' examples."""

import hashlib
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from airline.domain.errors import DeskError
from airline.language.language import Language
from airline.language.text import clean
from airline.models import features
from airline.models.cache import Arrays, load, save
from airline.models.embeddings import embed_all
from airline.models.encoder import Encoder
from airline.project.files import cache_folder

STRENGTH = 20  # inverse regularisation


class Classifier:
    def __init__(self, examples: Mapping[str, Sequence[str]], language: Language, encoder: Encoder) -> None:
        self._language, self._encoder = language, encoder if language.file.encoder else None
        self.labels = sorted(label for label, texts in examples.items() if texts)
        if len(self.labels) < 3:
            raise DeskError(f"The language {language.code} needs example messages in at least three routines")
        method = [Path(file).read_bytes() for file in (__file__, features.__file__)]
        content = repr(
            (
                sorted(examples.items()),
                language.file.words,
                language.file.encoder,
                encoder.fingerprint,
                method,
            )
        )
        path = cache_folder() / f"fit-{language.code}-{hashlib.sha256(content.encode()).hexdigest()[:24]}.npz"
        self._fit = load(path)
        if not self._fit:
            self._fit = self._fitted(examples)
            save(path, self._fit)
        self.scores = lru_cache(maxsize=1024)(self._scores)

    def _scores(self, text: str) -> dict[str, float]:
        """Each label's probability, highest first."""
        text = features.without_noise(text)[:1000]
        buckets, counts = features.hashed(text, self._language)
        logits = (
            _weighted(counts, self._fit["idf"][buckets]) @ self._fit["sparse"][buckets] + self._fit["bias"]
        )
        if self._encoder:
            logits += self._encoder.embed(text) @ self._fit["dense"]
        odds = np.exp(logits - logits.max())
        return dict(
            sorted(zip(self.labels, (odds / odds.sum()).tolist(), strict=True), key=lambda pair: -pair[1])
        )

    def _fitted(self, examples: Mapping[str, Sequence[str]]) -> Arrays:
        pairs = [
            (features.without_noise(clean(text)), n)
            for n, label in enumerate(self.labels)
            for text in examples[label]
        ]
        texts, targets = zip(*pairs, strict=True)
        with ThreadPoolExecutor(1) as beside:
            embedded = beside.submit(embed_all, self._encoder, texts) if self._encoder else None
            from scipy import sparse
            from sklearn.linear_model import LogisticRegression
            from threadpoolctl import threadpool_limits

            rows = [features.hashed(text, self._language) for text in texts]
        buckets = np.concatenate([row[0] for row in rows])
        frequency = np.bincount(buckets, minlength=features.BUCKETS)
        idf = (np.log((1 + len(rows)) / (1 + frequency)) + 1).astype(np.float32)
        values = np.concatenate([_weighted(counts, idf[row]) for row, counts in rows])
        offsets = np.cumsum([0, *(len(row[0]) for row in rows)])
        used = np.flatnonzero(frequency > 1)
        matrix = sparse.csr_array((values, buckets, offsets), shape=(len(rows), features.BUCKETS))[:, used]
        if embedded:
            matrix = sparse.hstack([matrix, embedded.result()], format="csr")
        with threadpool_limits(1):
            model = LogisticRegression(C=STRENGTH, class_weight="balanced", solver="newton-cg", tol=3e-4).fit(
                matrix, targets
            )
        weights = model.coef_.T.astype(np.float32)
        spread = np.zeros((features.BUCKETS, len(self.labels)), np.float32)
        spread[used] = weights[: len(used)]
        return {
            "idf": idf,
            "sparse": spread,
            "dense": weights[len(used) :],
            "bias": model.intercept_.astype(np.float32),
        }


def _weighted(counts: NDArray[np.float32], idf: NDArray[np.float32]) -> NDArray[np.float32]:
    values = counts * idf
    return values / (float(np.linalg.norm(values)) or 1.0)
