"""Endings that nearly always take an accent, for words that no dictionary has: `tokenizacion` → `tokenización`.

The lexicon holds each beside its words, after a hyphen.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from esmena.engine.lexicon.table import Entry, Form, Lexicon
from esmena.engine.text.letters import unaccent

_SIGN = "-"
_LENGTHS = range(7, 3, -1)
_SHORTEST_WORD, _LEAST_WORDS, _LEAST_SHARE = 9, 25, 0.95
_TITLE = 0.15


def ending_entries(words: Mapping[str, Entry]) -> Iterator[tuple[str, Entry]]:
    spelled: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for entry in words.values():
        for form in entry.forms if entry.title < 0.5 else ():
            for length in _LENGTHS if form.valid and form.zipf >= 1.5 and len(form.text) >= _SHORTEST_WORD else ():
                spelled[unaccent(form.text[-length:])][form.text[-length:]] += 1
    for plain, uses in spelled.items():
        [(text, count)] = uses.most_common(1)
        if text != plain and count >= max(_LEAST_WORDS, _LEAST_SHARE * uses.total()):
            yield _SIGN + plain, Entry((Form(text, 0, False),), 0, 0, "")


def by_ending(lexicon: Lexicon, typed: str) -> Entry | None:
    """A guess at the entry of an unknown word. One with a capital may be a name, and gets none."""
    if len(typed) >= _SHORTEST_WORD and typed.islower() and typed == unaccent(typed):
        for length in _LENGTHS:
            if ending := lexicon.get(_SIGN + typed[-length:]):
                return Entry((Form(typed[:-length] + ending.forms[0].text, 1, False),), _TITLE, 0, "")
    return None
