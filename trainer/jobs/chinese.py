"""Train the Chinese speller."""

import random
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
import torch
from accelerate import Accelerator

from esmena.engine.chinese.tables import Tables
from esmena.engine.chinese.tokens import Tokenizer, read_vocabulary
from esmena.engine.errors import EsmenaError
from esmena.engine.models.backbones import fetch_backbone
from esmena.engine.models.bundle import WEIGHTS, Bundle, Manifest, write_manifest
from esmena.engine.models.store import find_bundle
from esmena.trainer.chinese.examples import Damage, Example, Maker, Pair, pair_passages, prose_passages, read_pairs
from esmena.trainer.curricula.alternatives import make_curriculum
from esmena.trainer.curricula.competence import Plan
from esmena.trainer.data.batches import Batches
from esmena.trainer.data.corpus import read_lines
from esmena.trainer.lessons import GradedJob
from esmena.trainer.loop import save_weights
from esmena.trainer.networks.chinese import Batch, ChineseNetwork
from esmena.trainer.networks.int8 import quantize_frozen, worth_quantizing
from esmena.trainer.networks.soft_mask import lipschitz_start
from esmena.trainer.recipes import Recipe


class Graded(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A fixed set of real pairs taught by a curriculum, between batches of fresh examples."""

    pairs: tuple[str, ...] = ()
    errors_only: bool = True
    every: Annotated[int, msgspec.Meta(ge=1)] = 2
    """One batch in this many."""
    plan: Plan = Plan()


class ChineseRecipe(Recipe, frozen=True, forbid_unknown_fields=True, kw_only=True):
    rank: int = 16
    lipschitz: bool = False
    """Without a parent, start the new layers as the curriculum paper does."""
    replace_from: Annotated[float, msgspec.Meta(gt=0, lt=1)] | None = None
    """The new model's threshold, if not its parent's."""
    anchor: Annotated[float, msgspec.Meta(ge=0)] = 0
    """The weight of a pull towards the backbone's own guesses under hard masks, against forgetting what it knew."""
    damage: Damage = Damage()
    prose: dict[str, float] = {}
    pairs: dict[str, float] = {}
    """Shares of the fresh examples' characters, by file in the data folder. As prose, pairs give their right side."""
    curriculum: Graded | None = None


RECIPE = ChineseRecipe


class Source(NamedTuple):
    passages: Sequence[Pair]
    share: float


class ChineseJob(GradedJob[Example, list[Example]]):
    def __init__(
        self,
        recipe: ChineseRecipe,
        manifest: Manifest,
        network: ChineseNetwork,
        sources: Sequence[Source],
        graded: Sequence[Pair],
        habitual: Sequence[Pair] = (),
    ) -> None:
        self.recipe, self.manifest, self.network = recipe, manifest, network
        self._maker = Maker(network.tables, network.tokenizer, recipe.damage, habitual)
        self._sources = [source for source in sources if source.passages and source.share > 0]
        self._weights = [x.share * len(x.passages) / sum(len(text) for text, _ in x.passages) for x in self._sources]
        seed, rng = recipe.schedule.seed, random.Random(f"{recipe.schedule.seed} fixed")
        fixed = [example for pair in graded for example in self._maker.examples(pair, rng)]
        curriculum, every = None, 1
        if recipe.curriculum and fixed:
            words = network.backbone.get_input_embeddings().weight
            curriculum = make_curriculum(
                recipe.curriculum.plan, fixed, network, lambda batch: network.losses(batch)[0], words, seed
            )
            every = recipe.curriculum.every if self._sources else 1
        elif not self._sources:
            raise EsmenaError("the data holds no Chinese text to train on")
        super().__init__(Batches(self._draw, list, seed, recipe.schedule.workers), fixed, curriculum, every)
        self.held_out: list[Batch] = []

    def _draw(self, rng: random.Random, progress: float) -> list[Example]:
        source = rng.choices(self._sources, self._weights)[0]
        return self._maker.examples(rng.choice(source.passages), rng)

    def sample(self) -> list[Example]:
        """A few examples, the same each time."""
        rng = random.Random(1)
        return [example for _ in range(20) for example in self._draw(rng, 1)] if self._sources else self._graded[:20]

    def batch(self, number: int, progress: float, pieces: int) -> Batch:
        return Batch(*self._next(number, progress, pieces))

    def observe(self, figures: dict[str, float]) -> dict[str, float]:
        return self._learned(figures["correction"] * figures["pieces"])

    def export(self, folder: Path) -> None:
        """The calibration is the parent's until `trainer.chinese.calibration` fits it again."""
        folder.mkdir(parents=True, exist_ok=True)
        self.network.tables.save(folder)
        save_weights(self.network, folder / WEIGHTS)
        settings = self.manifest.settings | ({"replace_from": x} if (x := self.recipe.replace_from) else {})
        write_manifest(folder, msgspec.structs.replace(self.manifest, settings=settings))


def build(recipe: ChineseRecipe, data: Path, parent: Bundle | None, accelerator: Accelerator) -> ChineseJob:
    sources = [
        Source(prose_passages([line.split("\t")[-1] for line in read_lines(data / name)]), share)
        for name, share in recipe.prose.items()
    ]
    sources += [Source(pair_passages(read_pairs(data / name)), share) for name, share in recipe.pairs.items()]
    graded = recipe.curriculum or Graded()
    rows = [row for name in graded.pairs for row in read_pairs(data / name)]
    habitual = [row for name in recipe.damage.habit_pairs for row in read_pairs(data / name)]
    return assemble(recipe, parent, accelerator, sources, pair_passages(rows, graded.errors_only), habitual)


def assemble(
    recipe: ChineseRecipe,
    parent: Bundle | None,
    accelerator: Accelerator,
    sources: Sequence[Source],
    graded: Sequence[Pair] = (),
    habitual: Sequence[Pair] = (),
) -> ChineseJob:
    """Without a parent, only the shipped tables and manifest are used."""
    bundle = parent or find_bundle("chinese")
    if bundle.manifest.architecture != "chinese" or bundle.manifest.backbone is None:
        raise EsmenaError(f"the model {bundle.name} is not a Chinese speller")
    backbone = fetch_backbone(bundle.manifest.backbone, lambda message, fraction: None)
    torch.manual_seed(recipe.schedule.seed)
    if parent:
        network = ChineseNetwork.from_bundle(parent.folder, backbone)
    else:
        tables = Tables.load(bundle.folder)
        network = ChineseNetwork(backbone, recipe.rank, tables, Tokenizer(read_vocabulary(backbone), tables))
        if recipe.lipschitz:
            lipschitz_start(network)
    job = ChineseJob(recipe, bundle.manifest, network, sources, graded, habitual)
    if worth_quantizing(accelerator):
        quantize_frozen(network, lambda: network.read(job.sample()))
    network.anchor = recipe.anchor
    return job
