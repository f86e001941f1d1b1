"""Train the thesis's plain BART: pre-training by infilling, or fine-tuning on the eleven tasks."""

import random
from functools import cached_property, partial
from pathlib import Path
from typing import Annotated, Any

import msgspec
import torch
from accelerate import Accelerator
from accelerate.utils import broadcast_object_list
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer

from esmena.engine.architectures.text_to_text import LEAST_WINDOW, TOKENIZER, Settings
from esmena.engine.errors import EsmenaError
from esmena.engine.models.bundle import WEIGHTS, Bundle, Manifest, write_manifest
from esmena.engine.text.language import LATIN
from esmena.trainer.data.batches import Batches, by_length
from esmena.trainer.data.corpus import Source, draw, read_lines
from esmena.trainer.data.noise import normalize
from esmena.trainer.evaluation import spread
from esmena.trainer.recipes import Recipe
from esmena.trainer.text_to_text.network import (
    Example,
    Size,
    TextToTextNetwork,
    TokenizerKind,
    framed,
    new_bart,
    pretrained_bart,
    train_tokenizer,
)
from esmena.trainer.text_to_text.objectives import Tasks, denormalized, in_use, infilled

_TOKENIZER_LINES = 100_000
_HELD_OUT_EXAMPLES = 24


class TextToTextRecipe(Recipe, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """A parent brings its own size, tokenizer and window."""

    start: str | None = None
    """A BART on the Hugging Face hub or in a folder. Without it, one of `size` starts from nothing."""
    size: Size = Size()
    tokenizer: TokenizerKind = "bpe"
    vocabulary: Annotated[int, msgspec.Meta(ge=270)] = 8000
    window: Annotated[int, msgspec.Meta(ge=LEAST_WINDOW, le=512)] = 128
    infill: float = 0
    """Share of pieces to mask. Above 0 the run is pre-training, and `tasks` are not used."""
    tasks: Tasks = Tasks()
    prose: dict[str, float] = {}
    """Shares by file. Each path is `FOLDER/LANGUAGE/FILE` in the data folder."""
    held_out: tuple[str, ...] = ()


RECIPE = TextToTextRecipe


class TextToTextJob:
    def __init__(
        self, recipe: TextToTextRecipe, bart: Any, tokenizer: Tokenizer, window: int, prose: list[Source]
    ) -> None:
        self.recipe, self.network, self._tokenizer = recipe, TextToTextNetwork(bart), tokenizer
        self._window, self._prose, self._stage = window, prose, 0
        self._batches = Batches(partial(self._examples, prose), list, recipe.schedule.seed, recipe.schedule.workers)
        self.held_out_sources: list[Source] = []

    def _examples(self, sources: list[Source], rng: random.Random, progress: float) -> list[Example]:
        """The whole words of a passage that fit in a window."""
        _, text = draw(sources, rng)
        if len(offsets := self._tokenizer.encode(text).offsets) > self._window:
            text = text[: offsets[self._window][0] + 1].rpartition(" ")[0]
        target = self._tokenizer.encode(text).ids
        if self.recipe.infill:
            source = infilled(target, self.recipe.infill, rng)
        else:
            source = self._tokenizer.encode(denormalized(text, self.recipe.tasks, progress, rng)).ids
        return [Example(framed(source), framed(target))] if 0 < len(source) <= 2 * self._window - 2 else []

    @cached_property
    def held_out(self) -> list[list[Example]]:
        rng, sources = random.Random(0), self.held_out_sources
        examples = [x for _ in range(_HELD_OUT_EXAMPLES if sources else 0) for x in self._examples(sources, rng, 1)]
        return by_length(examples, self.recipe.schedule.batch_pieces) if examples else []

    def batch(self, number: int, progress: float, pieces: int) -> list[Example]:
        self._stage = len(in_use(self.recipe.tasks, progress))
        return self._batches.get(number, progress, pieces)

    def observe(self, figures: dict[str, float]) -> dict[str, float]:
        return {} if self.recipe.infill else {"stage": self._stage}

    def state(self) -> dict[str, Any]:
        # Training a tokenizer again need not give the same one.
        return {"batches": self._batches.state(), "tokenizer": self._tokenizer.to_str()}

    def restore(self, state: dict[str, Any]) -> None:
        self._batches.restore(state["batches"])
        self._tokenizer = Tokenizer.from_str(state["tokenizer"])

    def export(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        bart, config = self.network.bart, self.network.bart.config
        # Parameters, unlike the state, name the tied embeddings once.
        save_file({name: x.detach().cpu().half().contiguous() for name, x in bart.named_parameters()}, folder / WEIGHTS)
        self._tokenizer.save(str(folder / TOKENIZER))
        layers = config.encoder_layers, config.decoder_layers
        settings = Settings(layers, config.encoder_attention_heads, self._window, config.scale_embedding)
        languages = tuple(sorted({source.language for source in self._prose}))
        fields = msgspec.to_builtins(settings)
        write_manifest(
            folder, Manifest(architecture="text_to_text", languages=languages, backbone=None, settings=fields)
        )


def _from_parent(parent: Bundle, dropout: float) -> tuple[Any, Tokenizer, int]:
    weights, settings = load_file(parent.folder / WEIGHTS), msgspec.convert(parent.manifest.settings, Settings)
    (rows, width), inner = weights["shared.weight"].shape, len(weights["encoder.layers.0.fc1.bias"])
    shape = {"encoder_ffn_dim": inner, "decoder_ffn_dim": inner, "scale_embedding": settings.scale_embeddings}
    positions = len(weights["encoder.embed_positions.weight"]) - 2
    bart = new_bart(Size(width, settings.layers, settings.heads, dropout), rows, positions, **shape)
    bart.load_state_dict(weights, strict=False)
    return bart, Tokenizer.from_file(str(parent.folder / TOKENIZER)), settings.window


def build(recipe: TextToTextRecipe, data: Path, parent: Bundle | None, accelerator: Accelerator) -> TextToTextJob:
    def sources(shares: dict[str, float]) -> list[Source]:
        return [Source(Path(name).parent.name, read_lines(data / name), share) for name, share in shares.items()]

    prose = sources(recipe.prose)
    if not prose or not {source.language for source in prose} <= set(LATIN):
        raise EsmenaError(f"the recipe needs prose, in folders named {', '.join(LATIN)}")
    torch.manual_seed(recipe.schedule.seed)
    if parent:
        bart, tokenizer, window = _from_parent(parent, recipe.size.dropout)
    else:
        lines = [line for source in prose for line in spread(source.lines, _TOKENIZER_LINES // len(prose))]
        bare = [normalize(line, 1, random.Random(0)) for line in lines[::4]]
        tokenizer, window = _shared(train_tokenizer(recipe.tokenizer, recipe.vocabulary, lines + bare)), recipe.window
        if recipe.start:
            bart = pretrained_bart(recipe.start, tokenizer, recipe.vocabulary)
        else:
            bart = new_bart(recipe.size, recipe.vocabulary, 2 * window, init_std=recipe.size.width**-0.5)
    job = TextToTextJob(recipe, bart, tokenizer, window, prose)
    job.held_out_sources = sources(dict.fromkeys(recipe.held_out, 1))
    return job


def _shared(tokenizer: Tokenizer) -> Tokenizer:
    """Every process takes the first one's."""
    return Tokenizer.from_str(broadcast_object_list([tokenizer.to_str()])[0])
