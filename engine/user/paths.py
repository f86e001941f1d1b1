"""Where a user's things live: under `ESMENA_HOME` if it is set, else in the system's usual folders."""

import os
from collections.abc import Callable
from pathlib import Path

import platformdirs


def _folder(name: str, usual: Callable[..., Path]) -> Path:
    home = os.environ.get("ESMENA_HOME")
    return Path(home).expanduser() / name if home else usual("esmena", appauthor=False)


def config_folder() -> Path:
    return _folder("config", platformdirs.user_config_path)


def data_folder() -> Path:
    return _folder("data", platformdirs.user_data_path)


def cache_folder() -> Path:
    return _folder("cache", platformdirs.user_cache_path)
