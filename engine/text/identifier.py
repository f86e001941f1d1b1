"""py3langid's guess among all its languages.

Its model takes half a second to unpack and 70 MB to hold, so it is unpacked into the cache and mapped while in use.
"""

import io
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import numpy as np
lazy import py3langid
lazy from py3langid.langid import MODEL_DIR, MODEL_FILE, LanguageIdentifier
lazy from py3langid.modelio import load_model

from esmena.engine.errors import EsmenaError
from esmena.engine.files import write_atomically
from esmena.engine.user.paths import cache_folder

_PARTS = ("weights", "priors", "classes", "moves", "rows", "outputs")


def open_identifier() -> Callable[[str], str]:
    paths = [cache_folder() / "lexicons" / f"py3langid-{py3langid.__version__}-{part}.npy" for part in _PARTS]
    try:
        weights, priors, classes, moves, rows, outputs = (np.load(path, mmap_mode="r") for path in paths)
    except OSError, ValueError, EOFError:
        weights, priors, classes, moves, rows, outputs = _unpack(MODEL_DIR / MODEL_FILE, paths)
    identifier = LanguageIdentifier(weights, priors, classes.tolist(), moves.data, outputs.data, tk_row=rows.data)
    return lambda text: str(identifier.classify(text)[0])


def _unpack(model: Path, paths: list[Path]) -> list[np.ndarray]:
    parts = [np.asarray(part) for part in load_model(model)]
    with suppress(OSError, EsmenaError):  # A cache that cannot be written only costs time.
        for path, part in zip(paths, parts, strict=True):
            np.save(saved := io.BytesIO(), part)
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, saved.getvalue())
    return parts
