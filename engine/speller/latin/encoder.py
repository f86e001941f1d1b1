"""Soft-Masked BERT over XLM-R: the encoder in CTranslate2, its two ends in numpy."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from safetensors.numpy import save_file
lazy from ctranslate2 import specs

from esmena.engine.models.compile import Weights, encoder_spec, fill_encoder, read_weights, save_int8
from esmena.engine.models.process import load_ctranslate2
from esmena.engine.models.runtime import Runner, batches
from esmena.engine.speller.detector import Floats, sigmoid
from esmena.engine.speller.latin.heads import Heads
from esmena.engine.speller.latin.inputs import Passage, gather
from esmena.engine.speller.soft_mask import LEVELS, mask_table, token_type_ids
from esmena.engine.text.pieces import MASK, UNKNOWN
from esmena.engine.text.windows import POSITIONS

_BATCH_PIECES = 500


class Verdicts(NamedTuple):
    """For each unit of a passage."""

    detection: Floats
    logits: Floats


def compile_speller(config: dict[str, Any], encoder: Weights, trained: Weights, rows: list[int], output: Path) -> None:
    spec = specs.TransformerEncoderModelSpec(encoder_spec(config, 2))
    fill_encoder(spec.encoder, encoder)
    words = encoder["words"]
    spec.encoder.embeddings[0].weight = words.copy()  # Quantizing scales it in place.
    spec.encoder.embeddings[1].weight = mask_table(words[rows.index(MASK)], encoder["positions"])
    spec.encoder.position_encodings.encodings = encoder["positions"]
    spec.config.layer_norm_epsilon = config["layer_norm_eps"]
    spec.register_vocabulary(list(map(str, rows)))
    save_int8(spec, output)
    scale = np.abs(words).max(1) / 127 + 1e-12
    np.save(output / "table.npy", (words / scale[:, None]).round().astype(np.int8))
    row_of = np.full(MASK + 1, rows.index(UNKNOWN), np.int32)
    row_of[rows] = range(len(rows))
    np.save(output / "rows.npy", row_of)
    heads = {name: x for name, x in trained.items() if name.startswith(("speller.", "centre", "spread"))}
    heads |= {name: x for name, x in encoder.items() if name.startswith(("lm_head.dense", "lm_head.layer_norm"))}
    save_file(
        heads | {"lm_head.bias": encoder["lm_head.bias"][rows], "table_scale": scale}, output / "heads.safetensors"
    )


class SoftMaskedEncoder:
    def __init__(self, compiled: Path) -> None:
        self._encoder = Runner(load_ctranslate2().Encoder, compiled)
        self._row_of = np.load(compiled / "rows.npy")
        self._heads = Heads(read_weights(compiled / "heads.safetensors"), compiled / "table.npy", self._row_of)

    def judge(self, passages: Sequence[Passage]) -> Iterator[tuple[Passage, Verdicts]]:
        for batch in batches(passages, _BATCH_PIECES):
            inputs = gather(batch)
            embedded = self._heads.embed(inputs.pieces)
            detection = sigmoid(self._heads.detect(embedded, inputs))
            p = detection * inputs.free * LEVELS[-1]
            rows, types = self._row_of[inputs.pieces], token_type_ids((p[:, None] @ inputs.members)[:, 0], POSITIONS)
            states = self._encoder.encode(
                [row[: len(x)].tolist() for row, x in zip(rows, batch, strict=True)],
                [row[: len(x)].tolist() for row, x in zip(types, batch, strict=True)],
            )
            present = np.arange(rows.shape[1]) < np.array([len(x) for x in batch])[:, None]
            states = np.where(present[..., None], states, np.float32(0))
            logits = self._heads.correct(states, embedded, p, inputs)
            for row, x in enumerate(batch):
                yield x, Verdicts(detection[row, : len(x.units)], logits[row, : len(x.units)])
