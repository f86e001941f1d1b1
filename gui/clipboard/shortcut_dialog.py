"""The dialog that sets the shortcut and the server's port."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QKeySequenceEdit,
    QLabel,
    QLineEdit,
    QSpinBox,
    QWidget,
)

from esmena.engine.errors import EsmenaError
from esmena.engine.user.settings import Settings
from esmena.gui.clipboard.shortcut import command_to_bind


class ShortcutDialog(QDialog):
    def __init__(self, parent: QWidget, settings: Settings, problem: str, save: Callable[[str, int], None]) -> None:
        """`save` takes the shortcut and the port. Its `EsmenaError` keeps the dialog open."""
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setWindowTitle(self.tr("Shortcut and server"))
        self.setMinimumWidth(620)
        self._save = save
        self.keys = QKeySequenceEdit(QKeySequence(settings.shortcut))
        self.keys.setMaximumSequenceLength(1)
        self.keys.setClearButtonEnabled(True)
        self.command = QLineEdit(command_to_bind(), readOnly=True, cursorPosition=0)
        self.port = QSpinBox(minimum=1, maximum=65535, value=settings.server_port)
        self.problem = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self._report(problem)
        hint = QLabel(self.tr("Or bind this command to a key in your desktop's keyboard settings."), wordWrap=True)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        form = QFormLayout(self)
        form.setContentsMargins(20, 20, 20, 16)
        form.setVerticalSpacing(12)
        form.addRow(self.tr("Correct the clipboard with"), self.keys)
        form.addRow(self.problem)
        form.addRow(hint)
        form.addRow(self.tr("Command"), self.command)
        form.addRow(self.tr("Server port"), self.port)
        form.addRow(buttons)

    def accept(self) -> None:
        try:
            self._save(self.keys.keySequence().toString(), self.port.value())
        except EsmenaError as error:
            self._report(str(error))
        else:
            super().accept()

    def _report(self, problem: str) -> None:
        self.problem.setText(f"⚠ {problem}")
        self.problem.setVisible(bool(problem))
