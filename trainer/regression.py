"""A multinomial regression over each suspect's candidates, drawn weakly towards a first guess at its weights."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

import torch
from torch.nn.utils.rnn import pad_sequence

from esmena.engine.errors import EsmenaError
from esmena.engine.speller.detector import Floats

KEEP = -1
_IMPOSSIBLE = -1e4


class Case(NamedTuple):
    features: Floats
    """A row for each change."""
    answers: Collection[int]
    """The right rows, or `KEEP`."""


def fit(
    cases: Sequence[Case], names: Sequence[str], guess: Mapping[str, float], mislabelled: float = 1e-9
) -> dict[str, float]:
    """`mislabelled` is the chance that an answer is wrong, which bounds how far one case can pull."""
    if not cases:
        raise EsmenaError("the model finds nothing suspect in those rows, so there is nothing to fit")
    rows = [torch.tensor([*case.features.tolist(), [0] * len(names)]) for case in cases]
    features = pad_sequence(rows, batch_first=True)
    absent, wrong = torch.full((2, *features.shape[:2]), _IMPOSSIBLE)
    for index, (case, own) in enumerate(zip(cases, rows, strict=True)):
        absent[index, : len(own)] = 0
        wrong[index, [answer % len(own) for answer in case.answers]] = 0
    start = torch.tensor([float(guess.get(name, 0)) for name in names])
    weights = start.clone().requires_grad_()
    optimizer = torch.optim.LBFGS([weights], max_iter=300, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimizer.zero_grad()
        scores = features @ weights
        likelihoods = ((scores + wrong).logsumexp(1) - (scores + absent).logsumexp(1)).exp() + mislabelled
        total: torch.Tensor = (weights - start).square().sum() - likelihoods.log().sum()
        total.backward()
        return total

    optimizer.step(loss)
    return {name: round(weight, 4) for name, weight in zip(names, weights.tolist(), strict=True)}
