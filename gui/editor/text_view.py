"""A plain text view that knows where code-point spans lie on screen.

Marks are painted straight onto the viewport. Qt's extra selections and highlighters lay the paragraph out again,
which a transcript of one long paragraph cannot afford.
"""

from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QTextBlock
from PySide6.QtWidgets import QFrame, QPlainTextEdit, QWidget

from esmena.gui.editor.buffer import Buffer
from esmena.gui.editor.offsets import Span
from esmena.gui.widgets import reserve_scroll_bar


class Box(NamedTuple):
    area: QRectF
    baseline: float


def _line_start(block: QTextBlock, y: float) -> int:
    """Of the line at that height in the block; below the last, the block's end."""
    layout, end = block.layout(), block.length() - 1
    index = bisect_left(range(layout.lineCount()), y, key=lambda index: layout.lineAt(index).rect().bottom())
    return min(end, layout.lineAt(index).textStart()) if index < layout.lineCount() else end * (y > 1)


class TextView(QPlainTextEdit):
    def __init__(self, buffer: Buffer, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.buffer = buffer
        self.setDocument(buffer.document)
        self.setFrameShape(QFrame.Shape.NoFrame)
        reserve_scroll_bar(self)

    @property
    def caret(self) -> int:
        return self.buffer.units.from_qt(self.textCursor().position())

    @property
    def selection(self) -> Span:
        cursor, units = self.textCursor(), self.buffer.units
        return units.from_qt(cursor.selectionStart()), units.from_qt(cursor.selectionEnd())

    def offset_at(self, point: QPoint) -> int:
        return self.buffer.units.from_qt(self.cursorForPosition(point).position())

    def visible_span(self) -> Span:
        """By whole lines. `cursorForPosition` would fail while an input method composes at the end."""
        block = self.firstVisibleBlock()
        top = self.blockBoundingGeometry(block).top() + self.contentOffset().y()
        start = block.position() + _line_start(block, -top + 1)
        while (top + (height := self.blockBoundingRect(block).height())) < self.height() and block.next().isValid():
            block, top = block.next(), top + height
        end = block.position() + _line_start(block, self.height() - top + self.fontMetrics().height())
        return self.buffer.units.from_qt(start), self.buffer.units.from_qt(end) + 1

    def go_to(self, start: int, end: int | None = None) -> None:
        scrolled = self.verticalScrollBar().value()
        self.setTextCursor(self.buffer.cursor(start, start if end is None else end))
        if self.verticalScrollBar().value() != scrolled:
            self.centerCursor()

    def boxes(self, start: int, end: int) -> Iterator[Box]:
        """One for each line of the span, which should be on screen. An empty span has one, of no width."""
        low, high = self.buffer.units.to_qt(start), self.buffer.units.to_qt(min(end, len(self.buffer.text)))
        block = self.document().findBlock(low)
        while block.isValid() and block.position() <= high:
            origin = self.blockBoundingGeometry(block).topLeft() + self.contentOffset()
            layout = block.layout()
            first, last = max(0, low - block.position()), min(high - block.position(), block.length() - 1)
            if composing := len(layout.preeditAreaText()):  # It is in the layout, but not in the text.
                first += composing * (first >= layout.preeditAreaPosition())
                last = max(first, last + composing * (last > layout.preeditAreaPosition()))
            line = layout.lineForTextPosition(first)
            while line.isValid():
                line_end = line.textStart() + line.textLength()
                left = line.cursorToX(max(first, line.textStart()))[0]  # type: ignore[index]
                right = line.cursorToX(min(last, line_end))[0]  # type: ignore[index]
                area = QRectF(left, line.y(), right - left, line.height()).normalized().translated(origin)
                yield Box(area, area.top() + line.ascent())
                if last <= line_end or line.lineNumber() + 1 >= layout.lineCount():
                    break
                line = layout.lineAt(line.lineNumber() + 1)
            block = block.next()

    def fill(self, painter: QPainter, span: Span, color: QColor, padding: float = 1) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(color)
        for box in self.boxes(*span):
            painter.drawRoundedRect(box.area.adjusted(-padding, 0, padding, 0), 3, 3)

    def paint_marks(self, painter: QPainter, visible: Span) -> None:
        """Paints under the text."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.paint_marks(painter, self.visible_span())
        super().paintEvent(event)
