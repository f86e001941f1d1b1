"""Choose, from public lists, the misspellings of `esmena.engine.lexicon.misspellings`."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping

from rapidfuzz.distance import OSA

from esmena.engine.lexicon.misspellings import misspelling_entry
from esmena.engine.lexicon.table import Entry
from esmena.engine.text.letters import fold
from esmena.engine.text.words import is_latin
from esmena.trainer.data.typos import from_pair

_LOANWORD = 2.65
"""What is written more often than this zipf is mostly meant: `online`, `restaurant`."""


def misspelled_words(sentences: Iterable[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    """(wrong, right), from rows of a sentence and its correction."""
    for text, mistakes in (from_pair(*row) for row in sentences if row[0] != row[1]):
        yield from ((text[start:end].lower(), right.lower()) for start, end, right in mistakes)


def misspelling_entries(
    rows: Iterable[tuple[str, str]], words: Mapping[str, Entry], accepts: Callable[[str], bool]
) -> Iterator[tuple[str, Entry]]:
    """Only what is neither a word nor a name, and is close to words that are far commoner."""
    meant: defaultdict[str, set[str]] = defaultdict(set)
    for wrong, right in ((wrong.lower(), right.lower()) for wrong, right in rows):
        key, parts = fold(wrong), [words.get(fold(part)) for part in right.split(" ")]
        if len(key) < 3 or not is_latin(wrong) or not 0 < OSA.distance(key, fold(right)) <= 2 + len(key) // 5:
            continue
        rarest = min(part.zipf if part and part.valid else 0 for part in parts)
        own, most = words.get(key), min(rarest - 1, 9 if key == fold(right).replace(" ", "") else _LOANWORD)
        if rarest and not (own and (own.valid or own.title > 0.7 or own.zipf > most)) and not accepts(wrong):
            meant[key].add(right)
    return (misspelling_entry(key, sorted(texts)) for key, texts in meant.items())
