"""The sentence model: MiniLM, run by onnxruntime. Sentences that mean the same get vectors that are close."""

import hashlib
import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np
from anyascii import anyascii
from numpy.typing import NDArray

from voicemod.base.folders import cache_folder
from voicemod.words.parsing.tokens import Words

Vectors = NDArray[np.float32]
MODEL, VOCABULARY = "model_quantized.onnx", "vocab.txt"
WIDTH, MOST_PIECES, BATCH = 384, 48, 8


class SentenceEncoder:
    def __init__(self, folder: Path) -> None:
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.enable_cpu_mem_arena = 1, False
        options.add_session_config_entry("session.disable_prepacking", "1")  # 9 MB less, for 1 ms more.
        self._session = onnxruntime.InferenceSession(folder / MODEL, options, ["CPUExecutionProvider"])
        pieces = (folder / VOCABULARY).read_text("utf-8").split("\n")
        self._ids = {piece: number for number, piece in enumerate(pieces) if piece.isascii()}

    def encode(self, sentences: Sequence[Words]) -> Vectors:
        """Of length 1. Sentences of one length go together, so that none is padded."""
        by_length: dict[int, list[tuple[int, list[int]]]] = defaultdict(list)
        for row, words in enumerate(sentences):
            pieces = [piece for word in words for piece in self._pieces(anyascii(word))][:MOST_PIECES]
            by_length[len(pieces)].append((row, [self._ids["[CLS]"], *pieces, self._ids["[SEP]"]]))
        vectors = np.zeros((len(sentences), WIDTH), np.float32)
        for group in by_length.values():
            for start in range(0, len(group), BATCH):
                rows, lists = zip(*group[start : start + BATCH], strict=True)
                ids = np.array(lists, np.int64)
                feed = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
                vectors[list(rows)] = self._session.run(None, feed)[0].mean(axis=1)
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        return vectors

    def encode_once(self, sentences: Sequence[Words]) -> Vectors:
        """A language's examples take seconds, and on a Pi a minute, so their vectors are kept."""
        path = (
            cache_folder() / "questions" / f"{hashlib.sha256(repr(sentences).encode()).hexdigest()[:16]}.npy"
        )
        with suppress(OSError, ValueError, EOFError):
            return np.asarray(np.load(path), np.float32).reshape(len(sentences), WIDTH)
        vectors = self.encode(sentences).astype(np.float16)
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            np.save(path, vectors)
        return vectors.astype(np.float32)

    def _pieces(self, word: str) -> Iterator[int]:
        """WordPiece: the longest known beginning, and so on with the rest."""
        mark = ""
        while word:
            end = next((end for end in range(len(word), 0, -1) if mark + word[:end] in self._ids), len(word))
            yield self._ids.get(mark + word[:end], self._ids["[UNK]"])
            mark, word = "##", word[end:]
