"""Before and after, side by side."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QFont, QPainter
from PySide6.QtWidgets import QDialog, QWidget

from esmena.gui.editor.buffer import Buffer
from esmena.gui.editor.offsets import Shift, Span, changed_text
from esmena.gui.editor.text_view import TextView
from esmena.gui.editor.wording import number
from esmena.gui.theme import colors, translucent
from esmena.gui.widgets import button, column, label, row


def _joined(spans: list[Span]) -> list[Span]:
    """Or a seam would show where two shades overlap. Unlike `Spans`, it keeps the place of an insertion."""
    joined: list[Span] = []
    for start, end in spans:
        joined.append((joined.pop()[0] if joined and joined[-1][1] == start else start, end))
    return joined


class Side(TextView):
    def __init__(self, text: str, spans: list[Span], color: str, name: str, font: QFont) -> None:
        super().__init__(Buffer(text))
        self.buffer.setParent(self)
        self._spans, self._color = _joined(spans), translucent(color, 0.22)
        self.setFont(font)
        self.setReadOnly(True)
        self.setAccessibleName(name)

    def paint_marks(self, painter: QPainter, visible: Span) -> None:
        first = bisect_left(self._spans, visible[0], key=lambda span: span[1])
        for span in self._spans[first : bisect_right(self._spans, visible[1], key=lambda span: span[0])]:
            self.fill(painter, span, self._color)

    def put_on_top(self, offset: int) -> None:
        position = self.buffer.units.to_qt(min(offset, len(self.buffer.text)))
        block = self.document().findBlock(position)
        self.blockBoundingRect(block)  # Lays it out.
        line = block.layout().lineForTextPosition(position - block.position())
        self.verticalScrollBar().setValue(block.firstLineNumber() + max(0, line.lineNumber()))


class Comparison(QDialog):
    def __init__(
        self, parent: QWidget, text: str, shift: Shift, font: QFont, accept_all: Callable[[], None] | None
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Before and after"))
        self.resize(parent.window().size() * 0.92)
        old, new = [(change.start, change.end) for change in shift.changes], shift.results()
        back = shift.inverse(text)
        self.before = Side(text, old, colors().removed, self.tr("Before"), font)
        self.after = Side(changed_text(text, shift.changes), new, colors().added, self.tr("After"), font)
        self._scrolling = False
        self.before.verticalScrollBar().valueChanged.connect(partial(self._align, self.before, self.after, shift))
        self.after.verticalScrollBar().valueChanged.connect(partial(self._align, self.after, self.before, back))
        self.summary = label(self.tr("Changes: {}").format(number(len(old))), "muted")
        buttons = [button(self.tr("Close"), self.reject)]
        if accept_all:
            buttons.append(button(self.tr("Accept all"), self.accept, "primary"))
            self.accepted.connect(accept_all)
        layout = column(self, margin=14, spacing=10)
        layout.addLayout(row(*(label(side.accessibleName(), "heading") for side in (self.before, self.after))))
        layout.addLayout(row(self.before, self.after), 1)
        layout.addLayout(row(self.summary, None, *buttons))

    def _align(self, leader: Side, follower: Side, shift: Shift, _: int) -> None:
        if not self._scrolling:
            self._scrolling = True
            follower.put_on_top(shift.right(leader.visible_span()[0]))
            self._scrolling = False
