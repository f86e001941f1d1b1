"""Count the phrases of `esmena.engine.lexicon.phrases` in a corpus."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache

import numpy as np

from esmena.engine.lexicon.phrases import LINKING, pull
from esmena.engine.lexicon.table import Entry, Form
from esmena.engine.text.letters import fold

_TOKEN = re.compile(r"\w[\w·]*|[.?!:\n\"«“—]")
_SMOOTHING, _LEAST_PULL, _STRETCH, _BITS = 1.0, 1.0, 400, 20


def phrase_entries(texts: Iterable[str], words: Mapping[str, Entry]) -> Iterator[tuple[str, Entry]]:
    """Only those, seen in two places or more, that move a word well away from its usual case."""
    keys = ["", *words]
    numbers = {key: number for number, key in enumerate(keys)}
    usual = np.array([0, *(entry.title for entry in words.values())])
    linking = np.array([False, *(entry.zipf > LINKING for entry in words.values())])

    @cache
    def code(token: str) -> int:
        """Twice the word's number, plus one for a capital; -1 for a mark that a capital may follow."""
        return 2 * numbers.get(fold(token), 0) + token.istitle() if token[0].isalnum() else -1

    coded = np.concatenate([np.fromiter(map(code, _TOKEN.findall(text)), np.int64) for text in texts])
    judged = (np.roll(coded, 1) >= 0)[coded >= 0]
    word, capital = np.divmod(coded[coded >= 0], 2)
    place = np.arange(len(word)) // _STRETCH
    for side in (1, -1):
        near = np.roll(word, side)
        far = np.where(linking[near], np.roll(word, 2 * side), 0)
        seen = judged & (word > 0) & (near > 0) & ((far > 0) | ~linking[near])
        phrase = ((far << 2 * _BITS) + (near << _BITS) + word)[seen]
        order = phrase.argsort(kind="stable")
        phrase, capitals, places = phrase[order], capital[seen][order], place[seen][order]
        # A name repeated through one article counts once.
        fresh = (phrase != np.roll(phrase, 1)) | (places != np.roll(places, 1))
        distinct, starts, uses = np.unique(phrase[fresh], return_index=True, return_counts=True)
        counts = zip(
            distinct[uses > 1].tolist(),
            np.add.reduceat(capitals[fresh], starts)[uses > 1].tolist(),
            uses[uses > 1].tolist(),
            strict=True,
        )
        for number, titled, total in counts:
            own, beside, beyond = (number >> shift & (1 << _BITS) - 1 for shift in (0, _BITS, 2 * _BITS))
            share = (titled + _SMOOTHING * usual[own]) / (total + _SMOOTHING)
            if abs(share - usual[own]) > 0.2 and abs(pull(share, usual[own])) > _LEAST_PULL:
                parts = filter(None, (keys[beyond], keys[beside], "^" + keys[own])[::side])
                yield (key := " ".join(parts)), Entry((Form(key, 0, False),), share, 0, "")
