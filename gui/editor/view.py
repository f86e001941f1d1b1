"""The text being edited, with its suggestions drawn on it."""

from collections.abc import Callable, Sequence
from typing import cast
from unicodedata import category

from PySide6.QtCore import QEvent, QMimeData, QPoint, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QDropEvent,
    QInputMethodEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QResizeEvent,
    QTextCursor,
    QWheelEvent,
)

from esmena.engine.edits import Kind
from esmena.gui.editor import strokes
from esmena.gui.editor.buffer import undo_step
from esmena.gui.editor.checker import CHANGE_REACH
from esmena.gui.editor.offsets import Span, whole_words
from esmena.gui.editor.review import Review
from esmena.gui.editor.suggestions import Mark, Suggestion
from esmena.gui.editor.text_view import TextView
from esmena.gui.editor.wording import kind_color
from esmena.gui.theme import colors, translucent

COLUMNS = 88
GUTTER = 14
Key, Move = QKeySequence.StandardKey, QTextCursor.MoveOperation
_DELETIONS = {
    Key.Delete: Move.NextCharacter,
    Key.Backspace: Move.PreviousCharacter,
    Key.DeleteStartOfWord: Move.PreviousWord,
    Key.DeleteEndOfWord: Move.NextWord,
    Key.DeleteEndOfLine: Move.NextCharacter,
}


