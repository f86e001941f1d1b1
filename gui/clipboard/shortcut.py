"""A key combination that works in every application, where the system lets a program claim one.

The combination is registered with the system, so Esmena sees no other key and simulates none.
"""

import os
import shlex
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeySequence

from esmena.engine.errors import EsmenaError

Modifier = Qt.KeyboardModifier
_FUNCTION_KEYS = range(Qt.Key.Key_F1.value, Qt.Key.Key_F24.value + 1)


class Grab(Protocol):
    def release(self) -> None: ...


class GlobalShortcut(QObject):
    pressed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._grab: Grab | None = None

    @property
    def active(self) -> bool:
        return self._grab is not None

    def bind(self, keys: str) -> None:
        """Replaces the present combination; empty for none. Raises `EsmenaError` to say why it cannot."""
        if self._grab:
            self._grab.release()
            self._grab = None
        if not keys:
            return
        grab = _system_grab()
        if grab is None:
            raise EsmenaError(self.tr("This desktop does not let Esmena claim a shortcut."))
        combination = QKeySequence(keys)[0]  # type: ignore[index]
        key, modifiers = int(combination.key()), combination.keyboardModifiers()
        name = f"F{_FUNCTION_KEYS.index(key) + 1}" if key in _FUNCTION_KEYS else chr(key) if key < 128 else ""
        held = modifiers & (Modifier.ControlModifier | Modifier.AltModifier | Modifier.MetaModifier)
        if not (key in _FUNCTION_KEYS or (held and (name.isalnum() or name == " "))):
            raise EsmenaError(
                self.tr("Use a function key, or Ctrl, Alt or Meta with a letter, a digit or the space bar.")
            )
        try:
            self._grab = grab(name, modifiers, self.pressed.emit)
        except OSError as error:
            raise EsmenaError(
                self.tr("{keys} is not available: another program may be using it.").format(keys=keys)
            ) from error


def _system_grab() -> Callable[[str, Modifier, Callable[[], None]], Grab] | None:
    if sys.platform == "win32":
        from esmena.gui.clipboard.shortcut_windows import WindowsGrab

        return WindowsGrab
    # Under Wayland, an X11 grab would work only while an X11 window has the focus.
    if QGuiApplication.platformName() == "xcb" and not os.environ.get("WAYLAND_DISPLAY"):
        from esmena.gui.clipboard.shortcut_x11 import X11Grab

        return X11Grab
    return None


def command_to_bind() -> str:
    """With full paths, since a desktop's shortcuts run outside any virtual environment."""
    script = Path(sys.executable).with_name("esmena")
    words = [str(script), "clip"] if script.is_file() else [sys.executable, "-P", "-m", "esmena.cli", "clip"]
    if sys.platform == "win32":
        return subprocess.list2cmdline(words)
    if home := os.environ.get("ESMENA_HOME"):
        words[:0] = ["env", f"ESMENA_HOME={Path(home).expanduser().absolute()}"]
    return shlex.join(words)
