"""Short training examples, from clean prose and from real errors."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec
import numpy as np
import regex
from numpy.typing import NDArray

from esmena.engine.chinese.network import Passage
from esmena.engine.chinese.tables import ITSELF, OTHER, Indices, Tables
from esmena.engine.chinese.tokens import Tokenizer
from esmena.engine.text.protected import Span
from esmena.trainer.chinese.noise import Noise
from esmena.trainer.data.corpus import read_rows

_CLAUSE = regex.compile(r"[^，。！？；,!?;]{1,60}[，。！？；,!?;”」]*")
Pair = tuple[str, str]


class Damage(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    rates: tuple[float, ...] = (0.02, 0.05, 0.08, 0.11)
    """Errors a character; each example takes one. Far above real text's, which calibration makes up for."""
    added_to_pairs: float = 0.015
    habit_pairs: tuple[str, ...] = ()
    habit_boost: float = 0
    """The errors that recur in those files are also made, this many times as often as there."""
    masked_errors: float = 0.25
    masked_others: float = 0.08
    """Shares hidden by a hard mask, as suspects are in the engine's second pass."""
    fit: float = 0
    """From 0 to 1: how far a wrong character is chosen for making a word with a neighbour, as input methods do."""
    by_shape: float = 0
    """The share of the errors that only look like the right character, as from handwriting or a scan."""


@dataclass(frozen=True)
class Example:
    pieces: list[int]
    typed: Indices
    right: Indices
    masked: NDArray[np.bool_]

    @classmethod
    def of(cls, passage: Passage, tokenizer: Tokenizer) -> Example:
        """What the engine reads, as the torch network takes it."""
        typed = np.array([OTHER, *passage.characters, OTHER])
        masked = np.isin(np.arange(len(typed)) - 1, passage.judged) & (typed != OTHER) & passage.masked
        return cls([tokenizer.first, *passage.pieces, tokenizer.last], typed, typed, masked)


def read_pairs(path: Path) -> list[Pair]:
    """The rows that can be corrected character for character."""
    return [(wrong, right) for wrong, right in read_rows(path) if len(wrong) == len(right)]


def passages(text: str, length: int) -> list[Span]:
    """Whole clauses, joined until they reach about this length."""
    spans: list[Span] = []
    for clause in _CLAUSE.finditer(text):
        if spans and (clause.end() - spans[-1][0] <= length or min(len(clause[0]), spans[-1][1] - spans[-1][0]) < 6):
            start = spans[-1][0]
            if clause.end() - start <= 2 * length:
                spans[-1] = start, clause.end()
                continue
        spans.append(clause.span())
    return spans


def prose_passages(lines: Sequence[str]) -> list[Pair]:
    return [(line[start:end],) * 2 for line in lines for start, end in passages(line, 48)]


def pair_passages(pairs: Sequence[Pair], errors_only: bool = True) -> list[Pair]:
    """The stretches of a row that have no error teach little for their cost."""
    cut = ((wrong[start:end], right[start:end]) for wrong, right in pairs for start, end in passages(right, 36))
    return [(wrong, right) for wrong, right in cut if wrong != right or not errors_only]


class Maker:
    def __init__(self, tables: Tables, tokenizer: Tokenizer, damage: Damage, habitual: Sequence[Pair] = ()) -> None:
        self._tables, self._tokenizer, self._damage = tables, tokenizer, damage
        self._noise = Noise(tables, habitual, damage.habit_boost, damage.fit, damage.by_shape)

    def examples(self, pair: Pair, seeds: random.Random) -> list[Example]:
        """One example, or none if the pair has nothing to judge."""
        tokenizer, damage, rng = self._tokenizer, self._damage, np.random.default_rng(seeds.getrandbits(64))
        source, target = map(tokenizer.tokens, pair)
        if len(source) != len(target) or not any(token.character for token in source):
            return []
        written, right = (np.array([OTHER, *(token.character for token in side), OTHER]) for side in (source, target))
        right = np.where((written == OTHER) | (right == OTHER), written, right)
        rate = rng.choice(damage.rates) if pair[0] == pair[1] else damage.added_to_pairs
        typed = np.where(written == right, self._noise.damage(right, rate, rng), written)
        right = np.where(self._tables.relations[typed, right] == ITSELF, typed, right)
        shares = np.where(typed == right, damage.masked_others, damage.masked_errors)
        masked = (rng.random(len(typed)) < shares) & (typed != OTHER)
        pieces = [
            tokenizer.pieces[character] if character else token.piece
            for token, character in zip(source, typed[1:], strict=False)
        ]
        return [Example([tokenizer.first, *pieces, tokenizer.last], typed, right, masked)]
