"""The two curricula that the self-supervised one is compared with, and the choice among all four."""

from collections import Counter
from collections.abc import Callable, Sequence
from math import log

import numpy as np
import torch
from msgspec.structs import replace
from torch import Tensor, nn

from esmena.trainer.curricula import equations
from esmena.trainer.curricula.competence import Curriculum, Graded, Measure, Plan, SelfSupervised
from esmena.trainer.data.batches import HasPieces

BUCKETS = 4
PROBES, DROPOUT_RUNS, DROPOUT = 16, 5, 0.1


class NormBased(Graded):
    """Liu et al. (2020): difficulty is the sum of an example's embedding norms, and competence follows a norm's growth.

    Embeddings are frozen here, so the norm that grows is that of the trained weights.
    """

    def __init__(self, plan: Plan, lengths: Sequence[int], measure: Measure, seed: int, network: nn.Module) -> None:
        super().__init__(replace(plan, token_weights=False), lengths, measure, seed)
        self._trained = [weight for weight in network.parameters() if weight.requires_grad]
        self.standing.initial = self._norm()

    def _norm(self) -> float:
        return float(torch.stack([weight.detach().norm() for weight in self._trained]).norm())

    def observe(self, loss: float) -> dict[str, float]:
        standing, plan = self.standing, self.plan
        standing.current = self._norm()
        growth = standing.current - standing.initial
        standing.earned = equations.competence(growth, standing.initial, plan.lambda_s, plan.c0)
        return super().observe(loss)


class UncertaintyAware(Graded):
    """Zhou et al. (2020): the next bucket of examples comes in once a pass no longer makes the model surer."""

    def __init__(
        self, plan: Plan, lengths: Sequence[int], measure: Measure, seed: int, uncertainty: Callable[[], float]
    ) -> None:
        plan = replace(plan, c0=1 / BUCKETS, instance_weights=False, token_weights=False)
        super().__init__(plan, lengths, measure, seed)
        self._uncertainty = uncertainty
        self.standing.current = float("inf")

    def _end_pass(self) -> None:
        standing = self.standing
        if standing.competence < 1:
            before, standing.current = standing.current, self._uncertainty()
            if standing.current >= before:
                standing.earned, standing.current = min(1, standing.competence + 1 / BUCKETS), float("inf")
        super()._end_pass()


@torch.no_grad()
def dropout_variance(network: nn.Module, token_losses: Callable[[], Tensor]) -> float:
    """How much the probability of the right answers varies under Monte Carlo dropout."""
    rates = {module: module.p for module in network.modules() if isinstance(module, nn.Dropout)}
    modes = {module: module.training for module in rates}
    try:
        for module in rates:
            module.p, module.training = DROPOUT, True
        return float(torch.stack([(-token_losses()).exp() for _ in range(DROPOUT_RUNS)]).var(0).mean())
    finally:
        for module, rate in rates.items():
            module.p, module.training = rate, modes[module]


def make_curriculum[T: HasPieces](
    plan: Plan,
    examples: Sequence[T],
    network: nn.Module,
    token_losses: Callable[[list[T]], Tensor],
    word_embeddings: Tensor,
    seed: int = 0,
) -> Curriculum:
    """`token_losses` runs the network on a batch, giving cross-entropies of shape (examples, tokens)."""
    lengths = [len(example.pieces) for example in examples]

    def losses(indices: Sequence[int]) -> Tensor:
        return token_losses([examples[index] for index in indices])

    if plan.kind == "none":
        return Curriculum(plan, lengths, seed)
    if plan.kind == "self-supervised":
        return SelfSupervised(plan, lengths, lambda indices: equations.difficulty(losses(indices)).tolist(), seed)
    if plan.kind == "norm":
        norms = word_embeddings.detach().norm(dim=1).cpu().numpy()
        sums = [float(norms[list(example.pieces)].sum()) for example in examples]
        return NormBased(plan, lengths, lambda indices: [sums[index] for index in indices], seed, network)
    # The cross-entropy of an example's words is that under the set's own unigram model.
    counts, total = Counter(piece for example in examples for piece in example.pieces), sum(lengths)
    entropies = [sum(log(total / counts[piece]) for piece in x.pieces) / len(x.pieces) for x in examples]
    probes = np.random.default_rng(seed).permutation(len(examples))[:PROBES].tolist()
    return UncertaintyAware(
        plan,
        lengths,
        lambda indices: [entropies[index] for index in indices],
        seed,
        lambda: dropout_variance(network, lambda: losses(probes)),
    )
