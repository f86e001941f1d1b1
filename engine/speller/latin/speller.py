"""Spelling edits for drafts, from the words that BART's pass or the lexicon finds suspect."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import msgspec
import numpy as np

from esmena.engine.denormalizer.care import Level
from esmena.engine.denormalizer.draft import Draft
from esmena.engine.denormalizer.gaps import Place
from esmena.engine.denormalizer.marks import after_abbreviation
from esmena.engine.denormalizer.thresholds import carefulness
from esmena.engine.edits import Edit, Kind
from esmena.engine.lexicon.phrases import LINKING
from esmena.engine.lexicon.variants import variant_bonus
from esmena.engine.models.runtime import ScoreCache
from esmena.engine.numbers.languages import VOCABULARIES
from esmena.engine.options import Options, passes
from esmena.engine.speller.detector import Floats
from esmena.engine.speller.latin.candidates import FIRST_CANDIDATE, KEEP_WORD, Proposer, Reach, Unit, candidate_spans
from esmena.engine.speller.latin.encoder import SoftMaskedEncoder, Verdicts
from esmena.engine.speller.latin.inputs import Passage, passage
from esmena.engine.text.letters import apostrophe_of, fold, recase, respell
from esmena.engine.text.windows import stretches

_ALTERNATIVES = 5


class Calibration(msgspec.Struct, frozen=True):
    suspect: float = 0.01
    """BART's suspicion above which the speller reads a word."""
    keep_real: float = 1.0
    keep_unknown: float = 0.0
    """Added to the logit of keeping a word: training text has more errors than people's."""
    keep_bare_english: float = 3.0
    """More still where there are no capitals to tell a name from a slip."""
    doubled: float = 2.0
    """Added to the logit of dropping a doubled word, of which training shows few."""
    attested: float = 4.5
    """Added to that of mending an attested mistake."""
    temperature: float = 1.0
    threshold: float = 0.6
    doubt: float = 0.6


@dataclass(frozen=True)
class _Key:
    passage: Passage
    identity: tuple[object, ...]

    def __hash__(self) -> int:
        return hash(self.identity)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Key) and self.identity == other.identity


class Speller:
    def __init__(self, compiled: Path, calibration: Calibration) -> None:
        self._compiled, self.calibration = compiled, calibration
        self._cache = ScoreCache(self._judge, 2048)

    @cached_property
    def encoder(self) -> SoftMaskedEncoder:
        return SoftMaskedEncoder(self._compiled)

    def _judge(self, keys: list[_Key]) -> Iterator[tuple[_Key, Verdicts]]:
        by_passage = {id(key.passage): key for key in keys}
        for read, verdicts in self.encoder.judge([key.passage for key in keys]) if keys else ():
            yield _Key(Passage((), [], []), by_passage[id(read)].identity), verdicts

    def edits(self, drafts: Sequence[tuple[Draft, Proposer, range, Floats]], options: Options) -> list[list[Edit]]:
        """Each draft comes with its judged words, and BART's logit of each being misspelled."""
        plans = []
        for number, (draft, proposer, judged, suspicions) in enumerate(drafts):
            for stretch in stretches(_suspects(draft, proposer, judged, suspicions, self.calibration.suspect)):
                for window in draft.windows(stretch):
                    read = passage(draft, window.read, proposer)
                    facts = tuple((unit.typed, *unit.features) for unit in read.units)
                    plans.append((number, window.judged, _Key(read, (read.pieces, facts))))
        results: list[list[Edit]] = [[] for _ in drafts]
        for (number, judged, key), verdicts in zip(plans, self._cache.get([key for _, _, key in plans]), strict=True):
            for unit, detection, logits in zip(key.passage.units, *verdicts, strict=True):
                if unit.words.start in judged and not unit.fixed and not _is_spelled_as_meant(drafts[number][0], unit):
                    _keep_best(results[number], self._edit(drafts[number][0], unit, float(detection), logits, options))
        return results

    def _edit(self, draft: Draft, unit: Unit, detection: float, logits: Floats, options: Options) -> Edit | None:
        calibration = self.calibration
        logits = logits[: FIRST_CANDIDATE + len(unit.candidates)].astype(np.float64)
        logits[KEEP_WORD] += calibration.keep_real if unit.real else calibration.keep_unknown
        if draft.language == "en" and carefulness(draft.care[unit.words.start]) == 0:
            logits[KEEP_WORD] += calibration.keep_bare_english
        doubled = -calibration.doubled if _may_lack_a_mark(draft, unit) else calibration.doubled
        logits[FIRST_CANDIDATE:] += [
            doubled * (not x.text) + calibration.attested * x.attested for x in unit.candidates
        ]
        weights = np.exp((logits - logits.max()) / calibration.temperature)
        suspicion = float(1 - weights[KEEP_WORD] / weights.sum())
        if suspicion < 0.02:
            return None
        # A variant shares the candidates' probability out anew, without making the word more suspect.
        shares = weights[FIRST_CANDIDATE:] * [
            math.exp(variant_bonus(x.text, draft.language, options.variants)) for x in unit.candidates
        ]
        shares *= weights[FIRST_CANDIDATE:].sum() / max(shares.sum(), 1e-300) / weights.sum()
        spans, order = list(candidate_spans(draft, unit)), np.argsort(-shares, kind="stable").tolist()
        start, end = draft.words[unit.words.start].start, draft.words[unit.words.stop - 1].end

        def written(span: tuple[int, int]) -> list[str]:
            original = draft.text[span[0] : span[1]]
            texts = (unit.candidates[rank].text for rank in order if spans[rank] == span)
            cased = (recase(text, unit.typed[0]).replace("'", apostrophe_of(draft.text)) for text in texts)
            return [respell(original, text) for text in cased][: _ALTERNATIVES + 1]

        if (
            order
            and passes(options, float(shares[order[0]]), calibration.threshold)
            and _may_apply(unit, order[0], options)
        ):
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


def _may_lack_a_mark(draft: Draft, unit: Unit) -> bool:
    """Without punctuation, a word that ends one phrase and starts the next only looks doubled."""
    entry = draft.entries[unit.words.start]
    return draft.care[unit.words.start].marks == Level.NONE and not (entry and entry.zipf > LINKING)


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


def _suspects(draft: Draft, proposer: Proposer, judged: range, suspicions: Floats, least: float) -> Iterator[int]:
    bar = math.log(least / (1 - least))
    for index, suspicion in zip(judged, suspicions.tolist(), strict=False):
        word, entry = draft.words[index], draft.entries[index]
        unknown = word.typed.islower() and not (entry and entry.valid)
        whole = not word.frozen and draft.places[index] is not Place.SPLIT
        if whole and (suspicion >= bar - 2 * unknown or proposer.deserves_a_look(draft, index)):
            yield index
