"""One list of edits from two models: the denormalizer's edits of the respelled text, folded into the speller's."""

from bisect import bisect_left, bisect_right
from dataclasses import replace
from itertools import accumulate

from esmena.engine.edits import Edit, apply_edits, join_groups
from esmena.engine.text.letters import recase


class Respelling:
    def __init__(self, spellings: list[Edit]) -> None:
        self.fixes = [edit for edit in spellings if edit.replacement is not None]
        self._doubts = [edit for edit in spellings if edit.replacement is None]
        self._shifts = [0, *accumulate(len(x.replacement or "") - len(x.original) for x in self.fixes)]
        self._starts = [x.start + shift for x, shift in zip(self.fixes, self._shifts, strict=False)]
        self._ends = [x.end + shift for x, shift in zip(self.fixes, self._shifts[1:], strict=True)]
        """Of the fixes, in the respelled text."""

    def forward(self, offset: int) -> int:
        return offset + self._shifts[bisect_right(self.fixes, offset, key=lambda edit: edit.end)]

    def merge(self, restored: list[Edit]) -> list[Edit]:
        inner: list[list[Edit]] = [[] for _ in self.fixes]
        outer, broken = [], set()
        for edit in restored:
            # The fixes that end before it. Marks inserted at a fix's edges stay outside it.
            count = bisect_right(self._ends, edit.start)
            if edit.start == edit.end and count and self._starts[count - 1] == edit.start:
                count -= 1  # Where a doubled word was dropped.
            if count == len(self.fixes) or edit.end <= self._starts[count]:
                outer.append(_moved(edit, -self._shifts[count]))
            elif self._starts[count] <= edit.start and edit.end <= self._ends[count]:
                inner[count].append(_moved(edit, -self._starts[count]))
            else:
                broken.add(edit.group)
        # A spelling's group is numbered below zero, apart from the denormalizer's.
        links, spelled = [], []
        for number, (fix, edits) in enumerate(zip(self.fixes, inner, strict=True), 1):
            edits = [edit for edit in edits if edit.group not in broken]
            links += [(-number, edit.group) for edit in edits]
            best = apply_edits(fix.replacement or "", edits)
            others = tuple(dict.fromkeys(recase(x, best[:1]) for x in fix.alternatives))
            if best != fix.original:
                spelled.append(replace(fix, replacement=best, alternatives=others, group=-number))
        merged = sorted([*spelled, *(x for x in outer if x.group not in broken)], key=_place)
        doubts = [replace(x, group=-len(self.fixes) - number) for number, x in enumerate(self._doubts, 1)]
        return join_groups(_with_doubts(merged, doubts), links)


def _place(edit: Edit) -> tuple[int, int]:
    return edit.start, edit.end


def _moved(edit: Edit, shift: int) -> Edit:
    return replace(edit, start=edit.start + shift, end=edit.end + shift)


def _with_doubts(edits: list[Edit], doubts: list[Edit]) -> list[Edit]:
    """A doubt about a word that already has an edit shades that edit and adds to its alternatives."""
    alone = []
    for doubt in doubts:
        index = bisect_right(edits, doubt.start, key=lambda edit: edit.end)
        if index >= bisect_left(edits, doubt.end, key=lambda edit: edit.start):
            alone.append(doubt)
        elif _place(edits[index]) == _place(doubt):
            edits[index] = replace(
                edits[index], alternatives=doubt.alternatives, detection=doubt.detection, suspicion=doubt.suspicion
            )
    return sorted(edits + alone, key=_place)
