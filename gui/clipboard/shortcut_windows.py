"""A global shortcut on Windows, through `RegisterHotKey`."""

import ctypes
import sys
from collections.abc import Callable
from ctypes import wintypes
from typing import Any

from PySide6.QtCore import QAbstractNativeEventFilter, QCoreApplication, Qt

assert sys.platform == "win32"

_IDENTIFIER, _WM_HOTKEY, _MOD_NOREPEAT, _VK_F1 = 1, 0x0312, 0x4000, 0x70
_FLAGS = {
    Qt.KeyboardModifier.AltModifier: 1,
    Qt.KeyboardModifier.ControlModifier: 2,
    Qt.KeyboardModifier.ShiftModifier: 4,
    Qt.KeyboardModifier.MetaModifier: 8,
}


class WindowsGrab(QAbstractNativeEventFilter):
    def __init__(self, key: str, modifiers: Qt.KeyboardModifier, on_press: Callable[[], None]) -> None:
        super().__init__()
        self._on_press = on_press
        code = ord(key) if len(key) == 1 else _VK_F1 + int(key[1:]) - 1
        flags = sum(flag for modifier, flag in _FLAGS.items() if modifiers & modifier)
        if not ctypes.windll.user32.RegisterHotKey(None, _IDENTIFIER, flags | _MOD_NOREPEAT, code):
            raise ctypes.WinError()
        QCoreApplication.instance().installNativeEventFilter(self)

    def release(self) -> None:
        QCoreApplication.instance().removeNativeEventFilter(self)
        ctypes.windll.user32.UnregisterHotKey(None, _IDENTIFIER)

    def nativeEventFilter(self, _kind: Any, pointer: Any) -> tuple[bool, int]:
        message = wintypes.MSG.from_address(int(pointer))
        ours = message.message == _WM_HOTKEY and message.wParam == _IDENTIFIER
        if ours:
            self._on_press()
        return ours, 0
