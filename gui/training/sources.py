"""The files to learn from, and what became of each."""

import html
from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QKeySequence, QShortcut
from PySide6.QtWidgets import QCheckBox, QFileDialog, QHeaderView, QTreeWidgetItem, QWidget

from esmena.engine.user.corrections import corrections_file
from esmena.gui.theme import colors
from esmena.gui.training.dialogs import CorrectionsDialog
from esmena.gui.training.parts import LANGUAGE_NAMES, number, table
from esmena.gui.widgets import button, column, label, row
from esmena.trainer.reports import FileUse

_CHOSEN, _SKIPPED = Qt.ItemDataRole.UserRole, Qt.ItemDataRole.UserRole + 1


class Sources(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.paths: list[str] = []
        self.files = table(self.tr("Files to learn from"), self.tr("File"), self.tr("Use"))
        self.files.setFixedHeight(9 * self.fontMetrics().height())
        self.files.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.hint = label(
            self.tr(
                "Drop well-written documents or a folder here: text, Markdown, Word, OpenDocument, HTML, subtitles or "
                "PDF. Tables of wrong and right text (CSV, TSV) work too. Nothing leaves this computer."
            ),
            "muted",
            wrap=True,
        )
        self.add_files_button = button(self.tr("Add files…"), self._choose_files)
        self.add_folder_button = button(self.tr("Add a folder…"), self._choose_folder)
        self.remove_button = button(self.tr("Take off the list"), self._remove, "quiet")
        self.corrections = QCheckBox(self.tr("Learn from the corrections I accepted"))
        review = button(self.tr("Kept corrections…"), self._review, "quiet")
        layout = column(self, self.hint, self.files, spacing=8)
        layout.addLayout(row(self.add_files_button, self.add_folder_button, None, self.remove_button))
        layout.addLayout(row(self.corrections, None, review))
        self.corrections.toggled.connect(lambda: self.changed.emit())
        self.files.itemSelectionChanged.connect(lambda: self.remove_button.setEnabled(bool(self.files.selectedItems())))
        QShortcut(QKeySequence.StandardKey.Delete, self.files, self._remove, context=Qt.ShortcutContext.WidgetShortcut)
        self.show_uses([])

    def add(self, paths: Iterable[str]) -> None:
        if new := [
            path for path in dict.fromkeys(str(Path(x).absolute()) for x in paths if x) if path not in self.paths
        ]:
            self.paths += new
            self.changed.emit()

    def show_uses(self, uses: list[FileUse]) -> None:
        """A chosen folder is a row, with its files below it."""
        self.files.clear()
        self.files.setVisible(bool(self.paths or uses))
        self.hint.setVisible(not self.paths)
        self.remove_button.setVisible(bool(self.paths))
        self.remove_button.setEnabled(False)
        rows = {Path(path): QTreeWidgetItem(self.files, [Path(path).name or path]) for path in self.paths}
        for path, item in rows.items():
            item.setData(0, _CHOSEN, str(path))
            item.setExpanded(True)
        for use in uses:
            path = Path(use.path)
            folder = next((parent for parent in path.parents if parent in rows), None)
            if path in rows:
                item = rows[path]
            elif folder:
                item = QTreeWidgetItem(rows[folder], [str(path.relative_to(folder))])
            else:
                item = QTreeWidgetItem(
                    self.files, [self.tr("Accepted corrections") if path == corrections_file() else path.name]
                )
            item.setText(1, self._outcome(use))
            item.setToolTip(1, f"<p>{html.escape(item.text(1))}</p>")  # A long reason is cut.
            item.setData(0, _SKIPPED, use.skipped)
            for place in (0, 1) if use.skipped else ():
                item.setForeground(place, QColor(colors().removed if place else colors().muted))

    def _outcome(self, use: FileUse) -> str:
        if not use.skipped:
            amount = (
                self.tr("Pairs: {}").format(number(use.pairs))
                if use.pairs
                else self.tr("Words: {}").format(number(use.words))
            )
            return f"{LANGUAGE_NAMES[use.language]} · {amount}"
        reasons = {
            "unreadable": use.detail,
            "format": self.tr("not a format that Esmena reads"),
            "no-text": self.tr("it has no text (a scan?)"),
            "no-prose": self.tr("it has no whole sentences"),
            "no-pairs": self.tr("it has no wrong and right pairs"),
            "unpunctuated": self.tr("it is not punctuated"),
            "language": self.tr("it is in another language"),
            "duplicate": self.tr("it repeats other files"),
            "enough": self.tr("there is already enough text"),
        }
        return self.tr("Skipped: {}").format(reasons[use.skipped])

    def _choose_files(self) -> None:
        self.add(QFileDialog.getOpenFileNames(self, self.tr("Files to learn from"))[0])

    def _choose_folder(self) -> None:
        self.add([QFileDialog.getExistingDirectory(self, self.tr("Files to learn from"))])

    def _remove(self) -> None:
        """Taking one file out of a folder leaves the folder's other files, each by itself."""
        paths: list[str] = []
        for item in map(self.files.topLevelItem, range(self.files.topLevelItemCount())):
            if item and (path := item.data(0, _CHOSEN)) and not item.isSelected():
                inside = [item.child(index) for index in range(item.childCount())]
                kept = [child for child in inside if child and not child.isSelected()]
                # Named by itself, a file in an unknown format would be read as text.
                named = [str(Path(path, child.text(0))) for child in kept if child.data(0, _SKIPPED) != "format"]
                paths += [path] if len(kept) == len(inside) else named
        self.paths = paths
        self.changed.emit()

    def _review(self) -> None:
        dialog = CorrectionsDialog(self)
        dialog.exec()
        dialog.deleteLater()
        if self.corrections.isChecked():
            self.changed.emit()
