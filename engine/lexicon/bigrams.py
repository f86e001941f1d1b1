"""How well two words go together, from counts over far more text than the networks have read."""

import math
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from zlib import crc32

import numpy as np

_STEPS = 3
"""Counts are stored as logarithms, with this many steps to each doubling."""
_SMOOTHING = 0.7
_DROPPED_BITS = 3
"""Of a pair's hash. A few unseen pairs in a thousand then get another's count."""


def _hash(text: str) -> int:
    return crc32(text.encode()) >> _DROPPED_BITS


def write_bigrams(path: Path, counts: Mapping[str, int]) -> None:
    """`counts` has words, pairs of words with a space between, and the total under the empty string."""
    hashes, values = np.array([list(map(_hash, counts)), list(counts.values())])
    order = np.lexsort((-values, hashes))
    distinct, firsts = np.unique(hashes[order], return_index=True)
    # Small differences, a byte plane at a time, pack far better than the hashes.
    planes = np.diff(distinct, prepend=0).astype("<u4").view(np.uint8).reshape(-1, 4).T.copy()
    np.savez_compressed(path, steps=planes, counts=np.rint(_STEPS * np.log2(values[order][firsts])).astype(np.uint8))


class Bigrams:
    def __init__(self, path: Path | None = None) -> None:
        """Without its file, every pair is as good as any other."""
        self._hashes, self._counts = np.zeros(0, np.uint32), np.zeros(0, np.uint8)
        if path and path.exists():
            with np.load(path) as arrays:
                self._hashes = arrays["steps"].T.copy().view("<u4").cumsum(dtype=np.uint32)
                self._counts = arrays["counts"]
        self.count = lru_cache(maxsize=1 << 11)(self._count)

    def _count(self, text: str) -> float:
        wanted = np.uint32(_hash(text))
        at = self._hashes.searchsorted(wanted)
        return 2 ** (int(self._counts[at]) / _STEPS) if at < len(self._hashes) and self._hashes[at] == wanted else 0

    def affinity(self, firsts: list[str], seconds: list[str]) -> float:
        """The log of how much oftener than by chance they meet. Each side lists the spellings that it may have."""
        firsts, seconds = [x.rpartition("'")[2] for x in firsts], [x.partition("'")[0] for x in seconds]
        met = sum(self.count(f"{first} {second}") for first in firsts for second in seconds)
        expected = sum(map(self.count, firsts)) * sum(map(self.count, seconds)) / max(self.count(""), 1)
        return math.log((met + _SMOOTHING) / (expected + _SMOOTHING))
