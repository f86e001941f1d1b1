"""What `esmena clip` starts when no window is running.

On X11 and Wayland a clipboard lives in the process that filled it, so this one stays until something else is copied.
Its first line of output is `ready`, or why it could not start.
"""

import os
import sys

from PySide6.QtCore import QObject, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from esmena.engine.errors import EsmenaError
from esmena.engine.user.settings import load_settings
from esmena.gui.clipboard.channel import KEEPER
from esmena.gui.clipboard.content import Content
from esmena.gui.clipboard.fixer import ClipboardFixer
from esmena.gui.clipboard.single_instance import Caller, SingleInstance
from esmena.gui.engine_client import EngineClient
from esmena.gui.theme import Theme
from esmena.gui.translation import install_translations

WARM_MS = 5 * 60_000


class Keeper(QObject):
    def __init__(self, app: QApplication, instance: SingleInstance) -> None:
        super().__init__(app)
        self._app = app
        self._client = EngineClient(self)
        self.fixer = ClipboardFixer(self._client, self)
        self.fixer.serve(instance)
        instance.commands["wake"] = lambda caller: caller.answer(True)
        instance.commands["hold"] = lambda caller: QTimer.singleShot(0, self, lambda: self._hold(caller))
        self.warmth = QTimer(self, singleShot=True, interval=WARM_MS)
        self.warmth.timeout.connect(self._cool)
        self.warmth.start()
        self.fixer.finished.connect(lambda *_: self.warmth.start())
        app.clipboard().dataChanged.connect(self._leave_if_unneeded)
        app.aboutToQuit.connect(instance.close)
        app.aboutToQuit.connect(self._client.close)

    def _hold(self, caller: Caller) -> None:
        others = {name: bytes.fromhex(data) for name, data in caller.fields["others"].items()}
        try:
            self.fixer.clipboard.write(Content(caller.fields["text"], caller.fields["html"], others))
        except EsmenaError as error:
            caller.answer(False, str(error))
        else:
            caller.answer(True)

    def _cool(self) -> None:
        if not self.fixer.busy:
            self._client.restart()  # Frees the models' memory: a new process starts only with the next request.
            self._leave_if_unneeded()

    def _leave_if_unneeded(self) -> None:
        if not (self.warmth.isActive() or self.fixer.busy or self.fixer.clipboard.held):
            self._app.quit()


def _report(status: str) -> None:
    print(status.splitlines()[0], flush=True)
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _start_application() -> QApplication:
    warnings = []

    def note(kind: QtMsgType, _context: object, message: str) -> None:
        warnings.append(message)
        if kind == QtMsgType.QtFatalMsg:  # Qt is about to abort, and its first warning names the cause.
            _report(warnings[0])
            os._exit(2)

    qInstallMessageHandler(note)
    app = QApplication(["esmena"])
    qInstallMessageHandler(None)
    app.setQuitOnLastWindowClosed(False)
    return app


def main() -> int:
    try:
        app = _start_application()
        instance = SingleInstance(app, KEEPER)
        first = instance.listen()
        if first:
            settings = load_settings()
            install_translations(app, settings.interface_language)
            Theme(settings.theme, app)
            Keeper(app, instance)
    except (EsmenaError, OSError) as error:
        _report(str(error))
        return 2
    _report("ready")
    return app.exec() if first else 0


if __name__ == "__main__":
    sys.exit(main())
