"""Prefixes, which make words that no dictionary lists, and which Spanish and Catalan write joined to their word."""

from esmena.engine.lexicon.table import Lexicon
from esmena.engine.text.letters import fold

_BOUND = {"archi", "arxi", "co", "cuasi", "infra", "intra", "pseudo", "seudo"}
"""Never words of their own."""
_CLIPPED = {"anti", "bio", "ciber", "hidro", "hiper", "inter", "multi", "neo", "pre", "semi", "sub", "vice"}
"""Sometimes short for a longer word: `la semi`, `el vice`."""
_FREE = {"auto", "eco", "ex", "extra", "macro", "mega", "micro", "mini", "post", "pro", "super", "tele", "ultra"}
_ROMANCE = _BOUND | _CLIPPED | _FREE | {"contra", "pos", "sobre"}
_ENGLISH = _BOUND | _CLIPPED | _FREE | {"cyber", "hyper", "non", "over", "under"}
_SHORTEST_BASE, _COMMON = 5, 3.0


def joined(first: str, second: str, language: str) -> str:
    """Between vowels, Spanish doubles the r that began a word."""
    doubles = language == "es" and second[0] == "r" and fold(first)[-1] in "aeiou"
    return first + "r" * doubles + second


def is_prefix(word: str, language: str) -> bool:
    return word.lower() in (_ENGLISH if language == "en" else _ROMANCE)


def is_loose(first: str, second: str, lexicon: Lexicon) -> bool:
    """A prefix typed apart from its word. English joins or hyphenates them as it likes."""
    if lexicon.language == "en" or not (first in _BOUND or first in _CLIPPED) or not _is_base(second, lexicon):
        return False
    return first in _BOUND or lexicon.get(fold(joined(first, second, lexicon.language))) is not None


def is_coined(word: str, lexicon: Lexicon) -> bool:
    """A prefix on a common word."""
    key = fold(word)
    return any(is_prefix(key[:cut], lexicon.language) and _is_base(key[cut:], lexicon) for cut in range(2, 7))


def _is_base(word: str, lexicon: Lexicon) -> bool:
    entry = lexicon.get(fold(word)) if len(word) >= _SHORTEST_BASE else None
    return entry is not None and entry.valid and entry.zipf >= _COMMON and entry.title < 0.9
