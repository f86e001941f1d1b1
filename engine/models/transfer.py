"""A model as one ZIP file, to give to someone else. It holds data only, and importing it runs nothing."""

import io
import re
import shutil
import zipfile
import zlib
from collections.abc import Collection
from pathlib import Path
from tempfile import TemporaryDirectory

from esmena.engine.errors import EsmenaError
from esmena.engine.files import write_atomically
from esmena.engine.lexicon.compiled import lexicon_file
from esmena.engine.models.bundle import MANIFEST, WEIGHTS, Bundle, write_manifest
from esmena.engine.models.learned import learned_words, remove_words
from esmena.engine.models.manage import holding, is_valid_name, new_model_folder, run_folder
from esmena.engine.options import LANGUAGES

SUFFIX = ".esmena"
MOST_BYTES, MOST_FILES = 4 * 2**30, 64
_DATA = (".json", ".safetensors", ".xz", ".npz", ".model", ".txt", ".md")


def export_model(bundle: Bundle, path: Path, without: Collection[str] = ()) -> None:
    """`without` are learned words to leave out. The run's text and log never go with it."""
    bundle.verify()
    packed = io.BytesIO()
    with TemporaryDirectory() as temporary, zipfile.ZipFile(packed, "w", strict_timestamps=False) as archive:
        copy = Path(temporary)
        for name in (*bundle.checksums, *(card.name for card in bundle.folder.glob("*.md"))):
            shutil.copyfile(bundle.folder / name, copy / name)
        remove_words(copy, without)
        write_manifest(copy, bundle.manifest)
        for file in sorted(copy.iterdir()):
            archive.write(file, file.name)
    write_atomically(path, packed.getvalue())


def name_for(path: Path) -> str:
    """A browser saves a second copy as `law (1).esmena`."""
    return path.stem if is_valid_name(path.stem) else "-".join(re.findall(r"\w+", path.stem[:60])) or "model"


def import_model(path: Path, name: str) -> Bundle:
    """The model appears whole, by one rename, or not at all."""
    destination = new_model_folder(name)
    destination.parent.mkdir(parents=True, exist_ok=True)
    with holding(name), TemporaryDirectory(".part", f".{name}.", destination.parent) as temporary:
        if run_folder(name).exists():
            raise EsmenaError(f"an unfinished run is named {name!r}; choose another name")
        folder = Path(temporary, name)
        folder.mkdir()
        try:
            _unpack(path, folder)
            _check(Bundle.open(folder))
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, EsmenaError) as error:
            cause = str(error).replace(f"the model in {folder}", "it")
            raise EsmenaError(f"{path} cannot be imported as a model: {cause}") from error
        return Bundle.open(folder.rename(destination))


def _unpack(path: Path, folder: Path) -> None:
    with zipfile.ZipFile(path) as archive:
        members = archive.infolist()
        # Reading a member stops at its declared size, so this bounds what is written.
        if len(members) > MOST_FILES or sum(member.file_size for member in members) > MOST_BYTES:
            raise ValueError(f"it is over the limit of {MOST_FILES} files and {MOST_BYTES // 2**30} GB")
        if MANIFEST not in archive.namelist():
            raise ValueError(f"it has no {MANIFEST}")
        if bad := [x.filename for x in members if not is_valid_name(x.filename) or not x.filename.endswith(_DATA)]:
            raise ValueError(f"it holds {bad[0]!r}, which no model has")
        for member in members:
            with archive.open(member) as source, (folder / member.filename).open("wb") as target:
                shutil.copyfileobj(source, target)


def _check(bundle: Bundle) -> None:
    bundle.verify()
    if not bundle.checksums or bundle.checksums != bundle.manifest.files:
        raise ValueError("its manifest does not list its files")
    learned_words(bundle.folder)
    if not bundle.manifest.languages or not set(bundle.manifest.languages) <= set(LANGUAGES):
        raise ValueError(f"its languages are not among {', '.join(LANGUAGES)}")
    lexicons = map(lexicon_file, bundle.manifest.languages) if bundle.manifest.architecture == "latin" else ()
    if missing := sorted({WEIGHTS, *lexicons} - bundle.checksums.keys()):
        raise ValueError(f"it has no {missing[0]}")
