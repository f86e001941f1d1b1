"""Runs an `esmena` command in a child process, so that neither its work nor its crash reaches the window."""

import json
import sys
from collections.abc import Sequence

from PySide6.QtCore import QObject, QProcess, Signal

from esmena.gui.niceness import TRAINING, lower_priority

_INTERRUPTED = 130
_LAST_WORDS = 4000


class Command(QObject):
    """Each `start` ends in exactly one of `succeeded`, `paused` and `failed`, unless it is abandoned."""

    reported = Signal(object)
    succeeded = Signal()
    paused = Signal()
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._process: QProcess | None = None
        self._errors = b""
        self._pausing = False

    @property
    def running(self) -> bool:
        return self._process is not None

    def process_id(self) -> int:
        return self._process.processId() if self._process else 0

    def start(self, arguments: Sequence[str]) -> None:
        self.abandon()
        self._process = process = QProcess(self)
        self._errors, self._pausing = b"", False
        process.readyReadStandardOutput.connect(self._read)
        process.readyReadStandardError.connect(self._read)
        process.finished.connect(self._ended)
        process.errorOccurred.connect(self._broke)
        process.start(sys.executable, ["-P", "-X", "utf8", "-m", "esmena.cli", *arguments])
        lower_priority(process, TRAINING)

    def pause(self) -> None:
        """For `train --while-input-open`."""
        if self._process:
            self._pausing = True
            self._process.closeWriteChannel()

    def abandon(self) -> None:
        """A training worker outlives this by a step, and saves its checkpoint."""
        if process := self._process:
            self._process = None
            process.blockSignals(True)
            process.kill()
            process.waitForFinished(2000)
            process.deleteLater()

    def _read(self) -> None:
        if self._process:
            self._errors = (self._errors + self._process.readAllStandardError().data())[-_LAST_WORDS:]
        while self._process and self._process.canReadLine():
            line = bytes(self._process.readLine().data())
            if line.startswith(b'{"event"'):
                self.reported.emit(json.loads(line))

    def _broke(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart:
            self._ended(1, QProcess.ExitStatus.CrashExit)

    def _ended(self, code: int, status: QProcess.ExitStatus) -> None:
        self._read()
        self.abandon()
        crashed = status == QProcess.ExitStatus.CrashExit
        lines = self._errors.decode(errors="replace").strip().splitlines()
        if code == 0 and not crashed:
            self.succeeded.emit()
        elif self._pausing and (crashed or code == _INTERRUPTED):
            self.paused.emit()
        elif crashed or not lines:
            self.failed.emit(self.tr("The process stopped unexpectedly."))
        else:
            self.failed.emit(lines[-1].removeprefix("esmena: "))
