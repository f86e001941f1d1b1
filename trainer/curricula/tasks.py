"""The thesis's curriculum: noise tasks are admitted one by one, from the easiest."""

import random

import msgspec

from esmena.trainer.data import habits, noise


class Mix(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Shares of each kind of example once every task is admitted."""

    normalize: float = 0.42
    mixed: float = 0.24
    clean: float = 0.12
    slips: float = 0.14
    recognised: float = 0.08
    headings: float = 0.05
    introduction: float = 0.03
    """Share of the run over which tasks are admitted; 0 gives every task from the start."""


def admitted(mix: Mix, progress: float) -> list[str]:
    names = list(noise.TASKS)
    return names if progress >= mix.introduction else names[: 1 + int((len(names) - 1) * progress / mix.introduction)]


def damage(text: str, mix: Mix, progress: float, rng: random.Random) -> tuple[str, str]:
    """A source and a target made from a clean passage."""
    tasks = admitted(mix, progress)
    kinds = ("mixed", "clean", "normalize", "slips", "recognised", "headings")[: 6 if "normalize" in tasks else 2]
    kind = rng.choices(kinds, [getattr(mix, kind) for kind in kinds])[0]
    if kind == "headings":
        text = habits.heading(text, rng) or text
        return (text if rng.random() < 0.7 else noise.unaccent(text)), text
    if kind == "clean":
        text = habits.with_identifier(text, rng) if rng.random() < 0.08 else text
        return text, text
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
    return source, text
