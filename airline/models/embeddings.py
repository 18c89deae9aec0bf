"""Embed many texts, each only once: thousands of examples would take ten seconds at every fit."""

import hashlib
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from airline.models.cache import load, save
from airline.models.encoder import Encoder
from airline.project.cache import cache_folder

# What the cache would hold for the bundled texts, so that the first start is quick. `make embeddings` renews it.
SHIPPED = Path(__file__).with_name("embeddings.npy")
SCALE = 400  # a byte per dimension


def embed_all(encoder: Encoder, texts: Sequence[str]) -> NDArray[np.float32]:
    path = cache_folder() / "embeddings.npy"
    known = {
        key: vector
        for saved in filter(None, map(load, (SHIPPED, path)))
        for key, vector in zip(saved["keys"].tolist(), saved["vectors"], strict=True)
    }
    keys = {
        text: hashlib.sha256((encoder.fingerprint + text).encode()).hexdigest()[:16].encode()
        for text in texts
    }
    if new := [text for text, key in keys.items() if key not in known]:
        # One at a time, as messages come: in a batch, quantisation lets each text shift the others.
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            vectors = np.array(list(pool.map(encoder.embed, new)))
        known.update(
            zip(map(keys.get, new), (vectors * SCALE).round().clip(-127, 127).astype(np.int8), strict=True)
        )
        save(path, {"keys": np.array(list(known)), "vectors": np.array(list(known.values()))})
    return np.array([known[keys[text]] for text in texts], np.float32) / np.float32(SCALE)
