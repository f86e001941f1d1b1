"""The eleven noise tasks of the denormalization thesis. None adds, drops or changes a letter."""

import random
import re
from collections.abc import Callable

from esmena.engine.text.letters import ACCENTED, unaccent

Noise = Callable[[str, float, random.Random], str]
"""Text, the share of possible places to damage, and the source of chance."""

_MARK = r"""[.,;:?!¿¡…"«»“”„()\[\]—–]"""
_LOOSE_MARK = re.compile(rf"(?!(?<=\d)[.,:]\d)(?:\.\.\.|{_MARK})|(?<!\w)['‘’-]+|['‘’-]+(?!\w)")
_SWAPPED = str.maketrans("áéíóúàèìòù", "àèìòùáéíóú")
_ACCENT = re.compile(f"[{ACCENTED}{ACCENTED.upper()}]")


def sometimes(pattern: str | re.Pattern[str], change: Callable[[re.Match[str]], str]) -> Noise:
    compiled = re.compile(pattern)
    return lambda text, rate, rng: compiled.sub(lambda match: change(match) if rng.random() < rate else match[0], text)


def _drop_mark(match: re.Match[str]) -> str:
    """A mark with no space beside it still parts two words."""
    before, after = match.string[match.start() - 1 : match.start()], match.string[match.end() : match.end() + 1]
    return " " if before.strip() and after.isalnum() else ""


def _tidy(text: str) -> str:
    return re.sub(" +", " ", text).strip()


def lowercase(text: str, rate: float, rng: random.Random) -> str:
    return text.replace("İ", "I").lower()


def remove_all_accents(text: str, rate: float, rng: random.Random) -> str:
    return unaccent(text)


def add_accents(text: str, rate: float, rng: random.Random) -> str:
    def accent(match: re.Match[str]) -> str:
        word = match[0]
        vowels = [index for index, letter in enumerate(word) if letter in "aeiou"]
        if not vowels or rng.random() >= rate or word != unaccent(word):
            return word
        index = rng.choice(vowels)
        return (
            word[:index] + ("áéíóú" if rng.random() < 0.8 else "àèìòù")["aeiou".index(word[index])] + word[index + 1 :]
        )

    return re.sub(r"\w+", accent, text)


def normalize_space_tokenized(text: str, rate: float, rng: random.Random) -> str:
    return _tidy(_LOOSE_MARK.sub(lambda match: f" {match[0]} ", text))


def remove_punctuation(text: str, rate: float, rng: random.Random) -> str:
    return _tidy(sometimes(_LOOSE_MARK, _drop_mark)(text, rate, rng))


def normalize(text: str, rate: float, rng: random.Random) -> str:
    return remove_punctuation(unaccent(lowercase(text, 1, rng)), 1, rng)


remove_uppercase = sometimes(r"[A-ZÀ-Þ]", lambda match: match[0].lower())
remove_accents = sometimes(_ACCENT, lambda match: unaccent(match[0]))
change_accents = sometimes(_ACCENT, lambda match: match[0].translate(_SWAPPED))
remove_spaces = sometimes(r"(?<!\d) | (?!\d)", lambda match: "")
join_sentences = sometimes(r"(?:\.+|…) ([¿¡\"«“]?[A-ZÀ-Þ])", lambda match: " " + match[1].lower())

TASKS: dict[str, tuple[Noise, float]] = {
    "lowercase": (lowercase, 1.0),
    "remove_uppercase": (remove_uppercase, 0.7),
    "remove_all_accents": (remove_all_accents, 1.0),
    "remove_accents": (remove_accents, 0.7),
    "add_accents": (add_accents, 0.08),
    "change_accents": (change_accents, 0.5),
    "remove_spaces": (remove_spaces, 0.1),
    "normalize_space_tokenized": (normalize_space_tokenized, 1.0),
    "join_sentences": (join_sentences, 1.0),
    "remove_punctuation": (remove_punctuation, 0.8),
    "normalize": (normalize, 1.0),
}
"""In the thesis's order of difficulty, each with the highest rate that training draws."""

# Tasks that need the capitals and spaces go before those that remove them.
_APPLIED = (
    "join_sentences",
    "remove_punctuation",
    *(name for name in TASKS if "punct" not in name and "join" not in name),
)


def apply_tasks(text: str, names: list[str], rng: random.Random, strength: float = 1.0) -> str:
    """`normalize` is always applied alone."""
    for name in ["normalize"] if "normalize" in names else [name for name in _APPLIED if name in names]:
        noise, most = TASKS[name]
        text = noise(text, strength * most * rng.uniform(0.2, 1), rng)
    return text
