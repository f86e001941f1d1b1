"""Text as BERT reads it: a token for each character, and one for each Latin word, number or protected stretch."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import regex

from esmena.engine.chinese.tables import OTHER, Tables
from esmena.engine.text.protected import Span

VOCABULARY = "vocab.txt"
_TOKEN = regex.compile(r"[\p{L}\p{Nd}--\p{Han}][\p{L}\p{Nd}\p{M}--\p{Han}]*|[^\s\p{Cf}]\p{M}*", regex.V1)
# The vocabulary lacks the marks on the left.
_MARKS = dict(zip("“”‘’…—–", "「」『』⋯--", strict=True))


class Token(NamedTuple):
    start: int
    piece: int
    """Its id in the backbone's vocabulary."""
    character: int
    """Its index in the tables; that of the simplified form, for a traditional character."""
    rare: int | None = None
    """Its index among the tables' rare characters."""


def read_vocabulary(folder: Path) -> list[str]:
    return (folder / VOCABULARY).read_bytes().decode("utf-8").removesuffix("\n").split("\n")


class Tokenizer:
    def __init__(self, vocabulary: Sequence[str], tables: Tables) -> None:
        self._ids = ids = {piece: index for index, piece in enumerate(vocabulary)}
        self.first, self.last, self.mask, self.unknown = (ids[f"[{name}]"] for name in ("CLS", "SEP", "MASK", "UNK"))
        self.pieces = [ids.get(character, self.unknown) for character in tables.characters.tolist()]
        """The id of each character of the tables."""
        self._characters = {text: index for index, text in enumerate(tables.characters.tolist())}
        self._rare = {text: index for index, text in enumerate(tables.rare.tolist())}
        for traditional, simplified in tables.traditional.tolist():
            self._characters[traditional] = self._characters[simplified]

    def tokens(self, text: str, protected: Iterable[Span] = ()) -> list[Token]:
        tokens, position = list[Token](), 0
        for start, end in sorted(protected):
            if start >= position:
                tokens += (*self._scan(text, position, start), Token(start, self.unknown, OTHER))
            position = max(position, end)
        return [*tokens, *self._scan(text, position, len(text))]

    def _scan(self, text: str, start: int, end: int) -> Iterator[Token]:
        for match in _TOKEN.finditer(text, start, end):
            character = self._characters.get(match[0], OTHER)
            piece = self.pieces[character] if character else self._piece(match[0])
            yield Token(match.start(), piece, character, self._rare.get(match[0]))

    def _piece(self, word: str) -> int:
        forms = _MARKS.get(word, word.lower()), unicodedata.normalize("NFKC", word).lower(), "10" * word.isdigit()
        return next((self._ids[form] for form in forms if form in self._ids), self.unknown)
