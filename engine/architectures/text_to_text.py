"""The thesis's plain BART, which writes the whole text again. Only what keeps the words becomes an edit."""

import shutil
from collections.abc import Iterator, Sequence
from operator import methodcaller
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
lazy from ctranslate2 import specs
lazy from tokenizers import Tokenizer

from esmena.engine.architectures import Request
from esmena.engine.denormalizer.rewrites import Rewrite, edits_of, grouped
from esmena.engine.edits import Edit
from esmena.engine.models.bundle import WEIGHTS, Bundle
from esmena.engine.models.compile import Weights, fill_linear, fill_norm, read_weights, save_int8
from esmena.engine.models.process import load_ctranslate2
from esmena.engine.models.runtime import Runner, ScoreCache, batches
from esmena.engine.options import Options
from esmena.engine.text.excerpts import excerpt
from esmena.engine.text.letters import readable
from esmena.engine.text.windows import MARGIN, windows
from esmena.engine.text.words import find_words

TOKENIZER = "tokenizer.json"
SPECIAL = ("<s>", "<pad>", "</s>", "<unk>", "<mask>")
START, PAD, END, UNKNOWN, MASK = range(len(SPECIAL))
LEAST_WINDOW = 2 * MARGIN + 12
_POSITION_OFFSET = 2
_BATCH_PIECES = 1500


class Settings(msgspec.Struct, frozen=True):
    layers: tuple[int, int]
    heads: int
    window: int
    """Pieces read at once. The model has positions for twice as many."""
    scale_embeddings: bool = False


def _token(row: int) -> str:
    return SPECIAL[row] if row < len(SPECIAL) else str(row)


def _fill_side(spec: Any, embeddings: Any, weights: Weights, side: str, settings: Settings) -> None:
    embeddings.weight, spec.scale_embeddings = weights["shared.weight"], settings.scale_embeddings
    spec.position_encodings.encodings = weights[f"{side}.embed_positions.weight"][_POSITION_OFFSET:]
    fill_norm(spec.layernorm_embedding, weights, f"{side}.layernorm_embedding")
    for index, layer in enumerate(spec.layer):
        name = f"{side}.layers.{index}"
        attentions = [(layer.self_attention, "self_attn", (("q", "k", "v"), ("out",)))]
        crossing = [(layer.attention, "encoder_attn", (("q",), ("k", "v"), ("out",)))] if side == "decoder" else []
        for attention, part, groups in (*attentions, *crossing):
            for linear, fused in zip(attention.linear, groups, strict=True):
                fill_linear(linear, weights, *(f"{name}.{part}.{x}_proj" for x in fused))
            fill_norm(attention.layer_norm, weights, f"{name}.{part}_layer_norm")
        fill_linear(layer.ffn.linear_0, weights, f"{name}.fc1")
        fill_linear(layer.ffn.linear_1, weights, f"{name}.fc2")
        fill_norm(layer.ffn.layer_norm, weights, f"{name}.final_layer_norm")


def compile_bundle(bundle: Bundle, backbone: Path, output: Path) -> None:
    weights, settings = read_weights(bundle.folder / WEIGHTS), msgspec.convert(bundle.manifest.settings, Settings)
    spec = specs.TransformerSpec.from_config(
        settings.layers, settings.heads, pre_norm=False, activation=specs.Activation.GELU, layernorm_embedding=True
    )
    _fill_side(spec.encoder, spec.encoder.embeddings[0], weights, "encoder", settings)
    _fill_side(spec.decoder, spec.decoder.embeddings, weights, "decoder", settings)
    spec.decoder.projection.weight = weights["shared.weight"]
    spec.config.decoder_start_token = SPECIAL[END]
    vocabulary = [_token(row) for row in range(len(weights["shared.weight"]))]
    spec.register_source_vocabulary(vocabulary)
    spec.register_target_vocabulary(vocabulary)
    save_int8(spec, output / "bart")
    shutil.copyfile(bundle.folder / TOKENIZER, output / TOKENIZER)


class TextToTextModel:
    def __init__(self, settings: Settings, compiled: Path) -> None:
        self._window = max(settings.window, LEAST_WINDOW)
        self._tokenizer = Tokenizer.from_file(str(compiled / TOKENIZER))
        self._translator = Runner(load_ctranslate2().Translator, compiled / "bart")
        self._cache = ScoreCache(self.rewrite, 2048)

    def _tokens(self, text: str) -> list[str]:
        rows = self._tokenizer.encode(text).ids[: 2 * self._window - 4]
        return [_token(row) for row in (START, *rows)]

    def rewrite(self, texts: list[str]) -> Iterator[tuple[str, Rewrite]]:
        for batch in batches(texts, 4 * _BATCH_PIECES):
            sources = [[*self._tokens(text), SPECIAL[END]] for text in batch]
            longest = min(2 * self._window - 2, 2 * max(map(len, sources)) + 8)
            results = self._translator.run(
                methodcaller("translate_batch", sources, beam_size=1, max_decoding_length=longest)
            )
            written = [self._tokenizer.decode([int(x) for x in r.hypotheses[0] if x.isdecimal()]) for r in results]
            scores = self._translator.run(methodcaller("score_batch", sources, list(map(self._tokens, written))))
            for text, output, score in zip(batch, written, scores, strict=True):
                chances = np.ones(len(output) + 1, np.float32)
                spans = [*self._tokenizer.encode(output).offsets, (len(output), len(output) + 1)]
                for (start, end), chance in zip(spans, np.exp(score.log_probs[1:]), strict=False):
                    chances[start:end] = np.minimum(chances[start:end], chance)
                yield text, Rewrite(output, chances)

    def check(self, requests: Sequence[Request], options: Options) -> list[list[Edit]]:
        plans = []
        for request in requests:
            part = excerpt(request.block.text, request.block.protected, request.span)
            words = find_words(part.text, part.protected)
            edges = [0, *(word.start for word in words[1:]), len(part.text)]
            costs = [min(len(self._tokenizer.encode(" " + word.typed).ids) + 1, 8) for word in words]
            cuts = [(x, part.text[edges[x.read.start] : edges[x.read.stop]]) for x in windows(costs, self._window)]
            plans.append((part, words, [(window, " ".join(readable(text).split())) for window, text in cuts]))
        rewrites = iter(self._cache.get([text for _, _, cuts in plans for _, text in cuts]))
        results = []
        for request, (part, words, cuts) in zip(requests, plans, strict=True):
            found = [
                edit
                for window, _ in cuts
                for edit in edits_of(part.text, words, window, next(rewrites), request.block.role, options)
            ]
            results.append(part.locate(grouped(part.text, found)))
        return results


def load(bundle: Bundle, compiled: Path) -> TextToTextModel:
    return TextToTextModel(msgspec.convert(bundle.manifest.settings, Settings), compiled)
