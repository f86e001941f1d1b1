"""Examples for the Spanish, Catalan and English network, made from clean prose and from real pairs."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from zlib import crc32

from esmena.engine.denormalizer.draft import Drafter
from esmena.engine.lexicon.table import Entry, Lexicon
from esmena.engine.speller.latin.candidates import Proposer
from esmena.engine.speller.latin.neighbours import Neighbours, build_index
from esmena.engine.text.pieces import Pieces
from esmena.trainer.curricula.tasks import Mix, damage, draw_kind, passage_for
from esmena.trainer.data.corpus import Source, draw
from esmena.trainer.data.habits import drop_apostrophes, misplaced_accents, mistaken_accents
from esmena.trainer.data.labels import Example, examples
from esmena.trainer.data.typos import Typist, from_pair


@dataclass
class Pairs:
    language: str
    rows: Sequence[tuple[str, str]]
    share: float
    marks: bool = True
    """False if the right sides leave punctuation and capitals uncorrected."""


class _ForgetfulLexicon(Lexicon):
    """The lexicon was built from the training text. Hiding its phrases and some rare words makes that text new."""

    def phrase(self, key: str) -> None:
        return None

    def _get(self, key: str) -> Entry | None:
        entry = super()._get(key)
        if entry is None or (entry.valid and entry.title < 0.5):  # The dictionaries would have it in any case.
            return entry
        rare = 0 < entry.zipf < (2.1 if entry.title < 0.5 else 2.6)
        return None if rare and crc32(key.encode()) % 3 == 0 else entry


class Teacher:
    """Turns one language's texts into examples."""

    def __init__(
        self, lexicon: Lexicon, pieces: Pieces, operations: tuple[str, ...], misspellings: Iterable[tuple[str, str]]
    ) -> None:
        self.drafter = Drafter(_ForgetfulLexicon(lexicon.language, lexicon.trie), pieces)
        self.proposer = Proposer(self.drafter, Neighbours(self.drafter.lexicon, build_index(lexicon)))
        self.typist = Typist(lexicon.language, self.proposer, misspellings)
        self.operations = operations

    def from_prose(self, text: str, mix: Mix, progress: float, rng: random.Random) -> list[Example]:
        kind = draw_kind(mix, progress, rng)
        rate = rng.choice(mix.typos.get(kind, (0,)))
        target = self.typist.misspell(passage_for(kind, text, rng), rate, rng)
        source = damage(target.text, kind, mix, progress, rng)
        if kind == "slips" and rng.random() < 0.6:
            lexicon, source = self.drafter.lexicon, rng.choice((source, target.text))
            if lexicon.language == "en":
                source = drop_apostrophes(source, 0.7, rng)
            else:
                source = misplaced_accents(mistaken_accents(source, lexicon, rng), rng.choice((0, 0.04, 0.1)), rng)
        return list(examples(self.drafter.draft(source), target, self.operations, self.proposer))

    def from_pair(self, source: str, target: str, marks: bool) -> list[Example]:
        return list(
            examples(self.drafter.draft(source), from_pair(source, target), self.operations, self.proposer, marks)
        )


@dataclass
class Stream:
    teachers: dict[str, Teacher]
    mix: Mix
    prose: list[Source]
    pairs: list[Pairs]

    def __call__(self, rng: random.Random, progress: float) -> list[Example]:
        """Each `Pairs.share` is its share of the passages."""
        shares = [pairs.share for pairs in self.pairs]
        if shares and (not self.prose or rng.random() < sum(shares)):
            pairs = rng.choices(self.pairs, shares)[0]
            # Two draws, to favour the rows that have something to teach.
            source, target = max(rng.choices(pairs.rows, k=2), key=lambda row: row[0] != row[1])
            return self.teachers[pairs.language].from_pair(source, target, pairs.marks)
        language, text = draw(self.prose, rng)
        return self.teachers[language].from_prose(text, self.mix, progress, rng)
