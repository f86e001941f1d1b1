"""Spelling edits for drafts, from the words that BART's pass or the lexicon finds suspect."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from pathlib import Path

import msgspec
import numpy as np

from esmena.engine.denormalizer.care import Level
from esmena.engine.denormalizer.draft import Draft
from esmena.engine.denormalizer.gaps import Place
from esmena.engine.denormalizer.marks import after_abbreviation
from esmena.engine.edits import Edit, Kind
from esmena.engine.lexicon.variants import variant_bonus
from esmena.engine.models.runtime import ScoreCache
from esmena.engine.numbers.languages import VOCABULARIES
from esmena.engine.options import Options, passes
from esmena.engine.speller.detector import Floats
from esmena.engine.speller.latin.candidates import KEEP_WORD, OTHER_MISTAKE, Proposer, Reach, Unit, candidate_spans
from esmena.engine.speller.latin.encoder import SoftMaskedEncoder, Verdicts
from esmena.engine.speller.latin.evidence import UNCALIBRATED, Suspect, Witness
from esmena.engine.speller.latin.inputs import Passage, passage
from esmena.engine.text.letters import apostrophe_of, fold, recase, respell
from esmena.engine.text.windows import stretches

_ALTERNATIVES = 5
_LEAST_ODDS = -6
_LOANWORD = 3.0
"""A word that no dictionary has is mostly meant if it is commoner than this zipf."""


class Calibration(msgspec.Struct, frozen=True):
    suspect: float = 0.01
    """BART's suspicion above which the speller reads a word."""
    weights: dict[str, float] = msgspec.field(default_factory=UNCALIBRATED.copy)
    """One for each of `evidence.FEATURES`."""
    threshold: float = 0.6
    real_threshold: float = 0.7
    """To replace a word that a dictionary accepts."""
    doubt: float = 0.6


@dataclass(frozen=True)
class _Key:
    passage: Passage = field(compare=False)
    identity: bytes

    @classmethod
    def of(cls, read: Passage) -> _Key:
        """A digest, since the cache would otherwise hold far more in its keys than in its scores."""
        facts = ascii((read.pieces, [unit.typed for unit in read.units])).encode()
        features = np.array([unit.features for unit in read.units], np.float32)
        return cls(read, blake2b(facts + features.tobytes(), digest_size=16).digest())


class Speller:
    def __init__(self, compiled: Path, calibration: Calibration) -> None:
        self.encoder, self.calibration = SoftMaskedEncoder(compiled), calibration
        self._cache = ScoreCache(self._judge, 1024)

    def _judge(self, keys: list[_Key]) -> Iterator[tuple[_Key, Verdicts]]:
        by_passage = {id(key.passage): key for key in keys}
        for read, verdicts in self.encoder.judge([key.passage for key in keys]) if keys else ():
            yield _Key(Passage((), [], []), by_passage[id(read)].identity), verdicts

    def suspects(self, drafts: Sequence[tuple[Draft, Witness, range, Floats]]) -> list[list[Suspect]]:
        """Each draft comes with its judged words, and BART's logit of each being misspelled."""
        plans = []
        for number, (draft, witness, judged, suspicions) in enumerate(drafts):
            looks = _worth_a_look(draft, witness.proposer, judged, suspicions, self.calibration.suspect)
            for window in (x for stretch in stretches(looks) for x in draft.windows(stretch)):
                plans.append((number, window.judged, _Key.of(passage(draft, window.read, witness.proposer))))
        results: list[list[Suspect]] = [[] for _ in drafts]
        for (number, judged, key), verdicts in zip(plans, self._cache.get([key for _, _, key in plans]), strict=True):
            draft, witness, asked, suspicions = drafts[number]
            for unit, detection, logits in zip(key.passage.units, *verdicts, strict=True):
                if unit.words.start in judged and unit.words.start in asked and _is_doubtful(draft, unit, logits):
                    hunch = float(suspicions[unit.words.start - asked.start])
                    results[number].append(witness.suspect(draft, unit, float(detection), logits, hunch))
        return results

    def edits(self, draft: Draft, suspects: list[Suspect], options: Options) -> list[Edit]:
        edits: list[Edit] = []
        for suspect in suspects:
            _keep_best(edits, self._edit(draft, suspect, options))
        return edits

    def _edit(self, draft: Draft, suspect: Suspect, options: Options) -> Edit | None:
        calibration, unit, detection = self.calibration, suspect.unit, suspect.detection
        probabilities = suspect.probabilities(calibration.weights)
        suspicion = min(1.0, float(probabilities.sum()))
        if suspicion < 0.02:
            return None
        # A variant shares the candidates' probability out anew, without making the word more suspect.
        shares = probabilities[1:] * [
            math.exp(variant_bonus(x.text, draft.language, options.variants)) for x in unit.candidates
        ]
        shares *= probabilities[1:].sum() / max(float(shares.sum()), 1e-300)
        spans, order = list(candidate_spans(draft, unit)), np.argsort(-shares, kind="stable").tolist()
        start, end = draft.words[unit.words.start].start, draft.words[unit.words.stop - 1].end

        def written(span: tuple[int, int]) -> list[str]:
            original = draft.text[span[0] : span[1]]
            texts = (unit.candidates[rank].text for rank in order if spans[rank] == span)
            cased = (recase(text, unit.typed[0]).replace("'", apostrophe_of(draft.text)) for text in texts)
            return [respell(original, text) for text in cased][: _ALTERNATIVES + 1]

        threshold = calibration.real_threshold if unit.real else calibration.threshold
        if order and passes(options, float(shares[order[0]]), threshold) and _may_apply(unit, order[0], options):
            start, end = spans[order[0]]
            best, *others = written((start, end))
            chance = float(shares[order[0]])
            return Edit(
                start,
                end,
                draft.text[start:end],
                best,
                Kind.SPELLING,
                chance,
                tuple(others),
                detection,
                suspicion=suspicion,
            )
        if passes(options, suspicion, calibration.doubt):
            start, end = spans[order[0]] if order else (start, end)
            others = written((start, end))[:_ALTERNATIVES]
            return Edit(
                start,
                end,
                draft.text[start:end],
                None,
                Kind.SPELLING,
                suspicion,
                tuple(others),
                detection,
                suspicion=suspicion,
            )
        return None


