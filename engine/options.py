"""What to propose. Options only filter the models' scores, so changing them costs no new inference."""

import math

import msgspec

from esmena.engine.edits import Kind

LANGUAGES = ("es", "ca", "en", "zh")
VARIANTS = {"es": ("voseo",), "ca": ("valencian",), "en": ("british",)}


class Options(msgspec.Struct, frozen=True, kw_only=True):
    kinds: frozenset[Kind] = frozenset(Kind) - {Kind.NUMBER}
    sensitivity: float = 0.5
    """From 0 (only the surest) to 1 (every suspicion); it moves each model's own thresholds."""
    min_probability: float | None = None
    """One fixed threshold, in place of the models' own."""
    verbatim: bool = False
    """Never add, drop or swap a word."""
    final_stop: bool = True
    """False leaves off the stop that would end a paragraph, as in a chat message."""
    variants: frozenset[str] = frozenset()
    """Regional variants from `VARIANTS`, which steer what is proposed."""


def passes(options: Options, probability: float, threshold: float, confidence: float | None = None) -> bool:
    """`confidence` weighs the change against leaving the text alone, where that is not just its probability."""
    if options.min_probability is not None:
        return probability >= options.min_probability
    odds = threshold / (1 - threshold) * math.exp(4 * (0.5 - options.sensitivity))
    return (probability if confidence is None else confidence) >= odds / (1 + odds)
