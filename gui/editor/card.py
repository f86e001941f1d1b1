"""The card beside a suggestion. It is part of the page, not a popup, so it never takes a key."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QKeySequence
from PySide6.QtWidgets import QAbstractButton, QFrame, QGraphicsDropShadowEffect, QLabel, QLayout, QWidget

from esmena.gui.editor.strokes import SAMPLE, kind_icon
from esmena.gui.editor.suggestions import Suggestion
from esmena.gui.editor.view import EditorView
from esmena.gui.editor.wording import Wording, button_text, corrected, percent
from esmena.gui.widgets import announce, button, column, label, row

HOVER_MS = 300
ALTERNATIVES = 5
PER_ROW = 3


def _keys(portable: str) -> str:
    return QKeySequence(portable).toString(QKeySequence.SequenceFormat.NativeText)


class Card(QFrame):
    chosen = Signal(object, object)
    """A suggestion, and its alternative or None."""
    dismissed = Signal(object)
    ignored = Signal(object)
    learned = Signal(object)

    def __init__(self, view: EditorView) -> None:
        super().__init__(view)
        self.setObjectName("card")
        self.setAccessibleName(self.tr("Suggestion"))
        self.setCursor(Qt.CursorShape.ArrowCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        shadow = QGraphicsDropShadowEffect(self, blurRadius=22, color=QColor(0, 0, 0, 60))
        shadow.setOffset(0, 4)
        self.setGraphicsEffect(shadow)
        self.suggestion: Suggestion | None = None
        self._view, self._review = view, view.review
        self._hovered: Suggestion | None = None
        self._content: QWidget | None = None
        self._layout = column(self)
        self._layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self._delay = QTimer(self, singleShot=True, interval=HOVER_MS)
        self._delay.timeout.connect(self._settle)
        self._pinned = False
        view.hovered.connect(self._hover)
        view.verticalScrollBar().valueChanged.connect(self.put_away)
        view.cursorPositionChanged.connect(self.put_away)
        view.buffer.changed.connect(self.put_away)
        self._review.changed.connect(self._drop_if_gone)
        self.hide()

    def present(self, suggestion: Suggestion | None, *, pinned: bool = True) -> None:
        """A pinned card stays when the pointer leaves."""
        area = self._view.area_of(suggestion) if suggestion else None
        if suggestion is None or not area:
            self.put_away()
            return
        self.suggestion, self._pinned = suggestion, pinned
        if self._content:
            self._layout.removeWidget(self._content)
            self._content.setParent(None)
            self._content.deleteLater()
        self._content = self._build(suggestion)
        self._layout.addWidget(self._content)
        self._content.show()
        self._layout.activate()
        area.translate(self._view.viewport().pos())
        below = area.bottom() + 6
        top = below if below + self.height() < self._view.height() else max(0, area.top() - self.height() - 4)
        self.move(max(4, min(area.left() - 10, self._view.width() - self.width() - 16)), top)
        self.show()
        announce(self, f"{Wording().explain(suggestion)}: {corrected(suggestion, self._view.buffer.text)}")

    def put_away(self) -> None:
        self._delay.stop()
        self.suggestion, self._hovered, self._pinned = None, None, False
        self.hide()

    def enterEvent(self, event: QEvent) -> None:
        self._hover(self.suggestion)

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def _hover(self, suggestion: Suggestion | None) -> None:
        if suggestion is not self._hovered:
            self._hovered = suggestion
            self._delay.start()

    def _settle(self) -> None:
        if self._hovered is not self.suggestion and (self._hovered or not self._pinned):
            alive = self._hovered and self._review.checker.suggestions.holds(self._hovered)
            self.present(self._hovered if alive else None, pinned=False)

    def _drop_if_gone(self) -> None:
        if self.suggestion and not self._review.checker.suggestions.holds(self.suggestion):
            self.put_away()

    def _build(self, suggestion: Suggestion) -> QWidget:
        content, sample = QWidget(), QLabel()
        layout = column(content, margin=12, spacing=8)
        sample.setPixmap(kind_icon(suggestion.kind).pixmap(SAMPLE))
        layout.addLayout(row(sample, label(Wording().explain(suggestion), "heading"), None))
        choices = self._choices(suggestion)
        for first in range(0, len(choices), PER_ROW):
            layout.addLayout(row(*choices[first : first + PER_ROW], None))
        layout.addWidget(label(self._figures(suggestion), "muted"))
        actions: list[tuple[str, Callable[[Suggestion], None]]] = [
            (self.tr("Dismiss"), self.dismissed.emit),
            (self.tr("Always ignore"), self.ignored.emit),
        ]
        if suggestion.word(self._view.buffer.text):
            actions.append((self.tr("Add to dictionary"), self.learned.emit))
        buttons = (button(text, partial(action, suggestion), "quiet") for text, action in actions)
        layout.addLayout(row(*buttons, None, spacing=2))
        for control in content.findChildren(QAbstractButton):
            control.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return content

    def _choices(self, suggestion: Suggestion) -> list[QWidget]:
        text = self._view.buffer.text
        choices: list[QWidget] = []
        if not suggestion.is_doubt:
            name = button_text(corrected(suggestion, text).strip()) or self.tr("Remove")
            choices.append(button(name, partial(self.chosen.emit, suggestion, None), "primary"))
            choices[-1].setToolTip(_keys("Ctrl+Return"))
        for key, alternative in enumerate(suggestion.main.edit.alternatives[:ALTERNATIVES], 1):
            name = f"{key}  {button_text(corrected(suggestion, text, alternative))}"
            choices.append(button(name, partial(self.chosen.emit, suggestion, alternative)))
            choices[-1].setToolTip(_keys(f"Ctrl+{key}"))
        return choices

    def _figures(self, suggestion: Suggestion) -> str:
        edit = next((mark.edit for mark in suggestion.marks if mark.edit.suspicion is not None), suggestion.main.edit)
        figures = (
            (self.tr("Chance that the word is wrong: {}"), edit.suspicion),
            (self.tr("Detector alone: {}"), edit.detection),
            (self.tr("Chance that the fix is right: {}"), None if suggestion.is_doubt else suggestion.probability),
        )
        return "\n".join(name.format(percent(share)) for name, share in figures if share is not None)
