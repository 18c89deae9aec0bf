"""The sentence encoder: MiniLM, quantised, on the CPU."""

import hashlib
import sys
from functools import cached_property
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer, Truncation

from airline.domain.errors import DeskError
from airline.project.cache import cache_folder

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
FILES = ("tokenizer.json", "onnx/model_quantized.onnx")


class EncoderMissing(DeskError):
    pass


class Encoder:
    def __init__(self, folder: Path | None = None) -> None:
        """From `folder`, laid out like the repository, or else downloaded once into the cache."""
        tokenizer, model = ((folder or _downloaded()) / name for name in FILES)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # a message is too short to share out
        try:
            self._tokenizer = Tokenizer.from_file(tokenizer).compile()
            self._session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
        except Exception as error:  # neither library has a base class for its errors
            raise EncoderMissing(
                f"Cannot load the encoder's {' and '.join(FILES)} from {tokenizer.parent}: {error}"
            ) from error
        self._last: tuple[str | None, NDArray[np.float32]] = None, np.zeros(0, np.float32)
        self._files = tokenizer, model
        # Enough to tell that the files have changed on this machine, without reading 23 MB at every start.
        self.stamp = [(file.stat().st_size, int(file.stat().st_mtime)) for file in self._files]

    @cached_property
    def fingerprint(self) -> str:
        """The same on every machine."""
        return hashlib.sha256(b"".join(file.read_bytes() for file in self._files)).hexdigest()[:16]

    def embed(self, text: str) -> NDArray[np.float32]:
        """A unit vector. The last is kept, since two classifiers may ask about one message."""
        last_text, vector = self._last
        if last_text != text:
            vector = self._embedded(text)
            self._last = text, vector
        return vector

    def _embedded(self, text: str) -> NDArray[np.float32]:
        ids = np.array(
            [self._tokenizer.encode(text, padding=None, truncation=Truncation(128)).ids], dtype=np.int64
        )
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        pooled: NDArray[np.float32] = self._session.run(None, inputs)[0][0].sum(axis=0)
        return pooled / float(np.linalg.norm(pooled))


def _downloaded() -> Path:
    folder = cache_folder() / "encoder"
    if missing := [name for name in FILES if not (folder / name).exists()]:
        from huggingface_hub import hf_hub_download

        print(f"Downloading the encoder {REPOSITORY} (23 MB, once)", file=sys.stderr)
        try:
            for name in missing:
                hf_hub_download(REPOSITORY, name, revision=REVISION, local_dir=folder)
        except Exception as error:  # the hub's, the HTTP client's or the disk's
            raise EncoderMissing(
                f"Cannot download the encoder ({type(error).__name__}). Connect to the network once; or put "
                f"{' and '.join(FILES)} from huggingface.co/{REPOSITORY} in a folder and set AIRLINE_ENCODER "
                "to it; or set OPENAI_API_KEY to use a hosted model."
            ) from error
    return folder
