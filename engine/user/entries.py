"""Finding a dictionary's entries in a text, and how they should be spelled there."""

import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import regex

from esmena.engine.lexicon.table import Lexicon
from esmena.engine.text.letters import LOWER, UPPER, case_of, fold, readable
from esmena.engine.text.protected import Span
from esmena.engine.text.words import Word, find_words

NAME_SHARE = 0.9
"""A word that has a capital this often in mid-sentence is a name."""
FUNCTION_WORD_ZIPF = 6.0
_UNIT = regex.compile(r"\p{Han}|\P{Han}+")
_GAP_UNIT = regex.compile(r"\s+|.")
_CONTRACTED = regex.compile(r"['’](?![sS]\b)\p{Latin}")
_AFTER_APOSTROPHE = regex.compile(r"(?<=\p{Latin}['’])")
_HYPHENATED = regex.compile(r"-\p{Latin}|(?<=\p{Latin}-)")


def bare(word: str) -> str:
    """Like `fold`, for names from any language: `Gödel`, `João`."""
    word = fold(word) or word
    if word.isascii():
        return word
    return "".join(char for char in unicodedata.normalize("NFD", word) if not unicodedata.combining(char))


def find_units(text: str, protected: Iterable[Span] = ()) -> list[Word]:
    """What entries are matched by: words, Han characters, marks, and runs of white space."""
    if text.isascii() and text.isalpha() and not protected and text[1:].islower():
        return [Word(0, len(text), text, False)]
    units: list[Word] = []
    position = 0
    for word in [*find_words(text, protected), Word(len(text), len(text), "", True)]:
        for part in _GAP_UNIT.finditer(text, position, word.start):
            units.append(Word(*part.span(), " " if part[0].isspace() else readable(part[0]), True))
        if word.frozen and not word.protected:
            parts = _UNIT.finditer(text, word.start, word.end)
            units += (Word(*part.span(), readable(part[0]), False) for part in parts)
        else:
            units.append(word)
        position = word.end
    return units


class Match(NamedTuple):
    units: Sequence[Word]
    spelling: tuple[str, ...] = ()
    """Of each unit, for a word or phrase."""
    replacement: str | None = None


@dataclass(slots=True)
class _Node:
    children: dict[str, _Node] = field(default_factory=dict)
    spellings: list[tuple[str, ...]] = field(default_factory=list)
    targets: list[tuple[str, ...]] = field(default_factory=list)
    """Right sides of replacements, which count as entries unless they are ordinary words."""
    replacements: dict[tuple[str, ...], str] = field(default_factory=dict)


class Index:
    """A trie over units. Entries are short, so a search costs the same however many there are."""

    def __init__(self, words: Iterable[str], replacements: Mapping[str, str]) -> None:
        self._root = _Node()
        for word in words:
            node, spelling = self._insert(word)
            node.spellings.append(spelling)
        for wrong, right in replacements.items():
            node, spelling = self._insert(wrong)
            node.replacements[spelling] = right
            node, spelling = self._insert(right)
            if spelling not in node.targets:
                node.targets.append(spelling)

    def _insert(self, entry: str) -> tuple[_Node, tuple[str, ...]]:
        spelling = tuple(unit.typed for unit in find_units(entry))
        node = self._root
        for key in map(bare, spelling):
            node = node.children.get(key) or node.children.setdefault(key, _Node())
        return node, spelling

    def matches(
        self, text: str, units: list[Word], language: str, lexicon: Lexicon | None, *, replacing: bool
    ) -> Iterator[Match]:
        """The longest at each place. Words and phrases may overlap what came before; replacements may not."""
        keys = [bare(unit.typed) for unit in units]
        covered = 0
        for first, unit in enumerate(units):
            if keys[first] not in self._root.children:
                continue
            if language == "en" and _AFTER_APOSTROPHE.match(text, unit.start):
                continue
            for end, node in reversed(list(self._walk(keys, first))):
                if end <= covered or _CONTRACTED.match(text, units[end - 1].end):
                    continue
                found = units[first:end]
                match = _replacement(text, found, node) if replacing and first >= covered else None
                if match := match or _entry(found, node, lexicon):
                    covered = end
                    yield match
                    break

    def _walk(self, keys: list[str], position: int) -> Iterator[tuple[int, _Node]]:
        node = self._root
        while position < len(keys) and keys[position] in node.children:
            node, position = node.children[keys[position]], position + 1
            if node.spellings or node.targets or node.replacements:
                yield position, node


