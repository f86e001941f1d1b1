"""What the engine gives back: immutable edits against the original text."""

from collections.abc import Iterable
from dataclasses import dataclass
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


def apply_edits(text: str, edits: Iterable[Edit]) -> str:
    parts, position = [], 0
    for edit in sorted(edits, key=lambda edit: (edit.start, edit.end)):
        if edit.replacement is None:
            continue
        if edit.start < position or text[edit.start : edit.end] != edit.original:
            raise ValueError(f"the edit at {edit.start} overlaps another or belongs to a different text")
        parts += (text[position : edit.start], edit.replacement)
        position = edit.end
    return "".join(parts) + text[position:]
