"""Compile a bundle into the cache. A compiled model appears whole, by one rename, or not at all."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

lazy from filelock import FileLock

from esmena.engine.architectures import architecture_of
from esmena.engine.errors import EsmenaError
from esmena.engine.models.backbones import Progress, fetch_backbone, local_backbone
from esmena.engine.models.bundle import Bundle
from esmena.engine.user.paths import cache_folder

COMPILER = 4
"""Raise it when compiling gives something else, so that old compiled copies are not used."""
_SIZES = "sizes.json"


class NotInstalled(EsmenaError):
    def __init__(self, name: str, megabytes: int) -> None:
        super().__init__(name, megabytes)
        self.name, self.megabytes = name, megabytes

    def __str__(self) -> str:
        return f"the model {self.name} is not installed; run `esmena models install {self.name}`"


def compiled_folder(bundle: Bundle) -> Path:
    return cache_folder() / "compiled" / f"{bundle.digest}-{COMPILER}"


def _sizes(folder: Path) -> str:
    files = (path for path in sorted(folder.rglob("*")) if path.is_file() and path.name != _SIZES)
    return json.dumps({path.relative_to(folder).as_posix(): path.stat().st_size for path in files})


def is_installed(bundle: Bundle) -> bool:
    """False too for a copy that has lost or cut a file, which is then simply compiled again."""
    folder = compiled_folder(bundle)
    return (folder / _SIZES).is_file() and (folder / _SIZES).read_bytes() == _sizes(folder).encode()


def megabytes_to_download(bundle: Bundle) -> int:
    backbone = bundle.manifest.backbone
    return 0 if backbone is None or is_installed(bundle) or local_backbone(backbone) else backbone.megabytes


def install(bundle: Bundle, progress: Progress = lambda message, fraction: None, source: Path | None = None) -> Path:
    folder = compiled_folder(bundle)
    if is_installed(bundle):
        return folder
    bundle.verify()
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_suffix(".lock")):
        if is_installed(bundle):
            return folder
        backbone = (
            fetch_backbone(bundle.manifest.backbone, progress, source) if bundle.manifest.backbone else bundle.folder
        )
        progress(f"Compiling the model {bundle.name}", None)
        for leftover in (folder, *folder.parent.glob(f"{folder.name}.*.part")):
            shutil.rmtree(leftover, ignore_errors=True)
        with TemporaryDirectory(".part", f"{folder.name}.", folder.parent) as unfinished:
            output = Path(unfinished, "model")
            output.mkdir()
            # A child gives back the gigabytes that compiling takes.
            command = [sys.executable, "-m", "esmena.engine.models.install", bundle.folder, backbone, output]
            child = subprocess.run(list(map(str, command)), capture_output=True, stdin=subprocess.DEVNULL)
            if child.returncode:
                cause = child.stderr.decode(errors="replace").strip().splitlines() or ["it was killed (out of memory?)"]
                raise EsmenaError(f"could not compile the model in {bundle.folder}: {cause[-1]}")
            (output / _SIZES).write_bytes(_sizes(output).encode())
            output.rename(folder)
    for older in range(COMPILER):
        for outdated in folder.parent.glob(f"*-{older}"):
            shutil.rmtree(outdated, ignore_errors=True)
    return folder


if __name__ == "__main__":
    sys.modules["torch"] = None  # type: ignore[assignment]  # ctranslate2.specs would import it, and its OpenMP.
    _bundle = Bundle.open(Path(sys.argv[1]))
    architecture_of(_bundle).compile_bundle(_bundle, Path(sys.argv[2]), Path(sys.argv[3]))
