"""What is known of characters before any training: which are alike, and which form words together."""

from dataclasses import dataclass, field, fields
from enum import IntEnum
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

TABLES = "characters.npz"
OTHER = 0
"""The index of every token that is not a simplified character of the backbone's vocabulary."""
Bytes = NDArray[np.uint8]
Indices = NDArray[np.intp]


class Sound(IntEnum):
    UNLIKE = 0
    NEAR = 1
    """The pinyin differs by one letter."""
    FUZZY = 2
    """Alike in many accents: z and zh, n and ng, l and n."""
    OTHER_READING = 3
    SAME = 4
    SAME_TONE = 5


# A relation is sound × SOUND + shape × SHAPE + SEEN, where shape is 0, 1 (like) or 2 (close).
SEEN, SHAPE, SOUND = 1, 2, 6
UNRELATED = 0
ITSELF = len(Sound) * SOUND
"""The same character, or a form of it that is the writer's to choose."""
RELATIONS = ITSELF + 1
CLUES = 8


class Evidence(NamedTuple):
    """For each token (rows) and each character that might stand there (columns)."""

    relations: Bytes
    stronger_bond: Bytes
    weaker_bond: Bytes
    """Of its bonds with the tokens on each side."""


@dataclass(frozen=True)
class Tables:
    characters: NDArray[np.str_]
    frequency: Bytes
    """In tenths of a Zipf unit, as are bonds."""
    relations: Bytes
    bonds: Bytes
    """How often the row's character comes just before the column's inside a word."""
    traditional: NDArray[np.str_]
    """Rows of a traditional character and its simplified form."""
    simplified_only: NDArray[np.bool_]
    regional: NDArray[np.str_] = field(default_factory=lambda: np.zeros(0, np.str_))
    """Taiwan's words that differ from the mainland's only by like characters."""
    rare: NDArray[np.str_] = field(default_factory=lambda: np.zeros(0, np.str_))
    """Characters that the backbone cannot read."""
    rare_alikes: NDArray[np.uint16] = field(default_factory=lambda: np.zeros((0, 1), np.uint16))
    """For each, those that it may have been typed for."""

    @classmethod
    def load(cls, folder: Path) -> Tables:
        with np.load(folder / TABLES) as arrays:
            return cls(**arrays)

    def save(self, folder: Path) -> None:
        np.savez_compressed(folder / TABLES, **{x.name: getattr(self, x.name) for x in fields(self)})

    @cached_property
    def _bonds_before(self) -> Bytes:
        return np.ascontiguousarray(self.bonds.T)

    def evidence(self, typed: Indices, at: Indices) -> Evidence:
        """`typed` is flat, and each text in it starts and ends with `OTHER`."""
        left, right = self.bonds[typed[at - 1]], self._bonds_before[typed[at + 1]]
        return Evidence(self.relations[typed[at]], np.maximum(left, right), np.minimum(left, right))

    def clues(self, typed: Indices) -> NDArray[np.float32]:
        """For the detector: how well each token bonds with its neighbours, and how much better a like one would."""
        at = np.flatnonzero(typed != OTHER)
        relations, stronger, _ = self.evidence(typed, at)
        left, right = self.bonds[typed[at - 1], typed[at]], self.bonds[typed[at], typed[at + 1]]
        rivals = stronger * (relations != ITSELF)
        own = np.maximum(left, right).astype(np.float32)
        by_sound, by_fuzzy_sound = (
            (rivals * (relations >= int(sound) * SOUND)).max(1, initial=0) for sound in (Sound.SAME, Sound.FUZZY)
        )
        gains = np.maximum(by_sound - own, 0), np.maximum(by_fuzzy_sound - own, 0)
        clues = np.zeros((len(typed), CLUES), np.float32)
        columns = left, right, own, by_sound, *gains, self.frequency[typed[at]] - 50.0, np.full(len(at), 20)
        clues[at] = np.stack(columns, 1) / 20
        return clues
