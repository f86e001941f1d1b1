"""Reaching the keeper, and starting it when it is not running. Imports no Qt."""

import os
import sys
from collections.abc import Callable
from typing import Any

from esmena.engine.errors import EsmenaError
from esmena.gui.clipboard.channel import KEEPER, Answer, ask

ATTEMPTS = 3


def ask_keeper(command: str, on_notice: Callable[[str], None] = lambda _: None, **fields: Any) -> Answer:
    for _ in range(ATTEMPTS):  # A keeper may be just leaving, or two commands may start one each.
        if answer := ask(KEEPER, command, on_notice, **fields):
            return answer
        _start_keeper()
    raise EsmenaError("cannot reach the process that corrects the clipboard")


def _start_keeper() -> None:
    import subprocess

    if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))):
        raise EsmenaError("there is no clipboard here: neither DISPLAY nor WAYLAND_DISPLAY is set")
    keeper = subprocess.Popen(
        [sys.executable, "-P", "-m", "esmena.gui.clipboard.keeper"],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
    assert keeper.stdout
    with keeper.stdout:
        status = keeper.stdout.readline().decode(errors="replace").strip()
    if status != "ready":
        raise EsmenaError(f"cannot reach the clipboard: {status or f'exit status {keeper.wait()}'}")
