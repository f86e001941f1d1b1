"""Every format is read into blocks of prose, each with a map back to its source."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from esmena.engine.edits import Edit
from esmena.engine.text.protected import Span


class Role(StrEnum):
    PROSE = "prose"
    HEADING = "heading"
    """Gains nothing at its end, and no stop inside: also greetings, signatures and table cells."""
    ITEM = "item"
    """A list item or an `a) …;` clause: gains nothing at its end, and no first capital."""


class Run(NamedTuple):
    """From `offset` up to the next run, a block's text is the source's from `source` on."""

    offset: int
    source: int


@dataclass(frozen=True, slots=True)
class Block:
    text: str
    """What the models read: one paragraph or speaker's turn, without markup. A line break in it is a space."""
    role: Role = Role.PROSE
    protected: tuple[Span, ...] = ()
    """Stretches of `text` read as one unchangeable word, such as inline code."""
    runs: tuple[Run, ...] = (Run(0, 0),)

    def locate(self, edits: Iterable[Edit]) -> list[Edit]:
        """Edits against `text`, as edits against the source."""
        located = []
        for edit in edits:
            run = self.runs[bisect_right(self.runs, edit.start, key=lambda run: run.offset) - 1]
            located.append(replace(edit, start=edit.start + run.source - run.offset, end=edit.end + run.source - run.offset))
        return located


@dataclass(frozen=True)
class Document:
    text: str
    """What the offsets of edits refer to."""
    blocks: tuple[Block, ...]
