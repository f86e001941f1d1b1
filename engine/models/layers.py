"""BERT's plain layers in numpy."""

import numpy as np

from esmena.engine.models.compile import Weights
from esmena.engine.speller.detector import Floats, sigmoid


def linear(weights: Weights, name: str, values: Floats) -> Floats:
    flat = values.reshape(-1, values.shape[-1]) @ weights[f"{name}.weight"].T
    result: Floats = flat.reshape(*values.shape[:-1], flat.shape[-1]) + weights.get(f"{name}.bias", 0)
    return result


def gelu(values: Floats) -> Floats:
    """In its tanh form."""
    result: Floats = values * sigmoid(values * (1.5957691 + 0.0713548 * values * values))
    return result


def layer_norm(weights: Weights, name: str, values: Floats) -> Floats:
    normal = (values - values.mean(-1, keepdims=True)) / np.sqrt(values.var(-1, keepdims=True) + 1e-5)
    result: Floats = normal * weights[f"{name}.weight"] + weights[f"{name}.bias"]
    return result
