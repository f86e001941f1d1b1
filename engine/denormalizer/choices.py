"""A word's possible accents and cases, and how the decoder's outputs score them.

Beside the gap operations, each decoder step gives one number for every feature named here. An option's
score is the sum of its features' numbers, so the model can only choose among spellings of the typed word.
"""

import math
import re
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from esmena.engine.denormalizer.care import Care
from esmena.engine.lexicon.norms import OLDER_FORMS
from esmena.engine.lexicon.table import Entry
from esmena.engine.text.letters import LOWER, TITLE, case_of, fold, recase, unaccent

MOST_OPTIONS = 6
_SIGNS = {**dict.fromkeys("áéíóú", "acute"), **dict.fromkeys("àèìòù", "grave"), **dict.fromkeys("ïü", "diaeresis")}
_SPECIAL = "ñç·'"
_PLURAL = re.compile(r"[a-z]{2,}[^siu](?<![ix]e)(?<!sse|she)s")
"""It may be a possessive that lost its apostrophe. `companies` and `taxes` are not."""
_TYPED = [f"{a}-{b}-{c}" for a, b, c in product(("bare", "accented"), ("listed", "unlisted"), ("small", "capital"))]
FEATURES = (
    *("form prior", "form shown", "special lacking", "special at hand"),
    *(f"{sign} {vowel}" for sign, vowel in product(("acute", "grave", "diaeresis"), (*range(4), *"aeiou"))),
    *(f"special {letter}" for letter in _SPECIAL),
    *(f"typed {kind} accents {level}" for kind, level in product(_TYPED, range(4))),
    *(f"typed {kind} capitals {level}" for kind, level in product(_TYPED, range(3))),
    *(f"typed {kind} stray" for kind in _TYPED),
    *(f"case {name} {opens}" for name, opens in product(("prior", *range(4)), range(2))),
    *(f"typed case {case} {opens} capitals {level}" for case, opens, level in product(range(2), range(2), range(3))),
    *(f"typed case {case} accents {level}" for case, level in product(range(2), range(4))),
    *(f"typed case {case} marks {level}" for case, level in product(range(2), range(3))),
    "misspelt",  # Scores no option: it tells the speller where to look.
)
_COLUMN = {name: column for column, name in enumerate(FEATURES)}


class Choice(NamedTuple):
    options: tuple[str, ...]
    """The first is what was typed."""
    weights: NDArray[np.float32]
    """One row an option, one column a feature."""


def _choice(options: dict[str, dict[str, float]]) -> Choice:
    weights = np.zeros((len(options), len(FEATURES)), np.float32)
    for row, features in enumerate(options.values()):
        for name, weight in features.items():
            weights[row, _COLUMN[name]] = weight
    return Choice(tuple(options), weights)


def spellings(lower: str, entry: Entry | None, language: str) -> list[str]:
    """The lower-case spellings that a typed word may take, itself first."""
    if lower in OLDER_FORMS[language]:
        return [lower]
    forms = [form.text for form in entry.forms] if entry else [unaccent(lower)]
    if language == "ca" and lower in forms:  # Valencian writes é for much of the general è.
        forms = [form for form in forms if form == lower or form.replace("è", "é") != lower]
    if language == "en" and entry and _PLURAL.fullmatch(lower):
        forms.append(lower[:-1] + "'s")
    kept = [form for form in forms if all(form.count(letter) >= lower.count(letter) for letter in _SPECIAL)]
    return list(dict.fromkeys([lower, *(kept or [unaccent(lower)])]))


@lru_cache(maxsize=1024)
def accent_choice(typed: str, shown: str, entry: Entry | None, language: str, care: Care) -> Choice:
    lower = typed.lower()
    zipfs = {form.text: form.zipf - entry.zipf for form in entry.forms} if entry else {}
    options = {}
    for form in spellings(lower, entry, language):
        features = options[form] = {"form prior": zipfs.get(form, -2.0 if entry else 0.0)}
        features["form shown"] = form == shown.lower()
        vowels = [letter for letter in reversed(form) if fold(letter) in ("a", "e", "i", "o", "u")]
        for from_end, letter in enumerate(vowels):
            if letter in _SIGNS:
                features[f"{_SIGNS[letter]} {min(from_end, 3)}"] = features[f"{_SIGNS[letter]} {fold(letter)}"] = 1
        for letter in _SPECIAL:
            if form.count(letter) > lower.count(letter):
                features[f"special {letter}"] = features[
                    f"special {'at hand' if care.special_letters else 'lacking'}"
                ] = 1
    kind = _TYPED[4 * (lower != unaccent(lower)) + 2 * (lower not in zipfs) + (typed != lower)]
    options[lower][f"typed {kind} accents {care.accents}"] = options[lower][
        f"typed {kind} capitals {care.capitals}"
    ] = 1
    options[lower][f"typed {kind} stray"] = care.stray_accents
    return _choice(options)


@lru_cache(maxsize=1024)
def case_choice(typed: str, entry: Entry | None, opens: bool, care: Care) -> Choice:
    """Options are the typed word recased. `opens` says that it follows a stop, or nothing."""
    case, lower = case_of(typed), typed.lower()
    if case not in (LOWER, TITLE):
        return _choice({typed: {}})
    title, upper, mixed = (entry.title, entry.upper, entry.mixed) if entry else (0.6, 0.1, "")
    shares = {typed: 0.0, lower: 0.0}
    shares[lower] += max(0.0, 1 - title - upper)
    cased = [(lower.capitalize(), 0.0 if mixed else title), (lower.upper(), upper)]
    for option, share in cased + [(recase(lower, mixed), title)] * bool(mixed):
        shares[option] = shares.get(option, 0.0) + share
    options: dict[str, dict[str, float]] = {
        option: {f"case prior {opens:d}": math.log10(share + 0.003), f"case {case_of(option)} {opens:d}": 1}
        for option, share in shares.items()
    }
    for name in (f"{opens:d} capitals {care.capitals}", f"accents {care.accents}", f"marks {care.marks}"):
        options[typed][f"typed case {case} {name}"] = 1
    return _choice(options)
