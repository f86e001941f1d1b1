"""Find a pretrained backbone on this machine, or fetch it. This is the only use of the network."""

import hashlib
import io
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

lazy import huggingface_hub
lazy from filelock import FileLock
lazy from huggingface_hub import constants
lazy from tqdm import tqdm

from esmena.engine.errors import EsmenaError
from esmena.engine.models.bundle import Backbone
from esmena.engine.user.paths import cache_folder

Progress = Callable[[str, float | None], None]
"""What is happening, and how much of it is done if that is known."""
_DAY = 86_400


def _own_folder(backbone: Backbone) -> Path:
    name = hashlib.sha256(f"{backbone.repository}@{backbone.revision}".encode()).hexdigest()[:16]
    return cache_folder() / "backbones" / name


def local_backbone(backbone: Backbone) -> Path | None:
    """Our own copy, or one that another program left in the Hugging Face cache."""
    repository = f"models--{backbone.repository.replace('/', '--')}"
    folders = (_own_folder(backbone), Path(constants.HF_HUB_CACHE, repository, "snapshots", backbone.revision))
    return next((folder for folder in folders if all((folder / name).is_file() for name in backbone.files)), None)


def _matches(path: Path, checksum: str) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest() == checksum


def _intact(backbone: Backbone, folder: Path) -> bool:
    return all(_matches(folder / name, checksum) for name, checksum in backbone.files.items())


def fetch_backbone(backbone: Backbone, progress: Progress, source: Path | None = None) -> Path:
    """A checked copy: one already here, else from `source` or a folder below it, else from the hub."""
    own = _own_folder(backbone)
    own.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(own.with_suffix(".lock")):
        if (local := local_backbone(backbone)) and _intact(backbone, local):
            return local
        unfinished = own.with_suffix(".part")
        if source:
            _copy(backbone, source, unfinished)
        else:
            _download(backbone, unfinished, progress)
        if not _intact(backbone, unfinished):
            shutil.rmtree(unfinished)
            raise EsmenaError(f"the files of {backbone.repository} do not match their checksums; try again")
        shutil.rmtree(own, ignore_errors=True)
        return unfinished.rename(own)


def _copy(backbone: Backbone, source: Path, folder: Path) -> None:
    found = next((x.parent for x in source.rglob("config.json") if _intact(backbone, x.parent)), None)
    if found is None:
        raise EsmenaError(f"{source} holds no copy of {backbone.repository} ({', '.join(backbone.files)})")
    folder.mkdir(exist_ok=True)
    for name in backbone.files:
        shutil.copyfile(found / name, folder / name)


def prepare_hub() -> None:
    constants.HF_HUB_DISABLE_TELEMETRY = True
    # Mirrors advise a timeout of decades, which overflows the system's wait on a socket.
    constants.HF_HUB_ETAG_TIMEOUT = min(constants.HF_HUB_ETAG_TIMEOUT, _DAY)


def _download(backbone: Backbone, folder: Path, progress: Progress) -> None:
    message = f"Downloading {backbone.repository} ({backbone.megabytes:,} MB) from huggingface.co"

    class Bar(tqdm):  # type: ignore[type-arg]
        def __init__(self, **options: Any) -> None:
            super().__init__(total=options.get("total"), initial=options.get("initial", 0), file=io.StringIO())

        def update(self, n: Any = 1) -> None:
            if super().update(n):
                progress(message, min(1.0, self.n / 1e6 / backbone.megabytes))

    progress(message, None)
    huggingface_hub.logging.set_verbosity_error()
    prepare_hub()
    try:
        # A download retries for half a minute before it admits that there is no network.
        first = huggingface_hub.hf_hub_url(backbone.repository, min(backbone.files), revision=backbone.revision)
        huggingface_hub.get_hf_file_metadata(first, token=False)
        for name in backbone.files:
            huggingface_hub.hf_hub_download(
                backbone.repository, name, revision=backbone.revision, local_dir=folder, token=False, tqdm_class=Bar
            )
    except Exception as error:  # The hub and its HTTP client share no base class.
        cause = str(error.__cause__ or error).strip().splitlines() or [type(error).__name__]
        raise EsmenaError(f"could not download {backbone.repository}; is the network up? {cause[0]}") from error
