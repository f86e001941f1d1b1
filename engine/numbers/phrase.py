"""A block as stretches of words between typed marks, with what the other edits propose for each."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import regex

from esmena.engine.denormalizer.gaps import ends_sentence
from esmena.engine.documents.model import Block
from esmena.engine.edits import Edit, Kind
from esmena.engine.numbers.vocabulary import Vocabulary
from esmena.engine.text.letters import fold, readable
from esmena.engine.text.words import find_words

UNREADABLE = "#"
"""The key of digits, and of a misspelled number word: a number, but not ours to read."""

_JOINING = regex.compile(r"\s+|[-'’/]")
_DIGITS = regex.compile(r"[-+−]?\d[\d.,:\u00a0\u202f]*")


@dataclass(slots=True)
class Token:
    start: int
    end: int
    typed: str
    key: str
    gap: str
    """As typed, before the word."""
    pause: str = ""
    """The marks that may fall before the word: proposed ones, or a comma typed after `thousand`."""
    accent_proposed: bool = False


class Reading(NamedTuple):
    """The tokens from `start` to `end`, read as one number."""

    start: int
    end: int
    text: str | None
    """None when they stay words."""
    whole: int | None = None
    """The whole number that a quantity begins with."""
    has_unit: bool = False


@dataclass(frozen=True)
class Phrase:
    tokens: list[Token]
    vocabulary: Vocabulary

    def key(self, index: int) -> str:
        return self.tokens[index].key if 0 <= index < len(self.tokens) else ""

    def before(self, index: int) -> str:
        """The word that leads into this one, unless a mark will part them."""
        return "" if self.paused(index) else self.key(index - 1)

    def after(self, end: int) -> str:
        return "" if self.paused(end) else self.key(end)

    def paused(self, index: int) -> bool:
        return 0 <= index < len(self.tokens) and bool(self.tokens[index].pause)

    def hyphenated(self, index: int) -> bool:
        return 0 < index < len(self.tokens) and self.tokens[index].gap == "-"

    def measured(self, end: int) -> bool:
        return self.after(end) in self.vocabulary.measures

    def match(self, index: int, choices: Iterable[Sequence[str]]) -> int | None:
        """The end of the first of the `choices` that begins here."""
        for choice in choices:
            if all(self.key(index + offset) == word for offset, word in enumerate(choice)):
                return index + len(choice)
        return None

    def is_numeral(self, index: int) -> bool:
        key = self.key(index)
        return key == UNREADABLE or (key in self.vocabulary.numerals and key not in self.vocabulary.articles)

    def opens_sentence(self, index: int) -> bool:
        token = self.tokens[index]
        return ends_sentence(token.pause) or (index == 0 and token.gap.strip() != ",")


def read_phrases(block: Block, edits: Sequence[Edit], vocabulary: Vocabulary) -> Iterator[Phrase]:
    tokens: list[Token] = []
    for word in find_words(block.text, block.protected):
        key = fold(word.typed)
        if _DIGITS.fullmatch(key):
            key = UNREADABLE
        elif (word.protected and key not in ("a.m", "p.m")) or word.typed.lower() == "déu":
            key = "_"
        tokens.append(
            Token(word.start, word.end, word.typed, key, block.text[tokens[-1].end if tokens else 0 : word.start])
        )
    _note_edits(tokens, edits, vocabulary)

    current: list[Token] = []
    for token in tokens:
        if current and token.gap.strip() == "," and vocabulary.scales.get(current[-1].key, 0) >= 1000:
            token.pause += ","  # `three thousand, two hundred` may be one number or two.
        elif current and not _JOINING.fullmatch(token.gap):
            yield Phrase(current, vocabulary)
            current = []
        current.append(token)
    yield Phrase(current, vocabulary)


def _note_edits(tokens: list[Token], edits: Sequence[Edit], vocabulary: Vocabulary) -> None:
    for edit in edits:
        if edit.replacement is None:
            continue
        first = bisect_right(tokens, edit.start, key=lambda token: token.end)
        touched = tokens[first : bisect_left(tokens, edit.end, key=lambda token: token.start)]
        if not touched:
            if first < len(tokens) and edit.kind is Kind.PUNCTUATION:
                tokens[first].pause += edit.replacement.strip(" -")
        elif fold(edit.original) == fold(edit.replacement):
            touched[-1].accent_proposed |= edit.original.lower() != edit.replacement.lower()
        elif has_number_word(edit.replacement, vocabulary):
            # The speller's guess at a number word is no ground for a value.
            for token in touched:
                if token.key not in vocabulary.numerals:
                    token.key = UNREADABLE


def has_number_word(text: str, vocabulary: Vocabulary) -> bool:
    found = set(regex.findall(r"\w+", fold(readable(text)))) - vocabulary.articles
    return not (found.isdisjoint(vocabulary.numerals) and found.isdisjoint(vocabulary.ordinals))
