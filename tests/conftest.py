import os
import subprocess
import sys

import pytest

from esmena.engine.user.paths import cache_folder

os.environ["QT_QPA_PLATFORM"] = "offscreen"
# Backbones and compiled models are too large to fetch and build for each run.
SHARED_CACHE = cache_folder()


def make_home(folder):
    SHARED_CACHE.mkdir(parents=True, exist_ok=True)
    (folder / "cache").symlink_to(SHARED_CACHE, target_is_directory=True)
    return folder


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """A fresh ESMENA_HOME that shares only the cache."""
    folder = make_home(tmp_path_factory.mktemp("home"))
    monkeypatch.setenv("ESMENA_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def corrector(tmp_path_factory):
    """The shipped models, installed."""
    from esmena.engine import Corrector

    environment = os.environ | {"ESMENA_HOME": str(make_home(tmp_path_factory.mktemp("install")))}
    subprocess.run([sys.executable, "-m", "esmena.cli", "models", "install"], env=environment, check=True)
    return Corrector()
