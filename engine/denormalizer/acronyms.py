"""Which capitals a word takes, where the decoder has only learned that it takes some."""

from esmena.engine.denormalizer.care import Care, Level
from esmena.engine.lexicon.table import Entry

_MOSTLY = 0.6


def recased(typed: str, cased: str, entry: Entry | None, care: Care) -> str:
    """`cased` is the decoder's choice. At a sentence's start it heeds the lexicon too little: `Nbc` for `NBC`."""
    if not typed.islower():
        return cased
    if entry and entry.upper > _MOSTLY and (cased.istitle() or (not entry.valid and care.capitals == Level.NONE)):
        return typed.upper()
    if cased.istitle() and typed.startswith("mc") and len(typed) > 4:
        return "Mc" + typed[2:].capitalize()
    return cased
