"""Corrections accepted in the editor, kept to train on only if the user turns that on."""

import os
import time
from contextlib import suppress
from pathlib import Path

import msgspec
from rapidfuzz.distance import Postfix, Prefix

from esmena.engine.files import write_atomically
from esmena.engine.user.paths import data_folder
from esmena.engine.user.settings import load_settings

FORMAT = 1
LONGEST = 5000
"""Characters. Of a longer paragraph, only the stretch around the change is kept."""
_CONTEXT = 400


class Correction(msgspec.Struct, frozen=True):
    before: str
    after: str
    language: str
    day: str
    format: int = FORMAT


def corrections_file() -> Path:
    return data_folder() / "corrections.jsonl"


def record(before: str, after: str, language: str) -> None:
    """A paragraph as it was, and as the user accepted it. Never raises for a full disk: editing must go on."""
    if before == after or not load_settings().keep_corrections:
        return
    if len(before) > LONGEST:
        before, after = _around_change(before, after)
    with suppress(OSError, UnicodeError):
        line = msgspec.json.encode(Correction(before, after, language, time.strftime("%Y-%m-%d")))
        corrections_file().parent.mkdir(parents=True, exist_ok=True)
        with open(corrections_file(), "ab", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(b"\n" + line)  # First, so that a line cut by a crash spoils no other.


def _around_change(before: str, after: str) -> tuple[str, str]:
    head = Prefix.similarity(before, after)
    tail = Postfix.similarity(before[head:], after[head:])
    start, cut = before.rfind(" ", 0, max(0, head - _CONTEXT)) + 1, max(0, tail - _CONTEXT)
    cut = min(cut, len(before) - end) if (end := before.find(" ", len(before) - cut)) >= 0 else cut
    return before[start : len(before) - cut], after[start : len(after) - cut]


def _lines() -> list[tuple[bytes, Correction | None]]:
    found: list[tuple[bytes, Correction | None]] = []
    for line in corrections_file().read_bytes().split(b"\n") if corrections_file().exists() else ():
        with suppress(msgspec.DecodeError, UnicodeError):
            known = msgspec.json.decode(line, type=dict[str, object]).get("format") == FORMAT
            found.append((line, msgspec.json.decode(line, type=Correction) if known else None))
    return found


def load_corrections() -> list[Correction]:
    """Oldest first."""
    return [correction for _, correction in _lines() if correction]


def erase_corrections(chosen: set[Correction] | None = None) -> None:
    """These, or all."""
    if chosen is None:
        corrections_file().unlink(missing_ok=True)
    else:
        write_atomically(corrections_file(), b"\n".join(line for line, kept in _lines() if kept not in chosen))


def corrected_pairs(language: str | None = None) -> list[tuple[str, str]]:
    """Corrections accepted one after another in a paragraph are one pair, whose right side has them all."""
    first_of: dict[str, str] = {}
    for correction in load_corrections():
        if language in (None, correction.language):
            first_of[correction.after] = first_of.pop(correction.before, correction.before)
    return [(before, after) for after, before in first_of.items() if before != after]
