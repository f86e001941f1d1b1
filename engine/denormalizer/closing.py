"""Spaces that English closes up, and that a transcript leaves open: `u s` for `U.S.`, `$ 5` for `$5`.

The decoder's operations never join two words, so these follow from its other choices.
"""

from itertools import pairwise

from esmena.engine.denormalizer.care import Level
from esmena.engine.denormalizer.draft import Draft
from esmena.engine.denormalizer.marks import Gap
from esmena.engine.lexicon.norms import INITIALISMS

_CURRENCIES = frozenset("$£€¥")
_LEAST_STOP = 0.15


def close_spaces(draft: Draft, gaps: list[Gap]) -> dict[int, str]:
    """Changes the gaps, and gives the spelling of each letter of an initialism, by the word's index."""
    letters: dict[int, str] = {}
    for gap, after in pairwise(gaps):
        index = gap.index
        if draft.language != "en" or not index or draft.gaps[index] != " " or draft.care[index].marks == Level.ALL:
            continue
        one, other = draft.words[index - 1].typed, draft.words[index].typed
        spelling = INITIALISMS.get(f"{one} {other}".lower())
        stop = gap.probabilities.get(". ", 0.0)
        if one in _CURRENCIES and other[0].isdigit():
            gap.chosen, gap.probability = "", 0.95
        elif spelling and stop > _LEAST_STOP and "'" not in draft.gaps[index - 1] + after.typed:
            gap.chosen, gap.probability = ".", max(stop, 0.9)
            letters[index - 1], letters[index] = spelling[0], spelling[2]
            if "." not in after.chosen and (closed := "." + after.chosen) in (". ", ".", "., "):
                after.chosen, after.probability = closed, gap.probability
            after.partner = gap
    return letters
