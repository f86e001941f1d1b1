"""The command and the tray on a real X server, with xclip as the other application, and on Weston inside it."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest

from esmena.engine.user.dictionary import add_replacement
from esmena.engine.user.settings import update_settings
from esmena.gui.clipboard.channel import KEEPER, WINDOW, ask

pytestmark = pytest.mark.skipif(not all(map(shutil.which, ("Xvfb", "xclip"))), reason="needs Xvfb and xclip")
XCLIP = ["xclip", "-selection", "clipboard"]


@pytest.fixture(autouse=True)
def display(monkeypatch):
    """Ending the server also ends every xclip and keeper that a test left."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "800x600x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        monkeypatch.setenv("DISPLAY", f":{server.stdout.readline().strip()}")
        monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
        monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
        yield
        server.terminate()


@pytest.fixture
def start_tray(display):
    trays = []

    def start(*arguments, expect="shortcut"):
        command = [sys.executable, Path(__file__).with_name("scripted.py"), *arguments]
        trays.append(subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1))
        assert trays[-1].stdout.readline().strip() == expect
        return trays[-1]

    yield start
    for tray in trays:
        with tray:
            tray.kill()


def copy(data, target="UTF8_STRING"):
    data = data.encode() if isinstance(data, str) else data
    before = paste(target)
    subprocess.run([*XCLIP, "-t", target], input=data, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
    assert any(paste(target) != before for _ in range(100))  # xclip takes the clipboard after it has forked.


def paste(target="UTF8_STRING"):
    return subprocess.run([*XCLIP, "-o", "-t", target], capture_output=True, timeout=30).stdout


def clip(*arguments):
    command = [sys.executable, "-m", "esmena.cli", "clip", *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=120)


def test_cold_with_the_real_models_the_result_outlives_the_command(corrector):
    update_settings(language="es")
    add_replacement("vila de cans", "Viladecans")
    copy(original := "el camion llegó ayer a vila de cans\r\n")
    done = clip()
    assert (done.returncode, done.stdout) == (0, ""), done.stderr
    assert "camión llegó ayer a Viladecans" in paste().decode() and paste().endswith(b"\r\n")
    assert clip("--restore").returncode == 0
    assert paste().decode() == original

    copy('<p>el <b class="camion">camion</b> llegó ayer</p>', "text/html")
    assert clip().returncode == 0
    assert '<b class="camion">camión</b>' in paste("text/html").decode()


def test_a_running_esmena_answers_and_its_result_survives_quitting(start_tray):
    tray = start_tray()
    copy("hola que tal")
    assert clip().stderr == "Clipboard corrected. Changes: 2\n"
    print("quit", file=tray.stdin)
    assert tray.wait(timeout=60) == 0
    assert paste().decode() == "Hola qué tal"


def test_the_real_window_answers_and_hands_over_when_terminated(corrector):
    update_settings(language="es")
    window = subprocess.Popen([sys.executable, "-m", "esmena.cli"])
    try:
        eventually(lambda: ask(WINDOW, "open", files=[]))
        copy("el camion llegó ayer")
        eventually(lambda: ask(WINDOW, "clip"))
        window.terminate()
        window.wait(timeout=60)
    finally:
        window.kill()
    assert "camión" in paste().decode()


def test_a_keeper_that_has_cooled_stays_only_until_the_next_copy():
    script = """
from esmena.gui.clipboard import keeper
hold = keeper.Keeper._hold
keeper.Keeper._hold = lambda self, caller: (hold(self, caller), self.warmth.start(0))
keeper.main()
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as keeper:
        try:
            assert keeper.stdout.readline() == b"ready\n"
            assert ask(KEEPER, "hold", text="camión", html=None, others={}).ok
            assert paste().decode() == "camión" and ask(KEEPER, "wake").ok
            copy("otra cosa")
            assert keeper.wait(timeout=30) == 0
        finally:
            keeper.kill()


def test_a_newer_copy_survives(start_tray):
    tray = start_tray("paused")
    copy("hola que tal")
    with subprocess.Popen([sys.executable, "-m", "esmena.cli", "clip"], stderr=subprocess.PIPE, text=True) as command:
        assert tray.stdout.readline() == "asked\n"
        copy("otra cosa")
        print("answer", file=tray.stdin)
        assert "something else" in command.stderr.read()
    assert paste() == b"otra cosa"


def test_what_cannot_be_corrected_keeps_its_bytes(start_tray):
    start_tray()
    for data, target, status in [
        (b"\x89PNG camion", "image/png", 0),
        ("año camion".encode("cp1252"), "UTF8_STRING", 2),
    ]:
        copy(data, target)
        done = clip()
        assert (done.returncode, paste(target)) == (status, data) and "left alone" in done.stderr


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_html_in_another_encoding_comes_back_as_utf_8(start_tray, encoding):
    start_tray()
    head = '<meta charset="windows-1252">' if encoding == "cp1252" else ""
    copy(f"{head}<p>año <i>camion</i></p>".encode(encoding), "text/html")
    assert clip().returncode == 0
    assert paste("text/html").decode() == head.replace("windows-1252", "utf-8") + "<p>año <i>camión</i></p>"


@pytest.mark.skipif(not shutil.which("xdotool"), reason="needs xdotool")
def test_the_shortcut_works_with_num_lock_on_and_a_taken_one_is_noticed(start_tray, monkeypatch, tmp_path):
    tray = start_tray()
    copy("el camion")
    subprocess.run(["xdotool", "key", "Num_Lock", "ctrl+alt+shift+c"], check=True)
    assert tray.stdout.readline() == "finished\n"
    assert paste().decode() == "el camión"
    monkeypatch.setenv("ESMENA_HOME", str(tmp_path))
    start_tray(expect="no shortcut")


def test_without_a_display_the_command_says_so(monkeypatch):
    assert "no correction to undo" in clip("--restore").stderr
    monkeypatch.setitem(os.environ, "DISPLAY", "")
    done = clip()
    assert done.returncode == 2 and "display" in done.stderr and done.stderr.count("\n") == 1
    monkeypatch.delenv("QT_QPA_PLATFORM")
    assert "DISPLAY" in clip().stderr


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.fixture
def wayland(display, monkeypatch):
    if not all(map(shutil.which, ("weston", "wl-copy", "xdotool"))):
        pytest.skip("needs weston, wl-clipboard and xdotool")
    with tempfile.TemporaryDirectory() as runtime:
        monkeypatch.setenv("XDG_RUNTIME_DIR", runtime)
        command = ["weston", "--backend=x11-backend.so", "--use-pixman", "--no-config", "--socket=test"]
        with subprocess.Popen(command, stderr=subprocess.DEVNULL) as compositor:
            try:
                eventually(Path(runtime, "test").exists)
                monkeypatch.setenv("WAYLAND_DISPLAY", "test")
                monkeypatch.setenv("QT_QPA_PLATFORM", "wayland")
                yield
            finally:
                compositor.terminate()


def test_on_wayland_a_write_works_or_asks_for_a_key_and_never_pretends(wayland, start_tray):
    def pasted():
        return subprocess.run(["wl-paste", "-n"], capture_output=True, text=True, timeout=30).stdout

    tray = start_tray(expect="no shortcut")
    for text in ("el camion", "otro camion"):
        subprocess.run(["wl-copy", text], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, timeout=30, check=True)
        done = clip()
        assert tray.stdout.readline() == "finished\n"
        if done.returncode:
            assert "a click or a key" in done.stderr
            subprocess.run(["xdotool", "key", "Return"], check=True)
            assert tray.stdout.readline() == "finished\n"
        assert pasted() == text.replace("camion", "camión")
