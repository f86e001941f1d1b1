"""The personal dictionary: words and phrases to respect, replacements to make, and suggestions to ignore.

Every function that changes it saves at once, and raises `EsmenaError` with nothing changed if it cannot.
"""

import hashlib
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path

import msgspec
import regex
from msgspec.structs import replace

from esmena.engine.documents.model import Block
from esmena.engine.edits import Edit, Kind
from esmena.engine.errors import EsmenaError
from esmena.engine.lexicon.table import Lexicon
from esmena.engine.options import Options
from esmena.engine.text.letters import INVISIBLE, readable
from esmena.engine.user.entries import Index, bare, find_units
from esmena.engine.user.overrides import overridden
from esmena.engine.user.store import Store
from esmena.engine.user.word_lists import read_rows, write_rows

FORMAT = 1
MAX_ENTRY = 100
"""Characters."""
_REACH = 80
_NEIGHBOUR = r"\p{Han}{1,2}|[\p{L}\p{M}\p{N}--\p{Han}]+"
_BEFORE, _AFTER = regex.compile(_NEIGHBOUR, regex.V1 | regex.REVERSE), regex.compile(_NEIGHBOUR, regex.V1)


class Dictionary(msgspec.Struct, frozen=True, kw_only=True, dict=True):
    words: tuple[str, ...] = ()
    """Phrases too."""
    replacements: dict[str, str] = {}
    """Wrong → right."""
    ignored: frozenset[str] = frozenset()
    """Fingerprints of suggestions, which hold none of the text."""

    def apply(
        self, block: Block, edits: Iterable[Edit], language: str, options: Options, lexicon: Lexicon | None = None
    ) -> list[Edit]:
        """The models' edits against `block.text`, less those that this dictionary forbids, plus its own.

        The language's `lexicon` tells ordinary words from names: with it, the entry `Rosa` leaves `una rosa` alone.
        """
        result = sorted(edits, key=lambda edit: (edit.start, edit.end))
        if self.words or self.replacements:
            replacing = Kind.DICTIONARY in options.kinds and not options.verbatim
            units = find_units(block.text, block.protected)
            matches = self._index.matches(block.text, units, language, lexicon, replacing=replacing)
            result = overridden(block, result, matches, language, options.kinds)
        if self.ignored:
            groups = {edit.group for edit in result if fingerprint(block.text, edit) in self.ignored}
            result = [edit for edit in result if edit.group not in groups]
        return result

    @cached_property
    def _index(self) -> Index:
        return Index(self.words, self.replacements)


_store = Store("dictionary", Dictionary, FORMAT)


def load_dictionary() -> Dictionary:
    """Cheap to call often: it gives the same object until the file changes."""
    return _store.load()


def add_words(*words: str) -> Dictionary:
    return _add([_entry(word) for word in words], {})


def add_replacement(wrong: str, right: str) -> Dictionary:
    return _add([], {_entry(wrong): _entry(right)})


def remove_words(*words: str) -> Dictionary:
    gone = {*words, *map(_tidy, words)}
    return _store.update(lambda saved: replace(saved, words=tuple(word for word in saved.words if word not in gone)))


def remove_replacements(*wrong_sides: str) -> Dictionary:
    gone = {*wrong_sides, *map(_tidy, wrong_sides)}
    return _store.update(
        lambda saved: replace(saved, replacements={k: v for k, v in saved.replacements.items() if k not in gone})
    )


def ignore(text: str, *edits: Edit) -> Dictionary:
    """Never again propose these edits, or their groups, between the same two words. `text` is their block's."""
    prints = {fingerprint(text, edit) for edit in edits}
    return _store.update(lambda saved: replace(saved, ignored=saved.ignored | prints))


def clear_ignored() -> Dictionary:
    return _store.update(lambda saved: replace(saved, ignored=frozenset()))


def import_dictionary(path: Path) -> int:
    """Add the entries of a text or CSV file, all or none, and count them."""
    words, replacements = [], {}
    for line, cells in read_rows(path):
        try:
            match [_entry(cell) for cell in cells]:
                case [word]:
                    words.append(word)
                case [wrong, right]:
                    replacements[wrong] = right
                case _:
                    raise EsmenaError("expected a word, or a wrong and a right spelling")
        except EsmenaError as error:
            raise EsmenaError(f"{path}, line {line}: {error}") from error
    _add(words, replacements)
    return len(set(words)) + len(replacements)


def export_dictionary(path: Path) -> None:
    """As CSV if the name ends in `.csv`, else as tab-separated text."""
    dictionary = load_dictionary()
    write_rows(path, [*((word,) for word in dictionary.words), *dictionary.replacements.items()])


def fingerprint(text: str, edit: Edit) -> str:
    """Survives moving the passage, and correcting the capitals, accents and marks around the edit."""
    before = _BEFORE.search(text, max(0, edit.start - _REACH), edit.start)
    after = _AFTER.search(text, edit.end, edit.end + _REACH)
    neighbours = [bare(readable(word[0])) if word else "" for word in (before, after)]
    content = [" ".join(readable(part).split()) for part in (edit.original, edit.replacement or edit.original)]
    return hashlib.blake2b(ascii([*neighbours, *content]).encode(), digest_size=8).hexdigest()


def _add(words: list[str], replacements: Mapping[str, str]) -> Dictionary:
    return _store.update(
        lambda saved: replace(
            saved,
            words=tuple(dict.fromkeys([*saved.words, *words])),
            replacements={**saved.replacements, **replacements},
        )
    )


def _tidy(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(regex.sub(f"[{INVISIBLE}]", "", text).split()))


def _entry(text: str) -> str:
    entry = _tidy(text)
    if not entry:
        raise EsmenaError("a dictionary entry cannot be empty")
    if len(entry) > MAX_ENTRY:
        raise EsmenaError(f"a dictionary entry may have {MAX_ENTRY} characters, and this one has {len(entry)}")
    if regex.search(r"[\p{Cc}\p{Cs}]", entry):
        raise EsmenaError("a dictionary entry cannot hold control characters")
    return entry
