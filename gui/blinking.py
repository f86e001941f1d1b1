"""A blinking caret repaints twice a second for ever. It rests when the user does."""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication

REST_MS = 4000


class CaretRest(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._period = QApplication.cursorFlashTime()
        self._timer = QTimer(self, singleShot=True, interval=REST_MS)
        self._timer.timeout.connect(lambda: QApplication.setCursorFlashTime(0))
        self._timer.start()

    def wake(self) -> None:
        QApplication.setCursorFlashTime(self._period)
        self._timer.start()
