"""Soft-Masked BERT without torch: the encoder in CTranslate2 int8, and the small layers in numpy."""

import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from safetensors.numpy import save_file
lazy from ctranslate2 import specs

from esmena.engine.chinese.tables import ITSELF, OTHER, Evidence, Indices, Tables
from esmena.engine.chinese.tokens import VOCABULARY, Tokenizer, read_vocabulary
from esmena.engine.models import compile as compiler
from esmena.engine.models.layers import gelu, layer_norm, linear
from esmena.engine.models.process import load_ctranslate2
from esmena.engine.models.runtime import Runner
from esmena.engine.speller import soft_mask
from esmena.engine.speller.detector import Detector, Floats, sigmoid

POSITIONS = 128
PACE = 5
"""Adam moves every weight at one speed. The relation biases are stored this much smaller, to move faster."""
LANES = 2
_ENCODER, _LAYERS = "encoder", "layers.safetensors"
_HEAD = "cls.predictions."


@dataclass(frozen=True)
class Passage:
    pieces: tuple[int, ...]
    characters: tuple[int, ...]
    """Both without the tokens that open and close BERT's input."""
    judged: range
    masked: bool = False
    """Hide the judged characters under a hard mask."""
    rare: tuple[tuple[int, int], ...] = ()
    """The position of each judged character that BERT cannot read, and its index among the tables' rare ones."""

    def __len__(self) -> int:
        return len(self.pieces) + 2


class Reading(NamedTuple):
    """A row for each judged token that is a character of the tables."""

    passages: Indices
    positions: Indices
    logits: Floats
    evidence: Evidence
    detection: Floats
    plausibility: Floats
    """Only for masked tokens: each character's log-probability there, whatever was typed."""


def compile_network(adapter: compiler.Weights, tables: Tables, backbone: Path, output: Path) -> None:
    weights, config = compiler.backbone_weights(backbone, adapter), compiler.backbone_config(backbone)
    vocabulary = read_vocabulary(backbone)
    tokenizer, words = Tokenizer(vocabulary, tables), weights["embeddings.word_embeddings.weight"]
    positions = weights["embeddings.position_embeddings.weight"][:POSITIONS]
    positions = positions + weights["embeddings.token_type_embeddings.weight"][0]
    layers = {name: weight for name, weight in adapter.items() if "lora_" not in name}
    layers |= {name.removeprefix(_HEAD): weights[name] for name in weights if name.startswith(f"{_HEAD}transform")}
    layers |= {
        "narrow_words": words @ adapter["narrow.weight"].T,
        "answers": words[tokenizer.pieces],
        "answer_bias": weights[f"{_HEAD}bias"][tokenizer.pieces],
        "mask": words[tokenizer.mask],
    }
    save_file(layers, output / _LAYERS)
    shutil.copyfile(backbone / VOCABULARY, output / VOCABULARY)

    encoder = compiler.encoder_spec(config, tables=2)
    compiler.fill_encoder(encoder, weights)
    encoder.embeddings[0].weight = words
    encoder.embeddings[1].weight = soft_mask.mask_table(words[tokenizer.mask], positions)
    encoder.position_encodings.encodings = positions
    model = specs.TransformerEncoderModelSpec(encoder)
    model.register_vocabulary(vocabulary)
    model.config.unk_token, model.config.layer_norm_epsilon = "[UNK]", config["layer_norm_eps"]
    compiler.save_int8(model, output / _ENCODER)


class Network:
    def __init__(self, tables: Tables, compiled: Path) -> None:
        self.tables, self.tokenizer = tables, Tokenizer(read_vocabulary(compiled), tables)
        self._layers = compiler.read_weights(compiled / _LAYERS)
        self._linear = partial(linear, self._layers)
        self._detector = Detector(self._layers)
        self._encoder = Runner(load_ctranslate2().Encoder, compiled / _ENCODER, LANES)
        self.each = self._encoder.each

    def read(self, passages: Sequence[Passage]) -> Reading:
        layers, tokenizer = self._layers, self.tokenizer
        lengths = [len(passage) for passage in passages]
        pieces, typed = np.zeros((2, len(passages), max(lengths)), np.intp)
        judged = np.zeros(typed.shape, bool)
        for row, passage in enumerate(passages):
            pieces[row, : len(passage)] = tokenizer.first, *passage.pieces, tokenizer.last
            typed[row, 1 : len(passage) - 1] = passage.characters
            judged[row, passage.judged.start + 1 : passage.judged.stop + 1] = True
        judged &= typed != OTHER
        masked = judged & np.array([[passage.masked] for passage in passages])

        clues = self.tables.clues(typed.ravel()).reshape(*typed.shape, -1)
        detection = sigmoid(self._detector(np.concatenate([layers["narrow_words"][pieces], clues], -1), lengths))
        p = detection * (typed != OTHER)
        # The soft mask's table stops short of 1, so a hard mask is the mask token itself.
        states = self._encode(np.where(masked, tokenizer.mask, pieces), p * ~masked, lengths)[judged]
        words = layers["answers"][typed[judged]]
        states += words + np.maximum(p, masked)[judged][:, None] * (layers["mask"] - words)

        evidence = self.tables.evidence(typed.ravel(), np.flatnonzero(judged))
        logits = self._language_logits(states)
        plausibility = logits[masked[judged]]
        plausibility -= plausibility.max(1, keepdims=True)
        plausibility -= np.log(np.exp(plausibility).sum(1, keepdims=True))
        self._add_likeness(logits, evidence, states, clues[judged], masked[judged].astype(np.intp))
        rows, columns = np.nonzero(judged)
        return Reading(rows, columns - 1, logits, evidence, detection[judged], plausibility)

    def _encode(self, pieces: Indices, p: Floats, lengths: list[int]) -> Floats:
        ids, types = (
            [row[:length] for row, length in zip(padded.tolist(), lengths, strict=True)]
            for padded in (pieces, soft_mask.token_type_ids(p, POSITIONS))
        )
        return self._encoder.encode(ids, types)

    def _language_logits(self, states: Floats) -> Floats:
        """BERT's own masked-language head, over the characters of the tables."""
        layers = self._layers
        hidden = layer_norm(layers, "transform.LayerNorm", gelu(self._linear("transform.dense", states)))
        logits: Floats = hidden @ layers["answers"].T
        logits += layers["answer_bias"]
        return logits

    def _add_likeness(self, logits: Floats, evidence: Evidence, states: Floats, clues: Floats, mode: Indices) -> None:
        gate = self._linear("gate_state", states) + self._linear("gate_clues", np.column_stack([clues, mode]))
        biases = PACE * self._layers["relation_bias"][mode]
        biases[:, ITSELF] += self._linear("gate", np.maximum(gate, 0))[:, 0]
        # Row by row, the work stays in the processor's cache.
        for row, bias, bonds, relations, stronger, weaker in zip(
            logits, biases, self._layers["bond_weights"][mode] / 10, *evidence, strict=True
        ):
            row += bias.take(relations) + bonds[0] * stronger + bonds[1] * weaker
