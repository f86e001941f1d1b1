"""Backbone and adapter, as numpy weights in CTranslate2's specifications."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file
lazy from ctranslate2 import specs

Weights = dict[str, NDArray[np.float32]]


def read_weights(path: Path) -> Weights:
    return {name: weight.astype(np.float32, copy=False) for name, weight in load_file(path).items()}


def _short(name: str) -> str:
    name = name.removeprefix("backbone.").removeprefix("roberta.").removeprefix("bert.")
    return name.replace("LayerNorm.gamma", "LayerNorm.weight").replace("LayerNorm.beta", "LayerNorm.bias")


def backbone_weights(folder: Path, adapter: Weights) -> Weights:
    """The backbone with the adapter merged in, named as in transformers less `bert.` or `roberta.`."""
    weights = {_short(name): weight for name, weight in read_weights(folder / "model.safetensors").items()}
    for name, down in adapter.items():
        layer, found, _ = name.partition(".lora_A")
        if found:
            merged = f"{_short(layer)}.weight"
            weights[merged] = weights[merged] + adapter[name.replace("lora_A", "lora_B")] @ down
    return weights


def backbone_config(folder: Path) -> dict[str, Any]:
    config: dict[str, Any] = json.loads((folder / "config.json").read_bytes())
    return config


def encoder_spec(config: Mapping[str, Any], tables: int) -> Any:
    return specs.TransformerEncoderSpec(
        config["num_hidden_layers"],
        config["num_attention_heads"],
        pre_norm=False,
        activation=specs.Activation.GELU,
        layernorm_embedding=True,
        num_source_embeddings=tables,
        embeddings_merge=specs.EmbeddingsMerge.ADD,
    )


def fill_linear(spec: Any, weights: Weights, *names: str) -> None:
    """Several names are fused into one layer."""
    spec.weight = np.concatenate([weights[f"{name}.weight"] for name in names])
    spec.bias = np.concatenate([weights[f"{name}.bias"] for name in names])


def fill_norm(spec: Any, weights: Weights, name: str) -> None:
    spec.gamma, spec.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]


def fill_encoder(spec: Any, weights: Weights) -> None:
    """Everything in a `TransformerEncoderSpec` but its embedding tables and positions."""
    spec.scale_embeddings = False
    fill_norm(spec.layernorm_embedding, weights, "embeddings.LayerNorm")
    for index, layer in enumerate(spec.layer):
        name, attention = f"encoder.layer.{index}", layer.self_attention
        fill_linear(attention.linear[0], weights, *(f"{name}.attention.self.{x}" for x in ("query", "key", "value")))
        fill_linear(attention.linear[1], weights, f"{name}.attention.output.dense")
        fill_norm(attention.layer_norm, weights, f"{name}.attention.output.LayerNorm")
        fill_linear(layer.ffn.linear_0, weights, f"{name}.intermediate.dense")
        fill_linear(layer.ffn.linear_1, weights, f"{name}.output.dense")
        fill_norm(layer.ffn.layer_norm, weights, f"{name}.output.LayerNorm")


def save_int8(model_spec: Any, folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    model_spec.validate()
    model_spec.optimize("int8")
    model_spec.save(str(folder))
