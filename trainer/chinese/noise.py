"""Errors as input methods and learners make them: like characters and like words, the common ones most often."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from esmena.engine.chinese.tables import ITSELF, OTHER, SEEN, SHAPE, SOUND, Indices, Sound, Tables

_BY_SOUND = np.array([0.0002, 0.008, 0.12, 0.2, 0.5, 1])
_BY_SHAPE = np.array([0, 0.02, 0.5])
_WORDS, _KNOWN = 0.35, 0.15
"""Shares of the errors that swap a whole word, and that repeat a confusion seen in real text."""
_LEAST_BOND = 25
_LEAST_HABIT, _MOST_HABITUAL = 3, 0.25


def slip_odds() -> np.ndarray:
    """For each relation but `ITSELF`, how readily such a character is typed instead of the right one."""
    sound, rest = np.divmod(np.arange(ITSELF), SOUND)
    shape, seen = np.divmod(rest, SHAPE)
    odds: np.ndarray = _BY_SOUND[sound] * np.where(shape, 3, 1) + _BY_SHAPE[shape]
    result: np.ndarray = odds + seen * (0.3 + odds)
    return result


def habits(tables: Tables, pairs: Sequence[tuple[str, str]], boost: float) -> dict[int, list[tuple[int, float]]]:
    """For each character, what real writers often type instead, with `boost` times the chance that they do."""
    index = {character: number for number, character in enumerate(tables.characters.tolist())}
    meant = Counter(character for _, right in pairs for character in right)
    errors = Counter(pair for texts in pairs for pair in zip(*texts, strict=True) if pair[0] != pair[1])
    found: dict[int, list[tuple[int, float]]] = {}
    for (typed, right), count in errors.items():
        if boost and count >= _LEAST_HABIT and typed in index and right in index:
            chance = min(_MOST_HABITUAL, boost * count / meant[right])
            found.setdefault(index[right], []).append((index[typed], chance))
    return found


class Noise:
    def __init__(
        self,
        tables: Tables,
        pairs: Sequence[tuple[str, str]] = (),
        boost: float = 0,
        fit: float = 0,
        by_shape: float = 0,
    ) -> None:
        self._tables, self._habits, self._fit = tables, habits(tables, pairs, boost), fit
        self._odds, self._by_shape = np.append(slip_odds(), 0), by_shape
        self._commonness = _weights(tables.frequency) * (tables.frequency > 0)
        self._confusable = np.asarray((tables.relations & SEEN).any(1))

    def damage(self, right: Indices, rate: float, rng: np.random.Generator) -> Indices:
        """Make about `rate` errors for each character, and the habitual ones besides."""
        typed, places = right.copy(), np.flatnonzero(right != OTHER)
        known = np.flatnonzero(self._confusable[right])
        words = np.flatnonzero(self._tables.bonds[right[:-1], right[1:]] >= _LEAST_BOND)
        for kind in rng.random(rng.binomial(len(places), rate)):
            if kind < _WORDS and len(words):
                at = rng.choice(words)
                if (word := self._like_word(right[at], right[at + 1], rng)) is not None:
                    typed[at : at + 2] = word
                    continue
            repeated = kind > 1 - _KNOWN and len(known) > 0
            at = rng.choice(known if repeated else places)
            relations = self._tables.relations[right[at]]
            weights = self._odds[relations] * (relations & SEEN if repeated else 1)
            if rng.random() < self._by_shape:
                weights *= relations % SOUND >= SHAPE
                weights[relations >= SOUND] = 0
            bonds = np.maximum(self._tables.bonds[typed[at - 1]], self._tables.bonds[:, typed[at + 1]])
            weights *= _weights(bonds) ** self._fit
            typed[at] = _choose(weights * self._commonness, rng) or right[at]
        for at in places:
            for character, chance in self._habits.get(right[at], ()):
                typed[at] = character if rng.random() < chance else typed[at]
        return typed

    def _like_word(self, first: int, second: int, rng: np.random.Generator) -> tuple[int, int] | None:
        relations = self._tables.relations[[first, second]]
        firsts, seconds = (np.flatnonzero(row >= int(Sound.FUZZY) * SOUND) for row in relations)
        one, two = relations[0, firsts], relations[1, seconds]
        odds = np.outer(self._odds[one] + 2 * (firsts == first), self._odds[two] + 2 * (seconds == second))
        bonds = self._tables.bonds[np.ix_(firsts, seconds)]
        weights = odds * _weights(bonds) * (bonds >= _LEAST_BOND) * ~np.outer(one == ITSELF, two == ITSELF)
        if (chosen := _choose(weights.ravel(), rng)) is None:
            return None
        return int(firsts[chosen // len(seconds)]), int(seconds[chosen % len(seconds)])


def _weights(frequencies: np.ndarray) -> np.ndarray:
    """Frequency to the power 0.7."""
    result: np.ndarray = 10 ** (0.07 * frequencies)
    return result


def _choose(weights: np.ndarray, rng: np.random.Generator) -> int | None:
    totals = weights.cumsum()
    return int(np.searchsorted(totals, rng.random() * totals[-1], "right")) if totals[-1] > 0 else None
