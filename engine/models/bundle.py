"""A model is an immutable folder: a manifest, weights, and whatever tables its architecture needs."""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

import msgspec

from esmena.engine.errors import EsmenaError

FORMAT = 1
MANIFEST, WEIGHTS = "manifest.json", "weights.safetensors"


class Backbone(msgspec.Struct, frozen=True):
    repository: str
    revision: str
    megabytes: int
    files: dict[str, str]
    """File name and SHA-256."""


class Manifest(msgspec.Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    architecture: Literal["latin", "chinese", "text_to_text"]
    """The module of `esmena.engine.architectures` that compiles and runs it."""
    languages: tuple[str, ...]
    backbone: Backbone | None
    settings: dict[str, Any] = {}
    """The architecture's own: operation table, calibration."""


@dataclass(frozen=True)
class Bundle:
    folder: Path
    manifest: Manifest

    @classmethod
    def open(cls, folder: Path) -> "Bundle":
        try:
            fields = msgspec.json.decode((folder / MANIFEST).read_bytes(), type=dict[str, Any])
            if fields.get("format") != FORMAT:
                raise EsmenaError(f"the model in {folder} has format {fields.get('format')}: it needs a newer Esmena")
            return cls(folder, msgspec.convert(fields, Manifest))
        except (OSError, msgspec.DecodeError) as error:
            raise EsmenaError(f"the model in {folder} is damaged: {error}") from error

    @property
    def name(self) -> str:
        return self.folder.name

    @cached_property
    def digest(self) -> str:
        """Of everything that compiling reads."""
        digest = hashlib.sha256()
        for path in sorted(self.folder.iterdir()):
            if path.is_file() and path.suffix != ".md":
                digest.update(path.name.encode() + path.read_bytes())
        return digest.hexdigest()[:20]


def write_manifest(folder: Path, manifest: Manifest) -> None:
    (folder / MANIFEST).write_bytes(msgspec.json.format(msgspec.json.encode(manifest), indent=1) + b"\n")
