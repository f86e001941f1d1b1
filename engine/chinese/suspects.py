"""Two passes over a passage: one finds the suspect characters, and one reads each suspect's place under a hard mask.

One error hides the next, so the second pass reads the first's guesses in place of the other errors.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import Any, NamedTuple

import numpy as np

from esmena.engine.chinese.network import LANES, Network, Passage, Reading
from esmena.engine.chinese.tables import ITSELF, OTHER, SEEN, SHAPE, SOUND, UNRELATED, Bytes, Indices, Sound, Tables
from esmena.engine.models.runtime import batches
from esmena.engine.speller.detector import Floats
from esmena.engine.speller.odds import change_probabilities

BATCH_PIECES = 384
LEAST_DOUBT = 0.06
"""A character that is doubted less is no suspect."""
CONTEXT = 20
"""Tokens on each side of a suspect under its mask."""
CANDIDATES = 6
_PARTICLE, _OTHER_PARTICLES = "的", ("地", "得")
"""Even edited prose has the first for the others, so the network learns to let it be."""
_IMPLAUSIBLE = -20
FEATURES = (
    *("change", "rest", "seen_odds", "masked_odds", "guessed", "other_guesses"),
    *("bond_gain", "own_bond", "frequency_gain", "same_sound", "like_shape", "known"),
    *("plausibility", "shape_only", "particle", "beside_guess", "rare", "rare_plausibility"),
)


class Suspect(NamedTuple):
    position: int
    detection: float | None
    """None for a rare character, which the detector cannot read."""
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


class _Hidden(NamedTuple):
    """What each character would be worth in a suspect's place."""

    odds: Floats
    plausibility: Floats
    bonds: Bytes


def find_suspects(network: Network, passages: list[Passage]) -> Iterator[tuple[Passage, list[Suspect]]]:
    size = min(BATCH_PIECES, sum(map(len, passages)) // LANES)  # So that a short text keeps every lane busy.
    return chain.from_iterable(network.each(partial(_judge, network), batches(passages, size)))


def _judge(network: Network, batch: list[Passage]) -> list[tuple[Passage, list[Suspect]]]:
    tables = network.tables
    doubts, guesses = _doubts(network.read(batch), batch)
    waiting: dict[Passage, list[tuple[int, Callable[[_Hidden], Suspect]]]] = {}

    def hide(owner: int, position: int, typed: int, judge: Callable[[_Hidden], Suspect]) -> None:
        mended = _mended(network, batch[owner], guesses[owner] | {position: typed})
        waiting.setdefault(_masked(mended, position), []).append((owner, judge))

    for doubt in doubts:
        hide(doubt.owner, doubt.position, doubt.typed, partial(_suspect, tables, doubt, guesses[doubt.owner]))
    for owner, passage in enumerate(batch):
        for position, rare in passage.rare:
            alikes = tables.rare_alikes[rare].astype(np.intp)
            hide(owner, position, int(alikes[0]), partial(_rare_suspect, position, alikes))  # Any stands in for it.
    found: list[list[Suspect]] = [[] for _ in batch]
    for masked in batches(waiting, BATCH_PIECES):
        reading = network.read(masked)
        rows = map(_Hidden, _odds(reading), reading.plausibility, reading.evidence.stronger_bond, strict=False)
        for passage, hidden in zip(masked, rows, strict=True):
            for owner, judge in waiting[passage]:
                found[owner].append(judge(hidden))
    return [(passage, sorted(own, key=lambda x: x.position)) for passage, own in zip(batch, found, strict=True)]


def _doubts(reading: Reading, batch: list[Passage]) -> tuple[list[_Doubt], list[dict[int, int]]]:
    """With each passage's first guesses, by position."""
    odds, doubts = _odds(reading), []
    guesses: list[dict[int, int]] = [{} for _ in batch]
    for row in np.flatnonzero(odds.sum(1) > LEAST_DOUBT / (1 - LEAST_DOUBT)).tolist():
        owner, at, guess = int(reading.passages[row]), int(reading.positions[row]), int(odds[row].argmax())
        if odds[row, guess] > 1 and reading.evidence.relations[row, guess] != UNRELATED:
            guesses[owner][at] = guess
        doubts.append(_Doubt(owner, at, batch[owner].characters[at], float(reading.detection[row]), odds[row]))
    return doubts, guesses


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


def _suspect(tables: Tables, doubt: _Doubt, guesses: Mapping[int, int], hidden: _Hidden) -> Suspect:
    typed, relations, bonds, at = doubt.typed, tables.relations[doubt.typed], hidden.bonds, doubt.position
    alike = np.flatnonzero((relations != UNRELATED) & (relations != ITSELF))
    best = alike[np.argsort(-doubt.odds[alike].astype(float) * hidden.odds[alike])[:CANDIDATES]]
    candidates = np.append(best, OTHER)
    named = candidates != OTHER

    def log_odds(odds: Floats) -> Floats:
        logs: Floats = np.log(np.append(odds[best], np.delete(odds, best).sum()) + 1e-12)
        return logs

    columns = {
        "change": 1,
        "rest": ~named,
        "seen_odds": log_odds(doubt.odds),
        "guessed": candidates == guesses.get(at, -1),
        "masked_odds": log_odds(hidden.odds),
        "bond_gain": named * (bonds[candidates] - float(bonds[typed])) / 10,
        "own_bond": bonds[typed] / 10,
        "frequency_gain": named * (tables.frequency[candidates] - float(tables.frequency[typed])) / 10,
        "same_sound": relations[candidates] >= int(Sound.SAME) * SOUND,
        "like_shape": relations[candidates] % SOUND >= SHAPE,
        "shape_only": named & (relations[candidates] < SOUND),
        "known": relations[candidates] & SEEN,
        "other_guesses": len(guesses) > (at in guesses),
        "beside_guess": named & (at - 1 in guesses or at + 1 in guesses),
        "plausibility": named * hidden.plausibility[candidates] / 3,
        "particle": (tables.characters[typed] == _PARTICLE) & np.isin(tables.characters[candidates], _OTHER_PARTICLES),
    }
    return Suspect(at, doubt.detection, candidates, _features(columns))


def _rare_suspect(position: int, alikes: Indices, hidden: _Hidden) -> Suspect:
    """Names are full of rare characters, so one is suspect only where a look-alike is just what BERT expects."""
    columns = {"rare": 1, "rare_plausibility": np.array([*hidden.plausibility[alikes], _IMPLAUSIBLE])}
    return Suspect(position, None, np.array([*alikes.tolist(), OTHER]), _features(columns))


def _features(columns: Mapping[str, Any]) -> Floats:
    return np.stack(np.broadcast_arrays(*(columns.get(name, 0) for name in FEATURES)), 1, dtype=np.float32)
