"""The suggestions of one text, kept in place while it changes."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import attrgetter

from esmena.engine.edits import Edit, Kind
from esmena.gui.editor.offsets import HAN, Change, Shift, Span, Spans, whole_words

Signature = tuple[tuple[str, str | None, str], ...]
# A group is filed under its boldest edit, so that accepting all capitals adds no stop, and all stops change no word.
_BOLDEST_FIRST = (Kind.DICTIONARY, Kind.NUMBER, Kind.SPELLING, Kind.PUNCTUATION, Kind.SPACING, Kind.ACCENT, Kind.CASE)
_OF_WORDS = (Kind.SPELLING, Kind.ACCENT, Kind.CASE, Kind.SPACING)
_START = attrgetter("start")
_END = attrgetter("end")
_PLACE = attrgetter("start", "end")


@dataclass(slots=True, eq=False)
class Mark:
    """One edit at its present place."""

    start: int
    end: int
    edit: Edit
    owner: Suggestion


class Suggestion:
    """Edits that are accepted together."""

    __slots__ = ("dismissed", "kind", "marks", "probability")

    def __init__(self, edits: Sequence[Edit]) -> None:
        self.marks = [Mark(edit.start, edit.end, edit, self) for edit in edits]
        self.kind = min((edit.kind for edit in edits), key=_BOLDEST_FIRST.index)
        self.probability = min(edit.probability for edit in edits)
        self.dismissed = False

    @property
    def start(self) -> int:
        return self.marks[0].start

    @property
    def end(self) -> int:
        return self.marks[-1].end

    @property
    def main(self) -> Mark:
        """The edit that alternatives replace."""
        return max(self.marks, key=lambda mark: (bool(mark.edit.alternatives), mark.edit.kind == self.kind))

    @property
    def is_doubt(self) -> bool:
        return all(mark.edit.replacement is None for mark in self.marks)

    def changes(self, alternative: str | None = None) -> list[Change]:
        main = self.main if alternative is not None else None
        texts = ((mark, alternative if mark is main else mark.edit.replacement) for mark in self.marks)
        return [Change(mark.start, mark.end, text) for mark, text in texts if text is not None]

    def signature(self, text: str) -> Signature:
        """Equal for the same correction of the same words."""
        parts = []
        for mark in self.marks:
            start, end = whole_words(text, mark.start, mark.end)
            parts.append((text[start : mark.end], mark.edit.replacement, text[mark.start : end]))
        return tuple(parts)

    def word(self, text: str) -> str:
        """What to add to the dictionary if this is a false alarm. A Chinese character says too little."""
        mark = self.main
        word = text[slice(*whole_words(text, mark.start, mark.end))].strip()
        return word if self.kind in _OF_WORDS and not re.search(f"[{HAN}]", word) else ""

    def _identity(self) -> tuple[tuple[int, int, str | None], ...]:
        return tuple((mark.start, mark.end, mark.edit.replacement) for mark in self.marks)


class Suggestions:
    """Dismissed ones stay, unseen, so that checking their text again does not bring them back."""

    def __init__(self) -> None:
        self.marks: list[Mark] = []
        self.unwanted: set[Signature] = set()

    def open(self) -> list[Suggestion]:
        return [owner for mark in self.marks if not (owner := mark.owner).dismissed and owner.marks[0] is mark]

    def touching(self, start: int, end: int) -> list[Mark]:
        return self.marks[bisect_left(self.marks, start, key=_END) : bisect_right(self.marks, end, key=_START)]

    def holds(self, suggestion: Suggestion) -> bool:
        return not suggestion.dismissed and suggestion.marks[0] in self.touching(suggestion.start, suggestion.start)

    def replace(self, span: Span, edits: Iterable[Edit], text: str) -> None:
        """Puts new results in place of those that start in the span. One that comes again stays the same object."""
        groups: dict[int, list[Edit]] = {}
        for edit in edits:
            groups.setdefault(edit.group, []).append(edit)
        fresh = [Suggestion(group) for group in groups.values()]
        inside = (mark.owner for mark in self.touching(*span) if span[0] <= mark.start < span[1])
        old = {suggestion for suggestion in inside if not suggestion.dismissed}  # A result may lack one only for now.
        for mark in (mark for suggestion in fresh for mark in suggestion.marks):
            old.update(other.owner for other in self.touching(mark.start, mark.end) if _collide(mark, other))
        known = {suggestion._identity(): suggestion for suggestion in old}
        self.discard(old)
        marks = []
        for suggestion in fresh:
            if same := known.get(suggestion._identity()):
                for kept, new in zip(same.marks, suggestion.marks, strict=True):
                    kept.edit = new.edit
                same.probability = suggestion.probability
            elif self.unwanted:
                suggestion.dismissed = suggestion.signature(text) in self.unwanted
            marks += (same or suggestion).marks
        if marks:
            low = bisect_left(self.marks, min(map(_START, marks)), key=_START)
            high = bisect_right(self.marks, max(map(_START, marks)), key=_START)
            self.marks[low:high] = sorted(self.marks[low:high] + marks, key=_PLACE)

    def discard(self, suggestions: set[Suggestion]) -> None:
        if suggestions:
            low = bisect_left(self.marks, min(map(_START, suggestions)), key=_START)
            high = bisect_right(self.marks, max(map(_END, suggestions)), key=_START)
            self.marks[low:high] = [mark for mark in self.marks[low:high] if mark.owner not in suggestions]

    def follow_accepted(self, shift: Shift) -> None:
        """The changes were suggestions, so the rest are whole, even those right beside them."""
        first, last = shift.changes[0].start, shift.changes[-1].end
        near = self.touching(first, last)
        places = [(shift.right(mark.start), mark.end - mark.start) for mark in near]
        shift.move(self.marks)
        for mark, (start, length) in zip(near, places, strict=True):
            mark.start, mark.end = start, start + length

    def follow_typed(self, shift: Shift, text: str) -> list[Span]:
        """Drops whatever concerns the changed words, and tells where that was. `text` is the new one."""
        shift.move(self.marks)
        words = Spans(whole_words(text, *span) for span in shift.results())
        spans = [*words, *(span for span in shift.results() if span[0] == span[1])]
        stale = {mark.owner for span in spans for mark in self.touching(*span)}
        self.discard(stale)
        return [(suggestion.start, suggestion.end + 1) for suggestion in stale]


def _collide(one: Mark, other: Mark) -> bool:
    return (one.start < other.end and other.start < one.end) or _PLACE(one) == _PLACE(other)
