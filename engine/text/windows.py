"""Overlapping windows over a text too long for the encoder."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

POSITIONS = 192
MARGIN = 18
"""Pieces of context on each side of a seam, read but not judged."""


class Window(NamedTuple):
    read: range
    judged: range


def windows(costs: Sequence[int], room: int, judged: range | None = None) -> Iterator[Window]:
    """Cover the `judged` items, each of which costs some pieces, with windows of about equal size."""
    judged = range(len(costs)) if judged is None else judged
    offsets = [0, *accumulate(costs)]
    start = judged.start
    while start < judged.stop:
        first = bisect_left(offsets, offsets[start] - MARGIN)
        end = judged.stop
        needed = min(offsets[end] + MARGIN, offsets[-1]) - offsets[first]
        if needed > room:
            count = -(-(needed - 2 * MARGIN) // (room - 2 * MARGIN - 4))
            size = (needed - 2 * MARGIN) // count + MARGIN + 2
            end = min(end, max(start + 1, bisect_right(offsets, offsets[first] + size) - 1))
        last = max(end, bisect_right(offsets, min(offsets[end] + MARGIN, offsets[first] + room)) - 1)
        yield Window(range(first, last), range(start, end))
        start = end
