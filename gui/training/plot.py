"""A small live line plot."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from esmena.gui.theme import colors
from esmena.gui.training.parts import number

_MOST_POINTS = 60
Point = tuple[float, float]
Align = Qt.AlignmentFlag


def _averaged(points: list[Point]) -> list[Point]:
    """One step's loss says little; the mean of its neighbours shows the trend."""
    size = -(-len(points) // _MOST_POINTS)
    groups = (points[start : start + size] for start in range(0, len(points), size))
    return [(group[-1][0], sum(y for _, y in group) / len(group)) for group in groups]


class Plot(QWidget):
    """Named series over the share of the run that is done."""

    def __init__(self, name: str, decimals: int) -> None:
        super().__init__()
        self.series: dict[str, list[Point]] = {}
        self.limits: Point | None = None
        self.empty_text = ""
        self.decimals = decimals
        self.setAccessibleName(name)
        self.setMinimumSize(150, 100)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def add(self, series: str, progress: float, value: float) -> None:
        if abs(value) < float("inf"):
            self.series.setdefault(series, []).append((progress, value))
            self.setAccessibleDescription(f"{series} {number(value, self.decimals)}")
            self.update()

    def clear(self) -> None:
        self.series.clear()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        look, line = colors(), self.fontMetrics().height()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(look.muted))
            if not self.series:
                painter.drawText(self.rect(), Align.AlignCenter | Qt.TextFlag.TextWordWrap, self.empty_text)
                return
            shown = {name: _averaged(points) for name, points in self.series.items()}
            values = [y for points in shown.values() for _, y in points]
            margin = max(0.08 * (max(values) - min(values)), 10**-self.decimals)
            low, high = self.limits or (min(values) - margin, max(values) + margin)
            left = 8 + max(self.fontMetrics().horizontalAdvance(number(x, self.decimals)) for x in (low, high))
            area = QRectF(left, 1.8 * line, self.width() - left - 4, self.height() - 3.2 * line)
            self._draw_axes(painter, area, low, high)
            legend = area.left()
            for (name, points), color in zip(shown.items(), (look.accent, look.doubt), strict=False):
                placed = [
                    QPointF(area.left() + x * area.width(), area.bottom() - (y - low) / (high - low) * area.height())
                    for x, y in points
                ]
                painter.setPen(QPen(QColor(color), 2))
                painter.setBrush(QColor(color))
                painter.drawPolyline(placed)
                for dot in (placed[-1], QPointF(legend + 3, 0.55 * line)):
                    painter.drawEllipse(dot, 2.5, 2.5)
                caption = f"{name}: {number(points[-1][1], self.decimals)}"
                painter.setPen(QColor(look.text))
                painter.drawText(QPointF(legend + 11, 0.8 * line), caption)
                legend += self.fontMetrics().horizontalAdvance(caption) + 24

    def _draw_axes(self, painter: QPainter, area: QRectF, low: float, high: float) -> None:
        look, line = colors(), self.fontMetrics().height()
        for share in (0, 0.5, 1):
            y = area.bottom() - share * area.height()
            painter.setPen(QColor(look.line))
            painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
            painter.setPen(QColor(look.muted))
            value = number(low + share * (high - low), self.decimals)
            painter.drawText(QRectF(0, y - line / 2, area.left() - 6, line), Align.AlignRight, value)
        below = QRectF(area.left(), area.bottom() + 0.3 * line, area.width(), line)
        painter.drawText(below, Align.AlignLeft, self.tr("start"))
        painter.drawText(below, Align.AlignRight, self.tr("end"))
