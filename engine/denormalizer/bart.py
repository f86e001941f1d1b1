"""The BART of operations in CTranslate2: compiling it, and reading its outputs for drafts."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
lazy from ctranslate2 import specs

from esmena.engine.denormalizer.alignment import CODE, HEADS, matching_weights, stamping_layer, step_codes
from esmena.engine.denormalizer.choices import FEATURES
from esmena.engine.denormalizer.draft import Draft, Reading
from esmena.engine.models.compile import Weights, encoder_spec, fill_encoder, fill_linear, fill_norm, save_int8
from esmena.engine.models.process import load_ctranslate2
from esmena.engine.models.runtime import Runner, ScoreCache, batches, to_numpy
from esmena.engine.text.pieces import END, START, UNKNOWN
from esmena.engine.text.windows import MARGIN

_UNSPOKEN = 256.0
"""Taken from the features' outputs, so that greedy decoding only ever feeds back a gap operation."""
_SPECIAL = {START: "<s>", END: "</s>", UNKNOWN: "<unk>"}
BATCH_PIECES = 800
_CACHED_WINDOWS = 256
"""Each takes up to 80 kB."""


def _token(row: int) -> str:
    return _SPECIAL.get(row) or str(row)


def compile_bart(config: dict[str, Any], encoder: Weights, trained: Weights, rows: list[int], output: Path) -> None:
    """`encoder` holds the merged backbone, with `words` and `positions` as its two tables."""
    decoder = specs.TransformerDecoderSpec(
        1, HEADS, pre_norm=False, activation=specs.Activation.GELU, layernorm_embedding=True
    )
    spec = specs.TransformerSpec(encoder_spec(config, 1), decoder)
    fill_encoder(spec.encoder, encoder)
    spec.encoder.embeddings[0].weight = encoder["words"].copy()  # Quantizing scales it in place.
    spec.encoder.position_encodings.encodings = encoder["positions"]
    last = spec.encoder.layer[-1].ffn.layer_norm
    last.gamma, last.beta = last.gamma / trained["spread"], (last.beta - trained["centre"]) / trained["spread"]
    last.gamma[:CODE] = last.beta[:CODE] = 0
    spec.encoder.layer.append(stamping_layer(config["hidden_size"], config["num_attention_heads"]))
    _fill_decoder(decoder, _whole_decoder(trained, config["hidden_size"]))
    spec.config.decoder_start_token, spec.config.layer_norm_epsilon = "<s>", config["layer_norm_eps"]
    spec.register_source_vocabulary([_token(row) for row in rows])
    spec.register_target_vocabulary([*map(str, range(len(trained["decoder.output.bias"]))), *_SPECIAL.values()])
    save_int8(spec, output)


def _whole_decoder(trained: Weights, source_width: int) -> Weights:
    """The trained weights, with those of the position codes set around them."""
    weights = {name.removeprefix("decoder."): weight for name, weight in trained.items()}
    kept = HEADS * CODE
    for layer in ("embedding_norm", "self_attention.norm", "self_attention.output"):
        for name in (f"{layer}.weight", f"{layer}.bias"):
            rows = np.full((kept, *weights[name].shape[1:]), name.endswith("norm.weight"), np.float32)
            weights[name] = np.concatenate([rows, weights[name]])
    weights["embedding.weight"] = np.pad(weights["embedding.weight"], ((0, 0), (kept, 0)))
    weights["positions"] = np.concatenate([step_codes(), weights["positions"]], 1)
    weights["cross_attention.value.weight"] = np.pad(weights["cross_attention.value.weight"], ((0, 0), (CODE, 0)))
    matching = matching_weights(weights["positions"].shape[1], source_width)
    return weights | {f"cross_attention.{name}": weight for name, weight in matching.items()}


def _fill_decoder(spec: Any, weights: Weights) -> None:
    *operations, start = weights["embedding.weight"]
    spec.scale_embeddings = False
    spec.embeddings.weight = np.stack([*operations, *[start] * (len(FEATURES) + len(_SPECIAL))])
    spec.position_encodings.encodings = weights["positions"]
    fill_norm(spec.layernorm_embedding, weights, "embedding_norm")
    layer = spec.layer[0]
    for attention, name, groups in (
        (layer.self_attention, "self_attention", (("query", "key", "value"), ("output",))),
        (layer.attention, "cross_attention", (("query",), ("key", "value"), ("output",))),
    ):
        for linear, parts in zip(attention.linear, groups, strict=True):
            fill_linear(linear, weights, *(f"{name}.{part}" for part in parts))
        fill_norm(attention.layer_norm, weights, f"{name}.norm")
    fill_linear(layer.ffn.linear_0, weights, "expand")
    fill_linear(layer.ffn.linear_1, weights, "contract")
    fill_norm(layer.ffn.layer_norm, weights, "norm")
    spec.projection.weight = np.pad(weights["output.weight"], ((0, len(_SPECIAL)), (0, 0)))
    spec.projection.bias = np.pad(weights["output.bias"], (0, len(_SPECIAL)))
    spec.projection.bias[len(operations) :] -= _UNSPOKEN


class Bart:
    def __init__(self, compiled: Path, operations: int) -> None:
        self._translator = Runner(load_ctranslate2().Translator, compiled)
        self._operations = operations
        self._cache = ScoreCache[Reading, NDArray[np.float16]](lambda readings: self.decode(readings), _CACHED_WINDOWS)

    def outputs(self, drafts: Sequence[tuple[Draft, range]], outer: int = MARGIN) -> list[NDArray[np.float32]]:
        """For each draft, a row for each judged word and the gap before it, and one for the gap after the last."""
        plans = [[(x, draft.encode(x.read)) for x in draft.windows(judged, outer)] for draft, judged in drafts]
        scores = iter(self._cache.get([reading for plan in plans for _, reading in plan]))
        results = []
        for plan in plans:
            rows = [next(scores)[x.judged.start - x.read.start : x.judged.stop - x.read.start + 1] for x, _ in plan]
            results.append(np.concatenate([*(part[:-1] for part in rows), rows[-1][-1:]]).astype(np.float32))
        return results

    def decode(self, readings: list[Reading]) -> Iterator[tuple[Reading, NDArray[np.float16]]]:
        for batch in batches(readings, BATCH_PIECES):
            yield from zip(batch, self._translator.run(partial(self._translate, batch)), strict=True)

    def _translate(self, batch: list[Reading], translator: Any) -> list[NDArray[np.float16]]:
        results = translator.translate_batch(
            [[_token(row) for row in reading.pieces] for reading in batch],
            beam_size=1,
            max_input_length=0,
            max_decoding_length=len(batch[-1]) - 1,
            return_logits_vocab=True,
        )
        decoded = []
        for reading, result in zip(batch, results, strict=True):
            logits = result.logits[0]
            outputs = np.stack([to_numpy(logits[first - 1]) for first in reading.firsts])[:, : -len(_SPECIAL)]
            outputs[:, self._operations :] += _UNSPOKEN
            decoded.append(outputs.astype(np.float16))
        return decoded
