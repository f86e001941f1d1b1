"""Propose where a run-together word splits. The model has the last word."""

import re
from functools import lru_cache
from itertools import pairwise

from esmena.engine.lexicon.table import Lexicon
from esmena.engine.text.letters import fold, unaccent

# Scores are log10 probabilities.
LOST_SPACE = -1.6
LOST_SPACE_IN_VALID_WORD = -3.0
_ELIDED = {"ca": frozenset("ldsmtn"), "es": frozenset[str](), "en": frozenset[str]()}
_APOSTROPHE_AND_VOWEL = re.compile("['’]h?[aeiou]")
_NUMBER_AND_WORD = re.compile(r"([^\W\d_]{2,})\d+|\d+([a-z]{2,})")


class Splitter:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._elided = _ELIDED[lexicon.language]
        self.split = lru_cache(maxsize=1 << 12)(self._split)

    def _split(self, typed: str) -> tuple[str, ...]:
        key = fold(typed)
        entry = self._lexicon.get(key)
        if len(key) != len(typed) or len(key) < 3 or (entry and entry.zipf > 4.3) or (entry and entry.mixed):
            return (typed,)
        penalty = LOST_SPACE_IN_VALID_WORD if entry and entry.valid and entry.seen else LOST_SPACE
        humps = {i for i in range(1, len(typed)) if typed[i].isupper() and typed[i - 1].islower()}
        whole = entry.zipf - 9 if entry else _unknown(len(key))
        best: list[tuple[float, tuple[int, ...]]] = [(0.0, (0,))]
        for end in range(1, len(key) + 1):
            options: list[tuple[float, tuple[int, ...]]] = [(-99.0, (0, end))]
            for start in range(max(0, end - 22), end):
                score = self._part(key, start, end, start in humps or end in humps)
                if score is not None:
                    joint = 0 if start == 0 else -0.3 if start in humps else penalty
                    options.append((best[start][0] + score + joint, (*best[start][1], end)))
            best.append(max(options))
        score, cuts = best[-1]
        return tuple(typed[a:b] for a, b in pairwise(cuts)) if score > whole else (typed,)

    def _part(self, key: str, start: int, end: int, at_hump: bool) -> float | None:
        part = key[start:end]
        if start == 0 and part in self._elided:
            return -1.8 if key[1] in "aeiouh" else None
        entry = self._lexicon.get(part)
        if entry is None or not entry.seen:
            return _unknown(len(part)) if at_hump and len(part) > 3 else None
        least = {1: 6.5, 2: 5.3, 3: 3.8}.get(len(part), 0)
        return entry.zipf - 9 if entry.zipf >= least and part not in self._elided else None

    def split_before(self, typed: str, after: str) -> tuple[str, ...]:
        """`del'any`: in Catalan, only a lone letter comes before an apostrophe and a vowel."""
        elides = len(typed) > 1 and typed[-1] in self._elided and _APOSTROPHE_AND_VOWEL.match(unaccent(after.lower()))
        if elides and self._lexicon.get(fold(typed[:-1])):
            return *self.split(typed[:-1]), typed[-1]
        return self.split(typed)

    def split_number(self, typed: str) -> tuple[str, ...]:
        """`el21`: only the commonest words leave a number, so that `top10` and `5km` stay whole."""
        match = _NUMBER_AND_WORD.fullmatch(typed)
        entry = self._lexicon.get(fold(match[1] or match[2])) if match else None
        if not match or not entry or entry.zipf < 6.2 or not entry.valid:
            return (typed,)
        cut = match.end(1) if match[1] else match.start(2)
        return typed[:cut], typed[cut:]


def _unknown(length: int) -> float:
    return -7.2 - 0.52 * length
