"""Fit the few weights that turn the two passes' odds into probabilities, on real errors that were not trained on."""

from collections.abc import Iterator, Sequence

from esmena.engine.architectures import Request
from esmena.engine.architectures.chinese import ChineseModel
from esmena.engine.chinese.suspects import FEATURES
from esmena.engine.documents.model import Block
from esmena.trainer.chinese.examples import Pair
from esmena.trainer.regression import KEEP, Case, fit

_MISLABELLED = 0.003


def calibrate(model: ChineseModel, pairs: Sequence[Pair]) -> dict[str, float]:
    return fit(list(_cases(model, pairs)), FEATURES, model.settings.calibration, _MISLABELLED)


def _cases(model: ChineseModel, pairs: Sequence[Pair]) -> Iterator[Case]:
    found = model.suspects([Request(Block(wrong), "zh") for wrong, _ in pairs])
    for (wrong, right), suspects in zip(pairs, found, strict=True):
        for at, suspect in suspects:
            if suspect.detection is None:  # Rows of errors have too few right rare characters to judge those by.
                continue
            named = model.network.tables.characters[suspect.candidates[:-1]].tolist()
            answer = KEEP if wrong[at] == right[at] else named.index(right[at]) if right[at] in named else len(named)
            yield Case(suspect.features, [answer])
