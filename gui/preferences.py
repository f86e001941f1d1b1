"""The saved settings as the window sees them, whoever changes them."""

from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Any

import msgspec
from PySide6.QtCore import QFileSystemWatcher, QObject, Signal

from esmena.engine.errors import EsmenaError
from esmena.engine.user.paths import config_folder
from esmena.engine.user.settings import Settings, load_settings, take_notices, update_options, update_settings

ZOOM_STEPS = range(-5, 16)


class WindowState(msgspec.Struct, frozen=True):
    geometry: str = ""
    panel_width: Annotated[int, msgspec.Meta(ge=0, le=4000)] = 340
    zoom: Annotated[int, msgspec.Meta(ge=ZOOM_STEPS[0], le=ZOOM_STEPS[-1])] = 0
    recent: tuple[str, ...] = ()
    welcomed: bool = False
    stay_in_tray: bool = False


class Preferences(QObject):
    changed = Signal()
    checking_changed = Signal()
    """The same text would now get other suggestions."""
    problem = Signal(str)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.saved = Settings()
        self._watcher = QFileSystemWatcher(self)
        self._watcher.directoryChanged.connect(self.refresh)
        with suppress(EsmenaError, OSError):  # The first `refresh` reports it, when there is a window to say so.
            config_folder().mkdir(parents=True, exist_ok=True)
            self._watcher.addPath(str(config_folder()))
            self.saved = load_settings()
        self._checking = self._checking_state()

    @property
    def window(self) -> WindowState:
        try:
            return msgspec.convert(self.saved.window, WindowState)
        except msgspec.ValidationError:
            return WindowState()

    def change(self, **changes: Any) -> None:
        self.attempt(lambda: update_settings(**changes))

    def change_options(self, **changes: Any) -> None:
        self.attempt(lambda: update_options(**changes))

    def remember(self, **changes: Any) -> None:
        self.change(window=msgspec.to_builtins(self.window) | changes)

    def attempt(self, action: Callable[[], object]) -> bool:
        try:
            action()
        except EsmenaError as error:
            self.problem.emit(str(error))
            return False
        finally:
            self.refresh()
        return True

    def refresh(self) -> None:
        try:
            self.saved = load_settings()
            for notice in take_notices():
                message = self.tr("{file} was damaged, so Esmena started without it. It is kept as {copy}.")
                self.problem.emit(message.format(file=notice.damaged.name, copy=notice.kept_as))
        except (EsmenaError, OSError) as error:
            self.problem.emit(str(error))
        self.changed.emit()
        if (state := self._checking_state()) != self._checking:
            self._checking = state
            self.checking_changed.emit()

    def _checking_state(self) -> object:
        dictionary = None
        with suppress(OSError):
            status = (config_folder() / "dictionary.json").stat()
            dictionary = (status.st_ino, status.st_mtime_ns, status.st_size)
        return self.saved.options, self.saved.language, self.saved.models, dictionary
