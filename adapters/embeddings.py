"""MiniLM sentence embeddings through onnxruntime, and the one download that they need.

`python -m adapters.embeddings FOLDER` fetches the model ahead of time, as the Dockerfile does.
"""

import asyncio
import hashlib
import os
import sys
import threading
from collections.abc import Sequence
from http.client import HTTPException
from pathlib import Path
from typing import Any
from urllib.request import urlopen

import numpy as np
import structlog

from agent.calls import timed
from agent.errors import ServiceError
from agent.search.embeddings import Vectors

MODEL = "Xenova/all-MiniLM-L6-v2"
HUB = "https://huggingface.co"
WEIGHTS = "onnx/model_quantized.onnx"
VOCABULARY = "tokenizer.json"
CHECKSUMS = {
    VOCABULARY: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
    WEIGHTS: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
}
MAX_TOKENS = 256
DOWNLOAD_TIMEOUT_SECONDS = 60

log = structlog.get_logger()


def is_downloaded(folder: Path) -> bool:
    return all((folder / name).is_file() for name in CHECKSUMS)


def download(folder: Path, hub: str = HUB) -> None:
    """Fetch what `folder` lacks. A file appears only once it is whole and is the one we know."""
    for name, checksum in CHECKSUMS.items():
        path = folder / name
        if path.is_file():
            continue
        with timed("search_model_download", service="huggingface", file=name):
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                address = f"{hub}/{MODEL}/resolve/main/{name}"
                with urlopen(address, timeout=DOWNLOAD_TIMEOUT_SECONDS) as response:
                    content = response.read()
                if hashlib.sha256(content).hexdigest() != checksum:
                    raise ServiceError("Hugging Face", f"{name} is not the expected file")
                draft = path.with_suffix(f".{os.getpid()}.part")
                draft.write_bytes(content)
                draft.replace(path)
            except (OSError, HTTPException) as error:
                raise ServiceError("Hugging Face", str(error)) from error


class MiniLM:
    """Loads on first use, so a process that never searches never pays for it."""

    name = MODEL

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._loading = threading.Lock()
        self._loaded: tuple[Any, Any] | None = None
        self._damaged = False

    def download_in_background(self, hub: str = HUB) -> threading.Thread:
        # A daemon, so that leaving the program never waits for a slow network.
        thread = threading.Thread(target=self._download, args=[hub], daemon=True)
        thread.start()
        return thread

    async def embed(self, texts: Sequence[str]) -> Vectors | None:
        if not (self._loaded or self._damaged) and is_downloaded(self.folder):
            await asyncio.to_thread(self._load)
        if self._loaded is None:
            return None
        # One text a run: the model quantizes per batch, so neighbours would change a text's vector.
        # It also lets a shutdown stop between texts, since a running thread cannot be cancelled.
        vectors = [await asyncio.to_thread(_vector, *self._loaded, text) for text in texts]
        return np.array(vectors, dtype=np.float32)

    def _download(self, hub: str) -> None:
        try:
            download(self.folder, hub)
        except ServiceError as error:
            self._tell_operator(error, "Restart to try the download again.")

    def _tell_operator(self, error: Exception, remedy: str) -> None:
        effect = "Search answers by keywords alone."
        log.warning("search_model_missing", cause=str(error), effect=effect, remedy=remedy)

    def _load(self) -> None:
        with self._loading:
            try:
                self._loaded = self._loaded or _opened(self.folder)
            except Exception as error:  # Neither library has a narrower base for a damaged file.
                self._damaged = True
                self._tell_operator(error, f"Delete {self.folder} and restart.")


def _opened(folder: Path) -> tuple[Any, Any]:
    import onnxruntime
    from tokenizers import Tokenizer, Truncation

    tokenizer = Tokenizer.from_file(str(folder / VOCABULARY))
    tokenizer.padding = None
    tokenizer.truncation = Truncation(max_length=MAX_TOKENS)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.enable_cpu_mem_arena = False
    return tokenizer.compile(), onnxruntime.InferenceSession(str(folder / WEIGHTS), options)


def _vector(tokenizer: Any, session: Any, text: str) -> Any:
    ids = np.array([tokenizer.encode(text).ids], dtype=np.int64)
    inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
    mean = session.run(None, inputs)[0][0].mean(axis=0)
    return mean / np.linalg.norm(mean)


if __name__ == "__main__":
    download(Path(sys.argv[1]))
