"""Each module here has `compile_bundle(bundle, backbone, output)` and `load(bundle, compiled) -> Model`."""

import importlib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Protocol, cast

from esmena.engine.documents.model import Block
from esmena.engine.edits import Edit
from esmena.engine.models.bundle import Bundle
from esmena.engine.options import Options
from esmena.engine.text.protected import Span


class Request(NamedTuple):
    block: Block
    language: str
    span: Span | None = None
    """Judge only about this much of the block; the rest is context."""


class Model(Protocol):
    def check(self, requests: Sequence[Request], options: Options) -> list[list[Edit]]:
        """For each request, sorted edits against its block's text, without overlap. A group is named by its start."""


class Architecture(Protocol):
    def compile_bundle(self, bundle: Bundle, backbone: Path, output: Path) -> None: ...

    def load(self, bundle: Bundle, compiled: Path) -> Model: ...


def architecture_of(bundle: Bundle) -> Architecture:
    return cast(Architecture, importlib.import_module(f"{__name__}.{bundle.manifest.architecture}"))
