"""Starts the window."""

import gc
import os
import signal
import socket
from collections.abc import MutableMapping, Sequence
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QSocketNotifier, QTimer
from PySide6.QtWidgets import QApplication

from esmena.engine.errors import EsmenaError
from esmena.gui.clipboard.single_instance import claim
from esmena.gui.display import has_display
from esmena.gui.engine_client import EngineClient
from esmena.gui.preferences import Preferences
from esmena.gui.theme import icon
from esmena.gui.translation import install_translations
lazy from esmena.gui.clipboard.tray import install_tray
lazy from esmena.gui.window import Window


def prepare_environment(environment: MutableMapping[str, str]) -> None:
    if not has_display(environment):
        raise EsmenaError("there is no display to open the window on; `esmena fix` needs none")
    if environment.get("QT_IM_MODULE", "").startswith("fcitx"):
        # PySide6 has no fcitx plugin, but fcitx also speaks the protocol of ibus, through its portal.
        environment["QT_IM_MODULE"] = "ibus"
        environment.setdefault("IBUS_USE_PORTAL", "1")


def _exit_on_signals(app: QApplication) -> None:
    """Python handles a signal only when it next runs, so a socket wakes it without any polling."""
    sender, receiver = socket.socketpair()
    sender.setblocking(False)
    receiver.setblocking(False)

    def drain(kept_open: socket.socket = sender) -> None:
        with suppress(BlockingIOError):
            receiver.recv(1)

    signal.set_wakeup_fd(sender.fileno())
    notifier = QSocketNotifier(receiver.fileno(), QSocketNotifier.Type.Read, app)
    notifier.activated.connect(lambda: drain())
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda number, _: app.exit(128 + number))


def run(files: Sequence[Path]) -> int:
    prepare_environment(os.environ)
    app = QApplication(["esmena"])
    app.setApplicationName("Esmena")
    app.setDesktopFileName("esmena")
    if (instance := claim(app, files)) is None:
        return 0
    app.setWindowIcon(icon("esmena"))
    preferences, client = Preferences(app), EngineClient(app)
    install_translations(app, preferences.saved.interface_language)
    window = Window(client, preferences)
    instance.open_requested.connect(window.bring_forward)
    window.show()

    def finish_starting() -> None:
        window.start(files)
        window.menus.tools.addActions(install_tray(app, client, window).actions)
        gc.freeze()  # A full collection over Qt's wrappers would be felt as a pause in typing.

    QTimer.singleShot(0, finish_starting)
    _exit_on_signals(app)
    try:
        return app.exec()
    finally:
        window.keep_drafts()
        window.installer.cancel()
        client.close()
