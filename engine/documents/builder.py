"""Putting a block together from the prose between the markup."""

import html
import re
from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from esmena.engine.documents.model import Block, Role, Run
from esmena.engine.text.protected import Span

ENTITY = r"&(?:#\d{1,8}|#[xX][\da-fA-F]{1,7}|[A-Za-z]\w{1,31});"
_LETTER = re.compile(r"[^\W\d_]")


class _Piece(NamedTuple):
    text: str
    source: int
    raw: str | None = None
    fixed: bool = False
    protected: bool = False


class BlockBuilder:
    """White space at the ends of lines is left out of the blocks, so that it is never changed."""

    def __init__(self, source: str, *, escaped: bool = False, protected: Sequence[Span] = ()) -> None:
        """`protected` is sorted, and without overlap."""
        self.source = source
        self.blocks: list[Block] = []
        self.last_character = "\n"
        self.escaped = escaped
        self._protected = protected
        self._pieces: list[_Piece] = []
        self._role_at_break: Role | None = None
        self._echoes: list[tuple[int, Block]] = []

    def add(self, start: int, end: int) -> None:
        """Prose that is spelled in the source as it is read."""
        index = bisect_right(self._protected, start, key=lambda span: span[1])
        while start < end and index < len(self._protected) and self._protected[index][0] < end:
            first, last = max(start, self._protected[index][0]), min(end, self._protected[index][1])
            self._add(start, first)
            self.protect(first, last)
            start, index = last, index + 1
        self._add(start, end)

    def _add(self, start: int, end: int) -> None:
        text = self.source[start:end]
        if self.last_character == "\n":
            text = text.lstrip()
        if text:
            self._append(_Piece(text, end - len(text)))

    def stand_in(self, text: str, start: int, end: int) -> None:
        """Prose that the source spells in another way."""
        if text.strip() or (text and self.last_character != "\n"):
            self._append(_Piece(text, start, self.source[start:end]))

    def entity(self, start: int, end: int) -> None:
        raw = self.source[start:end]
        text = html.unescape(raw)
        if text == raw:
            self.protect(start, end)
        else:
            self.stand_in(text.replace("\n", " "), start, end)

    def protect(self, start: int, end: int, label: str | None = None) -> None:
        """One unchangeable word, which the models read as `label`."""
        raw = self.source[start:end]
        self._append(_Piece(" ".join((label or raw).split()) or "x", start, raw, fixed=True, protected=True))

    def anchor(self, position: int) -> None:
        """Marks inserted between the prose before and the prose after go here."""
        self._pieces.append(_Piece("", position))

    def line_break(self) -> None:
        self._trim()
        if self._pieces and self.last_character != "\n":
            last = self._pieces[-1]
            self._append(_Piece("\n", last.source + len(last.text if last.raw is None else last.raw), "", fixed=True))

    def echo(self, line: Block) -> None:
        """The source shows the last line again."""
        if self._pieces:
            self._echoes.append((len(self._pieces), line))

    def hard_break(self, role: Role) -> None:
        """A break that the writer asked for ends the block, unless a sentence visibly runs over it."""
        blank_line = self.last_character == "\n"
        self.line_break()
        first = next((piece.text for piece in self._pieces if piece.text), "a")
        if blank_line or first[0].islower():
            self.finish(role)
        else:
            self._role_at_break = role

    def finish(self, role: Role = Role.PROSE) -> None:
        """End the block. One with no letter to correct is dropped."""
        self._role_at_break = None
        self._trim(breaks=True)
        pieces, self._pieces, self.last_character = self._pieces, [], "\n"
        echoes, self._echoes = self._echoes, []
        if not any(_LETTER.search(piece.text) for piece in pieces if not piece.protected):
            return
        runs: list[Run] = []
        protected: list[Span] = []
        offset = 0
        for piece in pieces:
            runs.append(Run(offset, piece.source, piece.raw, piece.fixed))
            if piece.protected:
                protected.append((offset, offset + len(piece.text)))
            offset += len(piece.text)
        text = "".join(piece.text for piece in pieces)
        # A line is followed by its break, unless it is the last.
        ends = ((runs[count - 1].offset if count <= len(runs) else len(text), line) for count, line in echoes)
        placed = tuple((end - len(line.text), line) for end, line in ends if text.endswith(line.text, 0, end))
        self.blocks.append(Block(text, role, tuple(protected), tuple(runs), self.escaped, placed))

    def _append(self, piece: _Piece) -> None:
        role, self._role_at_break = self._role_at_break, None
        if role and not piece.text[0].islower():
            self.finish(role)
        self._pieces.append(piece)
        self.last_character = piece.text[-1]

    def _trim(self, *, breaks: bool = False) -> None:
        """Drop the white space at the end, with the anchors that lie beyond it."""
        while self.last_character.isspace() and self._pieces and (breaks or self.last_character != "\n"):
            piece = self._pieces.pop()
            if text := piece.text.rstrip():
                self._append(piece._replace(text=text))
            elif piece.text:
                self.last_character = next((old.text[-1] for old in reversed(self._pieces) if old.text), "\n")
