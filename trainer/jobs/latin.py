"""Train the denormalizer and the speller of Spanish, Catalan and English, which share one adapter."""

import random
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

import msgspec
import torch
from accelerate import Accelerator
from safetensors.torch import load_file

from esmena.engine.denormalizer.gaps import OPERATIONS
from esmena.engine.lexicon.compiled import language_files, lexicon_file
from esmena.engine.lexicon.table import Lexicon
from esmena.engine.models.backbones import fetch_backbone
from esmena.engine.models.bundle import WEIGHTS, Bundle, write_manifest
from esmena.engine.models.store import find_bundle
from esmena.engine.text.pieces import Pieces
from esmena.trainer.curricula.alternatives import make_curriculum
from esmena.trainer.curricula.competence import Lesson, Plan
from esmena.trainer.curricula.tasks import Mix, admitted
from esmena.trainer.data.arrays import Arrays, collate
from esmena.trainer.data.batches import Batches, by_length
from esmena.trainer.data.corpus import Source, read_lines, read_rows
from esmena.trainer.data.labels import Example
from esmena.trainer.data.latin import Pairs, Stream, Teacher
from esmena.trainer.lessons import GradedJob
from esmena.trainer.loop import save_weights
from esmena.trainer.networks.encoder import load_widened, rank_of
from esmena.trainer.networks.int8 import quantize_frozen, worth_quantizing
from esmena.trainer.networks.latin import LatinNetwork
from esmena.trainer.recipes import Recipe


