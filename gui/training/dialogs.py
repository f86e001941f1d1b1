"""Review what would be learned from, and what would leave this computer."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QHeaderView, QListWidget, QListWidgetItem, QTreeWidgetItem, QWidget

from esmena.engine.errors import EsmenaError
from esmena.engine.text.letters import fold
from esmena.engine.user.corrections import Correction, erase_corrections, load_corrections
from esmena.engine.user.settings import load_settings, update_settings
from esmena.gui.training.parts import confirm, say, table
from esmena.gui.widgets import button, column, field, label, row

_SHOWN_CONTEXT = 25


class CorrectionsDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Kept corrections"))
        self.resize(760, 440)
        self._kept: list[Correction] = []
        self.keep = QCheckBox(self.tr("Keep the corrections that I accept, with their paragraphs, on this computer"))
        self.list = table(self.tr("Kept corrections"), self.tr("Day"), self.tr("Before"), self.tr("After"))
        self.list.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.list.header().setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)
        self.problem = label(wrap=True)
        self.erase_button = button(self.tr("Erase selected"), self._erase_selected)
        self.erase_all_button = button(self.tr("Erase all"), self._erase_all)
        layout = column(self, self.keep, self.list, self.problem, margin=16, spacing=10)
        layout.addLayout(row(self.erase_button, self.erase_all_button, None, button(self.tr("Close"), self.accept)))
        self.keep.clicked.connect(lambda on: self._attempt(lambda: update_settings(keep_corrections=on)))
        self._attempt(lambda: None)

    def _attempt(self, action: Callable[[], object]) -> None:
        try:
            action()
            self.keep.setChecked(load_settings().keep_corrections)
            self._kept = load_corrections()[::-1]
            say(self.problem, "")
        except (EsmenaError, OSError) as error:
            say(self.problem, str(error))
        self.list.clear()
        self.list.addTopLevelItems([QTreeWidgetItem([x.day, *_from_the_change(x)]) for x in self._kept])
        for erasing in (self.erase_button, self.erase_all_button):
            erasing.setEnabled(bool(self._kept))

    def _erase_selected(self) -> None:
        chosen = {self._kept[index.row()] for index in self.list.selectionModel().selectedRows()}
        self._attempt(lambda: erase_corrections(chosen))

    def _erase_all(self) -> None:
        if confirm(self, self.tr("Erase every kept correction?"), self.tr("Erase all"), self.tr("Cancel")):
            self._attempt(erase_corrections)


def _from_the_change(correction: Correction) -> list[str]:
    """A row has room for only part of a paragraph."""
    sides = correction.before, correction.after
    same = next((at for at, (was, now) in enumerate(zip(*sides, strict=False)) if was != now), min(map(len, sides)))
    return [text if same <= _SHOWN_CONTEXT else "…" + text[same - _SHOWN_CONTEXT :] for text in sides]


class WordsDialog(QDialog):
    def __init__(self, words: Sequence[str], parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Learned words"))
        self.resize(460, 520)
        advice = self.tr(
            "The model learned these words from your documents. Untick those that must not leave this computer, "
            "such as clients' names. Its weights may still hold faint traces of your text."
        )
        search, self.list = field(self.tr("Search")), QListWidget()
        self.list.setAccessibleName(self.tr("Learned words"))
        self._items = [QListWidgetItem(word, self.list) for word in words]
        self._tick(True)
        search.textChanged.connect(self._filter)
        ticking = (
            button(self.tr("Tick all"), lambda: self._tick(True)),
            button(self.tr("Untick all"), lambda: self._tick(False)),
        )
        ending = button(self.tr("Cancel"), self.reject), button(self.tr("Export…"), self.accept, "primary")
        column(self, label(advice, wrap=True), search, self.list, margin=16, spacing=10).addLayout(
            row(*ticking, None, *ending)
        )

    def unwanted(self) -> list[str]:
        return [item.text() for item in self._items if item.checkState() == Qt.CheckState.Unchecked]

    def _tick(self, on: bool) -> None:
        for item in self._items:
            if not item.isHidden():
                item.setCheckState(Qt.CheckState.Checked if on else Qt.CheckState.Unchecked)

    def _filter(self, text: str) -> None:
        for item in self._items:
            item.setHidden(fold(text) not in fold(item.text()))
