import hashlib
import json
import os
import shutil
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from esmena.engine import Corrector
from esmena.engine.errors import EsmenaError
from esmena.engine.models import install as installing
from esmena.engine.models.backbones import fetch_backbone, local_backbone
from esmena.engine.models.bundle import Backbone, Bundle, Manifest, write_manifest
from esmena.engine.models.install import NotInstalled, compiled_folder, install, is_installed
from esmena.engine.models.store import SHIPPED


@pytest.fixture
def empty_cache(home):
    (home / "cache").unlink()
    return home / "cache"


@pytest.fixture
def bundle(tmp_path, empty_cache):
    (tmp_path / "weights.safetensors").write_bytes(b"not weights")
    write_manifest(tmp_path, Manifest(architecture="latin", languages=("es",), backbone=None))
    return Bundle.open(tmp_path)


@pytest.fixture
def compiler(monkeypatch):
    """Stands in for the child that compiles; `fail` interrupts it halfway."""

    def run(command, **options):
        run.calls += 1
        Path(command[-1], "model.bin").write_bytes(b"whole")
        if run.fail:
            raise KeyboardInterrupt
        return subprocess.CompletedProcess(command, 0)

    run.calls, run.fail = 0, False
    monkeypatch.setattr(installing.subprocess, "run", run)
    return run


def esmena(*arguments, **environment):
    command = [sys.executable, "-m", "esmena.cli", *map(str, arguments)]
    return subprocess.run(command, input="el camion", env=os.environ | environment, capture_output=True, text=True)


def test_an_interrupted_install_leaves_nothing(bundle, compiler, empty_cache):
    compiler.fail = True
    with pytest.raises(KeyboardInterrupt):
        install(bundle)
    assert not is_installed(bundle)
    assert not list(empty_cache.rglob("model.bin"))


def test_concurrent_installs_compile_once(bundle, compiler):
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(install, [bundle] * 4)) == {compiled_folder(bundle)}
    assert compiler.calls == 1


def test_a_cut_compiled_file_is_compiled_again(bundle, compiler):
    (install(bundle) / "model.bin").write_bytes(b"wh")
    assert (install(bundle) / "model.bin").read_bytes() == b"whole"


def test_copies_made_by_an_older_compiler_give_their_room_back(bundle, compiler, empty_cache):
    outdated, other = (empty_cache / "compiled" / f"abc-{x}" for x in (installing.COMPILER - 1, installing.COMPILER))
    for folder in (outdated, other):
        folder.mkdir(parents=True)
    install(bundle)
    assert other.exists() and not outdated.exists()


def test_weights_that_cannot_compile_name_the_model(bundle):
    with pytest.raises(EsmenaError, match="could not compile the model in"):
        install(bundle)
    assert not compiled_folder(bundle).exists()


def test_a_newer_format_is_refused(tmp_path):
    (tmp_path / "manifest.json").write_text(json.dumps({"format": 99}))
    with pytest.raises(EsmenaError, match="needs a newer Esmena"):
        Bundle.open(tmp_path)


def test_a_backbone_comes_from_a_folder_only_if_its_checksums_match(tmp_path, empty_cache):
    backbone = Backbone("test/tiny", "abc", 1, {"config.json": hashlib.sha256(b"{}").hexdigest()})
    (tmp_path / "config.json").write_text("{ }")
    with pytest.raises(EsmenaError, match="holds no copy of test/tiny"):
        fetch_backbone(backbone, print, tmp_path)
    (tmp_path / "config.json").write_text("{}")
    assert fetch_backbone(backbone, print, tmp_path) == local_backbone(backbone)


def test_without_leave_to_download_the_caller_is_told_the_size(empty_cache, monkeypatch):
    monkeypatch.setattr(installing, "local_backbone", lambda backbone: None)
    with pytest.raises(NotInstalled) as caught:
        Corrector(download=False).fix("el camion", "es")
    assert (caught.value.name, caught.value.megabytes) == ("latin", 1121)


def test_a_damaged_model_is_one_line_and_exit_2(tmp_path):
    shutil.copytree(SHIPPED / "latin", tmp_path / "broken")
    (tmp_path / "broken/weights.safetensors").write_bytes(b"cut")
    result = esmena("fix", "--model", tmp_path / "broken")
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert "is damaged: weights.safetensors" in result.stderr


def test_no_network_on_first_use_names_the_cause(empty_cache, tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HUB_ETAG_TIMEOUT", "1500000000")
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        hub = f"http://127.0.0.1:{unanswered.getsockname()[1]}"
        result = esmena("fix", HF_ENDPOINT=hub, HF_HUB_CACHE=str(tmp_path), NO_PROXY="127.0.0.1")
    notice, error = result.stderr.splitlines()
    assert (result.returncode, result.stdout) == (2, "")
    assert "1,121 MB" in notice
    assert "could not download FacebookAI/xlm-roberta-base" in error and "too large" not in error


def test_list_shows_the_state(corrector):
    assert ["latin", "es", "ca", "en", "bundled", "installed"] in [
        x.split()[:6] for x in esmena("models", "list").stdout.splitlines()
    ]
