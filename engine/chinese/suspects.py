"""Two passes over a passage: one finds the suspect characters, and one reads each suspect's place under a hard mask.

One error hides the next, so the second pass reads the first's guesses in place of the other errors.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import NamedTuple

import numpy as np

from esmena.engine.chinese.network import Network, Passage, Reading
from esmena.engine.chinese.tables import ITSELF, OTHER, SEEN, SHAPE, SOUND, UNRELATED, Indices, Sound, Tables
from esmena.engine.models.runtime import batches
from esmena.engine.speller.detector import Floats
from esmena.engine.speller.odds import change_probabilities

BATCH_PIECES = 384
LEAST_DOUBT = 0.06
"""A character that is doubted less is no suspect."""
CONTEXT = 20
"""Tokens on each side of a suspect under its mask."""
CANDIDATES = 6
FEATURES = (
    *("change", "rest", "seen_odds", "masked_odds", "guessed", "other_guesses"),
    *("bond_gain", "own_bond", "frequency_gain", "same_sound", "like_shape", "known"),
)


class Suspect(NamedTuple):
    position: int
    detection: float
    candidates: Indices
    """Characters that sound or look like the typed one. The last is `OTHER`, and stands for all the rest."""
    features: Floats

    def probabilities(self, calibration: Mapping[str, float]) -> Floats:
        """Of each candidate; what they leave of 1 is that the character is right."""
        return change_probabilities(self.features, FEATURES, calibration)


class _Doubt(NamedTuple):
    owner: int
    position: int
    typed: int
    detection: float
    odds: Floats
    guesses: Mapping[int, int]
    """All of its passage's, by position."""


def find_suspects(network: Network, passages: list[Passage]) -> Iterator[tuple[Passage, list[Suspect]]]:
    return chain.from_iterable(network.each(partial(_judge, network), batches(passages, BATCH_PIECES)))


def _judge(network: Network, batch: list[Passage]) -> list[tuple[Passage, list[Suspect]]]:
    doubts: dict[Passage, list[_Doubt]] = {}
    for doubt in _doubts(network.read(batch), batch):
        others = {at: guess for at, guess in doubt.guesses.items() if at != doubt.position}
        doubts.setdefault(_masked(_mended(network, batch[doubt.owner], others), doubt.position), []).append(doubt)
    found: list[list[Suspect]] = [[] for _ in batch]
    for masked in batches(doubts, BATCH_PIECES):
        reading = network.read(masked)
        for passage, masked_odds, bonds in zip(masked, _odds(reading), reading.evidence.stronger_bond, strict=True):
            for doubt in doubts[passage]:
                found[doubt.owner].append(_suspect(doubt, masked_odds, bonds, network.tables))
    return [(passage, sorted(own, key=lambda x: x.position)) for passage, own in zip(batch, found, strict=True)]


def _doubts(reading: Reading, batch: list[Passage]) -> list[_Doubt]:
    odds, doubts = _odds(reading), []
    guesses: list[dict[int, int]] = [{} for _ in batch]
    for row in np.flatnonzero(odds.sum(1) > LEAST_DOUBT / (1 - LEAST_DOUBT)).tolist():
        owner, at, guess = int(reading.passages[row]), int(reading.positions[row]), int(odds[row].argmax())
        if odds[row, guess] > 1 and reading.evidence.relations[row, guess] != UNRELATED:
            guesses[owner][at] = guess
        typed = batch[owner].characters[at]
        doubts.append(_Doubt(owner, at, typed, float(reading.detection[row]), odds[row], guesses[owner]))
    return doubts


def _odds(reading: Reading) -> Floats:
    """Of each other character against keeping the typed one."""
    weights = np.exp(np.maximum(reading.logits - reading.logits.max(1, keepdims=True), -40))
    itself = reading.evidence.relations == ITSELF
    weights /= weights.sum(1, where=itself, keepdims=True)
    weights[itself] = 0
    return np.asarray(weights)


def _mended(network: Network, passage: Passage, guesses: Mapping[int, int]) -> Passage:
    pieces, characters = list(passage.pieces), list(passage.characters)
    for at, guess in guesses.items():
        pieces[at], characters[at] = network.tokenizer.pieces[guess], guess
    return replace(passage, pieces=tuple(pieces), characters=tuple(characters))


def _masked(passage: Passage, position: int) -> Passage:
    start = max(0, min(position - CONTEXT, len(passage.pieces) - 2 * CONTEXT - 1))
    read, at = slice(start, start + 2 * CONTEXT + 1), position - start
    return Passage(passage.pieces[read], passage.characters[read], range(at, at + 1), masked=True)


def _suspect(doubt: _Doubt, masked_odds: Floats, bonds: np.ndarray, tables: Tables) -> Suspect:
    typed, relations, guessed = doubt.typed, tables.relations[doubt.typed], doubt.position in doubt.guesses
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
        "guessed": candidates == doubt.guesses.get(doubt.position, -1),
        "masked_odds": log_odds(masked_odds),
        "bond_gain": named * (bonds[candidates] - float(bonds[typed])) / 10,
        "own_bond": bonds[typed] / 10,
        "frequency_gain": named * (tables.frequency[candidates] - float(tables.frequency[typed])) / 10,
        "same_sound": relations[candidates] >= int(Sound.SAME) * SOUND,
        "like_shape": relations[candidates] % SOUND >= SHAPE,
        "known": relations[candidates] & SEEN,
        "other_guesses": len(doubt.guesses) > guessed,
    }
    features = np.stack(np.broadcast_arrays(*(columns[name] for name in FEATURES)), 1, dtype=np.float32)
    return Suspect(doubt.position, doubt.detection, candidates, features)
