"""Capitals that depend on the words around: `País Vasco`, `Secretary of State`.

The lexicon holds such phrases beside its words, with `^` before the word whose share of capitals they give.
"""

import math
from collections.abc import Iterator, Sequence

from esmena.engine.lexicon.table import Entry, Lexicon

LINKING = 6.0
"""A word with a higher zipf, such as `of`, says little alone: the phrase goes on to the next."""


def _odds(share: float) -> float:
    return math.log((share + 0.004) / (1.004 - share))


def pull(share: float, usual: float) -> float:
    """How far a phrase moves a word from its usual share of capitals, in log odds."""
    return _odds(share) - _odds(usual)


def _phrases(keys: Sequence[str], linking: Sequence[bool], index: int) -> Iterator[str]:
    if (start := index - 1 - (index > 0 and linking[index - 1])) >= 0:
        yield " ".join([*keys[start:index], "^" + keys[index]])
    if (end := index + 1 + (index + 1 < len(keys) and linking[index + 1])) < len(keys):
        yield "^" + " ".join(keys[index : end + 1])


def in_context(lexicon: Lexicon, keys: Sequence[str], entries: Sequence[Entry | None]) -> list[Entry | None]:
    """The entries, each with the share of capitals that its phrases give it."""
    linking = [entry is not None and entry.zipf > LINKING for entry in entries]
    adjusted = list(entries)
    for index, entry in enumerate(entries):
        if entry is None or entry.mixed or entry.upper > 0.5:
            continue
        found = (lexicon.phrase(key) for key in _phrases(keys, linking, index))
        pulls = sorted((pull(x.title, entry.title) for x in found if x), key=abs, reverse=True)
        if pulls:
            # Two phrases that agree are often one name, so the weaker counts for little.
            odds = _odds(entry.title) + pulls[0] + sum(x * (0.3 if x * pulls[0] > 0 else 1) for x in pulls[1:])
            adjusted[index] = entry._replace(title=round(1 / (1 + math.exp(-odds)), 2))
    return adjusted
