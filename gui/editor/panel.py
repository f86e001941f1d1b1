"""The side panel: filter, list, legend and sensitivity."""

from collections import Counter

from PySide6.QtCore import QEvent, QRectF, QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QLinearGradient, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QPushButton, QSlider, QStackedWidget, QToolButton, QWidget

from esmena.engine.edits import Kind
from esmena.gui.editor.review import Review
from esmena.gui.editor.strokes import SAMPLE, draw_margin, kind_icon, shade
from esmena.gui.editor.suggestion_list import SuggestionList
from esmena.gui.editor.wording import KINDS, Wording, number, percent
from esmena.gui.preferences import Preferences
from esmena.gui.theme import colors, icon
from esmena.gui.widgets import column, label, row

REFRESH_MS = 60
SLIDER_STEPS = 20


class ShadeScale(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        scale = QLinearGradient(0, 0, self.width(), 0)
        scale.setStops([(0, shade(0)), (1, shade(1))])
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for brush in (self.palette().base(), scale):
                painter.setBrush(brush)
                painter.drawRoundedRect(self.rect(), 4, 4)
            painter.setPen(colors().text)
            for share, side in ((0, Qt.AlignmentFlag.AlignLeft), (1, Qt.AlignmentFlag.AlignRight)):
                painter.drawText(
                    self.rect().adjusted(6, 0, -6, 0), side | Qt.AlignmentFlag.AlignVCenter, percent(share)
                )


class MarginSample(QWidget):
    def __init__(self, skipped: bool) -> None:
        super().__init__()
        self._skipped = skipped
        self.setFixedSize(4, 14)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_margin(painter, QRectF(2, 1, 0, self.height()), skipped=self._skipped)


class Panel(QWidget):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.review: Review | None = None
        self._preferences = preferences
        self._refresh_soon = QTimer(self, singleShot=True, interval=REFRESH_MS)
        self._refresh_soon.timeout.connect(self.refresh)
        self.setMinimumWidth(300)
        self.title = label(style="heading")
        self.accept_all = QPushButton(self.tr("Accept all"))
        self.accept_all.setObjectName("primary")
        self.more = QToolButton(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
        self.more.setIcon(icon("ellipsis"))
        self.more.setAccessibleName(self.tr("More ways to accept"))
        self.more.setToolTip(self.more.accessibleName())
        self.chips = {kind: self._chip(kind) for kind in KINDS}
        self._grid = QGridLayout()
        self._grid.setSpacing(5)
        for side in (0, 1):
            self._grid.setColumnStretch(side, 1)
        self._chips_shown: list[Kind] = []
        header = QWidget()
        layout = column(header, margin=12, spacing=8)
        layout.addLayout(row(self.title, None, self.accept_all, self.more, spacing=4))
        layout.addLayout(self._grid)
        self.list = SuggestionList()
        self.empty = label(style="muted", wrap=True)
        self._picture = QLabel()
        self._stack = QStackedWidget()
        self._stack.addWidget(self._empty_state())
        self._stack.addWidget(self.list)
        column(self, header, self._stack, self._footer()).setStretch(1, 1)
        preferences.changed.connect(self._show_preferences)
        self._show_preferences()

    def attach(self, review: Review | None) -> None:
        if self.review:
            self.review.changed.disconnect(self._schedule)
            self.review.current_changed.disconnect(self._follow_current)
        self.review = review
        if review:
            review.changed.connect(self._schedule)
            review.current_changed.connect(self._follow_current)
            self.list.scrollToTop()
            self.refresh(scroll=True)

    def refresh(self, *, scroll: bool = False) -> None:
        self._refresh_soon.stop()
        if not (review := self.review):
            return
        offered = review.offered()
        counts = Counter(suggestion.kind for suggestion in offered)
        rows = [suggestion for suggestion in offered if suggestion.kind == review.kind] if review.kind else offered
        self.title.setText(self.tr("Suggestions") + (f"  {number(len(offered))}" if offered else ""))
        self._show_chips(counts, review.kind)
        self.accept_all.setText(self.tr("Accept these") if review.kind else self.tr("Accept all"))
        pending = not (review.checker.is_checked() or review.checker.failure) and bool(review.buffer.text)
        self.accept_all.setEnabled(bool(rows or pending or review.held_back()))
        self.list.show_rows(rows, review.buffer.text, review.current, scroll=scroll)
        self._stack.setCurrentIndex(bool(rows))
        if not rows:
            picture, message = self._why_empty(review)
            self._picture.setPixmap(icon(picture).pixmap(36))
            self.empty.setText(message)

    def _why_empty(self, review: Review) -> tuple[str, str]:
        checker = review.checker
        if not review.buffer.text or review.buffer.text.isspace():
            return "pen-line", self.tr("Suggestions appear here as you write.")
        if checker.failure or checker.unreached.size():
            return "download", self.tr("Some of this text could not be checked.")
        if review.held_back() or (review.typing_at is not None and not checker.is_checked()):
            return "pen-line", self.tr("Suggestions appear here as you write.")
        if not checker.is_checked():
            return "search", self.tr("Checking…")
        if review.kind:
            return "circle-check", self.tr("No more of this kind.")
        if not any(extent.language for extent in checker.extents.items):
            return "search", self.tr("No text in a language that Esmena checks.")
        return "circle-check", self.tr("Nothing to correct.")

    def _schedule(self) -> None:
        if not self._refresh_soon.isActive():
            self._refresh_soon.start()

    def _follow_current(self) -> None:
        if self.review and self.review.current:
            self.refresh(scroll=True)
        else:
            self._schedule()

    def _chip(self, kind: Kind) -> QToolButton:
        chip = QToolButton(self, toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        chip.setObjectName("chip")
        chip.setCheckable(True)
        chip.setIconSize(SAMPLE)
        chip.setSizePolicy(chip.sizePolicy().Policy.Ignored, chip.sizePolicy().Policy.Fixed)
        chip.setToolTip(self.tr("Show only this kind"))
        chip.clicked.connect(lambda: self._filter(kind, chip.isChecked()))
        chip.hide()
        return chip

    def _filter(self, kind: Kind, checked: bool) -> None:
        if self.review:
            self.review.kind = kind if checked else None
            self.review.select(None)
            self.refresh()
            self.list.scrollToTop()

    def _show_chips(self, counts: Counter[Kind], chosen: Kind | None) -> None:
        shown = [kind for kind in KINDS if counts[kind] or kind == chosen]
        for kind, chip in self.chips.items():
            chip.setText(f" {Wording().kind(kind)}  {number(counts[kind])}")
            chip.setChecked(kind == chosen)
            if shown != self._chips_shown:
                self._grid.removeWidget(chip)
                if kind in shown:
                    self._grid.addWidget(chip, *divmod(shown.index(kind), 2))
                chip.setVisible(kind in shown)
        self._chips_shown = shown

    def _empty_state(self) -> QWidget:
        widget = QWidget()
        layout = column(widget, self._picture, self.empty, margin=24, spacing=10)
        layout.insertStretch(0, 2)
        layout.addStretch(3)
        for part in (self._picture, self.empty):
            part.setAlignment(Qt.AlignmentFlag.AlignCenter)
        return widget

    def _footer(self) -> QWidget:
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setMaximum(SLIDER_STEPS)
        self.slider.setPageStep(2)
        self.slider.setTracking(False)
        self.slider.setAccessibleName(self.tr("Sensitivity"))
        self.slider.setToolTip(self.tr("Left: only the surest suggestions. Right: every suspicion."))
        self.slider.valueChanged.connect(self._change_sensitivity)
        scale = ShadeScale()
        scale.setAccessibleName(self.tr("The darker a word's shade, the likelier that it is wrong."))
        scale.setToolTip(scale.accessibleName())
        scale.setFixedHeight(self.fontMetrics().height() + 2)
        footer = QFrame()
        footer.setObjectName("bar")
        grid = QGridLayout(footer)
        grid.setContentsMargins(12, 10, 12, 10)
        grid.setSpacing(8)
        grid.setColumnStretch(1, 1)
        for line, (name, widget) in enumerate(((self.tr("Sensitivity"), self.slider), (self.tr("Doubt"), scale))):
            grid.addWidget(label(name, "muted"), line, 0)
            grid.addWidget(widget, line, 1)
        unchecked, skipped = label(self.tr("Not checked yet"), "muted"), label(self.tr("Other language"), "muted")
        grid.addLayout(row(MarginSample(False), unchecked, None, MarginSample(True), skipped), 2, 0, 1, 2)
        return footer

    def _change_sensitivity(self, step: int) -> None:
        self._preferences.change_options(sensitivity=step / SLIDER_STEPS, min_probability=None)

    def _show_preferences(self) -> None:
        if not self.slider.isSliderDown():
            with QSignalBlocker(self.slider):
                self.slider.setValue(round(self._preferences.saved.options.sensitivity * SLIDER_STEPS))
        for kind, chip in self.chips.items():
            chip.setIcon(kind_icon(kind))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and hasattr(self, "slider"):
            self._show_preferences()
