"""Count the words and pairs of `esmena.engine.lexicon.bigrams` in a corpus."""

import re
from collections.abc import Iterable

import numpy as np

from esmena.engine.lexicon.norms import OLDER_FORMS
from esmena.engine.text.letters import unaccent

_TOKEN = re.compile(r"\w[\w·]*|\n")
_LEAST_USES, _STRETCH = 2, 400


def bigram_counts(texts: Iterable[str], language: str) -> dict[str, int]:
    """Marks are passed over, as a transcript has none. A pair must be seen in two places to count."""
    numbers = {"\n": 0}
    tokens = (token for text in texts for token in _TOKEN.findall(text.lower()))
    coded = np.fromiter((numbers.setdefault(token, len(numbers)) for token in tokens), np.int64)
    for older in OLDER_FORMS[language] & numbers.keys():
        coded[coded == numbers[older]] = numbers.setdefault(unaccent(older), len(numbers))
    words = list(numbers)
    counts = {word: uses for word, uses in zip(words, np.bincount(coded).tolist(), strict=False) if uses >= _LEAST_USES}
    inside = np.flatnonzero(coded[:-1] * coded[1:])
    pairs = coded[inside] * len(words) + coded[inside + 1]
    distinct, firsts, members, uses = np.unique(pairs, return_index=True, return_inverse=True, return_counts=True)
    lasts = np.zeros_like(firsts)
    lasts[members] = np.arange(len(pairs))
    spread = lasts - firsts > _STRETCH
    for pair, count in zip(distinct[spread].tolist(), uses[spread].tolist(), strict=True):
        counts[" ".join(words[number] for number in divmod(pair, len(words)))] = count
    return counts | {"": len(coded)}
