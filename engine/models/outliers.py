"""Rewrite XLM-R so that it loses less in int8, where each token's state is scaled by its largest value.

The opening token is an attention sink that every other token reads. Its state hardly depends on the text, and has a
few values some 200 times the rest, which would therefore be rounded away. Centring the states on it saves them.
"""

from collections.abc import Iterator

import numpy as np

from esmena.engine.models.compile import Weights
from esmena.engine.models.layers import gelu, layer_norm, linear
from esmena.engine.speller.detector import Floats

_ATTENTION = [f"attention.self.{part}" for part in ("query", "key", "value")]
_HUGE = 3


def tame_outliers(weights: Weights, means: Floats, embedded: Floats, heads: int) -> None:
    """`means` are the usual outputs of each LayerNorm but the last; `embedded` is any sentence, with its positions."""
    centres = means.copy()
    sinks = np.stack(list(_sinks(weights, embedded, heads, len(means) // 2)))
    centres[::2] = np.where(abs(sinks - means[::2]) < _HUGE, sinks, means[::2])
    _centre_norms(weights, centres)


def _sinks(weights: Weights, embedded: Floats, heads: int, layers: int) -> Iterator[Floats]:
    """The opening token's state before each layer."""
    states = layer_norm(weights, "embeddings.LayerNorm", embedded)
    for layer in (f"encoder.layer.{index}" for index in range(layers)):
        yield states[0]
        query, key, value = (
            linear(weights, f"{layer}.{name}", states).reshape(len(states), heads, -1).swapaxes(0, 1)
            for name in _ATTENTION
        )
        scores = query @ key.swapaxes(1, 2) / query.shape[-1] ** 0.5
        attention = np.exp(scores - np.logaddexp.reduce(scores, -1, keepdims=True))
        read = linear(
            weights, f"{layer}.attention.output.dense", (attention @ value).swapaxes(0, 1).reshape(states.shape)
        )
        middle = layer_norm(weights, f"{layer}.attention.output.LayerNorm", states + read)
        neurons = gelu(linear(weights, f"{layer}.intermediate.dense", middle))
        states = layer_norm(
            weights, f"{layer}.output.LayerNorm", middle + linear(weights, f"{layer}.output.dense", neurons)
        )


def _centre_norms(weights: Weights, centres: Floats) -> None:
    """Move a constant from each LayerNorm's output into the biases of its readers, which changes nothing."""
    norm = "embeddings.LayerNorm"
    for index, centre in enumerate(centres):
        layer = f"encoder.layer.{index // 2}"
        readers, output = (["intermediate.dense"], "output") if index % 2 else (_ATTENTION, "attention.output")
        weights[f"{norm}.bias"] = weights[f"{norm}.bias"] - centre
        for name in (f"{layer}.{reader}" for reader in readers):
            weights[f"{name}.bias"] = weights[f"{name}.bias"] + weights[f"{name}.weight"] @ centre
        weights[f"{layer}.{output}.dense.bias"] = weights[f"{layer}.{output}.dense.bias"] + centre  # The residual.
        norm = f"{layer}.{output}.LayerNorm"
