"""The speller's inputs for a batch of windows, as arrays: the same for torch and for numpy."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from esmena.engine.denormalizer.draft import Draft
from esmena.engine.speller.latin.candidates import CANDIDATE_FEATURES, WORD_FEATURES, Proposer, Unit
from esmena.engine.text.pieces import PAD


@dataclass(slots=True)
class Passage:
    """A window's pieces and units."""

    pieces: tuple[int, ...]
    units: list[Unit]
    spans: list[tuple[int, int]]
    """Each unit's pieces."""

    def __len__(self) -> int:
        return len(self.pieces)


def passage(draft: Draft, read: range, proposer: Proposer) -> Passage:
    reading, units = draft.encode(read), proposer.units(draft, read)
    spans = []
    for unit in units:
        first, last = (reading.firsts[index - read.start] for index in (unit.words[0], unit.words[-1]))
        spans.append((first, last + len(draft.word_pieces[unit.words[-1]])))
    return Passage(reading.pieces, units, spans)


class Inputs(NamedTuple):
    """B windows of up to T pieces and U units, with C candidates in all."""

    pieces: NDArray[Any]
    """(B, T)"""
    lengths: NDArray[Any]
    """(B,) in units."""
    members: NDArray[Any]
    """(B, U, T): 1 where a piece is in a unit."""
    firsts: NDArray[Any]
    """(B, U): the position of a unit's first piece."""
    words: NDArray[Any]
    """(B, U, word features)"""
    free: NDArray[Any]
    """(B, U): 1 for a unit that may be wrong."""
    owners: NDArray[Any]
    """(C,): b × U + u."""
    ranks: NDArray[Any]
    features: NDArray[Any]
    codes: NDArray[Any]
    candidate_pieces: NDArray[Any]
    """(C, 3): the first piece, the second or else the first, and the last."""
    typed_pieces: NDArray[Any]
    """(B, U, 3), likewise."""


def _three(pieces: Sequence[int]) -> tuple[int, int, int]:
    return pieces[0], pieces[min(1, len(pieces) - 1)], pieces[-1]


def gather(passages: Sequence[Passage]) -> Inputs:
    shape = len(passages), max(len(x.units) for x in passages)
    pieces = np.full((shape[0], max(map(len, passages))), PAD)
    members = np.zeros((*shape, pieces.shape[1]), np.float32)
    words, free = np.zeros((*shape, WORD_FEATURES), np.float32), np.zeros(shape, np.float32)
    firsts, typed = np.zeros(shape, np.int64), np.zeros((*shape, 3), np.int64)
    owned = []
    for row, window in enumerate(passages):
        count = len(window.units)
        pieces[row, : len(window)] = window.pieces
        words[row, :count] = [unit.features for unit in window.units]
        free[row, :count] = [not unit.fixed for unit in window.units]
        firsts[row, :count] = [start for start, _ in window.spans]
        typed[row, :count] = [_three(window.pieces[start:end]) for start, end in window.spans]
        for column, (unit, (start, end)) in enumerate(zip(window.units, window.spans, strict=True)):
            members[row, column, start:end] = 1
            owned += [(row * shape[1] + column, rank, x) for rank, x in enumerate(unit.candidates)]
    return Inputs(
        *(pieces, np.array([len(x.units) for x in passages]), members, firsts, words, free),
        np.array([owner for owner, _, _ in owned], np.int64),
        np.array([rank for _, rank, _ in owned], np.int64),
        np.array([x.features for _, _, x in owned], np.float32).reshape(-1, CANDIDATE_FEATURES),
        np.array([x.code for _, _, x in owned], np.int64),
        np.array([_three(x.pieces) for _, _, x in owned], np.int64).reshape(-1, 3),
        typed,
    )
