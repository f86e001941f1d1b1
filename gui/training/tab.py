"""The trainer tab."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget


class TrainingTab(QWidget):
    model_changed = Signal()
    """Another model is now in use, so earlier suggestions are out of date."""

    def can_close(self) -> bool:
        return True
