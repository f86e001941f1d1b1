"""What the engine gives back: immutable edits against the original text."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum


class Kind(StrEnum):
    CASE = "case"
    ACCENT = "accent"
    PUNCTUATION = "punctuation"
    SPACING = "spacing"
    SPELLING = "spelling"
    NUMBER = "number"
    DICTIONARY = "dictionary"


@dataclass(frozen=True, slots=True)
class Edit:
    start: int
    end: int
    """Code points. An insertion has `start == end`."""
    original: str
    replacement: str | None
    """None for a doubt: a word to shade, with no fix sure enough to apply."""
    kind: Kind
    probability: float
    """That the replacement is right; for a doubt, that the word is wrong."""
    alternatives: tuple[str, ...] = ()
    """Other replacements, best first."""
    detection: float | None = None
    """The Bi-GRU detector's own figure, on spelling edits."""
    group: int = 0
    """Edits of one result that share a group are accepted together: `¿` and `?`, or a stop and its capital."""
    language: str = ""
    suspicion: float | None = None
    """The whole speller's probability that the word is wrong, which shades it."""

    def moved(self, shift: int) -> Edit:
        """With its group, which within a block is named after the start of its first edit."""
        return (
            replace(self, start=self.start + shift, end=self.end + shift, group=self.group + shift) if shift else self
        )


def apply_edits(text: str, edits: Iterable[Edit]) -> str:
    parts: list[str] = []
    position = 0
    for edit in sorted(edits, key=lambda edit: (edit.start, edit.end)):
        if edit.replacement is None:
            continue
        if edit.start < position or text[edit.start : edit.end] != edit.original:
            raise ValueError(f"the edit at {edit.start} overlaps another or belongs to a different text")
        parts += (text[position : edit.start], edit.replacement)
        position = edit.end
    return "".join(parts) + text[position:]


def join_groups(edits: list[Edit], links: Iterable[tuple[int, int]] = ()) -> list[Edit]:
    """Merge the linked groups, and name each group after the start of its first edit."""
    parents: dict[int, int] = {}

    def root(group: int) -> int:
        while group in parents:
            group = parents[group]
        return group

    for one, other in links:
        if root(one) != root(other):
            parents[root(other)] = root(one)
    starts: dict[int, int] = {}
    return [replace(edit, group=starts.setdefault(root(edit.group), edit.start)) for edit in edits]
