"""Find the lexicon's words near a misspelling: one deletion from each side, by letters or by sound."""

from collections.abc import Iterator
from pathlib import Path
from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import OSA

from esmena.engine.lexicon.table import Entry, Lexicon, parse_line
from esmena.engine.speller.latin.sounds import sound_key

_SOUND = "~"


def _deletions(text: str) -> set[str]:
    return {text, *(text[:index] + text[index + 1 :] for index in range(len(text)))}


def _hashes(key: str, language: str, by_sound: bool, twice: bool = False) -> list[int]:
    variants = _deletions(key)
    if twice:
        variants = {shorter for variant in variants for shorter in _deletions(variant)}
    sound = sound_key(key, language)
    variants |= {_SOUND + variant for variant in (_deletions(sound) if by_sound and len(sound) > 5 else (sound,))}
    return [crc32(variant.encode()) for variant in variants]


def _worth_proposing(entry: Entry) -> bool:
    return entry.valid and (entry.title < 0.9 or entry.zipf >= 3)


def build_index(lexicon: Lexicon) -> NDArray[np.uint32]:
    """Sorted hashes, and below each the trie's id of a word that has it."""
    hashes: list[int] = []
    words: list[int] = []
    for line, word in lexicon.trie.iteritems():
        key, entry = parse_line(line)
        if _worth_proposing(entry):
            own = _hashes(key, lexicon.language, by_sound=entry.zipf >= 2.5)
            hashes += own
            words += [word] * len(own)
    index = np.array([hashes, words], np.uint32)
    return np.ascontiguousarray(index[:, index[0].argsort(kind="stable")])


class Neighbours:
    def __init__(self, lexicon: Lexicon, index: NDArray[np.uint32]) -> None:
        self.lexicon = lexicon
        self._hashes, self._words = np.asarray(index)

    @classmethod
    def open(cls, lexicon: Lexicon, path: Path) -> "Neighbours":
        return cls(lexicon, np.load(path, mmap_mode="r"))

    def near(self, key: str, widely: bool) -> Iterator[str]:
        """Their keys. A collision of hashes may add a stranger."""
        wanted = np.array(_hashes(key, self.lexicon.language, widely, twice=widely and 5 < len(key) < 20), np.uint32)
        starts, ends = self._hashes.searchsorted(wanted).tolist(), self._hashes.searchsorted(wanted, "right").tolist()
        found = {word for start, end in zip(starts, ends, strict=True) for word in self._words[start:end].tolist()}
        keys = {self.lexicon.trie.restore_key(word).partition("\t")[0] for word in found}
        return iter(sorted(keys.union(self._longer(key) if widely and len(key) > 6 else ())))

    def _longer(self, key: str) -> Iterator[str]:
        """The index misses a word that lost two letters. Its first half is usually whole."""
        for line in self.lexicon.trie.iterkeys(key[: max(4, len(key) // 2)]):
            other = line.partition("\t")[0]
            if len(other) > len(key) and OSA.distance(key, other) <= 2 and _worth_proposing(parse_line(line)[1]):
                yield other
