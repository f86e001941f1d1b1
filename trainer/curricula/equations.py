"""Equations 1 to 7 of Gan, Xu and Zan, "Self-Supervised Curriculum Learning for Spelling Error Correction" (2021).

Token losses are cross-entropies of shape (examples, tokens), zero where there is padding.
"""

import math

import torch
from torch import Tensor


def difficulty(token_losses: Tensor) -> Tensor:
    """Equation 1: −log P(y | x) of each example."""
    return token_losses.sum(-1)


def relative_difficulty(difficulties: Tensor) -> Tensor:
    """Equation 2: the share of examples that are no harder, in (0, 1]."""
    return torch.searchsorted(difficulties.sort().values, difficulties, right=True) / len(difficulties)


def instance_weights(relative: Tensor, competence: float, lambda_w: float) -> Tensor:
    """Equation 3."""
    return (relative / competence) ** lambda_w


def instance_weighted_loss(token_losses: Tensor, weights: Tensor) -> Tensor:
    """Equation 4, for each example."""
    return difficulty(token_losses) * weights


def token_weights(token_losses: Tensor) -> Tensor:
    """Equation 5. The weights are constants: no gradient passes through them."""
    squares = token_losses.detach() ** 2
    return 1 + squares / squares.sum(-1, keepdim=True).clamp_min(1e-30)


def fully_weighted_loss(token_losses: Tensor, weights: Tensor) -> Tensor:
    """Equation 6, for each example."""
    return instance_weighted_loss(token_losses * token_weights(token_losses), weights)


def competence(fall: float, initial: float, lambda_s: float, c0: float) -> float:
    """Equation 7, from the fall in loss and the initial loss. A loss that rose counts as no fall."""
    gained = max(fall, 0) / (lambda_s * initial) if initial > 0 else 1
    return min(1, math.sqrt(gained * (1 - c0**2) + c0**2))
