"""Positions, in code points, that follow a changing text."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple, Protocol

Span = tuple[int, int]
HAN = "\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
_WORD_PART = re.compile(rf"(?:[^\W{HAN}]|[\u0300-\u036f\u00ad·]){{0,64}}")
_WORD = re.compile(rf"[{HAN}]|[^\W{HAN}][^\s{HAN}]*")
_ASTRAL = re.compile("[\U00010000-\U0010ffff]")


class Change(NamedTuple):
    """A list of changes is sorted, free of overlap, and in the offsets from before any of them."""

    start: int
    end: int
    text: str


class Placed(Protocol):
    start: int
    end: int


def changed_text(text: str, changes: Iterable[Change]) -> str:
    parts: list[str] = []
    position = 0
    for change in changes:
        parts += (text[position : change.start], change.text)
        position = change.end
    return "".join([*parts, text[position:]])


def whole_words(text: str, start: int, end: int) -> Span:
    """The span, grown over the words that it touches."""
    before = _WORD_PART.match(text[max(0, start - 64) : start][::-1])
    after = _WORD_PART.match(text, end)
    assert before and after
    return start - before.end(), after.end()


def count_words(text: str) -> int:
    """A Chinese character counts as a word."""
    return len(_WORD.findall(text))


class Shift:
    """Leads from offsets before some changes to offsets after them."""

    def __init__(self, changes: Sequence[Change]) -> None:
        self.changes = changes
        self._starts = [change.start for change in changes]
        self._ends = [change.end for change in changes]
        self._growth = [0, *accumulate(len(text) - end + start for start, end, text in changes)]

    def left(self, position: int) -> int:
        """Stays before text put at the position."""
        index = bisect_left(self._starts, position)
        if index and position < self._ends[index - 1]:
            return self._starts[index - 1] + self._growth[index - 1]
        return position + self._growth[index]

    def right(self, position: int) -> int:
        """Goes after text put at the position."""
        index = bisect_right(self._ends, position)
        if index < len(self._starts) and self._starts[index] < position:
            return self._ends[index] + self._growth[index + 1]
        return position + self._growth[index]

    def results(self) -> list[Span]:
        """Where each change's text lies afterwards."""
        moves = zip(self.changes, self._growth, strict=False)
        return [(start + growth, start + growth + len(text)) for (start, _, text), growth in moves]

    def inverse(self, old: str) -> Shift:
        """The way back, given the text before the changes."""
        pairs = zip(self.results(), self.changes, strict=True)
        return Shift([Change(*span, old[change.start : change.end]) for span, change in pairs])

    def move(self, items: Iterable[Placed]) -> None:
        """Each item grows over what is put at its edges."""
        first, last, growth = self._starts[0], self._ends[-1], self._growth[-1]
        for item in items:
            if item.start > last:
                item.start += growth
                item.end += growth
            elif item.end >= first:
                item.start, item.end = self.left(item.start), self.right(item.end)


class Spans:
    """A set of positions."""

    def __init__(self, spans: Iterable[Span] = ()) -> None:
        self._spans: list[Span] = []
        self.add(spans)

    def __iter__(self) -> Iterator[Span]:
        return iter(self._spans)

    def size(self) -> int:
        return sum(end - start for start, end in self._spans)

    def add(self, spans: Iterable[Span]) -> None:
        joined: list[Span] = []
        for start, end in sorted([*self._spans, *spans]):
            if joined and start <= joined[-1][1]:
                joined[-1] = (joined[-1][0], max(end, joined[-1][1]))
            elif start < end:
                joined.append((start, end))
        self._spans = joined

    def remove(self, start: int, end: int) -> None:
        pieces = (((low, min(high, start)), (max(low, end), high)) for low, high in self._spans)
        self._spans = [(low, high) for pair in pieces for low, high in pair if low < high]

    def within(self, start: int, end: int) -> list[Span]:
        found = []
        for index in range(bisect_right(self._spans, start, key=lambda span: span[1]), len(self._spans)):
            low, high = self._spans[index]
            if low >= end:
                break
            found.append((max(low, start), min(high, end)))
        return found

    def follow(self, shift: Shift) -> None:
        spans, self._spans = self._spans, []
        self.add((shift.left(start), shift.right(end)) for start, end in spans)


class Utf16:
    """Qt counts an emoji or a rare Chinese character as two."""

    def __init__(self, text: str) -> None:
        self._wide = [match.start() for match in _ASTRAL.finditer(text)]

    def follow(self, change: Change) -> None:
        start, end, text = change
        growth = len(text) - end + start
        self._wide[bisect_left(self._wide, start) :] = [
            *(start + match.start() for match in _ASTRAL.finditer(text)),
            *(position + growth for position in self._wide[bisect_left(self._wide, end) :]),
        ]

    def to_qt(self, offset: int) -> int:
        return offset + bisect_left(self._wide, offset)

    def from_qt(self, position: int) -> int:
        wide = self._wide
        return position - bisect_left(range(len(wide)), position, key=lambda index: wide[index] + index)
