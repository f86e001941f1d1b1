"""Builds the character tables. Needs the `lexicons` extra; training from a bundle's tables does not."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from importlib.resources import files
from itertools import pairwise, permutations
from pathlib import Path

import numpy as np
import regex
import wordfreq
from pypinyin import Style, pinyin
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist

from esmena.engine.chinese.tables import ITSELF, OTHER, SEEN, SHAPE, SOUND, UNRELATED, Bytes, Sound, Tables
from esmena.trainer.chinese.shapes import likeness
from esmena.trainer.data.corpus import read_lines

# Only the writer knows who is meant, or which region's form is wanted.
_CHOICES = ("他她它牠祂", "你妳您", "什甚")
_ACCENTS = ((r"^([zcs])h", r"\1"), (r"ng$", "n"), (r"^[nr]", "l"), (r"v", "u"))
_ALIKES, _RARE_ALIKES = 40, 12
_LEAST_LIKENESS = 0.3
_COMMONNESS, _SAME_SYLLABLE = 0.005, 0.2
"""Added to the likeness of a look-alike: for each tenth of a Zipf unit, and for sounding like the rare character."""
_HAN = (*range(0x3400, 0x4DB6), *range(0x4E00, 0x9FA6))


def build_tables(vocabulary: Sequence[str], lists: Path, pairs: Iterable[tuple[str, str]]) -> Tables:
    """`lists` holds the confusion lists; `pairs` are real errors, wrong and right."""
    simplified = {old: new[0] for old, new in _opencc("TSCharacters").items() if old not in new}
    han = [piece for piece in vocabulary if regex.fullmatch(r"[\u4e00-\u9fff]", piece) and piece not in simplified]
    # In order of sound, the square tables compress well.
    han.sort(key=lambda character: (_readings(character)[0], character))
    characters = ["", *han]
    index = {character: number for number, character in enumerate(characters)}

    def linked(links: Iterable[tuple[str, ...]]) -> np.ndarray:
        matrix = np.zeros((len(characters), len(characters)), bool)
        for one, other in links:
            matrix[index.get(one, OTHER), index.get(other, OTHER)] = True
        return matrix | matrix.T

    def listed(name: str) -> np.ndarray:
        rows = (line.split("\t") for line in read_lines(lists / f"confusion-{name}.txt") if line)
        return linked((row[0], other) for row in rows for other in row[1])

    errors = Counter(frozenset(pair) for texts in pairs for pair in zip(*texts, strict=True) if pair[0] != pair[1])
    frequency, bonds = _frequencies(index)
    drawn = likeness(han, han)
    nearest = enumerate(_best(drawn + _COMMONNESS * frequency[1:], _ALIKES))
    alike = linked(
        (han[own], characters[x]) for own, row in nearest for x in row if drawn[own, x - 1] > _LEAST_LIKENESS
    )
    shape = np.maximum(listed("shape") | alike, listed("shape-close") * np.uint8(2))
    relations = _sounds(characters, listed("sound-similar")) * SOUND + shape * SHAPE
    recurring = linked(tuple(pair) for pair, count in errors.items() if count > 1)
    relations[recurring & (relations != UNRELATED)] += SEEN
    regional = [(old, form) for name in ("TW", "HK") for old, new in _opencc(f"{name}Variants").items() for form in new]
    relations[linked([*regional, *(pair for group in _CHOICES for pair in permutations(group, 2))])] = ITSELF
    np.fill_diagonal(relations, ITSELF)
    relations[OTHER] = relations[:, OTHER] = UNRELATED
    # A regional or older form is the writer's to choose.
    known = {*vocabulary, *simplified, *(form for pair in regional for form in pair)}
    rare = [character for character in map(chr, _HAN) if character not in known]
    changed = {old for old, new in _opencc("STCharacters").items() if old not in new}
    return Tables(
        characters=np.array(characters),
        frequency=frequency,
        relations=relations,
        bonds=bonds,
        traditional=np.array([pair for pair in simplified.items() if pair[1] in index]),
        simplified_only=np.array([character in changed for character in characters]),
        regional=np.array(sorted(set(_regional_words(simplified, index, relations)))),
        rare=np.array(rare),
        rare_alikes=_rare_alikes(rare, han, frequency[1:]),
    )


def _regional_words(simplified: dict[str, str], index: dict[str, int], relations: Bytes) -> Iterator[str]:
    """Each in traditional characters and in simplified ones."""
    simplify = str.maketrans(simplified)
    for mainland, words in _opencc("TWPhrases").items():
        for word in words:
            sides = [[index.get(character, OTHER) for character in x.translate(simplify)] for x in (mainland, word)]
            if len(mainland) == len(word) > 1 and sides[0] != sides[1] and relations[*sides].all():
                yield from (word, word.translate(simplify))


def _best(scores: np.ndarray, count: int) -> np.ndarray:
    """Each row's best columns, as indices of the tables."""
    return (1 + np.sort(np.argpartition(-scores, min(count, scores.shape[1] - 1))[:, :count])).astype(np.uint16)


