"""Timestamps and speaker labels in plain text."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from esmena.engine.documents.lines import Line
from esmena.engine.documents.speech import LABEL, LONG_PAUSE, TIME, seconds, speakers_among

_DATE = r"\d{1,4}[/.-]\d{1,2}[/.-]\d{1,4},? "
_POINT = rf"{TIME}|\d+\.\d+(?=s| ?-+>|\])"
_STAMP = re.compile(
    rf"\u200e?(?P<bracket>[\[(])?(?P<date>{_DATE})?(?P<start>{_POINT})s?(?:\s?[AaPp]\.?\s?[Mm]\b\.?)?"
    rf"(?: ?(?:-+>?|–) ?(?P<end>{_POINT})s?)?(?(bracket)[\])]:?\s*|:?(?:\s+|$))(?:[-–|]\s+)?"
)
# In a chat log, a sender can be a telephone number or any nickname.
_SENDER = re.compile(r"(?P<name>[^:\n]{1,50})(?P<time>): +")
_NAME_AND_TIME = re.compile(rf"(?P<name>[^\W\d_a-z][\w.'’-]*(?: [^\Wa-z][\w.'’-]*){{0,3}})\s+[(\[]?{TIME}[)\]]?:?")
_SLOWEST_WORD = 1.0
"""Seconds. Where only starting times are given, time that the words cannot fill is a pause."""


class Cue(NamedTuple):
    """What stands before the speech on a line."""

    length: int
    speaker: str | None = None
    start: float | None = None
    end: float | None = None
    message: bool = False
    """From a chat log, where each line is a text of its own."""

    def follows(self, previous: Cue, words: int) -> bool:
        """Whether a sentence can run on into this cue from the one before, which held `words`."""
        if self.message or self.start is None or previous.start is None:
            return False
        if self.speaker not in (None, previous.speaker):
            return False
        spoken_until = previous.start + LONG_PAUSE + words * _SLOWEST_WORD if previous.end is None else previous.end
        return previous.start <= self.start < spoken_until + LONG_PAUSE


def find_cues(chunks: Sequence[Sequence[Line]]) -> dict[int, Cue]:
    """By where their lines start."""
    lines = [line for chunk in chunks for line in chunk]
    stamps = [_STAMP.match(line.text) for line in lines]
    labels = [_label(line.text, stamp) for line, stamp in zip(lines, stamps, strict=True)]
    speakers = speakers_among([label["name"] for label in labels if label], sum(not line.full for line in lines))
    several_stamps = sum(stamp is not None for stamp in stamps) > 1
    cues = {}
    for line, stamp, label in zip(lines, stamps, labels, strict=True):
        named = label and (label["name"] in speakers or label["time"] or (stamp and _is_name(label["name"], stamp)))
        speaker, length = (label["name"], label.end()) if label and named else (None, 0)
        if stamp and (several_stamps or speaker or stamp["bracket"] or stamp["start"].count(":") > 1):
            end = seconds(stamp["end"]) if stamp["end"] else None
            cues[line.start] = Cue(length or stamp.end(), speaker, seconds(stamp["start"]), end, bool(stamp["date"]))
        elif speaker:
            cues[line.start] = Cue(length, speaker)
        elif header := _NAME_AND_TIME.fullmatch(line.text):
            cues[line.start] = Cue(len(line.text), header["name"])
    return cues


def _label(line: str, stamp: re.Match[str] | None) -> re.Match[str] | None:
    start = stamp.end() if stamp else 0
    return LABEL.match(line, start) or (_SENDER.match(line, start) if stamp and stamp["date"] else None)


def _is_name(name: str, stamp: re.Match[str]) -> bool:
    return bool(stamp["date"]) or name.istitle() or " " not in name
