"""Two passes over a passage: one finds the suspect characters, and one reads each suspect's place under a hard mask."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np

from esmena.engine.chinese.network import Network, Passage, Reading
from esmena.engine.chinese.tables import ITSELF, OTHER, SEEN, SOUND, UNRELATED, Indices, Sound
from esmena.engine.models.runtime import batches
from esmena.engine.speller.detector import Floats

BATCH_PIECES = 768
LEAST_DOUBT = 0.06
"""A character that the first pass doubts less gets no second one."""
CONTEXT = 20
"""Tokens on each side of a suspect in the second pass."""
CANDIDATES = 6
FEATURES = ("change", "rest", "seen_odds", "masked_odds", "bond_gain", "own_bond", "same_sound", "known")


class Suspect(NamedTuple):
    position: int
    detection: float
    candidates: Indices
    """Characters that sound or look like the typed one. The last is `OTHER`, and stands for all the rest."""
    features: Floats

    def probabilities(self, calibration: Mapping[str, float]) -> Floats:
        """Of each candidate; what they leave of 1 is that the character is right."""
        scores = self.features @ np.array([calibration.get(name, 0) for name in FEATURES])
        probabilities: Floats = np.exp(scores - np.logaddexp.reduce(scores, initial=0))
        return probabilities


class _Doubt(NamedTuple):
    owner: int
    position: int
    odds: Floats
    detection: float


def find_suspects(network: Network, passages: list[Passage]) -> Iterator[tuple[Passage, list[Suspect]]]:
    for batch in batches(passages, BATCH_PIECES):
        reading = network.read(batch)
        odds = _odds(reading)
        doubts: dict[Passage, list[_Doubt]] = {}
        for row in np.flatnonzero(odds.sum(1) > LEAST_DOUBT / (1 - LEAST_DOUBT)).tolist():
            doubt = _Doubt(reading.passages[row], int(reading.positions[row]), odds[row], float(reading.detection[row]))
            doubts.setdefault(_masked(batch[doubt.owner], doubt.position), []).append(doubt)
        found: list[list[Suspect]] = [[] for _ in batch]
        for masked in batches(doubts, BATCH_PIECES):
            reading = network.read(masked)
            for row, (passage, masked_odds) in enumerate(zip(masked, _odds(reading), strict=True)):
                typed = passage.characters[passage.judged.start]
                for doubt in doubts[passage]:
                    found[doubt.owner].append(_suspect(doubt, masked_odds, typed, *(x[row] for x in reading.evidence)))
        for passage, suspects in zip(batch, found, strict=True):
            yield passage, sorted(suspects, key=lambda suspect: suspect.position)


def _odds(reading: Reading) -> Floats:
    """Of each other character against keeping the typed one."""
    weights = np.exp(np.maximum(reading.logits - reading.logits.max(1, keepdims=True), -40))
    itself = reading.evidence.relations == ITSELF
    weights /= weights.sum(1, where=itself, keepdims=True)
    weights[itself] = 0
    return np.asarray(weights)


def _masked(passage: Passage, position: int) -> Passage:
    start = max(0, min(position - CONTEXT, len(passage.pieces) - 2 * CONTEXT - 1))
    read, at = slice(start, start + 2 * CONTEXT + 1), position - start
    return Passage(passage.pieces[read], passage.characters[read], range(at, at + 1), masked=True)


def _suspect(
    doubt: _Doubt, masked_odds: Floats, typed: int, relations: np.ndarray, stronger: np.ndarray, weaker: np.ndarray
) -> Suspect:
    alike = np.flatnonzero((relations != UNRELATED) & (relations != ITSELF))
    best = alike[np.argsort(-doubt.odds[alike].astype(float) * masked_odds[alike])[:CANDIDATES]]
    candidates = np.append(best, OTHER)
    named = candidates != OTHER

    def log_odds(odds: Floats) -> Floats:
        return np.log(np.append(odds[best], np.delete(odds, best).sum()) + 1e-12)

    columns = {
        "change": 1,
        "rest": ~named,
        "seen_odds": log_odds(doubt.odds),
        "masked_odds": log_odds(masked_odds),
        "bond_gain": named * (stronger[candidates] - float(stronger[typed])) / 10,
        "own_bond": stronger[typed] / 10,
        "same_sound": relations[candidates] >= int(Sound.SAME) * SOUND,
        "known": relations[candidates] & SEEN,
    }
    features = np.stack(np.broadcast_arrays(*(columns[name] for name in FEATURES)), 1, dtype=np.float32)
    return Suspect(doubt.position, doubt.detection, candidates, features)
