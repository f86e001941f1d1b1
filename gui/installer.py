"""The first-run screen: asks before downloading a model, then shows the install's progress."""

import json
import sys

from PySide6.QtCore import QLocale, QProcess, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QProgressBar, QVBoxLayout

from esmena.gui.engine_wire import Failure
from esmena.gui.theme import icon
from esmena.gui.widgets import announce, button, label


class Installer(QFrame):
    """Lies above the tabs, so that the editor can be used meanwhile."""

    installed = Signal()
    command = ("-P", "-m", "esmena.cli", "models", "install", "--json")

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("welcome")
        self._wanted: Failure | None = None
        self._tried: set[str | None] = set()
        self._process = QProcess(self)
        self._process.readyReadStandardOutput.connect(self._read)
        self._process.finished.connect(self._finished)
        self._process.errorOccurred.connect(self._broke)
        self.title, self.message = label(style="heading"), label(wrap=True)
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName(self.tr("Progress"))
        self.start_button = button("", self.start, "primary")
        self.later_button = button("", self.cancel)
        logo, words, layout = QLabel(), QVBoxLayout(), QHBoxLayout(self)
        logo.setPixmap(icon("esmena").pixmap(52))
        words.setSpacing(5)
        for widget in (self.title, self.message, self.progress):
            words.addWidget(widget)
        layout.setContentsMargins(22, 16, 22, 16)
        layout.setSpacing(14)
        layout.addWidget(logo)
        layout.addLayout(words, 1)
        layout.addWidget(self.start_button)
        layout.addWidget(self.later_button)
        self.setFocusProxy(self.later_button)
        self.hide()

    @property
    def running(self) -> bool:
        return self._process.state() != QProcess.ProcessState.NotRunning

    def offer(self, failure: Failure, *, again: bool = False) -> None:
        """Asks once for each model, unless the user brings it up `again`."""
        if self.running or (not again and (failure.missing_model in self._tried or not self.isHidden())):
            return
        self._wanted = failure
        self._tried.add(failure.missing_model)
        if failure.megabytes:
            digits = int(failure.megabytes >= 1000)
            size = QLocale().formattedDataSize(
                failure.megabytes * 10**6, digits, QLocale.DataSizeFormat.DataSizeSIFormat
            )
            message = self.tr(
                "It is downloaded once from Hugging Face ({}). After that Esmena works offline, "
                "and your text never leaves this computer."
            )
            self._ask(message.format(size), self.tr("&Download"))
        else:
            self.start()
        self.title.setText(
            {
                "latin": self.tr("Esmena needs its model for Spanish, Catalan and English"),
                "chinese": self.tr("Esmena needs its model for Chinese"),
            }.get(failure.missing_model or "", self.tr("Esmena needs the model {}").format(failure.missing_model))
        )

    def start(self) -> None:
        assert self._wanted and self._wanted.missing_model
        self.message.setText(self.tr("Preparing the model. You can write meanwhile."))
        self.progress.setRange(0, 0)
        self.progress.show()
        self.start_button.hide()
        self.later_button.setText(self.tr("Cancel"))
        self.show()
        self._process.start(sys.executable, [*self.command, self._wanted.missing_model])

    def cancel(self) -> None:
        """An interrupted install leaves nothing half made."""
        self._process.kill()
        self._process.waitForFinished(2000)
        self.hide()

    def _ask(self, message: str, go: str) -> None:
        self.message.setText(message)
        self.progress.hide()
        self.start_button.setText(go)
        self.start_button.show()
        self.later_button.setText(self.tr("Not now"))
        self.show()
        announce(self, message)

    def _read(self) -> None:
        while self._process.canReadLine():
            try:
                event = json.loads(bytes(self._process.readLine().data()))
            except ValueError:
                continue
            fraction = event.get("fraction")
            self.progress.setRange(0, 0 if fraction is None else 1000)
            self.progress.setValue(round(1000 * (fraction or 0)))
            self.progress.setAccessibleDescription(event.get("message", ""))

    def _broke(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart:
            self._finished(1, QProcess.ExitStatus.CrashExit)

    def _finished(self, code: int, status: QProcess.ExitStatus) -> None:
        if code == 0 and status == QProcess.ExitStatus.NormalExit:
            self.hide()
            self.installed.emit()
            return
        lines = bytes(self._process.readAllStandardError().data()).decode(errors="replace").strip().splitlines()
        cause = lines[-1].removeprefix("esmena: ") if lines else self._process.errorString()
        self._ask(self.tr("The model could not be installed: {}").format(cause), self.tr("Try again"))
