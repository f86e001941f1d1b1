"""Installs a model in a child process, without blocking the event loop."""

import json
import sys
from contextlib import suppress

from PySide6.QtCore import QObject, QProcess, Signal


class InstallProcess(QObject):
    command = ("-P", "-m", "esmena.cli", "models", "install", "--json")
    progressed = Signal(str, object)
    succeeded = Signal()
    failed = Signal(str)

    def __init__(self, name: str, parent: QObject) -> None:
        super().__init__(parent)
        self._name = name
        self._process = QProcess(self)
        self._process.readyReadStandardOutput.connect(self._read)
        self._process.finished.connect(self._ended)
        self._process.errorOccurred.connect(self._broke)

    def start(self) -> None:
        self._process.start(sys.executable, [*self.command, self._name])

    def cancel(self) -> None:
        """An interrupted install leaves nothing half made."""
        self.blockSignals(True)
        self._process.kill()
        self._process.waitForFinished(2000)

    def _read(self) -> None:
        while self._process.canReadLine():
            with suppress(ValueError):  # A library may print too.
                event = json.loads(bytes(self._process.readLine().data()))
                self.progressed.emit(event.get("message", ""), event.get("fraction"))

    def _broke(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart:
            self.failed.emit(self._process.errorString())

    def _ended(self, code: int, status: QProcess.ExitStatus) -> None:
        if code == 0 and status == QProcess.ExitStatus.NormalExit:
            self.succeeded.emit()
        else:
            lines = bytes(self._process.readAllStandardError().data()).decode(errors="replace").strip().splitlines()
            self.failed.emit(lines[-1].removeprefix("esmena: ") if lines else self._process.errorString())
        self.deleteLater()
