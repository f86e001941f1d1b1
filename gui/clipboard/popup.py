"""The small window that says what happened to the clipboard."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QCursor, QGuiApplication, QKeyEvent, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QProgressBar, QPushButton, QTextEdit, QVBoxLayout

from esmena.engine.edits import Edit, Kind
from esmena.gui.clipboard.job import Correction
from esmena.gui.theme import colors, translucent

WIDTH, MARGIN, TALLEST_TEXT = 420, 16, 200
MOST_EDITS, CONTEXT = 300, 60
SHOW_WORK_AFTER_MS, HIDE_AFTER_MS, FOCUS_WAIT_MS = 400, 8000, 20_000


class Offer(NamedTuple):
    label: str
    action: Callable[[], None]
    default: bool = False
    """Enter takes it. Otherwise Enter closes, so that a stray key cannot undo a correction."""


class Mark(Enum):
    SAME = auto()
    REMOVED = auto()
    ADDED = auto()


class Popup(QFrame):
    """It leaves the focus where it is, so that the next key can be the paste."""

    def __init__(self) -> None:
        flags = Qt.WindowType.Tool | Qt.WindowType.FramelessWindowHint | Qt.WindowType.WindowStaysOnTopHint
        super().__init__(None, flags)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_MacAlwaysShowToolWindow)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setWindowTitle(self.tr("Esmena clipboard"))
        self.setObjectName("popup")
        self.setStyleSheet("#popup { background: palette(base); border: 1px solid palette(placeholder-text); }")
        self.setFixedWidth(WIDTH)
        self._offer: Offer | None = None
        self._awaiting_focus: tuple[Callable[[], None], Callable[[], None]] | None = None
        self._appear = self._timer(SHOW_WORK_AFTER_MS, self._place)
        self._vanish = self._timer(HIDE_AFTER_MS, self._expire)
        self._focus_wait = self._timer(FOCUS_WAIT_MS, lambda: self._end_wait(focused=False))

        self.message = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.message.setObjectName("heading")
        self.changes = QTextEdit(readOnly=True, undoRedoEnabled=False, tabChangesFocus=True)
        self.changes.setFrameShape(QFrame.Shape.NoFrame)
        self.changes.document().setDocumentMargin(0)
        self.changes.setAccessibleName(self.tr("What changed"))
        self.progress = QProgressBar(maximum=0, textVisible=False)
        self.progress.setAccessibleName(self.tr("Progress"))
        self.progress.setFixedHeight(6)
        self.button = QPushButton(autoDefault=True)
        self.button.setObjectName("primary")
        self.button.clicked.connect(lambda: self._offer and self._offer.action())
        self._close = QPushButton(self.tr("Close"), autoDefault=True)
        self._close.clicked.connect(self.close)
        buttons = QHBoxLayout()
        buttons.addStretch()
        buttons.addWidget(self.button)
        buttons.addWidget(self._close)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(MARGIN, 14, MARGIN, 12)
        layout.setSpacing(10)
        for widget in (self.message, self.changes, self.progress):
            layout.addWidget(widget)
        layout.addLayout(buttons)

    def show_working(self, message: str, fraction: float | None = None) -> None:
        """Appears only if the work lasts."""
        self._fill(message, None, None, working=True)
        self.progress.setMaximum(0 if fraction is None else 100)
        self.progress.setValue(round(100 * (fraction or 0)))
        if self.isVisible():
            self._place()
        elif not self._appear.isActive():
            self._appear.start()

    def show_outcome(
        self, message: str, correction: Correction | None = None, offer: Offer | None = None, *, stay: bool = False
    ) -> None:
        self._fill(message, correction, offer)
        self._place()
        if not stay:
            self._vanish.start()

    def when_focused(self, then: Callable[[], None], otherwise: Callable[[], None]) -> None:
        """Runs `then` once a window of ours is active, asking the desktop and then the user to make this one so."""
        self._awaiting_focus = (then, otherwise)
        if QGuiApplication.focusWindow():
            self._end_wait(focused=True)
            return
        self.hide()  # Desktops focus a window when it is new.
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating, False)
        self._fill(self.tr("Click here to let Esmena reach the clipboard."), None, None)
        self._place()
        self.activateWindow()
        self._focus_wait.start()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self._end_wait(focused=True)

    def closeEvent(self, event: QCloseEvent) -> None:
        super().closeEvent(event)
        self.changes.clear()
        self._end_wait(focused=False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.close()
        else:
            super().keyPressEvent(event)

    def _timer(self, milliseconds: int, action: Callable[[], None]) -> QTimer:
        timer = QTimer(self, singleShot=True, interval=milliseconds)
        timer.timeout.connect(action)
        return timer

    def _end_wait(self, *, focused: bool) -> None:
        if self._awaiting_focus:
            (then, otherwise), self._awaiting_focus = self._awaiting_focus, None
            self._focus_wait.stop()
            QTimer.singleShot(0, self, then if focused else otherwise)

    def _expire(self) -> None:
        if self.underMouse():
            self._vanish.start()
        else:
            self.close()

    def _fill(self, message: str, correction: Correction | None, offer: Offer | None, working: bool = False) -> None:
        self._vanish.stop()
        self._offer = offer
        self.message.setText(message)
        self.progress.setVisible(working)
        self.button.setVisible(offer is not None)
        self.button.setText(offer.label if offer else "")
        (self.button if offer and offer.default else self._close).setFocus()
        self.changes.setVisible(correction is not None)
        self.changes.clear()
        if correction:
            cursor = QTextCursor(self.changes.document())
            formats = _formats()
            for text, mark in marked_up(correction.prose, correction.edits):
                cursor.insertText(text, formats[mark])
            self.changes.moveCursor(QTextCursor.MoveOperation.Start)
            self.changes.document().setTextWidth(WIDTH - 3 * MARGIN)
            self.changes.setFixedHeight(min(TALLEST_TEXT, int(self.changes.document().size().height()) + MARGIN))

    def _place(self) -> None:
        self._appear.stop()
        if layout := self.layout():
            layout.activate()
        self.setFixedHeight(self.heightForWidth(WIDTH))
        screen = QGuiApplication.screenAt(QCursor.pos()) or QGuiApplication.primaryScreen()
        self.move(screen.availableGeometry().bottomRight() - QPoint(WIDTH + MARGIN, self.height() + MARGIN))
        self.show()


def marked_up(prose: str, edits: list[Edit]) -> Iterator[tuple[str, Mark]]:
    """The corrected text, with long unchanged stretches cut short."""
    position = 0
    for edit in edits[:MOST_EDITS]:
        yield _shortened(prose[position : edit.start]), Mark.SAME
        if edit.kind not in (Kind.CASE, Kind.ACCENT):  # The same word twice would only be harder to read.
            yield edit.original.strip(), Mark.REMOVED
        yield edit.replacement or "", Mark.ADDED
        position = edit.end
    yield " …" if len(edits) > MOST_EDITS else _shortened(prose[position:].rstrip()), Mark.SAME


def _shortened(text: str) -> str:
    return text if len(text) < 3 * CONTEXT else f"{text[:CONTEXT]} … {text[-CONTEXT:]}"


def _formats() -> dict[Mark, QTextCharFormat]:
    """The lines tell them apart without colour."""
    formats = {mark: QTextCharFormat() for mark in Mark}
    formats[Mark.REMOVED].setFontStrikeOut(True)
    formats[Mark.REMOVED].setBackground(translucent(colors().removed, 0.18))
    formats[Mark.ADDED].setFontUnderline(True)
    formats[Mark.ADDED].setBackground(translucent(colors().added, 0.2))
    return formats