class Graded(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A fixed set of examples taught by a curriculum of difficulty, between batches of fresh ones."""

    pieces: int
    every: Annotated[int, msgspec.Meta(ge=1)] = 3
    """One batch in this many."""
    pair_share: float = 0.5
    plan: Plan = Plan()
    mix: Mix = Mix()


class LatinRecipe(Recipe, frozen=True, forbid_unknown_fields=True, kw_only=True):
    rank: int = 16
    """A parent brings its own, unless this is higher."""
    mix: Mix = Mix()
    prose: dict[str, float] = {}
    sentences: dict[str, float] = {}
    pairs: dict[str, float] = {}
    spelling_pairs: dict[str, float] = {}
    """Shares by file. Each path is `FOLDER/LANGUAGE/FILE` in the data folder."""
    misspellings: tuple[str, ...] = ()
    curriculum: Graded | None = None
    held_out: tuple[str, ...] = ()
    """Files of prose that are only scored, as the run goes."""


RECIPE = LatinRecipe
HELD_OUT_PIECES = 1500


class LatinJob(GradedJob[Example, Arrays]):
    def __init__(self, recipe: LatinRecipe, bundle: Bundle, network: LatinNetwork, stream: Stream) -> None:
        """`bundle` lends its lexicons and its manifest to what is exported."""
        self.recipe, self.bundle, self.network = recipe, bundle, network
        self.teachers = stream.teachers
        self.held_out: list[tuple[Arrays, None]] = []
        self._stage = 0
        seed, curriculum = recipe.schedule.seed, None
        fixed: list[Example] = []
        if graded := recipe.curriculum:
            scale = graded.pair_share / (sum(pairs.share for pairs in stream.pairs) or 1)
            pairs = [Pairs(x.language, x.rows, x.share * scale, x.marks) for x in stream.pairs]
            fixed = _take(Stream(stream.teachers, graded.mix, stream.prose, pairs), graded.pieces, seed)
            embeddings = network.backbone.get_input_embeddings().weight
            curriculum = make_curriculum(graded.plan, fixed, network, self._token_losses, embeddings, seed)
        fresh = Batches(stream, collate, seed, recipe.schedule.workers)
        super().__init__(fresh, fixed, curriculum, graded.every if graded else 1)

    def _token_losses(self, examples: list[Example]) -> torch.Tensor:
        return torch.stack(list(self.network.step_losses(collate(examples)).values())).sum(0)

    def batch(self, number: int, progress: float, pieces: int) -> tuple[Arrays, Lesson | None]:
        self._stage = len(admitted(self.recipe.mix, progress))
        return self._next(number, progress, pieces)

    def observe(self, figures: dict[str, float]) -> dict[str, float]:
        return self._learned(figures["unweighted"]) if self._curriculum else {"stage": self._stage}

    def export(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        tables = {name for language in self.bundle.manifest.languages for name in language_files(language)}
        for name in tables & self.bundle.checksums.keys():
            shutil.copyfile(self.bundle.folder / name, folder / name)
        save_weights(self.network, folder / WEIGHTS)
        settings = self.bundle.manifest.settings | {"operations": self.network.table}
        write_manifest(folder, msgspec.structs.replace(self.bundle.manifest, settings=settings))


def _take(stream: Stream, pieces: int, seed: int) -> list[Example]:
    rng = random.Random(f"{seed} fixed")
    taken: list[Example] = []
    for _ in range(pieces):
        made = stream(rng, 1)
        taken += made
        if (pieces := pieces - sum(len(example.pieces) for example in made)) <= 0:
            break
    return taken


def _language(name: str) -> str:
    return Path(name).parent.name


def build(recipe: LatinRecipe, data: Path, parent: Bundle | None, accelerator: Accelerator) -> LatinJob:
    def sources(shares: Mapping[str, float], sentences: bool) -> list[Source]:
        return [Source(_language(name), read_lines(data / name), share, sentences) for name, share in shares.items()]

    def pairs(shares: Mapping[str, float], marks: bool) -> list[Pairs]:
        return [Pairs(_language(name), read_rows(data / name), share, marks) for name, share in shares.items()]

    listed = {name: read_rows(data / name) for name in recipe.misspellings}
    job = assemble(
        recipe,
        parent,
        accelerator,
        sources(recipe.prose, False) + sources(recipe.sentences, True),
        pairs(recipe.pairs, True) + pairs(recipe.spelling_pairs, False),
        [(_language(name), *row) for name, rows in listed.items() for row in rows],
    )
    if held_out := sources(dict.fromkeys(recipe.held_out, 1), False):
        examples = _take(Stream(job.teachers, recipe.mix, held_out, []), HELD_OUT_PIECES, -1)
        job.held_out = [(collate(batch), None) for batch in by_length(examples, recipe.schedule.batch_pieces)]
    return job


def assemble(
    recipe: LatinRecipe,
    parent: Bundle | None,
    accelerator: Accelerator,
    prose: list[Source],
    pairs: list[Pairs],
    misspellings: list[tuple[str, str, str]],
) -> LatinJob:
    """`misspellings` are (language, wrong, right). Without a parent, only the shipped lexicons are used."""
    bundle = parent or find_bundle("latin")
    assert bundle.manifest.backbone
    backbone = fetch_backbone(bundle.manifest.backbone, lambda message, fraction: None)
    operations = tuple(parent.manifest.settings["operations"]) if parent else OPERATIONS
    pieces, teachers = Pieces(backbone), {}
    for language in sorted({source.language for source in prose} | {rows.language for rows in pairs}):
        lexicon = Lexicon.from_bundle(language, bundle.folder / lexicon_file(language))
        listed = ((wrong, right) for code, wrong, right in misspellings if code == language)
        teachers[language] = Teacher(lexicon, pieces, operations, listed)
    stream = Stream(teachers, recipe.mix, prose, pairs)
    torch.manual_seed(recipe.schedule.seed)
    weights = load_file(parent.folder / WEIGHTS) if parent else {}
    network, probe = LatinNetwork(backbone, max(rank_of(weights), recipe.rank), operations), _take(stream, 1500, -1)
    if parent:
        load_widened(network, weights)
    else:
        network.measure_states(probe)
    if worth_quantizing(accelerator):
        longest = collate(sorted(probe, key=lambda example: len(example.pieces))[-3:])
        quantize_frozen(network, lambda: network.step_losses(longest))
    return LatinJob(recipe, bundle, network, stream)
