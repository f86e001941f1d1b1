"""The personal dictionary's dialog."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSortFilterProxyModel, QStringListModel, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QFileDialog, QListView, QWidget

from esmena.engine.errors import EsmenaError
from esmena.engine.user import dictionary
from esmena.gui.editor.wording import number
from esmena.gui.widgets import button, column, field, label, row


class DictionaryDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Personal dictionary"))
        self.resize(600, 500)
        self.word = field(self.tr("Word, name or phrase"))
        self.replacement = field(self.tr("Replace with (optional)"))
        self.add_button = button(self.tr("Add"), self.add, "primary")
        self.add_button.setDefault(True)
        self._entries: list[tuple[str, str | None]] = []
        self._lines = QStringListModel(self)
        self._filter = QSortFilterProxyModel(self, filterCaseSensitivity=Qt.CaseSensitivity.CaseInsensitive)
        self._filter.setSourceModel(self._lines)
        self.word.textChanged.connect(self._filter.setFilterFixedString)
        self.list = QListView(uniformItemSizes=True, spacing=2)
        self.list.setModel(self._filter)
        self.list.setAccessibleName(self.tr("Entries"))
        self.list.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.list.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        QShortcut(QKeySequence.StandardKey.Delete, self.list, self.remove, context=Qt.ShortcutContext.WidgetShortcut)
        self.status = label(style="muted", wrap=True)
        self.forget_button = button("", partial(self._attempt, dictionary.clear_ignored))
        explanation = self.tr(
            "Entries are never flagged, and names teach their capitals and accents. "
            "Give a replacement to have a wrong form always corrected."
        )
        layout = column(self, label(explanation, "muted", wrap=True), margin=16, spacing=10)
        layout.addLayout(row(self.word, self.replacement, self.add_button))
        layout.addWidget(self.list)
        files = button(self.tr("Import…"), self.import_file), button(self.tr("Export…"), self.export_file)
        layout.addLayout(row(button(self.tr("Remove"), self.remove), *files, None, self.forget_button))
        bottom = row(self.status, button(self.tr("Close"), self.accept))
        bottom.setStretch(0, 1)
        layout.addLayout(bottom)
        self._attempt(dictionary.load_dictionary)

    def add(self) -> None:
        word, right = self.word.text(), self.replacement.text().strip()
        if word.strip() and self._attempt(
            partial(dictionary.add_replacement, word, right) if right else partial(dictionary.add_words, word)
        ):
            self.word.clear()
            self.replacement.clear()
            self.word.setFocus()

    def remove(self) -> None:
        chosen = [self._entries[self._filter.mapToSource(index).row()] for index in self.list.selectedIndexes()]
        if self._attempt(partial(dictionary.remove_words, *(word for word, right in chosen if right is None))):
            self._attempt(partial(dictionary.remove_replacements, *(word for word, right in chosen if right)))

    def import_file(self) -> None:
        if name := QFileDialog.getOpenFileName(self, self.tr("Import…"))[0]:
            self._attempt(partial(dictionary.import_dictionary, Path(name)))

    def export_file(self) -> None:
        name = QFileDialog.getSaveFileName(self, self.tr("Export…"), str(Path.home() / "dictionary.txt"))[0]
        if name and self._attempt(partial(dictionary.export_dictionary, Path(name))):
            self.status.setText(self.tr("Saved as {}").format(name))

    def _attempt(self, action: Callable[[], object]) -> bool:
        try:
            action()
            saved = dictionary.load_dictionary()
        except EsmenaError as error:
            self.status.setText(str(error))
            return False
        entries = [*((word, None) for word in saved.words), *saved.replacements.items()]
        self._entries = sorted(entries, key=lambda entry: entry[0].casefold())
        self._lines.setStringList([f"{word}  →  {right}" if right else word for word, right in self._entries])
        self.status.setText(self.tr("Entries: {}").format(number(len(entries))))
        self.forget_button.setText(self.tr("Forget ignored suggestions ({})").format(number(len(saved.ignored))))
        self.forget_button.setEnabled(bool(saved.ignored))
        return True
