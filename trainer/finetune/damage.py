"""The errors that a fine-tune is previewed and judged on: those of the model that it teaches."""

import random
from collections.abc import Callable, Sequence

import numpy as np

from esmena.engine.lexicon.compiled import open_lexicon
from esmena.engine.lexicon.table import Lexicon
from esmena.engine.models.bundle import Bundle
from esmena.engine.speller.latin.candidates import Proposer
from esmena.trainer.data.noise import normalize
from esmena.trainer.data.typos import Typist
from esmena.trainer.evaluation import Pair
lazy from esmena.engine.chinese.tables import OTHER, Tables
lazy from esmena.trainer.chinese.noise import Noise

TYPO_RATE, CHINESE_RATE = 0.1, 0.04
Damage = Callable[[str, random.Random], str]


class _Frequencies(Proposer):
    """What a typist needs of a proposer, without a compiled model."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon

    def real_neighbours(self, lower: str) -> list[str]:
        return []


def _chinese(bundle: Bundle) -> Damage:
    tables = Tables.load(bundle.folder)
    noise, characters = Noise(tables), tables.characters.tolist()
    indices = {character: index for index, character in enumerate(characters)}

    def damage(text: str, rng: random.Random) -> str:
        right = np.array([indices.get(character, OTHER) for character in text])
        typed = noise.damage(right, CHINESE_RATE, np.random.default_rng(rng.getrandbits(64)))
        return "".join(own if a == b else characters[a] for own, a, b in zip(text, typed, right, strict=True))

    return damage


def _damages(bundle: Bundle, language: str, teach: str) -> list[Damage]:
    if language == "zh":
        return [_chinese(bundle)]
    typist = Typist(language, _Frequencies(open_lexicon(bundle, language)), ())

    def bare(text: str, rng: random.Random) -> str:
        return normalize(text, 1, rng)

    def misspelled(text: str, rng: random.Random) -> str:
        return typist.misspell(text, TYPO_RATE, rng).text

    mixed: list[Damage] = [bare, misspelled, bare, bare]
    return mixed if teach == "both" else [misspelled if teach == "speller" else bare]


def damage_all(pairs: Sequence[Pair], bundle: Bundle, language: str, teach: str) -> list[Pair]:
    """Pairs with equal sides get a damaged source; a real error stays."""
    damages, rng = _damages(bundle, language, teach), random.Random(0)
    return [
        (damages[number % len(damages)](right, rng) if wrong == right else wrong, right)
        for number, (wrong, right) in enumerate(pairs)
    ]
