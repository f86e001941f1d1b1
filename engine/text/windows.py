"""Overlapping windows over a text too long for the encoder."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

POSITIONS = 192
MARGIN = 18
"""Pieces of context on each side of a seam, read but not judged."""
_NEAR = 24


class Window(NamedTuple):
    read: range
    judged: range


def windows(costs: Sequence[int], room: int, judged: range | None = None, outer: int = MARGIN) -> Iterator[Window]:
    """Cover the `judged` items, each of which costs some pieces, with windows of about equal size.

    `outer` is the context before the first of them and after the last.
    """
    judged = range(len(costs)) if judged is None else judged
    offsets = [0, *accumulate(costs)]
    start = judged.start
    while start < judged.stop:
        first = bisect_left(offsets, offsets[start] - (outer if start == judged.start else MARGIN))
        end = judged.stop
        needed = min(offsets[end] + outer, offsets[-1]) - offsets[first]
        if needed > room:
            count = -(-(needed - 2 * MARGIN) // (room - 2 * MARGIN - 4))
            size = (needed - 2 * MARGIN) // count + MARGIN + 2
            end = min(end, max(start + 1, bisect_right(offsets, offsets[first] + size) - 1))
        after = outer if end == judged.stop else MARGIN
        last = max(end, bisect_right(offsets, min(offsets[end] + after, offsets[first] + room)) - 1)
        yield Window(range(first, last), range(start, end))
        start = end


def stretches(indices: Iterable[int]) -> Iterator[range]:
    """Runs that cover the sorted words. Those so close that their margins would meet share one."""
    run = None
    for index in indices:
        if run and index - run.stop >= _NEAR:
            yield run
            run = None
        run = range(run.start if run else index, index + 1)
    if run:
        yield run
