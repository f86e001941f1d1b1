"""The map from prose to its source, and how a change to the prose is shared out over it."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

lazy from rapidfuzz.distance import Levenshtein

OPENING_MARKS = "¿¡«“„‘(["
_OFFSET = attrgetter("offset")


class Run(NamedTuple):
    """From `offset` up to the next run, a block's text is the source's from `source` on.

    An empty run marks where insertions go: outside a link or an emphasis, say.
    """

    offset: int
    source: int
    raw: str | None = None
    """How the source spells the run, when it does so differently: `&aacute;` for `á`."""
    fixed: bool = False
    """Can be neither changed nor removed."""


class Change(NamedTuple):
    """New text for `start:end` of the prose, all within the run numbered `run`."""

    run: int
    start: int
    end: int
    text: str


def share_out(prose: str, runs: Sequence[Run], start: int, end: int, replacement: str) -> list[Change]:
    """Replace `prose[start:end]`, each letter staying in its run."""
    if start == end:
        return list(_insert(prose, runs, start, replacement))
    index = _run_at(runs, start)
    stop = run_end(prose, runs, index)
    opens_next_run = end == stop and replacement.endswith(tuple(OPENING_MARKS))
    if end <= stop and not runs[index].fixed and not opens_next_run:
        return [Change(index, start, end, replacement)]
    changes: list[Change] = []
    for first, last, text in _differences(prose[start:end], replacement):
        position, last = start + first, start + last
        if position == last:
            changes += _insert(prose, runs, position, text)
        while position < last:
            index = _run_at(runs, position)
            stop = min(last, run_end(prose, runs, index))
            share = len(text) if stop == last else stop - position
            changes.append(Change(index, position, stop, text[:share]))
            position, text = stop, text[share:]
    return changes


def run_end(prose: str, runs: Sequence[Run], index: int) -> int:
    return runs[index + 1].offset if index + 1 < len(runs) else len(prose)


def _run_at(runs: Sequence[Run], offset: int) -> int:
    return bisect_right(runs, offset, key=_OFFSET) - 1


def _differences(old: str, new: str) -> Iterator[tuple[int, int, str]]:
    # Line by line where possible, so that no letter crosses into another cue.
    same_lines = old.count("\n") == new.count("\n")
    base = 0
    for before, after in zip(old.split("\n"), new.split("\n"), strict=True) if same_lines else [(old, new)]:
        for step in Levenshtein.opcodes(before, after):
            if step.tag != "equal":
                yield base + step.src_start, base + step.src_end, after[step.dest_start : step.dest_end]
        base += len(before) + 1


def _insert(prose: str, runs: Sequence[Run], offset: int, text: str) -> Iterator[Change]:
    """Where runs meet, closing marks join the word before and opening marks the word after."""
    first, after = bisect_left(runs, offset, key=_OFFSET), _run_at(runs, offset)
    if first > after:
        closing, before = text, after
    elif run_end(prose, runs, first) == offset:
        closing, before = text, first
    elif offset == 0 or prose[offset - 1] == "\n":
        closing, before = "", after
    elif prose[offset] == "\n":
        closing, before = text, first - 1
    else:
        closing, before = "" if prose[offset - 1].isspace() else text.rstrip(OPENING_MARKS), first - 1
    if closing:
        yield Change(before, offset, offset, closing)
    if opening := text[len(closing) :]:
        yield Change(after, offset, offset, opening)
