"""A run is a folder with what was asked and how far it has come, so that it outlives a kill."""

import importlib.util
import json
import shlex
import subprocess
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import msgspec

from esmena.engine.errors import EsmenaError
from esmena.engine.files import write_atomically
from esmena.engine.models.manage import run_folder
from esmena.trainer.recipe_files import Fields
from esmena.trainer.reports import Event, Result

FORMAT = 1
TEACH = ("both", "denormalizer", "speller")
CURRICULA = ("none", "tasks", "self-supervised", "norm", "uncertainty")
DEVICES = ("auto", "cuda", "mps", "cpu")
DEFAULT_MINUTES = 10


class Order(msgspec.Struct, frozen=True, kw_only=True):
    """A recipe over the folder `data` if that is given, else a fine-tune on `paths`."""

    format: int = FORMAT
    name: str
    paths: tuple[str, ...] = ()
    corrections: bool = False
    language: str = "auto"
    teach: Literal["both", "denormalizer", "speller"] = "both"
    curriculum: str = "none"
    minutes: float | None = None
    steps: int | None = None
    recipe: str | None = None
    data: str | None = None
    parent: str | None = None
    overrides: tuple[str, ...] = ()


class Machines(msgspec.Struct, frozen=True):
    """Where to train. Unlike the order, it may change when a run resumes."""

    device: str = "auto"
    processes: int = 1
    accelerate: str | None = None
    """A configuration file of `accelerate launch`."""


class Setup(msgspec.Struct, frozen=True):
    """What the worker reads. Writing it ends the preparation."""

    recipe: Fields
    data: str
    parent: str | None
    language: str = ""


@dataclass(frozen=True)
class Run:
    folder: Path

    @classmethod
    def named(cls, name: str) -> Run:
        return cls(run_folder(name))

    @property
    def checkpoint(self) -> Path:
        return self.folder / "checkpoint.pt"

    @property
    def model(self) -> Path:
        """The trained bundle, until it moves in among the user's models."""
        return self.folder / "model"

    @property
    def log(self) -> Path:
        """Figures only, never text."""
        return self.folder / "log.jsonl"

    def order(self) -> Order | None:
        order: Order | None = self._read(Order)
        if order and order.format != FORMAT:
            raise EsmenaError(f"the run in {self.folder} was started by a newer Esmena")
        return order

    def setup(self) -> Setup | None:
        setup: Setup | None = self._read(Setup)
        return setup

    def result(self) -> Result | None:
        result: Result | None = self._read(Result)
        return result

    def save(self, record: Order | Setup | Result) -> None:
        # `json` can write the lone surrogates that a file name may hold.
        write_atomically(self.path_of(type(record)), json.dumps(msgspec.to_builtins(record)).encode())

    def history(self) -> list[Event]:
        """The logged figures, less those of steps that a kill undid."""
        events: list[Event] = []
        for line in self.log.read_bytes().splitlines() if self.log.exists() else ():
            with suppress(ValueError):  # A kill can cut a line.
                event = json.loads(line)
                while event["event"] == "started" and events and events[-1]["step"] > event["step"]:
                    events.pop()
                events.append(event)
        return events

    def path_of(self, kind: type) -> Path:
        return self.folder / f"{kind.__name__.lower()}.json"

    def _read(self, kind: type) -> Any:
        try:
            return msgspec.convert(json.loads(self.path_of(kind).read_bytes()), kind)
        except FileNotFoundError:
            return None
        except (ValueError, msgspec.ValidationError) as error:
            raise EsmenaError(f"{self.path_of(kind)} is damaged: {error}") from error


def can_train() -> bool:
    return all(importlib.util.find_spec(name) for name in ("torch", "transformers", "peft", "accelerate"))


def _python(*arguments: str) -> str:
    words = [sys.executable, "-m", *arguments]
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)


def torch_command() -> str:
    """Adds what training needs to this very environment."""
    return _python("pip", "install", "torch", "transformers", "peft", "accelerate")


def cuda_commands() -> list[str]:
    """uv picks the build of torch that suits the card's driver."""
    reinstall = ("pip", "install", "--reinstall-package", "torch", "--torch-backend", "auto", "torch")
    return [_python("pip", "install", "uv"), _python("uv", *reinstall)]
