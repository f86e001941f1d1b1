"""The models on this machine: those that ship, and the user's own."""

from pathlib import Path

from esmena import resources
from esmena.engine.errors import EsmenaError
from esmena.engine.models.bundle import MANIFEST, Bundle
from esmena.engine.user.paths import data_folder

SHIPPED = Path(resources.__file__).parent / "models"
DEFAULTS = {"es": "latin", "ca": "latin", "en": "latin", "zh": "chinese"}


def user_models_folder() -> Path:
    return data_folder() / "models"


def model_folders() -> dict[str, Path]:
    found = [*sorted(SHIPPED.glob(f"*/{MANIFEST}")), *sorted(user_models_folder().glob(f"[!.]*/{MANIFEST}"))]
    return {manifest.parent.name: manifest.parent for manifest in found}


def find_bundle(name: str) -> Bundle:
    """By name, or by the path of its folder."""
    folders = model_folders()
    if name not in folders and not Path(name).is_dir():
        raise EsmenaError(f"there is no model named {name!r}; there are: {', '.join(folders)}")
    return Bundle.open(folders.get(name, Path(name).resolve()))
