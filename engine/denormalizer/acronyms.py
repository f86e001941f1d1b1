"""Which capitals a word takes, where the decoder has only learned that it takes some."""

from esmena.engine.denormalizer.care import Care, Level
from esmena.engine.lexicon.table import Entry

_MOSTLY = 0.6


def recased(typed: str, cased: str, entry: Entry | None, care: Care) -> tuple[str, float]:
    """The spelling, and the share of the word's uses that have it.

    `cased` is the decoder's choice. At a sentence's start it heeds the lexicon too little: `Nbc` for `NBC`.
    """
    if typed.islower() and entry and entry.upper > _MOSTLY and not cased.isupper():
        if cased.istitle():
            return typed.upper(), entry.upper / (entry.upper + entry.title)
        if not entry.valid and care.capitals == Level.NONE:
            return typed.upper(), entry.upper
    if typed.islower() and cased.istitle() and typed.startswith("mc") and len(typed) > 4:
        return "Mc" + typed[2:].capitalize(), 1.0
    return cased, 1.0
