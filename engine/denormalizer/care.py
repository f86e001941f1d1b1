"""How carefully the text around a word was typed, which decides how far its spelling is trusted."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from esmena.engine.lexicon.table import Entry
from esmena.engine.text.letters import LOWER, case_of, fold, unaccent
from esmena.engine.text.words import Word

REACH = 40


class Accents(IntEnum):
    UNKNOWN = 0
    NONE = 1
    SOME = 2
    ALL = 3


class Level(IntEnum):
    NONE = 0
    SOME = 1
    ALL = 2


class Care(NamedTuple):
    accents: int
    capitals: int
    stray_accents: bool
    special_letters: bool
    """The keyboard has ñ, ç, · or an apostrophe."""
    marks: int


def measure_care(words: Sequence[Word], gaps: Sequence[str], entries: Sequence[Entry | None]) -> list[Care]:
    evidence = np.zeros((len(words) + 1, 8), np.int32)
    for index, (word, entry) in enumerate(zip(words, entries, strict=True)):
        evidence[index + 1] = _evidence(word, entry, gaps[index], gaps[index + 1], index == 0)
    totals = evidence.cumsum(0)
    positions = np.arange(len(words))
    first, last = np.maximum(positions - REACH, 0), np.minimum(positions + REACH + 1, len(words))
    accented, unaccented, stray, capital, uncapitalised, special, marks, spaced = (totals[last] - totals[first]).T
    accents = np.where(accented, np.where(unaccented, Accents.SOME, Accents.ALL), unaccented > 0)
    capitals = np.where(capital, np.where(uncapitalised, Level.SOME, Level.ALL), Level.NONE)
    punctuation = np.where(
        marks, np.where((marks * 30 < last - first) | (spaced > 0), Level.SOME, Level.ALL), Level.NONE
    )
    # A word's own odd accent is no evidence against itself.
    others_stray = stray > evidence[1:, 2]
    columns = (accents, capitals, others_stray, special > 0, punctuation)
    return [Care(*row) for row in zip(*(column.tolist() for column in columns), strict=True)]


def _evidence(word: Word, entry: Entry | None, before: str, after: str, first: bool) -> tuple[bool, ...]:
    marked, spaced = any(mark in after for mark in ",.;:?!"), after[:2] in (" ,", " .")
    if word.frozen:
        return (False,) * 6 + (marked, spaced)
    lower = word.typed.lower()
    bare = unaccent(lower)
    accented, small = lower != bare, case_of(word.typed) == LOWER
    listed = entry is None or any(form.text == lower for form in entry.forms)
    checkable = entry is not None and entry.valid and small
    needs_accent = entry is not None and entry.valid and entry.title < 0.5 and not listed and not accented
    needs_capital = first or before.endswith(". ") or (entry is not None and entry.title > 0.96)
    return (
        accented,
        needs_accent and entry is not None and unaccent(entry.forms[0].text) != entry.forms[0].text,
        accented and checkable and not listed,
        not small,
        small and needs_capital,
        bare != fold(lower) or after == "'",
        marked,
        spaced,
    )
