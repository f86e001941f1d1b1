"""The detector and the corrector of `trainer.networks.word_speller`, in numpy."""

from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from esmena.engine.models.compile import Weights
from esmena.engine.models.layers import gelu, layer_norm, linear
from esmena.engine.speller.detector import Detector, Floats
from esmena.engine.speller.latin.candidates import MOST
from esmena.engine.speller.latin.inputs import Inputs


def pooled(inputs: Inputs, by_piece: Floats) -> Floats:
    means: Floats = inputs.members @ by_piece / np.maximum(inputs.members.sum(-1, keepdims=True), 1)
    return means


class Heads:
    def __init__(self, weights: Weights, table: Path, row_of: NDArray[np.int32]) -> None:
        """`table` is the file of the word embeddings that `row_of` maps pieces to."""
        self._weights, self._table, self._row_of = weights, table, row_of
        layout = np.load(table, mmap_mode="r")
        self._offset, self._width = layout.offset, layout.shape[1]
        self._linear = partial(linear, weights)
        self._detector = Detector(weights, "speller.detector.")

    def embed(self, pieces: NDArray[np.int64]) -> Floats:
        rows = self._row_of[pieces]
        distinct, places = np.unique(rows, return_inverse=True)
        # Mapped, the whole table would soon count as resident.
        read = np.empty((len(distinct), self._width), np.int8)
        with self._table.open("rb", buffering=0) as file:
            for row, values in zip(distinct.tolist(), read, strict=True):
                file.seek(self._offset + row * self._width)
                file.readinto(values.data)
        embedded: Floats = read[places.reshape(rows.shape)] * self._weights["table_scale"][rows][..., None]
        return embedded

    def detect(self, embedded: Floats, inputs: Inputs) -> Floats:
        glance = self._linear("speller.glance", pooled(inputs, embedded))
        shape = 3 * np.maximum(self._linear("speller.shape", inputs.words), 0)
        return self._detector(np.concatenate([glance, shape], -1), inputs.lengths.tolist())

    def _fit(self, vectors: Floats, pieces: NDArray[np.int64]) -> Floats:
        fit: Floats = (self.embed(pieces) @ vectors[..., None])[..., 0] + self._weights["lm_head.bias"][
            self._row_of[pieces]
        ]
        return fit / 10

    def correct(self, states: Floats, embedded: Floats, p: Floats, inputs: Inputs) -> Floats:
        def owned(by_unit: Floats) -> Floats:
            result: Floats = by_unit.reshape(p.size, -1)[inputs.owners]
            return result

        normal = (pooled(inputs, states) - self._weights["centre"]) / self._weights["spread"]
        context = self._linear("speller.context", normal)
        residual = (states + embedded)[np.arange(len(states))[:, None], inputs.firsts]
        expected = layer_norm(self._weights, "lm_head.layer_norm", gelu(self._linear("lm_head.dense", residual)))
        expected += 0.1 * self._linear("speller.shift", context)
        typed = self._fit(expected, inputs.typed_pieces)
        word = context + self._linear(
            "speller.word", np.concatenate([inputs.words, p[..., None], typed[..., :1] / 4], -1)
        )
        gain = self._fit(owned(expected), inputs.candidate_pieces) - owned(typed)
        features = np.concatenate([inputs.features, gain, gain * owned(p)], -1)
        hidden = (
            self._linear("speller.edit", features) + self._weights["speller.code.weight"][inputs.codes] + owned(word)
        )
        hidden = np.maximum(hidden, 0)
        hidden = hidden + np.maximum(self._linear("speller.mix", hidden), 0)
        scores = 3 * self._linear("speller.score", hidden) + self._linear("speller.direct", features)
        candidates = np.full((p.size, MOST), -1e4, np.float32)
        candidates[inputs.owners, inputs.ranks] = scores[:, 0]
        wrong = self._linear("speller.wrong", 3 * np.maximum(word, 0))
        return np.concatenate([-wrong[..., :1], wrong[..., 1:], candidates.reshape(*p.shape, MOST)], -1)
