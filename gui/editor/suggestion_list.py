"""The side list: each suggestion among the words around it."""

from bisect import bisect_left
from collections.abc import Iterator
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QKeyEvent, QPainter
from PySide6.QtWidgets import QFrame, QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from esmena.engine.edits import Kind
from esmena.gui.editor.offsets import whole_words
from esmena.gui.editor.strokes import SAMPLE, draw_stroke
from esmena.gui.editor.suggestions import Suggestion
from esmena.gui.editor.wording import Wording, corrected, kind_color, one_line, percent
from esmena.gui.theme import colors
from esmena.gui.widgets import reserve_scroll_bar

Index = QModelIndex | QPersistentModelIndex
CONTEXT = 60
ROOT = QModelIndex()


def elided(text: str, font: QFont, width: float, *, left: bool = False) -> str:
    """Between words where it can, since half a word reads as a misspelling."""
    mode = Qt.TextElideMode.ElideLeft if left else Qt.TextElideMode.ElideRight
    shown = QFontMetricsF(font).elidedText(text, mode, width)
    if shown == text or " " not in shown:
        return shown
    kept = len(shown) - 1
    if left:
        return "…" + text[-kept - 1 :].partition(" ")[2]
    return text[: kept + 1].rpartition(" ")[0] + "…"


class SuggestionModel(QAbstractListModel):
    def __init__(self) -> None:
        super().__init__()
        self.rows: list[Suggestion] = []
        self.text = ""

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return None
        suggestion = self.rows[index.row()]
        words = corrected(suggestion, self.text) or suggestion.main.edit.original
        return f"{Wording().explain(suggestion)}: {words}, {percent(suggestion.probability)}"

    def show(self, rows: list[Suggestion], text: str) -> None:
        """Without a reset, which would lose the scroll position."""
        old, new = len(self.rows), len(rows)
        self.text = text
        if new > old:
            self.beginInsertRows(ROOT, old, new - 1)
            self.rows = rows
            self.endInsertRows()
        elif new < old:
            self.beginRemoveRows(ROOT, new, old - 1)
            self.rows = rows
            self.endRemoveRows()
        self.rows = rows


class Row(QStyledItemDelegate):
    def __init__(self, model: SuggestionModel) -> None:
        super().__init__(model)
        self._model, self._wording = model, Wording(self)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        suggestion, look = self._model.rows[index.row()], colors()
        area = QRectF(option.rect).adjusted(8, 1, -2, -1)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        selected = option.state & QStyle.StateFlag.State_Selected
        if selected or option.state & QStyle.StateFlag.State_MouseOver:
            focused = option.state & QStyle.StateFlag.State_HasFocus
            painter.setPen(QColor(look.accent if focused else Qt.GlobalColor.transparent))
            painter.setBrush(QColor(look.tint if selected else look.hover))
            painter.drawRoundedRect(area, 7, 7)
        area.adjust(9, 6, -9, -6)
        top = QRectF(area.left(), area.top(), area.width(), area.height() * 0.45)
        small = QFont(option.font)
        small.setPointSizeF(small.pointSizeF() * 0.9)
        painter.setFont(small)
        kind = suggestion.kind
        draw_stroke(painter, kind, top.left(), top.left() + SAMPLE.width(), top.center().y(), kind_color(kind))
        painter.setPen(QColor(look.muted))
        middle = Qt.AlignmentFlag.AlignVCenter
        painter.drawText(top.adjusted(SAMPLE.width() + 7, 0, 0, 0), middle, self._wording.explain(suggestion))
        painter.drawText(top, middle | Qt.AlignmentFlag.AlignRight, percent(suggestion.probability))
        x = area.left()
        for text, font, color in self._pieces(suggestion, option.font, area.width()):
            metrics = QFontMetricsF(font)
            shown = elided(text, font, area.right() - x)
            painter.setFont(font)
            painter.setPen(QColor(color))
            painter.drawText(QPointF(x, area.bottom() - metrics.descent()), shown)
            x += metrics.horizontalAdvance(shown)
            if shown != text:
                break
        painter.restore()

    def _pieces(self, suggestion: Suggestion, font: QFont, width: float) -> Iterator[tuple[str, QFont, str]]:
        text, look = self._model.text, colors()
        start, end = whole_words(text, suggestion.start, suggestion.end)
        struck, bold = QFont(font), QFont(font)
        struck.setStrikeOut(True)
        bold.setWeight(QFont.Weight.DemiBold)
        old, new = one_line(text[start:end]), corrected(suggestion, text)
        if suggestion.is_doubt:
            change = [(old, bold, look.text)]
        elif suggestion.kind == Kind.PUNCTUATION or len(old) > CONTEXT:
            change = [(new, bold, look.added)]
        else:
            change = [(old, struck, look.removed), (" ", font, look.text), (new, bold, look.added)]
        spare = width - sum(QFontMetricsF(style).horizontalAdvance(piece) for piece, style, _ in change)
        before = one_line(text[max(0, start - CONTEXT) : start].rpartition("\n")[2])
        yield elided(before, font, max(0, spare / 2), left=True), font, look.text
        yield from change
        yield one_line(text[end : end + CONTEXT].partition("\n")[0]), font, look.text


class SuggestionList(QTableView):
    """A table, because a list view visits every row at each change."""

    picked = Signal(object)
    accept_requested = Signal(int)
    """0 for the suggestion itself, else the number of an alternative."""
    dismiss_requested = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.items = SuggestionModel()
        self.items.setParent(self)
        self._following = False
        self.setModel(self.items)
        self.setItemDelegate(Row(self.items))
        self.setAccessibleName(self.tr("Suggestions"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setShowGrid(False)
        self.setMouseTracking(True)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        reserve_scroll_bar(self)
        self.setStyleSheet("QTableView { background: transparent; selection-background-color: transparent; }")
        self.horizontalHeader().hide()
        self.horizontalHeader().setStretchLastSection(True)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(2 * self.fontMetrics().height() + 20)
        self.selectionModel().selectionChanged.connect(self._pick)
        self.clicked.connect(self._pick)
        self.doubleClicked.connect(lambda: self.accept_requested.emit(0))

    def show_rows(self, rows: list[Suggestion], text: str, current: Suggestion | None, *, scroll: bool) -> None:
        self._following = True
        self.items.show(rows, text)
        near = bisect_left(rows, current.start, key=lambda row: row.start) if current else len(rows)
        found = next((row for row in range(near, min(near + 3, len(rows))) if rows[row] is current), None)
        self.setAutoScroll(False)
        if found is None:
            self.clearSelection()
        else:
            self.setCurrentIndex(self.items.index(found))
            if scroll:
                self.updateGeometries()  # Or the scroll bar would not know of rows just added.
                self.scrollTo(self.currentIndex())
        self.setAutoScroll(True)
        self._following = False
        self.viewport().update()

    def _pick(self) -> None:
        if not self._following and (chosen := self.selectedIndexes()):
            self.picked.emit(self.items.rows[chosen[0].row()])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.accept_requested.emit(0)
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.dismiss_requested.emit()
        elif Qt.Key.Key_1 <= event.key() <= Qt.Key.Key_9:
            self.accept_requested.emit(event.key() - Qt.Key.Key_0)
        elif not event.text().isalnum():  # Qt would search every row for the letter.
            super().keyPressEvent(event)
