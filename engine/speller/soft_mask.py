"""Soft-masking inside CTranslate2, whose encoder takes ids but no embeddings.

The encoder should read (1 − p) × word + p × mask + position. Divided by 1 − p, a scale that the first LayerNorm
removes, that is word + position + p / (1 − p) × (mask + position). The last term is a row of a second embedding table.
"""

import numpy as np
from numpy.typing import NDArray

from esmena.engine.speller.detector import Floats

LEVELS = 0.995 * np.linspace(0, 1, 64, dtype=np.float32) ** 2
"""The values that p is rounded to: closest together near 0, where most tokens are, and short of 1."""
_BOUNDS = (LEVELS[1:] + LEVELS[:-1]) / 2


def levels(p: Floats) -> NDArray[np.intp]:
    return np.searchsorted(_BOUNDS, p)


def mask_table(mask_embedding: Floats, positions: Floats) -> Floats:
    """Row `level × len(positions) + position`. `positions` must hold all else that is added, such as the token type."""
    odds = LEVELS / (1 - LEVELS)
    result: Floats = (
        (odds[:, None, None] * (mask_embedding + positions)).reshape(-1, positions.shape[1]).astype(np.float32)
    )
    return result


def token_type_ids(p: Floats, positions: int) -> NDArray[np.intp]:
    """The table's row for each token, for p of shape (tokens,) or (batch, tokens)."""
    if p.shape[-1] > positions:
        raise ValueError(f"{p.shape[-1]} tokens do not fit in {positions} positions")
    return levels(p) * positions + np.arange(p.shape[-1])
