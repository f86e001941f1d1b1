"""Every format is read into blocks of prose, each with a map back to its source."""

import html
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import groupby
from operator import attrgetter, itemgetter

from esmena.engine.documents.runs import Change, Run, run_end, share_out
from esmena.engine.edits import Edit
from esmena.engine.text.protected import Span

__all__ = ["Block", "Document", "Format", "Role", "Run"]


class Format(StrEnum):
    PLAIN = "plain"
    """Also transcripts with timestamps and speaker labels."""
    LINES = "lines"
    """Each line is a text of its own."""
    MARKDOWN = "markdown"
    SRT = "srt"
    VTT = "vtt"
    HTML = "html"
    DOCX = "docx"
    ODT = "odt"

    @property
    def is_office(self) -> bool:
        return self in (Format.DOCX, Format.ODT)


class Role(StrEnum):
    PROSE = "prose"
    HEADING = "heading"
    """Gains nothing at its end, and no stop inside: also greetings, signatures and table cells."""
    ITEM = "item"
    """A list item or an `a) …;` clause: gains nothing at its end, and no first capital."""


@dataclass(frozen=True, slots=True)
class Block:
    text: str
    """What the models read: one paragraph or speaker's turn, without markup. A line break in it is a space."""
    role: Role = Role.PROSE
    protected: tuple[Span, ...] = ()
    """Stretches of `text` read as one unchangeable word, such as inline code."""
    runs: tuple[Run, ...] = (Run(0, 0),)
    escaped: bool = False
    """The source spells `&`, `<` and `>` as entities."""
    echoes: tuple[tuple[int, Block], ...] = ()
    """Lines that the source shows again, each with where its text starts in `text`. They get the same edits."""

    @property
    def span(self) -> Span:
        """The stretch of the source that this block was read from."""
        end = self._source(len(self.runs) - 1, len(self.text))
        return self.runs[0].source, max(end, self.echoes[-1][1].span[1]) if self.echoes else end

    def locate(self, edits: Iterable[Edit]) -> list[Edit]:
        """Edits against `text`, as edits against the source.

        An edit that crosses markup becomes several, in its group. A group that cannot be placed whole is dropped.
        """
        located: list[Edit] = []
        dropped = set()
        for edit in edits:
            parts = self._locate_doubt(edit) if edit.replacement is None else self._locate(edit, edit.replacement)
            if not parts:
                dropped.add(edit.group)
            located += parts + self._echoed(edit)
        return [edit for edit in located if edit.group not in dropped]

    def _echoed(self, edit: Edit) -> list[Edit]:
        last = bisect_right(self.echoes, edit.start, key=itemgetter(0))
        if not last:
            return []
        offset, line = self.echoes[last - 1]
        if edit.end > offset + len(line.text):
            return []
        moved = replace(edit, start=edit.start - offset, end=edit.end - offset)
        echoes = self.echoes[bisect_left(self.echoes, offset, key=itemgetter(0)) : last]
        return [part for _, echo in echoes for part in echo.locate([moved])]

    def _locate(self, edit: Edit, replacement: str) -> list[Edit]:
        parts = self._parts(edit, replacement)
        if len(parts) != 1:
            return [replace(part, alternatives=()) for part in parts]
        [part] = parts
        others = (self._parts(edit, alternative) for alternative in edit.alternatives)
        alternatives = tuple(
            other[0].replacement or ""
            for other in others
            if len(other) == 1 and (other[0].start, other[0].end) == (part.start, part.end)
        )
        return [replace(part, alternatives=alternatives)]

    def _parts(self, edit: Edit, replacement: str) -> list[Edit]:
        """One edit for each run that changes, covering as much of the word as lies in that run."""
        parts = []
        changes = share_out(self.text, self.runs, edit.start, edit.end, replacement)
        for index, group in groupby(changes, attrgetter("run")):
            run, stop, own = self.runs[index], run_end(self.text, self.runs, index), list(group)
            start, end = max(edit.start, run.offset), min(edit.end, stop)
            if run.raw is None or all(change.start == change.end in (run.offset, stop) for change in own):
                pieces = own if run.raw is not None else [Change(index, start, end, self._patched(start, end, own))]
            elif run.fixed or (start, end) != (run.offset, stop):
                return []
            else:
                pieces = [Change(index, start, end, self._patched(start, end, own))]
            parts += [self._moved(edit, piece) for piece in pieces]
        return parts

    def _locate_doubt(self, edit: Edit) -> list[Edit]:
        """A doubt split by markup shades its longest part."""
        parts = share_out(self.text, self.runs, edit.start, edit.end, "")
        if not parts:
            return []
        longest = max(parts, key=lambda part: part.end - part.start)
        alternatives = tuple(map(self._escape, edit.alternatives)) if len(parts) == 1 else ()
        return [replace(self._moved(edit, longest), replacement=None, alternatives=alternatives)]

    def _patched(self, start: int, end: int, changes: list[Change]) -> str:
        pieces: list[str] = []
        for change in changes:
            pieces += (self.text[start : change.start], change.text)
            start = change.end
        return "".join(pieces) + self.text[start:end]

    def _moved(self, edit: Edit, change: Change) -> Edit:
        start, end = self._source(change.run, change.start), self._source(change.run, change.end)
        raw = self.runs[change.run].raw
        original = self.text[change.start : change.end] if raw is None or start == end else raw
        return replace(edit, start=start, end=end, original=original, replacement=self._escape(change.text))

    def _source(self, index: int, offset: int) -> int:
        run = self.runs[index]
        if run.raw is None or offset == run.offset:
            return run.source + offset - run.offset
        return run.source + len(run.raw)

    def _escape(self, text: str) -> str:
        return html.escape(text, quote=False) if self.escaped else text


@dataclass(frozen=True)
class Document:
    text: str
    """What the offsets of edits refer to."""
    blocks: tuple[Block, ...]
