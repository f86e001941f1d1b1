"""The lines of plain text: what stands before their prose, and which were broken only to fit a width."""

import re
import statistics
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from esmena.engine.documents.model import Role
from esmena.engine.text.protected import Span

MARKER = re.compile(
    r"(?:[-*+•◦▪‣·●○■□☐☑✓→](?: \[[ xX]\])?|\(?(?:\d{1,3}|[a-zA-Z]|[ivxIVX]{2,5}) ?\)"
    r"|\d{1,3}(?:\.\d{1,3})*\.(?:[-ºª])?|\d{1,2}(?:\.\d{1,2})+(?=\s+[A-ZÀ-Ý])|\d{1,3}[ºª]|(?:[a-z]|[ivxIVX]{2,5})\.(?!\s+ej\b))"
    r"[ \t\u00a0]+|[•◦▪‣●]"
)
_SENTENCE_END = re.compile(r"[.?!…:。？！][\"'»”’)\]]*$")
_LINE = re.compile(r"(?:^\ufeff)?([^\r\n]*)(?:\r\n?|\n|\Z)")
_PREFIX = re.compile(r"((?: {0,3}>)+ ?)?(\s*)")
_FENCE = re.compile(r"`{3,}(?=[^`]*$)|~{3,}(?=\w*$)")
_BLANK_NEXT = re.compile(r"(?:\r\n?+|\n)[ \t]*[\r\n]")
_NARROWEST, _USUAL, _TERMINAL, _WIDEST = 28, 60, 80, 132
_RAGGED = 0.92
"""People and proportional fonts break lines a little early."""


@dataclass(slots=True)
class Line:
    start: int
    text: str
    """Without quoting prefix, indentation or trailing space."""
    indent: int
    width: int
    quoting: int
    full: bool = False
    """Broken because the next word did not fit."""
    role: Role | None = None
    """Given by a word processor's style."""

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def line_spans(text: str) -> Iterator[Span]:
    return (match.span(1) for match in _LINE.finditer(text))


def ends_sentence(text: str) -> bool:
    return _SENTENCE_END.search(text[-6:]) is not None


def read_chunks(text: str) -> list[list[Line]]:
    """Stretches of lines with no blank one between, at one depth of e-mail quoting, without fenced code."""
    chunks: list[list[Line]] = [[]]
    fence = ""
    for start, end in line_spans(text):
        prefix = _PREFIX.match(text, start, end)
        assert prefix
        content = text[prefix.end() : end].rstrip()
        quoting = (prefix[1] or "").count(">")
        if fence:
            fence = "" if content.startswith(fence) else fence
            continue
        # Writers also part their scenes and underline their headings with tildes.
        is_rule = not content.strip("~") and _BLANK_NEXT.match(text, end)
        if not is_rule and (opening := _FENCE.match(content)):
            fence, content = opening[0], ""
        if chunks[-1] and (not content or quoting != chunks[-1][-1].quoting):
            chunks.append([])
        if content:
            indent, width = len(prefix[2].expandtabs(4)), prefix.end() - start + len(content)
            chunks[-1].append(Line(prefix.end(), content, indent, width, quoting))
    chunks = [chunk for chunk in chunks if chunk]
    _mark_full_lines([chunk for chunk in chunks if len(chunk) > 1])
    return chunks


def _mark_full_lines(chunks: list[list[Line]]) -> None:
    widths = [max((line.width for line in chunk if " " in line.text), default=0) for chunk in chunks]
    evidence = [_wrapped_lines(chunk, width) for chunk, width in zip(chunks, widths, strict=True)]
    # Paragraphs too short to show that they are wrapped follow the long ones.
    proven = [width for width, lines in zip(widths, evidence, strict=True) if lines > 1]
    usual = statistics.median_high(proven) if proven else 0
    for chunk, width, lines in zip(chunks, widths, evidence, strict=True):
        if lines or width * _RAGGED <= usual:
            limit = _limit(width if lines else usual)
            for line, following in pairwise(chunk):
                line.full = _reach(line, following) > limit


def _wrapped_lines(chunk: list[Line], width: int) -> int:
    """How many lines were broken in mid-sentence at this width, or 0 if it could be chance."""
    is_list = sum(MARKER.match(line.text) is not None for line in chunk) > 1
    reaches = [
        _reach(line, following)
        for line, following in pairwise(chunk)
        if not ends_sentence(line.text) and not (is_list and MARKER.match(following.text))
    ]
    full = [reach for reach in reaches if reach > _limit(width)]
    if not full or not _NARROWEST <= width <= _WIDEST:
        return 0
    needed, share = (3, 1.0) if max(full) <= _USUAL else (1 if width <= _TERMINAL else 2, 0.6)
    return len(full) if len(full) >= max(needed, share * len(reaches)) else 0


def _limit(width: int) -> float:
    return width * _RAGGED if width >= _USUAL else width


def _reach(line: Line, following: Line) -> int:
    """How wide the line would have been with one more word."""
    return line.width + 1 + len(following.text.partition(" ")[0])
