"""The first-run screen: asks before downloading a model, then shows the install's progress."""

from PySide6.QtCore import QLocale, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QProgressBar, QVBoxLayout

from esmena.gui.engine_wire import Failure
from esmena.gui.install_process import InstallProcess
from esmena.gui.theme import icon
from esmena.gui.widgets import announce, button, label


class Installer(QFrame):
    """Lies above the tabs, so that the editor can be used meanwhile."""

    installed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("welcome")
        self._wanted: Failure | None = None
        self._tried: set[str | None] = set()
        self._process: InstallProcess | None = None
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
        return self._process is not None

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
        process = self._process = InstallProcess(self._wanted.missing_model, self)
        process.progressed.connect(self._progressed)
        process.succeeded.connect(self._succeeded)
        process.failed.connect(self._failed)
        process.start()

    def cancel(self) -> None:
        if self._process:
            self._process.cancel()
        self._process = None
        self.hide()

    def _ask(self, message: str, go: str) -> None:
        self.message.setText(message)
        self.progress.hide()
        self.start_button.setText(go)
        self.start_button.show()
        self.later_button.setText(self.tr("Not now"))
        self.show()
        announce(self, message)

    def _progressed(self, message: str, fraction: float | None) -> None:
        self.progress.setRange(0, 0 if fraction is None else 1000)
        self.progress.setValue(round(1000 * (fraction or 0)))
        self.progress.setAccessibleDescription(message)

    def _succeeded(self) -> None:
        self._process = None
        self.hide()
        self.installed.emit()

    def _failed(self, cause: str) -> None:
        self._process = None
        self._ask(self.tr("The model could not be installed: {}").format(cause), self.tr("Try again"))
