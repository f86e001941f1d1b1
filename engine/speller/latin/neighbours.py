"""Find the lexicon's words near a misspelling: one deletion from each side, by letters or by sound."""

from collections.abc import Iterator
from pathlib import Path
from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import OSA

from esmena.engine.lexicon.table import Entry, Lexicon
from esmena.engine.speller.latin.sounds import sound_key

_SOUND = "~"
_LONG = 7


def _deletions(text: str) -> set[str]:
    return {text, *(text[:index] + text[index + 1 :] for index in range(len(text)))}


def _hashes(key: str, language: str, by_sound: bool, twice: bool = False) -> list[int]:
    variants = _deletions(key)
    if twice:
        variants = {shorter for variant in variants for shorter in _deletions(variant)}
    sound = sound_key(key, language)
    variants |= {_SOUND + variant for variant in (_deletions(sound) if by_sound and len(sound) > 5 else (sound,))}
    return [crc32(variant.encode()) for variant in variants]


def _opening(key: str, length: int) -> int:
    """Deletions miss a long word with several slips. Its first letters are usually whole."""
    return crc32(f"{key[:3]} {length}".encode())


def _worth_proposing(entry: Entry) -> bool:
    return entry.valid and entry.seen and (entry.title < 0.9 or entry.zipf >= 3)


def build_index(lexicon: Lexicon) -> NDArray[np.uint32]:
    """Sorted hashes, and below each the trie's id of a word that has it."""
    hashes: list[int] = []
    words: list[int] = []
    for word, key, entry in lexicon.seen():
        if _worth_proposing(entry):
            own = _hashes(key, lexicon.language, by_sound=entry.zipf >= 2.5)
            own += [_opening(key, len(key))] * (len(key) >= _LONG and entry.zipf >= 2)
            hashes += own
            words += [word] * len(own)
    index = np.array([hashes, words], np.uint32)
    return np.ascontiguousarray(index[:, index[0].argsort(kind="stable")])


class Neighbours:
    def __init__(self, lexicon: Lexicon, index: NDArray[np.uint32]) -> None:
        self.lexicon = lexicon
        self._hashes, self._words = np.asarray(index)

    @classmethod
    def open(cls, lexicon: Lexicon, path: Path) -> Neighbours:
        return cls(lexicon, np.load(path, mmap_mode="r"))

    def near(self, key: str, widely: bool) -> Iterator[str]:
        """Their keys. A collision of hashes may add a stranger."""
        wanted = _hashes(key, self.lexicon.language, widely, twice=widely and 5 < len(key) < 20)
        keys = self._keys(wanted)
        if widely and len(key) >= _LONG:
            alike = self._keys([_opening(key, len(key) + more) for more in range(-1, 4)])
            keys |= {other for other in alike if OSA.distance(key, other) <= 2 + (len(key) > _LONG)}
        return iter(sorted(keys))

    def _keys(self, hashes: list[int]) -> set[str]:
        wanted = np.array(hashes, np.uint32)
        starts, ends = self._hashes.searchsorted(wanted).tolist(), self._hashes.searchsorted(wanted, "right").tolist()
        found = {word for start, end in zip(starts, ends, strict=True) for word in self._words[start:end].tolist()}
        return {self.lexicon.trie.restore_key(word).partition("\t")[0] for word in found}
