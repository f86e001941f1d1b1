"""Small pieces that the tab's pages share."""

from collections.abc import Mapping

from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import (
    QComboBox,
    QFrame,
    QLabel,
    QLayout,
    QMessageBox,
    QProgressBar,
    QSizePolicy,
    QTextBrowser,
    QTreeWidget,
    QWidget,
)

from esmena.gui.widgets import column, label

LANGUAGE_NAMES = {"es": "Español", "ca": "Català", "en": "English", "zh": "中文"}
FAINT = "rgba(128, 136, 152, 70)"
"""A line that suits both themes, so that it need not follow a change between them."""


def number(value: float, decimals: int = 0) -> str:
    locale = QLocale()
    locale.setNumberOptions(QLocale.NumberOption.DefaultNumberOptions)
    return locale.toString(float(value), "f", decimals)


def card(title: str, *parts: QWidget | QLayout) -> QFrame:
    frame = QFrame()
    frame.setObjectName("card")
    heading = label(title, "heading")
    heading.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    layout = column(frame, heading, margin=14, spacing=8)
    for part in parts:
        if isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part, 0 if isinstance(part, QLabel) else 1)
    layout.addStretch()
    return frame


def title_label() -> QLabel:
    result = label(wrap=True)
    font = result.font()
    font.setPointSizeF(font.pointSizeF() * 1.45)
    font.setBold(True)
    result.setFont(font)
    return result


def copyable() -> QLabel:
    result = label(wrap=True)
    result.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return result


def notice() -> QLabel:
    """For what the user must deal with."""
    result = copyable()
    result.setObjectName("banner")
    result.setMargin(10)
    result.setStyleSheet("border: none; border-radius: 8px")
    return result


def say(message: QLabel, text: str) -> None:
    """An empty message takes no room."""
    message.setText(text)
    message.setVisible(bool(text))


def choices(options: Mapping[str, str]) -> QComboBox:
    """Value → text."""
    box = QComboBox(minimumContentsLength=16)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    offer(box, options)
    return box


def offer(box: QComboBox, options: Mapping[str, str]) -> None:
    """The choice stays, if it is still offered."""
    chosen = box.currentData()
    box.blockSignals(True)
    box.clear()
    for value, text in options.items():
        box.addItem(text, value)
    box.setCurrentIndex(max(0, box.findData(chosen)))
    box.blockSignals(False)


def table(name: str, *headers: str) -> QTreeWidget:
    tree = QTreeWidget()
    tree.setRootIsDecorated(False)
    tree.setUniformRowHeights(True)
    tree.setAccessibleName(name)
    tree.setHeaderLabels(headers)
    tree.setSelectionMode(QTreeWidget.SelectionMode.ExtendedSelection)
    return tree


def text_pane(name: str) -> QTextBrowser:
    """Takes the room that is left, down to a few lines."""
    pane = QTextBrowser()
    pane.setAccessibleName(name)
    pane.setFrameShape(QFrame.Shape.NoFrame)
    pane.setMinimumHeight(110)
    pane.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
    return pane


def thin_bar(name: str) -> QProgressBar:
    bar = QProgressBar(textVisible=False, maximum=0)
    bar.setAccessibleName(name)
    bar.setFixedHeight(6)
    bar.setStyleSheet(
        f"QProgressBar {{ background: {FAINT}; border: none; border-radius: 3px }}"
        "QProgressBar::chunk { background: palette(accent); border-radius: 3px }"
    )
    return bar


def confirm(parent: QWidget, question: str, yes: str, no: str) -> bool:
    box = QMessageBox(QMessageBox.Icon.Question, "Esmena", question, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    accept = box.addButton(yes, QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(box.addButton(no, QMessageBox.ButtonRole.RejectRole))
    box.exec()
    box.deleteLater()
    return box.clickedButton() is accept
