"""Where a text's prose lies, and in which language, as the engine last said."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from dataclasses import dataclass

from esmena.engine.documents.model import Format
from esmena.gui.editor.offsets import Span
from esmena.gui.editor.protocol import Excerpt, Outline

CONTEXT = 1500
FAR = 20_000


@dataclass(slots=True)
class Extent:
    start: int
    end: int
    role: str
    language: str | None


class Extents:
    def __init__(self) -> None:
        self.items: list[Extent] = []

    def touching(self, start: int, end: int) -> list[Extent]:
        return self.items[self._reach(start, end)]

    def update(self, outline: Outline, span: Span | None = None) -> list[Span]:
        """Takes a new reading of the span, or of everything, and tells where it differs from the old one."""
        reach = slice(None) if span is None else self._reach(span[0], span[1] - 1)
        edges: dict[tuple[str, str | None], list[int]] = defaultdict(list)
        old = {(extent.start, extent.end, extent.role, extent.language) for extent in self.items[reach]}
        for start, end, role, language in old.symmetric_difference(outline):
            edges[role, language] += (start, end)
        if edges:
            self.items[reach] = [Extent(*row) for row in outline]
        # Sorted edges pair up into what only one of the readings covers.
        pairs = (zip(found[::2], found[1::2], strict=True) for found in map(sorted, edges.values()))
        return [(start, end) for spans in pairs for start, end in spans if start < end]

    def piece(self, span: Span, size: int) -> Span:
        """About `size` from the span's start. It ends with a paragraph if it can, and else at places that do not
        depend on the start, so that the engine finds the same pieces in its cache when an option changes."""
        start, limit = span[0], span[0] + size
        for extent in self.touching(limit, limit):
            if extent.start > start:
                limit = extent.start
            elif extent.end - start <= 2 * size:
                limit = extent.end + 1
            else:
                limit -= (limit - extent.start) % size
        return start, min(span[1], limit)

    def excerpt(self, text: str, format: Format, span: Span) -> Excerpt:
        """Starts on a line known to be prose, hence outside any code block."""
        if format.is_office:
            return Excerpt(0, text)
        index = bisect_left(self.items, span[0] - CONTEXT, key=lambda extent: extent.start) - 1
        start = text.rfind("\n", 0, self.items[index].start) + 1 if index >= 0 else 0
        if format in (Format.SRT, Format.VTT):
            start = text.rfind("\n\n", 0, start) + 1
        ends = (text.find("\n\n", span[1] + CONTEXT, span[1] + FAR), text.find("\n", span[1] + FAR), len(text))
        return Excerpt(start, text[start : next(end for end in ends if end >= 0)])

    def _reach(self, start: int, end: int) -> slice:
        first = bisect_left(self.items, start, key=lambda extent: extent.end)
        return slice(first, max(first, bisect_right(self.items, end, key=lambda extent: extent.start)))