def _rare_alikes(rare: list[str], han: list[str], frequency: Bytes) -> np.ndarray:
    typed, meant = (np.array([_readings(character)[0][:-1] for character in side]) for side in (rare, han))
    by_sound = np.float32(_SAME_SYLLABLE) * (typed[:, None] == meant)
    return _best(likeness(rare, han) + by_sound + np.float32(_COMMONNESS) * frequency, _RARE_ALIKES)


def _opencc(name: str) -> dict[str, list[str]]:
    lines = (files("opencc") / "dictionary" / f"{name}.txt").read_text("utf-8").splitlines()
    return {old: new for old, *new in map(str.split, lines)}


def _readings(character: str) -> list[str]:
    """With tone numbers, the commonest first."""
    return pinyin(character, Style.TONE3, heteronym=True, neutral_tone_with_five=True)[0][:3] if character else ["?5"]


def _blurred(syllable: str) -> str:
    for pattern, replacement in _ACCENTS:
        syllable = regex.sub(pattern, replacement, syllable)
    return syllable


def _sounds(characters: list[str], listed_as_similar: np.ndarray) -> Bytes:
    def equal(keys: list[str]) -> np.ndarray:
        numbers = np.unique(keys, return_inverse=True)[1]
        same: np.ndarray = numbers[:, None] == numbers
        return same

    readings = [_readings(character) for character in characters]
    syllables = [own[0][:-1] for own in readings]
    sounds = np.zeros((len(characters), len(characters)), np.uint8)
    distances = cdist(syllables, syllables, scorer=Levenshtein.distance, dtype=np.uint8)
    sounds[(distances == 1) | listed_as_similar] = Sound.NEAR
    sounds[equal([_blurred(syllable) for syllable in syllables])] = Sound.FUZZY
    readers: dict[str, list[int]] = {}
    for number, own in enumerate(readings):
        for reading in own:
            readers.setdefault(reading[:-1], []).append(number)
    for numbers in readers.values():
        sounds[np.ix_(numbers, numbers)] = Sound.OTHER_READING
    sounds[distances == 0] = Sound.SAME
    sounds[equal([own[0] for own in readings])] = Sound.SAME_TONE
    return sounds


def _frequencies(index: dict[str, int]) -> tuple[Bytes, Bytes]:
    single, double = np.zeros(len(index), np.float32), np.zeros((len(index), len(index)), np.float32)
    for word, frequency in wordfreq.get_frequency_dict("zh", "large").items():
        numbers = [index.get(character, OTHER) for character in word]
        for number in numbers:
            single[number] += frequency
        for pair in pairwise(numbers):
            double[pair] += frequency
    single[OTHER] = double[OTHER] = double[:, OTHER] = 0

    def tenths(frequencies: np.ndarray) -> Bytes:
        zipf: np.ndarray = np.log10(np.maximum(frequencies * 1e9, 1))
        result: np.typing.NDArray[np.uint8] = (10 * zipf).round().astype(np.uint8)
        return result

    return tenths(single), tenths(double)
