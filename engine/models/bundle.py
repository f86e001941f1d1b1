"""A model is an immutable folder: a manifest, weights, and whatever tables its architecture needs."""

import hashlib
import re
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

    def __post_init__(self) -> None:
        # An imported manifest must not lead outside the cache.
        if not all(
            re.fullmatch(r"\w[\w.-]*", part) for part in (*self.repository.split("/"), self.revision, *self.files)
        ):
            raise ValueError("the backbone has a name that is not allowed")


class Manifest(msgspec.Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    architecture: Literal["latin", "chinese", "text_to_text"]
    """The module of `esmena.engine.architectures` that compiles and runs it."""
    languages: tuple[str, ...]
    backbone: Backbone | None
    settings: dict[str, Any] = {}
    """The architecture's own: operation table, calibration."""
    files: dict[str, str] = {}


@dataclass(frozen=True)
class Bundle:
    folder: Path
    manifest: Manifest

    @classmethod
    def open(cls, folder: Path) -> Bundle:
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
    def checksums(self) -> dict[str, str]:
        return _checksums(self.folder)

    @cached_property
    def digest(self) -> str:
        """Of everything that compiling reads."""
        return hashlib.sha256(msgspec.json.encode([self.manifest, self.checksums])).hexdigest()[:20]

    def verify(self) -> None:
        for name, checksum in self.manifest.files.items():
            if self.checksums.get(name) != checksum:
                raise EsmenaError(f"the model in {self.folder} is damaged: {name} is missing or has changed")


def _checksums(folder: Path) -> dict[str, str]:
    files = (path for path in sorted(folder.iterdir()) if path.is_file() and path.suffix != ".md")
    return {
        x.name: hashlib.sha256(x.read_bytes()).hexdigest() for x in files if x.name != MANIFEST and x.name[0] != "."
    }


def write_manifest(folder: Path, manifest: Manifest) -> None:
    """Call it last: it records the checksums of the other files."""
    manifest = msgspec.structs.replace(manifest, files=_checksums(folder))
    (folder / MANIFEST).write_bytes(msgspec.json.format(msgspec.json.encode(manifest), indent=1) + b"\n")
