"""A paragraph as segments of XML, and an edited line as changes to those segments."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import accumulate, groupby
from unicodedata import normalize

import regex
from rapidfuzz.distance import Levenshtein

from esmena.engine.documents.model import Role
from esmena.engine.documents.office.package import Element
from esmena.engine.documents.runs import Run, share_out
from esmena.engine.text.protected import Span
from esmena.engine.text.words import merged

OBJECT = "\ufffc"
"""Stands for an image, a formula or a symbol in the line."""
LINE_BREAK = "\u2028"

Difference = tuple[int, int, str]

_TOKEN = regex.compile(r"\p{Han}|[\w--\p{Han}]+|.", regex.V1 | regex.DOTALL)
_ACCENT = regex.compile(r"\p{M}")
_MARKS_AROUND = regex.compile(r"(\W*)(.*\w)(\W*)", regex.DOTALL)


class Place(Enum):
    TEXT = auto()
    TAIL = auto()
    ELEMENT = auto()
    """The element itself is the character: a tab, say."""
    BEFORE = auto()
    AFTER = auto()
    """With `BEFORE`: no text, but room for some, outside a link or a field."""
    INSIDE = auto()
    """Room for text in an empty paragraph."""


@dataclass(slots=True)
class Segment:
    text: str
    element: Element
    place: Place
    protected: bool = False


@dataclass(slots=True)
class Paragraph:
    part: str
    segments: list[Segment]
    role: Role | None = None
    copies: list[Paragraph] = field(default_factory=list)
    """Word stores a text box twice."""

    @property
    def text(self) -> str:
        return "".join(segment.text for segment in self.segments)

    @property
    def offsets(self) -> list[int]:
        return [0, *accumulate(len(segment.text) for segment in self.segments)][:-1]

    def protected(self) -> list[Span]:
        spans = []
        for protected, group in groupby(zip(self.offsets, self.segments, strict=True), lambda pair: pair[1].protected):
            pairs = list(group)
            text = "".join(segment.text for _, segment in pairs)
            if protected:
                spans.append((pairs[0][0] + len(text) - len(text.lstrip()), pairs[0][0] + len(text.rstrip())))
        return merged(spans)

    def changes(self, edited: str) -> list[list[Difference]]:
        """For each segment, what changes in its own text. Images and formulas are neither added nor removed."""
        text = self.text
        runs = [Run(offset, 0) for offset in self.offsets]
        changes: list[list[Difference]] = [[] for _ in runs]
        for difference in differences(text, edited):
            for index, start, end, new in share_out(text, runs, *difference):
                if text[start:end] == OBJECT:
                    index, start = index + 1, end  # Into the room that follows it.
                offset = runs[index].offset
                changes[index].append((start - offset, end - offset, new.replace(OBJECT, "")))
        return changes


def room_around(element: Element, segments: list[Segment]) -> list[Segment]:
    return [Segment("", element, Place.BEFORE), *segments, Segment("", element, Place.AFTER)]


def as_object(element: Element) -> list[Segment]:
    return room_around(element, [Segment(OBJECT, element, Place.ELEMENT, True)])


def patched(text: str, changes: list[Difference]) -> Iterator[tuple[str, str, str]]:
    """The text as triples of what is kept, what is deleted and what is inserted."""
    position = 0
    for start, end, new in changes:
        yield text[position:start], text[start:end], new
        position = end
    yield text[position:], "", ""


def differences(old: str, new: str) -> Iterator[Difference]:
    """Whole words, as a reviewer reads them best, with the marks around them apart."""
    before, after = _TOKEN.findall(old), _TOKEN.findall(new)
    offsets = [0, *accumulate(map(len, before))]
    steps = Levenshtein.opcodes(_skeletons(before), _skeletons(after), score_hint=32)
    for equal, group in groupby(steps, lambda step: step.tag == "equal"):
        hunk = list(group)
        first, last = hunk[0].src_start, hunk[-1].src_end
        tokens = after[hunk[0].dest_start : hunk[-1].dest_end]
        if equal:
            yield from (
                (offsets[index], offsets[index + 1], token)
                for index, token in enumerate(tokens, first)
                if token != before[index]
            )
            continue
        start, end, text = offsets[first], offsets[last], "".join(tokens)
        if old[start:end].isalnum() and (parts := _MARKS_AROUND.fullmatch(text)):
            pieces = (start, start, parts[1]), (start, end, parts[2]), (end, end, parts[3])
            yield from (piece for piece in pieces if piece[2])
        else:
            yield start, end, text


def _skeletons(tokens: list[str]) -> list[str]:
    return [_ACCENT.sub("", normalize("NFD", token.lower())) for token in tokens]
