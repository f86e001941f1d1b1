"""Recipes are TOML files. Each names a job, a module of `esmena.trainer.jobs`, which gives the rest its meaning."""

import importlib
from pathlib import Path
from typing import Any, Protocol, cast

import msgspec
from accelerate import Accelerator

from esmena.engine.errors import EsmenaError
from esmena.engine.models.bundle import Bundle
from esmena.trainer.loop import Job, Schedule
from esmena.trainer.recipe_files import Fields, read_fields


class Recipe(msgspec.Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    job: str
    schedule: Schedule


class Trainable(Job, Protocol):
    def export(self, folder: Path) -> None:
        """Write the network as a bundle."""


class JobModule(Protocol):
    RECIPE: type[Recipe]

    def build(self, recipe: Any, data: Path, parent: Bundle | None, accelerator: Accelerator) -> Trainable:
        """`parent` is the model to go on from; None starts from the backbone."""


def job_module(name: str) -> JobModule:
    if not name.isidentifier() or not (Path(__file__).parent / "jobs" / f"{name}.py").is_file():
        raise EsmenaError(f"there is no job named {name!r}")
    return cast(JobModule, importlib.import_module(f"esmena.trainer.jobs.{name}"))


def parse_recipe(fields: Fields) -> Recipe:
    try:
        return msgspec.convert(fields, job_module(str(fields.get("job"))).RECIPE)
    except msgspec.ValidationError as error:
        raise EsmenaError(f"the recipe is not valid: {error}") from error


def read_recipe(name: str) -> Recipe:
    """A shipped recipe by its name, or any by its path."""
    return parse_recipe(read_fields(name))
