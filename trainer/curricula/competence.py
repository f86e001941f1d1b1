"""The self-supervised curriculum over a fixed set of examples, for any model.

A job holds the examples. Its `batch` asks for a `Lesson`, its network trains on `Lesson.loss(token_losses)`, and its
`observe` passes on the batch's unweighted loss.
"""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from typing import Annotated, Any, Literal, NamedTuple

import msgspec
import numpy as np
import torch
from torch import Tensor

from esmena.trainer.curricula import equations

Measure = Callable[[list[int]], Sequence[float]]
"""A figure for each of the examples with these indices, which are of similar length."""
Positive = Annotated[float, msgspec.Meta(gt=0)]
MEMORY = 0.9
"""Of the running losses that competence follows."""


class Plan(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    kind: Literal["none", "self-supervised", "norm", "uncertainty"] = "self-supervised"
    c0: Positive = 0.01
    lambda_s: Positive = 0.9
    lambda_w: float = 0.5
    instance_weights: bool = True
    token_weights: bool = True
    full_at: Positive = 0.4
    """Share of the run by which a floor under competence has reached 1."""
    exact: bool = False
    """As published: no floor, and competence changes only between passes over the admitted examples."""


class Lesson(NamedTuple):
    indices: list[int]
    weights: Tensor
    by_token: bool

    def loss(self, token_losses: Tensor) -> Tensor:
        """The weighted sum of losses of shape (examples, tokens)."""
        weigh = equations.fully_weighted_loss if self.by_token else equations.instance_weighted_loss
        return weigh(token_losses, self.weights.to(token_losses.device)).sum()


@dataclass
class Standing:
    competence: float
    earned: float = 0
    """The competence that the model has shown, floor aside."""
    initial: float = 0
    current: float = 0
    """What the model's progress is judged by: as it was before training, and as it is now."""
    passes: int = 0


class Curriculum:
    """Every example from the start, unweighted: the baseline, and the base of the others."""

    def __init__(self, plan: Plan, lengths: Sequence[int], seed: int = 0) -> None:
        if not lengths:
            raise ValueError("the data gives no example to train on")
        self.plan, self.seed = plan, seed
        self.lengths = np.asarray(lengths)
        self.standing = Standing(competence=1)
        self._seen = np.zeros(len(lengths), bool)

    def admitted(self, pieces: int) -> np.ndarray:
        return np.ones(len(self.lengths), bool)

    def lesson(self, number: int, progress: float, pieces: int) -> Lesson:
        indices = self._draw(number, pieces)
        return Lesson(indices, torch.ones(len(indices)), by_token=False)

    def observe(self, loss: float) -> dict[str, float]:
        """Take the last lesson's summed, unweighted loss; give figures to plot."""
        return {"competence": self.standing.competence, "admitted": float(self.admitted(0).mean())}

    def state(self) -> dict[str, Any]:
        return {"standing": asdict(self.standing), "seen": torch.tensor(self._seen)}

    def restore(self, state: dict[str, Any]) -> None:
        self.standing, self._seen = Standing(**state["standing"]), state["seen"].numpy().copy()

    def _end_pass(self) -> None:
        self._seen[:] = False
        self.standing.passes += 1

    def _draw(self, number: int, pieces: int) -> list[int]:
        """Admitted examples of similar length; none comes twice in a pass."""
        if 2 * self.lengths[self.admitted(pieces) & ~self._seen].sum() < pieces:
            self._end_pass()
        rng = np.random.default_rng([self.seed, number])
        waiting = rng.permutation(np.flatnonzero(self.admitted(pieces) & ~self._seen))
        lengths = self.lengths[waiting]
        typical = rng.choice(lengths, p=lengths / lengths.sum())
        nearest = waiting[np.argsort(abs(lengths - typical), kind="stable")]
        padded = np.maximum.accumulate(self.lengths[nearest]) * np.arange(1, len(nearest) + 1)
        chosen = nearest[: max(1, int((padded <= pieces).sum()))]
        self._seen[chosen] = True
        return [int(index) for index in chosen]


class Graded(Curriculum):
    """Admits the examples whose relative difficulty is within the model's competence."""

    def __init__(self, plan: Plan, lengths: Sequence[int], measure: Measure, seed: int = 0) -> None:
        super().__init__(plan, lengths, seed)
        self.standing = Standing(competence=plan.c0)
        self._measure = measure
        self.difficulties = self.relative = torch.zeros(0)
        self._last: list[int] = []

    def grade(self, pieces: int) -> None:
        """Measure every example, unless that is done. The first lesson does it otherwise, on the run's clock."""
        if len(self.difficulties):
            return
        difficulties, order = torch.zeros(len(self.lengths)), np.argsort(-self.lengths, kind="stable").tolist()
        start = 0
        while start < len(order):
            indices = order[start : start + max(1, pieces // self.lengths[order[start]])]
            with torch.no_grad():
                difficulties[indices] = torch.tensor(self._measure(indices), dtype=torch.float)
            start += len(indices)
        self.difficulties, self.relative = difficulties, equations.relative_difficulty(difficulties)

    def admitted(self, pieces: int) -> np.ndarray:
        """Never fewer than fill a batch."""
        relative = self.relative.numpy()
        admitted: np.ndarray = relative <= self.standing.competence
        if self.lengths[admitted].sum() <= pieces:
            order = np.argsort(relative, kind="stable")
            admitted[order[: 1 + np.searchsorted(self.lengths[order].cumsum(), pieces)]] = True
        return admitted

    def lesson(self, number: int, progress: float, pieces: int) -> Lesson:
        self.grade(pieces)
        plan, standing = self.plan, self.standing
        if not plan.exact:
            floor = equations.competence(progress, 1, plan.full_at, plan.c0)
            standing.competence = max(standing.competence, standing.earned, floor)
        self._last = self._draw(number, pieces)
        relative = self.relative[self._last].clamp_max(standing.competence)
        weights = equations.instance_weights(relative, standing.competence, plan.lambda_w * plan.instance_weights)
        return Lesson(self._last, weights, plan.token_weights)

    def state(self) -> dict[str, Any]:
        return super().state() | {"difficulties": self.difficulties}

    def restore(self, state: dict[str, Any]) -> None:
        super().restore(state)
        self.difficulties = state["difficulties"]
        self.relative = equations.relative_difficulty(self.difficulties)

    def _end_pass(self) -> None:
        super()._end_pass()
        self.standing.competence = max(self.standing.competence, self.standing.earned)


class SelfSupervised(Graded):
    """`measure` gives each example's loss (equation 1) under the pre-trained model; competence follows its fall."""

    def observe(self, loss: float) -> dict[str, float]:
        # Each batch is compared with its own first losses, or admitting harder examples would hide the fall.
        standing, plan = self.standing, self.plan
        standing.initial = MEMORY * standing.initial + float(self.difficulties[self._last].sum())
        standing.current = MEMORY * standing.current + loss
        fall = standing.initial - standing.current
        standing.earned = equations.competence(fall, standing.initial, plan.lambda_s, plan.c0)
        return super().observe(loss)
