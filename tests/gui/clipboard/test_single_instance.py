import os
import subprocess
import sys
from pathlib import Path

import pytest

from esmena.engine.errors import EsmenaError
from esmena.gui.clipboard import channel
from esmena.gui.clipboard.single_instance import claim

LAUNCH = """
import os, sys
from PySide6.QtCore import QCoreApplication
from esmena.gui.clipboard.single_instance import claim
os._exit(10 if claim(QCoreApplication(), sys.argv[1:]) else 0)  # As a crash would, leaving the socket behind.
"""
unix = pytest.mark.skipif(sys.platform == "win32", reason="Windows uses named pipes")


@pytest.fixture
def instance(qapp):
    instance = claim(qapp)
    yield instance
    instance.close()
    instance.setParent(None)


def test_a_second_launch_hands_over_its_files(instance, qtbot, tmp_path):
    with qtbot.waitSignal(instance.open_requested, timeout=30_000) as request:
        second = subprocess.Popen([sys.executable, "-c", LAUNCH, "año 1.txt"], cwd=tmp_path)
    assert request.args == [[tmp_path / "año 1.txt"]]
    assert second.wait() == 0


def test_a_crashed_instance_does_not_block_the_next():
    assert subprocess.run([sys.executable, "-c", LAUNCH]).returncode == 10
    assert channel.ask(channel.WINDOW, "clip") is None
    assert subprocess.run([sys.executable, "-c", LAUNCH]).returncode == 10


@pytest.mark.parametrize("variable", ["ESMENA_HOME", "DISPLAY"])
def test_another_home_or_display_is_another_instance(instance, monkeypatch, tmp_path, variable):
    monkeypatch.setenv(variable, str(tmp_path))
    assert channel.ask(channel.WINDOW, "open", files=[]) is None


def test_an_instance_that_hangs_is_reported(instance, monkeypatch, qtbot):
    monkeypatch.setattr(channel, "ANSWER_SECONDS", 0.05)
    with pytest.raises(EsmenaError, match="does not answer"):
        channel.ask(channel.WINDOW, "open", files=[])
    with qtbot.assertNotEmitted(instance.open_requested, wait=20):
        pass


@unix
def test_only_the_user_can_connect(instance):
    socket = Path(channel.address(channel.WINDOW))
    assert socket.stat().st_mode & 0o077 == socket.parent.stat().st_mode & 0o077 == 0


@unix
def test_a_folder_that_others_can_open_is_refused(monkeypatch, tmp_path):
    monkeypatch.setattr(channel, "_LONGEST_FOLDER", 1000)
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))
    folder = tmp_path / f"esmena-{os.getuid()}"
    folder.mkdir()
    folder.chmod(0o755)
    with pytest.raises(EsmenaError, match="only you"):
        channel.address(channel.WINDOW)


def test_the_command_imports_neither_qt_nor_the_engine():
    script = "import sys, esmena.cli.main, esmena.cli.clip; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert not {"PySide6", "numpy", "regex", "msgspec"} & set(modules)
