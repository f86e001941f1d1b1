"""How sure a change must be. The more careful the writer, the more their text is trusted."""

import math

from esmena.engine.denormalizer.care import Accents, Care, Level
from esmena.engine.options import Options

MARKS = (0.5, 0.5, 0.6, 0.85)
LETTERS = (0.5, 0.5, 0.6, 0.85)
"""By `carefulness`."""
REMOVAL = 0.9
"""To take away a capital or a mark that was typed."""


def carefulness(care: Care) -> int:
    if Level.NONE in (care.marks, care.capitals):
        return 0 if care.marks == care.capitals else 1
    lapses = (care.marks != Level.ALL, care.capitals != Level.ALL, care.accents in (Accents.NONE, Accents.SOME))
    return max(1, 3 - sum(lapses) - care.stray_accents)


def passes(options: Options, probability: float, threshold: float, confidence: float | None = None) -> bool:
    """`confidence` weighs the change against leaving the text alone, where that is not just its probability."""
    if options.min_probability is not None:
        return probability >= options.min_probability
    odds = threshold / (1 - threshold) * math.exp(4 * (0.5 - options.sensitivity))
    return (probability if confidence is None else confidence) >= odds / (1 + odds)
