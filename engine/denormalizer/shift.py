"""Slips of the shift key, in words of mixed case. The decoder leaves those alone, since most are brands and units."""

import re

from esmena.engine.denormalizer.care import Care, Level
from esmena.engine.lexicon.table import Entry
from esmena.engine.text.letters import MIXED, case_of

PROBABILITY = 0.93
_PLURAL_ACRONYM = re.compile(r"[A-Z]+s")


def unslipped(typed: str, entry: Entry | None, care: Care) -> str:
    """`THe` → `The`; and where other capitals are missing too, `NAto` → `NATO`."""
    if case_of(typed) != MIXED or len(typed) < 3 or not entry or entry.mixed or _PLURAL_ACRONYM.fullmatch(typed):
        return typed
    if entry.upper > 0.8:
        return typed if care.capitals == Level.ALL else typed.upper()
    held = typed[:2].isupper() and typed[2:].islower()
    return typed.capitalize() if held and entry.valid and entry.upper < 0.1 and entry.zipf > 4 else typed
