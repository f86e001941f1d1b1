"""The Bi-GRU of Soft-Masked BERT in numpy, from the weights of `trainer.networks.soft_mask.Detector`."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]


def sigmoid(logits: Floats) -> Floats:
    result: Floats = 0.5 + 0.5 * np.tanh(0.5 * logits)
    return result


class Detector:
    def __init__(self, weights: Mapping[str, Floats], prefix: str = "detector.") -> None:
        def both_ways(name: str) -> Floats:
            pair = [weights[f"{prefix}gru.{name}_l0{way}"].T for way in ("", "_reverse")]
            return np.ascontiguousarray(pair, np.float32)

        self._input, self._input_bias = both_ways("weight_ih"), both_ways("bias_ih")[:, None]
        self._state, self._state_bias = both_ways("weight_hh"), both_ways("bias_hh")[:, None]
        self._output = weights[f"{prefix}output.weight"].astype(np.float32).reshape(2, -1, 1)
        self._output_bias = float(weights[f"{prefix}output.bias"][0])

    def __call__(self, inputs: Floats, lengths: Sequence[int]) -> Floats:
        """(batch, tokens, width), padded on the right, to logits (batch, tokens); those of padding mean nothing."""
        batch, tokens, width = inputs.shape
        hidden = self._state.shape[1]
        gates = (inputs.reshape(-1, width) @ self._input + self._input_bias).reshape(2, batch, tokens, -1)
        # Reversing each row within its own length lets both directions advance in one step.
        rows, mirrored = np.arange(batch)[:, None], (np.asarray(lengths)[:, None] - 1 - np.arange(tokens)) % tokens
        gates[1] = gates[1][rows, mirrored]
        state: Floats = np.zeros((2, batch, hidden), np.float32)
        states = np.empty((2, batch, tokens, hidden), np.float32)
        for step in range(tokens):
            given, carried = gates[:, :, step], state @ self._state + self._state_bias
            opened = sigmoid(given[..., : 2 * hidden] + carried[..., : 2 * hidden])
            fresh = np.tanh(given[..., 2 * hidden :] + opened[..., :hidden] * carried[..., 2 * hidden :])
            states[:, :, step] = state = fresh + opened[..., hidden:] * (state - fresh)
        forward, backward = (states.reshape(2, -1, hidden) @ self._output).reshape(2, batch, tokens)
        logits: Floats = forward + backward[rows, mirrored] + self._output_bias
        return logits