class EditorView(TextView):
    hovered = Signal(object)
    """The suggestion under the pointer, or None."""
    zoomed = Signal(int)
    refused = Signal()
    """Something would have changed the paragraphs of a locked document."""

    def __init__(self, review: Review, locked: bool) -> None:
        super().__init__(review.buffer)
        self.review, self.locked = review, locked
        self.matches: Callable[[Span], Sequence[Span]] = lambda visible: ()
        self.setAccessibleName(self.tr("Text"))
        self.setPlaceholderText(self.tr("Type or paste text here, or drop a file."))
        self.setMouseTracking(True)
        self.setBackgroundVisible(False)
        self.setAutoFillBackground(True)
        self.setBackgroundRole(self.viewport().backgroundRole())
        review.changed.connect(self.viewport().update)
        review.current_changed.connect(self.viewport().update)
        self.cursorPositionChanged.connect(self._caret_moved)
        self.verticalScrollBar().valueChanged.connect(self.report_position)
        self.buffer.changed.connect(self.report_position)

    def report_position(self) -> None:
        checker = self.review.checker
        checker.caret, checker.visible = self.caret, self.visible_span()

    def area_of(self, suggestion: Suggestion) -> QRect:
        """Of its first edit on screen."""
        top, bottom = self.visible_span()
        mark = next((mark for mark in suggestion.marks if top <= mark.end and mark.start < bottom), None)
        box = next(self.boxes(*self._drawn_span(mark)), None) if mark else None
        return box.area.adjusted(-4, 0, 4, 0).toRect() if box else QRect()

    def suggestion_under(self, point: QPoint) -> Suggestion | None:
        offset, held = self.offset_at(point), self.review.held_back()
        near = self.review.checker.suggestions.touching(*whole_words(self.buffer.text, offset, offset))
        for mark in sorted(near, key=lambda mark: mark.start < mark.end):
            slack = 6 if mark.start == mark.end else 1
            areas = (box.area.adjusted(-slack, 0, slack, 2) for box in self.boxes(*self._drawn_span(mark)))
            if not mark.owner.dismissed and mark.owner not in held and any(area.contains(point) for area in areas):
                return mark.owner
        return None

    def _drawn_span(self, mark: Mark) -> Span:
        if mark.start < mark.end and mark.edit.kind in (Kind.CASE, Kind.ACCENT, Kind.SPELLING):
            return whole_words(self.buffer.text, mark.start, mark.end)
        return mark.start, mark.end

    def paint_marks(self, painter: QPainter, visible: Span) -> None:
        self._paint_margin(painter, visible)
        if self.locked:
            self._rule_paragraphs(painter)
        for span in self.matches(visible):
            self.fill(painter, span, translucent(colors().accent, 0.25))
        held, palette = self.review.held_back(), {kind: kind_color(kind) for kind in Kind}
        for mark in self.review.checker.suggestions.touching(*visible):
            if mark.owner.dismissed or mark.owner in held:
                continue
            span, edit, color = self._drawn_span(mark), mark.edit, palette[mark.edit.kind]
            if edit.suspicion is not None:
                self.fill(painter, span, strokes.shade(edit.suspicion))
            if mark.owner is self.review.current:
                self.fill(painter, span, translucent(color.name(), 0.22), 3)
            if edit.replacement is None:
                continue
            for area, baseline in self.boxes(*span):
                if span[0] == span[1]:
                    strokes.draw_insertion(painter, area.left(), baseline + 3, color)
                else:
                    right = max(area.right(), area.left() + 6)
                    strokes.draw_stroke(painter, edit.kind, area.left(), right, baseline + 3, color)

    def _rule_paragraphs(self, painter: QPainter) -> None:
        """A document has no blank lines to tell them apart."""
        block = self.firstVisibleBlock()
        y = self.blockBoundingGeometry(block).bottom() + self.contentOffset().y()
        margin = self.document().documentMargin()
        while (block := block.next()).isValid() and y < self.height():
            painter.fillRect(QRectF(margin, round(y), self.viewport().width() - 2 * margin, 1), colors().hover)
            y += self.blockBoundingRect(block).height()

    def _paint_margin(self, painter: QPainter, visible: Span) -> None:
        checker, typing = self.review.checker, self.review.typing_at
        pending = checker.unchecked.within(*visible) if self.buffer.text else []
        if typing is not None and not checker.failure:  # It would blink at each key.
            pending = [span for span in pending if max(typing - span[0], span[1] - typing) > 2 * CHANGE_REACH]
        foreign = (extent for extent in checker.extents.touching(*visible) if extent.language is None)
        skipped = [(max(extent.start, visible[0]), min(extent.end, visible[1])) for extent in foreign]
        for spans in (pending + checker.unreached.within(*visible), skipped):
            for start, end in spans:
                if edges := [box.area for edge in (start, max(start, end - 1)) for box in self.boxes(edge, edge)]:
                    area = QRectF(2, edges[0].top() + 2, 0, edges[-1].bottom() - edges[0].top() - 4)
                    strokes.draw_margin(painter, area, skipped=spans is skipped)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._centre_column()
        super().resizeEvent(event)
        self.report_position()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._centre_column()

    def _centre_column(self) -> None:
        width = COLUMNS * self.fontMetrics().horizontalAdvance("n")
        side = max(GUTTER, (self.width() - width) // 2)
        if side != self.viewportMargins().left():
            self.setViewportMargins(side, GUTTER, side - GUTTER // 2, 0)

    def event(self, event: QEvent) -> bool:
        # On Linux, Qt would keep Ctrl+D as a second Delete key, and the window's Dismiss would never see it.
        if event.type() == QEvent.Type.ShortcutOverride and cast(QKeyEvent, event).key() == Qt.Key.Key_D:
            return False
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        plain_click = event.button() == Qt.MouseButton.LeftButton and not event.modifiers()
        if plain_click and self._locks(self.textCursor()):  # Dragging the selection away would join paragraphs.
            self.setTextCursor(self.cursorForPosition(event.position().toPoint()))
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        idle = event.buttons() == Qt.MouseButton.NoButton
        self.hovered.emit(self.suggestion_under(event.position().toPoint()) if idle else None)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        self.review.set_typing(None)
        if not self.textCursor().hasSelection():
            self.review.select(self.suggestion_under(event.position().toPoint()))

    def leaveEvent(self, event: QEvent) -> None:
        self.hovered.emit(None)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier and event.angleDelta().y():
            self.zoomed.emit(1 if event.angleDelta().y() > 0 else -1)
        else:
            super().wheelEvent(event)

    def _caret_moved(self) -> None:
        self.review.checker.caret = self.caret
        if self.caret != self.review.typing_at:
            self.review.set_typing(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        new_line = event.matches(Key.InsertParagraphSeparator) or event.matches(Key.InsertLineSeparator)
        if self.locked and (new_line or self._joins_paragraphs(event)):
            self.refused.emit()
            return
        revision = self.buffer.revision
        if event.matches(Key.InsertLineSeparator):  # Qt's own would be U+2028, which few programs read as a line.
            self.insertPlainText("\n")
            self.ensureCursorVisible()
        else:
            super().keyPressEvent(event)
        if self.buffer.revision == revision:
            if event.text() == "" and event.key() != Qt.Key.Key_Control and self.review.typing_at is None:
                self._select_at_caret()
        elif not any(event.matches(key) for key in (Key.Paste, Key.Undo, Key.Redo, Key.Cut)):
            self.review.select(None)
            self.review.set_typing(self.caret)

    def _select_at_caret(self) -> None:
        current, caret = self.review.current, self.caret
        if not (current and any(mark.start <= caret <= mark.end for mark in current.marks)):
            self.review.select(self.review.at(caret))

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        writes = event.commitString() or event.preeditString()
        if writes and self._locks(self.textCursor()):
            self.refused.emit()
            return
        super().inputMethodEvent(event)
        if writes:
            self.review.select(None)
            self.review.set_typing(self.caret)

    def _locks(self, cursor: QTextCursor) -> bool:
        return self.locked and "\u2029" in cursor.selectedText()

    def _joins_paragraphs(self, event: QKeyEvent) -> bool:
        cursor = self.textCursor()
        move = next((move for key, move in _DELETIONS.items() if event.matches(key)), None)
        if move is None and event.key() == Qt.Key.Key_Backspace:
            move = Move.PreviousCharacter
        if event.matches(Key.DeleteCompleteLine):
            return True
        if move is not None and not cursor.hasSelection():
            cursor.movePosition(move, QTextCursor.MoveMode.KeepAnchor)
        writes = any(character == "\t" or category(character) != "Cc" for character in event.text())
        writes = writes and not event.matches(Key.Copy) and not event.matches(Key.SelectAll)
        return bool(move is not None or writes or event.matches(Key.Cut)) and self._locks(cursor)

    def cut(self) -> None:
        if self._locks(self.textCursor()):
            self.refused.emit()
        else:
            super().cut()

    def createMimeDataFromSelection(self) -> QMimeData:
        data = QMimeData()
        data.setText(self.buffer.text[slice(*self.selection)])  # Qt's own would lose no-break spaces.
        return data

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        """Files are left for the window to open."""
        return source.hasText() and not any(url.isLocalFile() for url in source.urls())

    def insertFromMimeData(self, source: QMimeData) -> None:
        if self._locks(self.textCursor()):
            self.refused.emit()
        elif source.text():
            self.review.set_typing(None)
            cursor = self.textCursor()
            with undo_step(cursor):
                cursor.insertText(" ".join(source.text().splitlines()) if self.locked else source.text())
            self.setTextCursor(cursor)

    def dropEvent(self, event: QDropEvent) -> None:
        if self._locks(self.textCursor()):
            event.setDropAction(Qt.DropAction.IgnoreAction)
            self.refused.emit()
        else:
            super().dropEvent(event)
