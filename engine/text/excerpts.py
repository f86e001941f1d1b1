"""A span of a long block with enough text around it, so that the cost follows the span."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import regex

from esmena.engine.edits import Edit
from esmena.engine.text.protected import Span

_CONTEXT = 600
_PART = 12_000
_WORD_END = regex.compile(r"(?<=\w)\s|(?<=[。！？，])")
_SPACE, _SPACE_BEFORE = regex.compile(r"[\s。！？，]"), regex.compile(r"(?r)[\s。！？，]")


@dataclass(frozen=True)
class Excerpt:
    text: str
    protected: tuple[Span, ...]
    span: Span
    """Both against `text`."""
    offset: int
    whole: bool
    owned: range
    """Where the wanted edits start in the block."""

    def relative(self, edits: Iterable[Edit]) -> list[Edit]:
        return [edit.moved(-self.offset) for edit in edits]

    def locate(self, edits: Iterable[Edit]) -> list[Edit]:
        return [edit.moved(self.offset) for edit in edits if edit.start + self.offset in self.owned]


def excerpt(text: str, protected: Sequence[Span], span: Span | None) -> Excerpt:
    start, end = span or (0, len(text))
    before, after = _SPACE_BEFORE.search(text, 0, max(0, start - _CONTEXT)), _SPACE.search(text, end + _CONTEXT)
    first, last = before.end() if before else 0, after.start() if after else len(text)
    inside = tuple((max(a, first) - first, min(b, last) - first) for a, b in protected if a < last and b > first)
    owned = range(start, end + (end >= len(text)))
    return Excerpt(text[first:last], inside, (start - first, end - first), first, last - first == len(text), owned)


def parts(text: str) -> Iterator[Span]:
    """Spans of bounded size that cover the text. Each ends with a word, so a stop stays with the capital after it."""
    start = 0
    while found := _WORD_END.search(text, start + _PART):
        if found.start() == len(text):
            break
        yield start, found.start()
        start = found.start()
    yield start, len(text)
