"""Reaching the keeper, and starting it when it is not running. Imports no Qt."""

import os
import sys
from collections.abc import Callable
from contextlib import closing
from typing import Any
lazy import subprocess

from esmena.engine.errors import EsmenaError
from esmena.gui.clipboard.channel import KEEPER, Answer, ask
from esmena.gui.display import has_display
lazy from esmena.gui.clipboard.content import Content

ATTEMPTS = 3


def ask_keeper(command: str, on_notice: Callable[[str], None] = lambda _: None, **fields: Any) -> Answer:
    for _ in range(ATTEMPTS):  # A keeper may be just leaving, or two commands may start one each.
        if answer := ask(KEEPER, command, on_notice, **fields):
            return answer
        _start_keeper()
    raise EsmenaError("cannot reach the process that corrects the clipboard")


def hand_over(content: Content) -> None:
    """Lets an X11 clipboard outlive this process, unless something else is copied while the keeper starts."""
    from Xlib.display import Display

    # Qt would learn of a new owner only from its event loop, which is unsafe to spin while quitting.
    with closing(Display()) as display:
        selection = display.intern_atom("CLIPBOARD")
        ours = display.get_selection_owner(selection)
        ask_keeper("wake")
        if display.get_selection_owner(selection) == ours:
            others = {name: data.hex() for name, data in content.others.items()}
            ask_keeper("hold", text=content.text, html=content.html, others=others)


def _start_keeper() -> None:
    if not has_display(os.environ):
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
