"""Judge a fine-tune against its parent, through the int8 engine, on held-out and on general text."""

from collections.abc import Callable, Sequence
from pathlib import Path

from rapidfuzz.distance import Levenshtein

from esmena.engine import Corrector
from esmena.engine.errors import EsmenaError
from esmena.engine.models.store import DEFAULTS, find_bundle
from esmena.trainer.data.corpus import read_lines, read_rows
from esmena.trainer.evaluation import Pair, Row, correct, score_text, spread, words_of
from esmena.trainer.finetune import replay
from esmena.trainer.finetune.damage import damage_all
from esmena.trainer.finetune.prepare import HELD_OUT, parent_of
from esmena.trainer.reports import Comparison, Result, Sample, Score, Verdict
from esmena.trainer.runs import Order, Run, Setup

LEAST_GAIN = 0.02
"""Of the distance that the parent leaves on the field."""
MOST_LOSS, MOST_ALARMS = 1.5, 1.0
"""Points of reduction on general text, and false alarms in 1,000 words."""
_CHANCE_ALARMS = 2.5
"""In a small sample, one or two more prove nothing."""
_WORDS_A_SECOND, _LEAST_WORDS, _MOST_WORDS = 7, 500, 6000
"""How much is scored, for each second of training."""
_SAMPLES = 4


def _about(words: int, pairs: Sequence[Pair]) -> list[Pair]:
    total = sum(len(words_of(right)) for _, right in pairs)
    return spread(pairs, max(1, round(len(pairs) * words / max(total, 1))))


def verdict(field: Comparison, general: Comparison) -> Verdict:
    if field.after.reduction - field.before.reduction <= LEAST_GAIN * (100 - field.before.reduction):
        return "no-gain"
    if general.before.reduction - general.after.reduction > MOST_LOSS:
        return "worse-elsewhere"
    for both in (field, general):
        if both.after.false_alarms - both.before.false_alarms > max(MOST_ALARMS, 1000 * _CHANCE_ALARMS / both.words):
            return "more-alarms"
    return "won"


def _samples(before: list[Row], after: list[Row]) -> list[Sample]:
    """The greatest gains among short paragraphs, and the greatest loss."""

    def gain(sample: Sample) -> int:
        return Levenshtein.distance(sample.before, sample.target) - Levenshtein.distance(sample.after, sample.target)

    found = [Sample(*old, new.output) for old, new in zip(before, after, strict=True) if old.output != new.output]
    ranked = sorted([x for x in found if len(x.target) <= 400] or found, key=gain, reverse=True)
    return ranked if len(ranked) <= _SAMPLES else [*ranked[: _SAMPLES - 1], ranked[-1]]


def compare(run: Run, order: Order, setup: Setup, seconds: float, progress: Callable[[float], None]) -> Result:
    language, data = setup.language, Path(setup.data)
    try:
        parent = parent_of(order, language)
    except EsmenaError:  # It was removed during the run, which must still end.
        parent = find_bundle(DEFAULTS[language])
    words = min(_MOST_WORDS, max(_LEAST_WORDS, round(seconds * _WORDS_A_SECOND)))
    general = [(line, line) for line in read_lines(data / language / replay.CHECK) if line]
    sets = [_about(words, pairs) for pairs in (read_rows(data / HELD_OUT), general)]
    damaged = [damage_all(pairs, parent, language, order.teach) for pairs in sets]
    scores: list[Score] = []
    outputs: list[list[Row]] = []
    for folder in (parent.folder, run.model):
        corrector = Corrector(str(folder))
        for pairs in damaged:
            progress(len(scores) / 4)
            outputs.append(correct(corrector, pairs, language))
            clean = score_text(correct(corrector, [(right, right) for _, right in pairs], language))
            scores.append(Score(score_text(outputs[-1]).get("character_reduction", 0), clean["false_alarms"]))
    field, elsewhere = (
        Comparison(scores[index], scores[index + 2], sum(len(words_of(right)) for _, right in pairs))
        for index, pairs in enumerate(sets)
    )
    samples = _samples(outputs[0], outputs[2])
    return Result(name=order.name, field=field, general=elsewhere, verdict=verdict(field, elsewhere), samples=samples)
