"""Each kind has a line of its own, so that colour is never the only difference."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPen, QPixmap

from esmena.engine.edits import Kind
from esmena.gui.editor.wording import kind_color
from esmena.gui.theme import colors, translucent

_DASHES: dict[Kind, list[float]] = {Kind.PUNCTUATION: [1, 1], Kind.SPACING: [3, 1.5], Kind.NUMBER: [3.5, 1, 1, 1]}
SAMPLE = QSize(16, 12)


def draw_stroke(painter: QPainter, kind: Kind, left: float, right: float, y: float, color: QColor) -> None:
    y = round(y)
    pen = QPen(color, {Kind.SPELLING: 1.3, Kind.CASE: 1, Kind.DICTIONARY: 4}.get(kind, 2))
    pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    if kind in _DASHES:
        pen.setDashPattern(_DASHES[kind])
    painter.setPen(pen)
    if kind == Kind.SPELLING:
        steps = range(int((right - left) / 2.5) + 1)
        painter.drawPolyline([QPointF(left + 2.5 * step, y + (1.3 if step % 2 else -1.3)) for step in steps])
    else:
        for level in (y - 0.5, y + 1.5) if kind == Kind.CASE else (y,):
            painter.drawLine(QPointF(round(left), level), QPointF(round(right), level))


def draw_insertion(painter: QPainter, x: float, y: float, color: QColor) -> None:
    """The proofreader's caret."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(color)
    painter.drawPolygon([QPointF(x, y - 4), QPointF(x + 4, y + 2.5), QPointF(x - 4, y + 2.5)])


def shade(suspicion: float) -> QColor:
    return translucent(colors().doubt, 0.04 + 0.56 * min(1.0, max(0.0, suspicion)))


def draw_margin(painter: QPainter, area: QRectF, *, skipped: bool) -> None:
    """Dots beside text that is not checked yet; a line beside text in another language."""
    pen = QPen(translucent(colors().muted, 0.6), 2, Qt.PenStyle.SolidLine if skipped else Qt.PenStyle.DotLine)
    painter.setPen(pen)
    painter.drawLine(QPointF(area.left(), area.top()), QPointF(area.left(), area.bottom()))


def kind_icon(kind: Kind) -> QIcon:
    pixmap = QPixmap(SAMPLE * 2)
    pixmap.setDevicePixelRatio(2)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_stroke(painter, kind, 0, SAMPLE.width(), SAMPLE.height() / 2, kind_color(kind))
    return QIcon(pixmap)
