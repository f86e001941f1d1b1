"""Small pieces that the window's parts share."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from esmena.gui.theme import icon


class Choice(NamedTuple):
    text: str
    action: Callable[[], object]


def label(text: str = "", style: str = "", *, wrap: bool = False) -> QLabel:
    """Never reads its text as markup."""
    result = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    result.setObjectName(style)
    return result


def button(text: str, action: Callable[[], object], style: str = "") -> QPushButton:
    result = QPushButton(text, autoDefault=False)
    result.setObjectName(style)
    result.clicked.connect(lambda: action())
    return result


def icon_button(name: str, text: str, action: Callable[[], object]) -> QToolButton:
    result = QToolButton()
    result.setIcon(icon(name))
    result.setToolTip(text)
    result.setAccessibleName(text)
    result.clicked.connect(lambda: action())
    return result


def field(name: str) -> QLineEdit:
    result = QLineEdit(placeholderText=name)
    result.setObjectName("field")
    result.setAccessibleName(name)
    return result


def row(*widgets: QWidget | None, spacing: int = 6) -> QHBoxLayout:
    """None stands for a stretch."""
    layout = QHBoxLayout()
    layout.setSpacing(spacing)
    for widget in widgets:
        if widget is None:
            layout.addStretch()
        else:
            layout.addWidget(widget)
    return layout


def column(parent: QWidget, *widgets: QWidget, margin: int = 0, spacing: int = 0) -> QVBoxLayout:
    layout = QVBoxLayout(parent)
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(spacing)
    for widget in widgets:
        layout.addWidget(widget)
    return layout


def reserve_scroll_bar(area: QAbstractScrollArea) -> None:
    """Its coming and going would wrap everything again, so it keeps its room and only fades."""
    area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
    bar = area.verticalScrollBar()
    bar.rangeChanged.connect(lambda low, high: bar.setEnabled(low < high))
    bar.setEnabled(bar.minimum() < bar.maximum())


def bring_to_front(window: QWidget) -> None:
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.show()
    window.raise_()
    window.activateWindow()


def announce(widget: QWidget, text: str) -> None:
    """For screen readers, where the focus stays in the text."""
    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


class Banner(QFrame):
    def __init__(self, text: str, choices: Sequence[Choice], close: Callable[[], None]) -> None:
        super().__init__()
        self.message = label(text, wrap=True)
        self.buttons = [button(*choice) for choice in choices]
        self.close_button = icon_button("x", self.tr("Close this message"), close)
        layout = row(self.message, *self.buttons, self.close_button)
        layout.setStretch(0, 1)
        layout.setContentsMargins(16, 7, 8, 7)
        self.setLayout(layout)
        self.setFocusProxy([*self.buttons, self.close_button][0])


class Banners(QWidget):
    """Messages that wait for an answer without taking the keyboard."""

    def __init__(self) -> None:
        super().__init__()
        self.shown: dict[str, Banner] = {}
        self._layout = column(self)

    def say(self, topic: str, text: str, *choices: Choice, calm: bool = False) -> Banner:
        """Takes the place of the topic's last message."""
        self.clear(topic)
        self.shown[topic] = banner = Banner(text, choices, lambda: self.clear(topic))
        banner.setObjectName("welcome" if calm else "banner")
        self._layout.addWidget(banner)
        announce(self, text)
        return banner

    def clear(self, *topics: str) -> None:
        for topic in topics:
            if banner := self.shown.pop(topic, None):
                banner.hide()
                banner.deleteLater()
