"""What a run tells the command line and the tab. Both read it without torch."""

import math
from collections.abc import Callable
from typing import Any, Literal

import msgspec

Event = dict[str, Any]
Report = Callable[[Event], None]
Reason = Literal[
    "unreadable", "format", "no-text", "no-prose", "no-pairs", "unpunctuated", "language", "duplicate", "enough"
]
Verdict = Literal["won", "no-gain", "worse-elsewhere", "more-alarms"]
Problem = Literal["no-torch", "no-device", "no-data", "too-little"]
LEAST_WORDS = 500
_AROUND_MINUTES = 2
"""Loading, compiling and comparing."""


class Device(msgspec.Struct, frozen=True):
    kind: Literal["cuda", "mps", "cpu"]
    name: str
    precision: Literal["no", "bf16", "fp16"]
    unused_card: str = ""
    """An NVIDIA card that the installed torch cannot use."""


class FileUse(msgspec.Struct):
    path: str
    language: str = ""
    words: int = 0
    pairs: int = 0
    skipped: Reason | None = None
    detail: str = ""


class Survey(msgspec.Struct, kw_only=True):
    """What a fine-tune would learn from. A Chinese character counts as a word."""

    files: list[FileUse]
    language: str = ""
    words: int = 0
    pairs: int = 0
    held_out_words: int = 0
    duplicates: int = 0
    typos: int = 0
    new_words: int = 0
    preview: list[tuple[str, str]] = []
    """Damaged and right text."""
    device: Device | None = None
    enough_minutes: float = 0
    """A guess at how long training can gain from this much text."""
    budget_minutes: float = 0
    download_megabytes: int = 0
    problem: Problem | None = None
    """Why it cannot start."""

    def estimate(self, budget: float) -> int:
        """Minutes from start to result, for a budget of training minutes; 0 is none."""
        return math.ceil(min(self.enough_minutes, budget or math.inf) + _AROUND_MINUTES)


class Score(msgspec.Struct, frozen=True):
    reduction: float
    """Percentage of the character distance to the right text that was removed."""
    false_alarms: float
    """In 1,000 words of right text."""


class Comparison(msgspec.Struct, frozen=True):
    before: Score
    after: Score
    words: int


class Sample(msgspec.Struct, frozen=True):
    source: str
    target: str
    before: str
    after: str


class Result(msgspec.Struct, frozen=True, kw_only=True):
    format: int = 1
    name: str
    pieces_a_second: float = 0
    field: Comparison | None = None
    general: Comparison | None = None
    """Both are None after a recipe."""
    verdict: Verdict | None = None
    samples: list[Sample] = []
