"""Fit the few weights that turn the two passes' odds into probabilities, on real errors that were not trained on."""

from collections.abc import Sequence

import torch

from esmena.engine.architectures import Request
from esmena.engine.architectures.chinese import ChineseModel
from esmena.engine.chinese.suspects import CANDIDATES, FEATURES
from esmena.engine.documents.model import Block
from esmena.trainer.chinese.examples import Pair

_KEEP = CANDIDATES + 1


def calibrate(model: ChineseModel, pairs: Sequence[Pair]) -> dict[str, float]:
    """A multinomial regression over each suspect's candidates, drawn weakly towards the model's present weights."""
    characters = model.network.tables.characters
    found = model.suspects([Request(Block(wrong), "zh") for wrong, _ in pairs])
    cases = [(x, wrong[at], right[at]) for (wrong, right), row in zip(pairs, found, strict=True) for at, x in row]
    features = torch.zeros(len(cases), _KEEP + 1, len(FEATURES))
    absent, answers = torch.zeros(features.shape[:2]), torch.zeros(len(cases), dtype=torch.long)
    for index, (suspect, typed, right) in enumerate(cases):
        named = characters[suspect.candidates[:-1]].tolist()
        features[index, : len(named) + 1] = torch.tensor(suspect.features)
        absent[index, len(named) + 1 : _KEEP] = -1e4
        answers[index] = _KEEP if typed == right else named.index(right) if right in named else len(named)

    start = torch.tensor([float(model.settings.calibration.get(name, 0)) for name in FEATURES])
    weights = start.clone().requires_grad_()
    optimizer = torch.optim.LBFGS([weights], max_iter=200, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimizer.zero_grad()
        total = torch.nn.functional.cross_entropy(features @ weights + absent, answers, reduction="sum")
        total = total + (weights - start).square().sum()
        total.backward()
        return total

    optimizer.step(loss)
    return {name: round(weight, 4) for name, weight in zip(FEATURES, weights.tolist(), strict=True)}
