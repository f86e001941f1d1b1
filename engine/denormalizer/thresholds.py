"""How sure a change must be. The more careful the writer, the more their text is trusted."""

from esmena.engine.denormalizer.care import Accents, Care, Level

MARKS = (0.47, 0.47, 0.6, 0.85)
LETTERS = (0.5, 0.5, 0.6, 0.8)
"""By `carefulness`."""
REMOVAL = 0.9
"""To take away a capital or a mark that was typed."""


def carefulness(care: Care) -> int:
    if Level.NONE in (care.marks, care.capitals):
        return 0 if care.marks == care.capitals else 1
    lapses = (care.marks != Level.ALL, care.capitals != Level.ALL, care.accents in (Accents.NONE, Accents.SOME))
    return max(1, 3 - sum(lapses) - care.stray_accents)
