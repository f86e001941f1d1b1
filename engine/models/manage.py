"""Choose and remove models. A model of the user's also has a run: the folder that it was trained in."""

import re
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import chain, count
from pathlib import Path

import msgspec
lazy from filelock import FileLock, Timeout

from esmena.engine.errors import EsmenaError
from esmena.engine.models.bundle import Bundle
from esmena.engine.models.install import compiled_folder
from esmena.engine.models.store import DEFAULTS, find_bundle, model_folders, user_models_folder
from esmena.engine.user.paths import cache_folder, data_folder
from esmena.engine.user.settings import Settings, change_settings, load_settings

WORKER_LOCK = "worker.lock"
_WORKER_SECONDS = 120


def is_valid_name(name: str) -> bool:
    return re.fullmatch(r"\w(?:[\w.-]{0,58}\w)?", name) is not None


def runs_folder() -> Path:
    return data_folder() / "training"


def run_folder(name: str) -> Path:
    if not is_valid_name(name):
        raise EsmenaError(f"{name!r} cannot name a model: use up to 60 letters and digits, with - _ . inside")
    return runs_folder() / name


def unfinished_runs() -> list[str]:
    finished = model_folders()
    return [path.parent.name for path in sorted(runs_folder().glob("*/order.json")) if path.parent.name not in finished]


def is_taken(name: str) -> bool:
    """By a model or an unfinished run. Case does not count, as on many file systems."""
    return is_model(name) or name.casefold() in map(str.casefold, unfinished_runs())


def free_name(wanted: str, taken: Callable[[str], bool] = is_taken) -> str:
    """`law`, else `law-2`; after `law-2` comes `law-3`."""
    first = re.sub(r"-\d+$", "", wanted)
    stem = (first if taken(first) else wanted)[:56]
    return next(name for name in chain([wanted], (f"{stem}-{number}" for number in count(2))) if not taken(name))


def is_model(name: str) -> bool:
    return name.casefold() in map(str.casefold, (*model_folders(), *DEFAULTS.values()))


def new_model_folder(name: str) -> Path:
    run_folder(name)
    if is_model(name):
        raise EsmenaError(f"there is already a model named {name!r}; choose another name")
    return user_models_folder() / name


@contextmanager
def holding(name: str) -> Iterator[None]:
    """Only one process at a time trains, imports or removes a model."""
    folder = run_folder(name)
    folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    lock = FileLock(folder.with_name(f".{name}.lock"))
    try:
        lock.acquire(timeout=1)
    except Timeout as error:
        raise EsmenaError(f"{name} is being trained by another process; pause it first") from error
    try:
        yield
    finally:
        lock.release()


def models_in_use() -> dict[str, str]:
    return DEFAULTS | load_settings().models


def assign_models(models: dict[str, str]) -> None:
    """Language → model name. Every running corrector follows at its next check."""

    def change(saved: Settings) -> Settings:
        chosen = {language: name for language, name in (saved.models | models).items() if name != DEFAULTS[language]}
        return msgspec.structs.replace(saved, models=chosen)

    change_settings(change)


def usable_bundle(name: str, languages: Sequence[str] = ()) -> tuple[Bundle, Sequence[str]]:
    """The intact bundle, and the languages to use it for: by default, all of its own."""
    if name not in model_folders():
        raise EsmenaError(f"there is no model named {name!r}; there are: {', '.join(model_folders())}")
    bundle = find_bundle(name)
    bundle.verify()
    if foreign := [language for language in languages if language not in bundle.manifest.languages]:
        raise EsmenaError(f"the model {name} corrects {', '.join(bundle.manifest.languages)}, not {foreign[0]}")
    return bundle, languages or bundle.manifest.languages


def remove_model(name: str) -> None:
    """With its training data and compiled copies. An unfinished run is removed by the same name."""
    if name in DEFAULTS.values():
        raise EsmenaError(f"{name} is bundled with Esmena and cannot be removed")
    run, model = run_folder(name), user_models_folder() / name
    if not run.exists() and not model.exists():
        raise EsmenaError(f"there is no model or unfinished run named {name!r}")
    with holding(name):
        assign_models({language: DEFAULTS[language] for language, used in models_in_use().items() if used == name})
        erase_run(name)
        if model.exists():
            _forget_compiled(model)
            hidden = model.with_name(f".{name}.removed")  # A half-deleted model must not be listed.
            shutil.rmtree(hidden, ignore_errors=True)
            model.rename(hidden)
            hidden.unlink() if hidden.is_symlink() else shutil.rmtree(hidden)


def erase_run(name: str) -> None:
    if (run := run_folder(name)).exists():
        with FileLock(run / WORKER_LOCK, timeout=_WORKER_SECONDS):  # A worker outlives its parent by a step.
            _forget_compiled(run / "model")
        shutil.rmtree(run)


def _cached(folder: Path) -> set[Path]:
    with suppress(EsmenaError):
        bundle = Bundle.open(folder)
        # Tries are named after their lexicon's checksum, and hold the learned words.
        tries = {cache_folder() / "lexicons" / f"{checksum[:20]}.trie" for checksum in bundle.checksums.values()}
        return {compiled_folder(bundle), *tries}
    return set()


def _forget_compiled(folder: Path) -> None:
    own = _cached(folder)
    shared = (_cached(other) for other in model_folders().values() if own and other != folder)
    for path in own.difference(*shared):
        if path.is_dir():
            shutil.rmtree(path, ignore_errors=True)  # Windows keeps the files that a running corrector has mapped.
        else:
            path.unlink(missing_ok=True)
