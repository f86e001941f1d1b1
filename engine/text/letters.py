"""Letters with their case and accents set aside."""

import unicodedata
from functools import lru_cache

from rapidfuzz.distance import Levenshtein

ACCENTED = "áéíóúàèìòùïü"
INVISIBLE = "\u00ad\u200b\u2060\ufeff"
_UNACCENT = str.maketrans(ACCENTED + ACCENTED.upper(), "aeiouaeiouiuAEIOUAEIOUIU")
_FOLD = str.maketrans(ACCENTED + "ñç", "aeiouaeiouiunc", "·'’")
_VISIBLE = str.maketrans("’", "'", INVISIBLE)

LOWER, TITLE, UPPER, MIXED = range(4)


def unaccent(text: str) -> str:
    """Drop the accents of vowels; ñ and ç stay."""
    return text.translate(_UNACCENT)


def fold(word: str) -> str:
    """The word as typed on the barest keyboard: the key of the lexicon."""
    return word.lower().translate(_FOLD)


def readable(word: str) -> str:
    """The word as a reader sees it: composed, without soft hyphens."""
    return word if word.isascii() else unicodedata.normalize("NFC", word.translate(_VISIBLE))


@lru_cache(maxsize=1)
def apostrophe_of(text: str) -> str:
    """The one that this writer uses."""
    return "’" if text.count("’") > text.count("'") else "'"


def case_of(word: str) -> int:
    if word == word.lower():
        return LOWER
    if word[1:] == word[1:].lower():
        return TITLE
    return UPPER if word == word.upper() else MIXED


def recase(word: str, model: str) -> str:
    """Give `word` the capitals of `model`."""
    case = case_of(model)
    if case == LOWER:
        return word
    if case == TITLE:
        return word[:1].upper() + word[1:]
    if case == UPPER:
        return word.upper()
    capitals = (letter.isupper() for letter in model if letter.isalpha())
    return "".join(letter.upper() if letter.isalpha() and next(capitals, False) else letter for letter in word)


def respell(original: str, wanted: str) -> str:
    """Spell `original` as `wanted`, keeping its soft hyphens and the bytes of its unchanged letters."""
    if original == readable(original):
        return wanted
    letters: list[str] = []
    for char in original:
        if letters and (char in INVISIBLE or unicodedata.combining(char)):
            letters[-1] += char
        else:
            letters.append(char)
    parts = []
    for op, start, end, new_start, new_end in Levenshtein.opcodes(
        [readable(x) for x in letters], list(wanted)
    ).as_list():
        old = "".join(letters[start:end])
        parts.append(old if op == "equal" else wanted[new_start:new_end] + "".join(c for c in old if c in INVISIBLE))
    return "".join(parts)
