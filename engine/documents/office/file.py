"""An opened DOCX or ODT."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from esmena.engine.documents.builder import BlockBuilder
from esmena.engine.documents.lines import Line
from esmena.engine.documents.model import Document, Format, Role
from esmena.engine.documents.office.docx import Docx
from esmena.engine.documents.office.odt import Odt
from esmena.engine.documents.office.package import Package
from esmena.engine.documents.office.paragraphs import LINE_BREAK, differences
from esmena.engine.documents.opened import OpenFile
from esmena.engine.documents.plain import read_prose
from esmena.engine.errors import EsmenaError
from esmena.engine.text.protected import Span

_LINE = re.compile(rf"\S(?:[^{LINE_BREAK}]*\S)?")
_NOT_XML = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")


class _Opened(NamedTuple):
    """A paragraph as it was opened."""

    text: str
    role: Role | None
    protected: list[Span]


class OfficeFile(OpenFile):
    locked = True

    def __init__(self, data: bytes, name: str, format: Format) -> None:
        self.data, self.name, self.format = data, name, format
        content = self._parse()
        self.tracks_changes = content.tracks_changes
        self._paragraphs = [_Opened(each.text, each.role, each.protected()) for each in content.paragraphs]
        self.text = "\n".join(paragraph.text for paragraph in self._paragraphs)

    def read(self, text: str) -> Document:
        chunks, protected, offset = [], [], 0
        for paragraph, edited in zip(self._paragraphs, self._lines(text), strict=False):
            protected += [(offset + start, offset + end) for start, end in _follow(paragraph, edited)]
            lines = [
                Line(offset + line.start(), line[0], 0, 0, 0, role=paragraph.role) for line in _LINE.finditer(edited)
            ]
            if lines:
                chunks.append(lines)
            offset += len(edited) + 1
        return read_prose(BlockBuilder(text, protected=protected), chunks)

    def with_text(self, text: str, *, track: bool | None = None) -> bytes:
        if text == self.text:
            return self.data
        lines = self._lines(text)
        if bad := _NOT_XML.search(text):
            line = text.count("\n", 0, bad.start()) + 1
            raise EsmenaError(f"{self.name} cannot hold the character U+{ord(bad[0]):04X} in paragraph {line}")
        content = self._parse()
        changed_parts = set()
        for paragraph, edited in zip(content.paragraphs, lines, strict=False):
            if paragraph.text != edited:
                changed_parts.add(paragraph.part)
                for each in (paragraph, *paragraph.copies):
                    content.write(each, each.changes(edited), self.tracks_changes if track is None else track)
        return content.package.save(changed_parts)

    def _parse(self) -> Docx | Odt:
        return (Docx if self.format is Format.DOCX else Odt)(Package(self.data, self.name))

    def _lines(self, text: str) -> list[str]:
        lines = text.split("\n")
        if len(lines) != max(len(self._paragraphs), 1) or (text and not self._paragraphs):
            raise EsmenaError(f"{self.name}: paragraphs cannot be added or removed in {self.format.name} files")
        return lines


def _follow(paragraph: _Opened, edited: str) -> Iterator[Span]:
    """Where the protected stretches are once the paragraph has been edited."""
    changes = list(differences(paragraph.text, edited)) if paragraph.protected and edited != paragraph.text else []
    changes.reverse()
    shift = 0
    for start, end in paragraph.protected:
        while changes and changes[-1][1] <= start:
            first, last, new = changes.pop()
            shift += len(new) - (last - first)
        moved = (min(start, changes[-1][0]) if changes else start) + shift
        while changes and changes[-1][0] < end:
            first, last, new = changes.pop()
            shift, end = shift + len(new) - (last - first), max(end, last)
        if moved < end + shift:
            yield moved, end + shift
