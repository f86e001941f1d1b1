"""Cross-attention that always finds its own piece.

Step t of the decoder must read source piece t + 1 with one head and piece t with the other. Learned attention did that
too loosely, so both sides carry a fixed code for each position, in dimensions kept for it, and the queries and keys
that match the codes are set rather than trained. Training reads the two pieces directly.
"""

from functools import cache
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray
lazy from ctranslate2.specs.transformer_spec import TransformerEncoderLayerSpec

from esmena.engine.text.windows import POSITIONS

HEADS, CODE = 2, 16
_LOUD = 300.0
"""The code's size inside the stamping layer: so large that LayerNorm scales every piece alike."""


@cache
def codes() -> NDArray[np.float32]:
    """For each position, as many +1s as −1s, in an order that differs from every other in four places or more."""
    found: list[set[int]] = []
    for places in map(set, combinations(range(CODE), CODE // 2)):
        if len(found) <= POSITIONS and all(len(places ^ other) >= 4 for other in found):
            found.append(places)
    return np.array([[1 if place in places else -1 for place in range(CODE)] for places in found], np.float32)


def step_codes() -> NDArray[np.float32]:
    """The first dimensions of the decoder's position embeddings: what each head looks for."""
    return np.concatenate([codes()[1:], codes()[:-1]], 1)


def matching_weights(width: int, source_width: int) -> dict[str, NDArray[np.float32]]:
    query, key = (
        np.zeros((HEADS, width // HEADS, width), np.float32),
        np.zeros((HEADS, width // HEADS, source_width), np.float32),
    )
    for head in range(HEADS):
        query[head, :CODE, head * CODE : (head + 1) * CODE] = 60 * np.eye(CODE)
        key[head, :CODE, :CODE] = np.eye(CODE)
    zero = np.zeros(width, np.float32)
    return {
        "query.weight": query.reshape(width, -1),
        "query.bias": zero,
        "key.weight": key.reshape(width, -1),
        "key.bias": zero,
    }


def stamping_layer(width: int, heads: int) -> Any:
    """A last encoder layer that writes each piece's code into its first dimensions, and only centres the rest.

    Relative keys make every piece attend to the first one; the relative value at that distance is the piece's code.
    """

    def zeros(*shape: int) -> NDArray[np.float32]:
        return np.zeros(shape, np.float32)

    layer = TransformerEncoderLayerSpec(relative_position=True, head_dim=CODE)
    attention, inner = layer.self_attention, heads * CODE
    attention.linear[0].weight, attention.linear[0].bias = zeros(3 * inner, width), zeros(3 * inner)
    attention.linear[0].bias[:inner] = 1
    attention.relative_position_keys = (
        zeros(2 * POSITIONS + 1, CODE) - 8 * np.arange(2 * POSITIONS + 1, dtype=np.float32)[:, None]
    )
    attention.relative_position_values = np.concatenate([codes()[::-1], zeros(POSITIONS, CODE)])
    attention.linear[1].weight, attention.linear[1].bias = zeros(width, inner), zeros(width)
    attention.linear[1].weight[:CODE, :CODE] = _LOUD * np.eye(CODE)
    attention.layer_norm.gamma, attention.layer_norm.beta = zeros(width) + 1, zeros(width)
    layer.ffn.linear_0.weight, layer.ffn.linear_0.bias = zeros(CODE, width), zeros(CODE)
    layer.ffn.linear_1.weight, layer.ffn.linear_1.bias = zeros(width, CODE), zeros(width)
    layer.ffn.layer_norm.gamma, layer.ffn.layer_norm.beta = zeros(width) + _LOUD * (CODE / width) ** 0.5, zeros(width)
    layer.ffn.layer_norm.gamma[:CODE] /= _LOUD
    return layer
