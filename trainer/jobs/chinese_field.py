"""The Chinese speller's job, with held-out text to score as the run goes."""

import random
from pathlib import Path

from accelerate import Accelerator

from esmena.engine.models.bundle import Bundle
from esmena.trainer.chinese.examples import Maker, prose_passages
from esmena.trainer.data.batches import by_length
from esmena.trainer.data.corpus import read_lines
from esmena.trainer.evaluation import spread
from esmena.trainer.jobs import chinese
from esmena.trainer.networks.chinese import Batch

HELD_OUT_PASSAGES = 40


class ChineseFieldRecipe(chinese.ChineseRecipe, frozen=True, forbid_unknown_fields=True, kw_only=True):
    held_out: tuple[str, ...] = ()


RECIPE = ChineseFieldRecipe


def build(
    recipe: ChineseFieldRecipe, data: Path, parent: Bundle | None, accelerator: Accelerator
) -> chinese.ChineseJob:
    job, rng = chinese.build(recipe, data, parent, accelerator), random.Random(0)
    maker = Maker(job.network.tables, job.network.tokenizer, recipe.damage)
    passages = prose_passages([line for name in recipe.held_out for line in read_lines(data / name)])
    if examples := [x for passage in spread(passages, HELD_OUT_PASSAGES) for x in maker.examples(passage, rng)]:
        job.held_out = [Batch(batch) for batch in by_length(examples, recipe.schedule.batch_pieces)]
    return job
