"""A global shortcut on X11: a key grab on a connection of its own."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QSocketNotifier, Qt
from Xlib import XK, X, display, error

_MASKS = {
    Qt.KeyboardModifier.ShiftModifier: X.ShiftMask,
    Qt.KeyboardModifier.ControlModifier: X.ControlMask,
    Qt.KeyboardModifier.AltModifier: X.Mod1Mask,
    Qt.KeyboardModifier.MetaModifier: X.Mod4Mask,
}
_LOCKS = (0, X.LockMask, X.Mod2Mask, X.LockMask | X.Mod2Mask)  # Caps Lock and Num Lock count as modifiers.


class X11Grab:
    def __init__(self, key: str, modifiers: Qt.KeyboardModifier, on_press: Callable[[], None]) -> None:
        try:
            self._display = display.Display()
        except error.DisplayError as problem:
            raise OSError(problem) from problem
        self._on_press = on_press
        code = self._display.keysym_to_keycode(ord(key.lower()) if len(key) == 1 else XK.string_to_keysym(key))
        mask = sum(mask for modifier, mask in _MASKS.items() if modifiers & modifier)
        refusal = error.CatchError()
        for locks in _LOCKS if code else ():  # Key code 0 would grab every key.
            self._display.screen().root.grab_key(code, mask | locks, False, X.GrabModeAsync, X.GrabModeAsync, refusal)
        self._display.sync()
        if not code or refusal.get_error():
            self._display.close()
            raise OSError(f"cannot grab {key}")
        self._notifier = QSocketNotifier(self._display.fileno(), QSocketNotifier.Type.Read)
        self._notifier.activated.connect(self._read)

    def release(self) -> None:
        self._notifier.setEnabled(False)
        with suppress(error.ConnectionClosedError):
            self._display.screen().root.ungrab_key(X.AnyKey, X.AnyModifier)
            self._display.sync()  # So that the same keys can be grabbed again at once.
            self._display.close()

    def _read(self) -> None:
        try:
            while self._display.pending_events():
                if self._display.next_event().type == X.KeyPress:
                    self._on_press()
        except error.ConnectionClosedError:
            self._notifier.setEnabled(False)