def _replacement(text: str, units: list[Word], node: _Node) -> Match | None:
    """A wrong side in lower case matches any capitals; one with capitals matches only itself."""
    typed = tuple(unit.typed for unit in units)
    as_entered = node.replacements.get(typed)
    right = as_entered or node.replacements.get(tuple(word.lower() for word in typed))
    if right is None or any(unit.protected for unit in units):
        return None
    if _HYPHENATED.match(text, units[0].start) or _HYPHENATED.match(text, units[-1].end):
        return None
    if "\n" in (original := text[units[0].start : units[-1].end]):
        # The break may be the end of a subtitle, so each word must stay on its line.
        gaps, words = regex.findall(r"\s+", original), right.split(" ")
        if len(gaps) != len(words) - 1:
            return None
        right = "".join(map(str.__add__, words, [*gaps, ""], strict=False))
    if as_entered is None:
        if case_of("".join(typed)) == UPPER:
            right = right.upper()
        elif typed[0][0].isupper():
            right = with_first_capital(right)
    return Match(units, replacement=right)


def _entry(units: list[Word], node: _Node, lexicon: Lexicon | None) -> Match | None:
    typed = tuple(unit.typed for unit in units)
    if typed in node.spellings:
        return Match(units, typed)
    ordinary = _is_ordinary(typed, lexicon)
    spellings = node.spellings if ordinary else node.spellings + node.targets
    fitting = [
        tuple(map(_restored, typed, spelling, strict=False))
        for spelling in spellings
        if all(map(_lacks_only_accents, typed, spelling, strict=False))
    ]
    if typed in fitting:
        return Match(units, typed)
    if ordinary or not fitting:
        return None
    # Between `Marti` and `Martí`, prefer the entry with the accents that were typed.
    return Match(units, min(fitting, key=lambda spelling: "".join(spelling).lower() != "".join(typed).lower()))


def _is_ordinary(typed: tuple[str, ...], lexicon: Lexicon | None) -> bool:
    """Right as it stands, whatever name is spelled alike: `rosa`, `la caixa`, but not `rosa blanco`."""
    if lexicon is None:
        return False
    content_words = 0
    for word in filter(str.isalnum, map(str.lower, typed)):
        entry = lexicon.get(fold(word))
        if entry is None or entry.title + entry.upper >= NAME_SHARE:
            return False
        form = next((form for form in entry.forms if form.valid and form.text == word), None)
        if form is None:
            return False
        content_words += form.zipf < FUNCTION_WORD_ZIPF
    return content_words <= 1


def _lacks_only_accents(typed: str, entry: str) -> bool:
    """An accent that was typed is meant: `Mónica` is not a careless `Mònica`."""
    typed, entry = typed.lower(), entry.lower()
    if len(typed) != len(entry):
        return typed == bare(entry)
    return all(mine in (theirs, bare(theirs)) for mine, theirs in zip(typed, entry, strict=True))


def _restored(typed: str, entry: str) -> str:
    if case_of(typed) == UPPER:
        return entry.upper()
    return with_first_capital(entry) if typed[:1].isupper() else entry


def with_first_capital(text: str) -> str:
    """`iPhone` and `eBay` take none."""
    return text[:1].upper() + text[1:] if case_of(text.partition(" ")[0]) == LOWER else text
