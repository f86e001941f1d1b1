"""What the plain BART is asked to undo: infilling first, then the eleven tasks in one of three orders."""

import random
from typing import Literal

import msgspec
import numpy as np

from esmena.engine.architectures.text_to_text import MASK
from esmena.trainer.curricula.tasks import Mix, admitted
from esmena.trainer.data.noise import apply_tasks

MEAN_SPAN = 3


class Tasks(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    order: Literal["curriculum", "equal", "staged"] = "curriculum"
    """`curriculum` admits tasks one by one and draws evenly among them; `staged` dwells on the newest."""
    introduction: float = 0.5
    """Share of the run over which tasks come in."""
    combined: float = 0.5
    review: float = 0.15
    """The chance of each task in an example, and of each earlier task while a stage lasts."""
    clean: float = 0.05
    """Share of examples left right, so that the model learns to leave them."""


def in_use(tasks: Tasks, progress: float) -> list[str]:
    return admitted(Mix(introduction=0 if tasks.order == "equal" else tasks.introduction), progress)


def draw_tasks(tasks: Tasks, progress: float, rng: random.Random) -> list[str]:
    """`normalize` always comes alone."""
    names = in_use(tasks, progress)
    if rng.random() < tasks.clean:
        return []
    staged = tasks.order == "staged" and progress < tasks.introduction * 1.1  # The last task has a stage too.
    leading = names[-1] if staged else rng.choice(names)
    others = [x for x in names if x != "normalize" and rng.random() < (tasks.review if staged else tasks.combined)]
    return [leading] if leading == "normalize" else [*dict.fromkeys([leading, *others])]


def denormalized(text: str, tasks: Tasks, progress: float, rng: random.Random) -> str:
    return apply_tasks(text, draw_tasks(tasks, progress, rng), rng)


def infilled(pieces: list[int], share: float, rng: random.Random) -> list[int]:
    """Spans of Poisson length cover that share of the pieces, and each becomes one mask."""
    draws, hidden = np.random.default_rng(rng.getrandbits(64)), np.zeros(len(pieces), bool)
    while (missing := round(min(share, 1) * len(pieces)) - int(hidden.sum())) > 0:
        start = draws.choice(np.flatnonzero(~hidden))
        hidden[start : start + min(missing, max(1, draws.poisson(MEAN_SPAN)))] = True
    return [
        MASK if hidden[at] else piece for at, piece in enumerate(pieces) if not (at and hidden[at - 1 : at + 1].all())
    ]
