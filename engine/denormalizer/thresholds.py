"""How sure a change must be. The more careful the writer, the more their text is trusted."""

from esmena.engine.denormalizer.care import Accents, Care, Level

MARKS = (0.47, 0.47, 0.6, 0.85)
LETTERS = (0.5, 0.5, 0.6, 0.8)
"""By `carefulness`."""
BARE_ENGLISH = {"pairs": 0.6, "letters": 0.56}
"""In place of those, for English with neither marks nor capitals, where the model is freer with pairs and capitals."""
NON_WORD = 0.5
"""At most, to turn a spelling that no dictionary has into one that it has."""
NO_ACCENT_SEEN = 0.7
"""At most, to add a Spanish accent in a text too short to show whether its writer types them."""
OTHER_PERSON = 0.995
"""To turn a verb that may be in the first person into the third, where the writer drops no other accent."""
NAME = 0.995
"""To change the accents of a name that no dictionary has, unless the writer slips in the same way nearby."""
SURE, AFFINITY = 0.003, 0.3
"""Where the decoder is less sure than that of a word's accents, the words beside it count with this weight."""
REMOVAL = 0.9
"""To take away a capital or a mark that was typed."""


def for_marks(language: str, care: Care, text: str) -> float:
    level = carefulness(care)
    return BARE_ENGLISH["pairs"] if language == "en" and level == 0 and text.strip(",.? ") else MARKS[level]


def for_letters(language: str, care: Care) -> float:
    level = carefulness(care)
    return BARE_ENGLISH["letters"] if language == "en" and level == 0 else LETTERS[level]


def carefulness(care: Care) -> int:
    if Level.NONE in (care.marks, care.capitals):
        return 0 if care.marks == care.capitals else 1
    lapses = (care.marks != Level.ALL, care.capitals != Level.ALL, care.accents in (Accents.NONE, Accents.SOME))
    return max(1, 3 - sum(lapses) - care.stray_accents)
