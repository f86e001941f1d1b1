"""The thesis's curriculum: noise tasks are admitted one by one, from the easiest."""

import random

import msgspec

from esmena.engine.text.letters import unaccent
from esmena.trainer.data import habits, noise


class Mix(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Shares of each kind of example once every task is admitted."""

    normalize: float = 0.42
    mixed: float = 0.24
    clean: float = 0.12
    slips: float = 0.14
    recognised: float = 0.08
    headings: float = 0.05
    typos: dict[str, tuple[float, ...]] = {}
    """For each kind, the shares of misspelled words to draw from."""
    introduction: float = 0
    """Share of the run over which tasks are admitted; 0 gives every task from the start."""


def admitted(mix: Mix, progress: float) -> list[str]:
    names = list(noise.TASKS)
    return names if progress >= mix.introduction else names[: 1 + int((len(names) - 1) * progress / mix.introduction)]


def draw_kind(mix: Mix, progress: float, rng: random.Random) -> str:
    kinds = ("mixed", "clean", "normalize", "slips", "recognised", "headings")
    kinds_now = kinds if "normalize" in admitted(mix, progress) else kinds[:2]
    return rng.choices(kinds_now, [getattr(mix, kind) for kind in kinds_now])[0]


def passage_for(kind: str, text: str, rng: random.Random) -> str:
    """The right text of an example."""
    if kind == "headings":
        return habits.heading(text, rng) or text
    return habits.with_identifier(text, rng) if kind == "clean" and rng.random() < 0.08 else text


def damage(text: str, kind: str, mix: Mix, progress: float, rng: random.Random) -> str:
    tasks = admitted(mix, progress)
    if kind in ("headings", "clean"):
        return unaccent(text) if kind == "headings" and rng.random() < 0.3 else text
    if kind == "slips":
        source = habits.slips(text, rng)
    elif kind == "recognised":
        source = habits.recognised(text, rng)
    elif kind == "normalize":
        source = noise.apply_tasks(text, ["normalize"], rng)
    else:
        chosen = [name for name in tasks if name != "normalize" and rng.random() < 0.5]
        source = noise.apply_tasks(text, chosen or tasks[:1], rng)
    if "normalize" in tasks and rng.random() < 0.12:
        source = habits.plain_keyboard(source, rng)
    if "normalize" in tasks and rng.random() < 0.01:
        source = habits.caps_lock(source)
    return source