def _is_doubtful(draft: Draft, unit: Unit, logits: Floats) -> bool:
    """Most words that are read are only context, and the corrector is sure of them."""
    if unit.fixed or _is_spelled_as_meant(draft, unit):
        return False
    unsure = logits[OTHER_MISTAKE:].max() - logits[KEEP_WORD] > _LEAST_ODDS
    return (
        unsure or not unit.real or any(x.attested or not x.text or x.reach is Reach.TWO_WORDS for x in unit.candidates)
    )


def _is_spelled_as_meant(draft: Draft, unit: Unit) -> bool:
    """An abbreviation, or a number: `sixty` for `sixth` reads as well and says something else."""
    vocabulary, key, after = VOCABULARIES[draft.language], fold(unit.typed), unit.words.stop
    abbreviated = draft.gaps[after].startswith(".") and after_abbreviation(draft, after)
    return abbreviated or (key in vocabulary.numerals and key not in vocabulary.articles)


def _may_apply(unit: Unit, rank: int, options: Options) -> bool:
    """Verbatim text may have a non-word respelled, but no word added, dropped or swapped."""
    candidate = unit.candidates[rank]
    return not options.verbatim or (not unit.real and candidate.reach is Reach.WORD and " " not in fold(candidate.text))


def _keep_best(edits: list[Edit], edit: Edit | None) -> None:
    """Of two that overlap, a fix beats a doubt, and then the likelier wins."""
    if edit is None:
        return
    if edits and edit.start < edits[-1].end:
        edit = max(edits.pop(), edit, key=lambda x: (x.replacement is not None, x.probability))
    edits.append(edit)


def _worth_a_look(draft: Draft, proposer: Proposer, judged: range, suspicions: Floats, least: float) -> Iterator[int]:
    bar = math.log(least / (1 - least))
    for index, suspicion in zip(judged, suspicions.tolist(), strict=False):
        word, entry = draft.words[index], draft.entries[index]
        unknown = word.typed.islower() and not (entry and entry.valid)
        whole = not word.frozen and draft.places[index] is not Place.SPLIT
        odd = unknown and draft.care[index].capitals != Level.NONE and not (entry and entry.zipf > _LOANWORD)
        if whole and (odd or suspicion >= bar - 2 * unknown or proposer.deserves_a_look(draft, index)):
            yield index
