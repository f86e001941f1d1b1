"""Choose a recipe and its data folder."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QFileDialog, QFormLayout, QPlainTextEdit, QWidget

from esmena.engine.errors import EsmenaError
from esmena.engine.files import write_atomically
from esmena.gui.training.parts import choices
from esmena.gui.widgets import button, field, row
from esmena.trainer.recipe_files import shipped_recipes


class RecipeForm(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        papers_first = sorted(shipped_recipes().items(), key=lambda item: not item[0].startswith(("thesis", "sighan")))
        shipped = {str(path): name for name, path in papers_first if not name.startswith("finetune-")}
        self.recipe, self.data = choices(shipped), field(self.tr("Data folder"))
        self.text = QPlainTextEdit(readOnly=True)
        self.text.setMinimumHeight(240)
        self.text.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.text.setAccessibleName(self.tr("Recipe"))
        opening, copying = button(self.tr("Open…"), self._open), button(self.tr("Save a copy…"), self._copy)
        chosen, form = row(self.recipe, opening, copying), QFormLayout(self)
        chosen.setStretch(0, 1)
        form.setContentsMargins(0, 0, 0, 0)
        form.addRow(self.tr("Recipe"), chosen)
        form.addRow(self.tr("Data folder"), row(self.data, button(self.tr("Choose…"), self._choose_data)))
        form.addRow(self.text)
        self.recipe.currentIndexChanged.connect(self._show)
        for signal in (self.recipe.currentIndexChanged, self.data.textChanged):
            signal.connect(lambda: self.changed.emit())
        self._show()

    def is_complete(self) -> bool:
        return bool(self.data.text()) and Path(self.data.text()).is_dir()

    def arguments(self) -> list[str]:
        return [f"--recipe={self.recipe.currentData()}", f"--data={self.data.text()}"]

    def _show(self) -> None:
        try:
            self.text.setPlainText(Path(self.recipe.currentData()).read_text("utf-8-sig", "replace")[:100_000])
        except OSError as error:
            self.text.setPlainText(str(error))

    def _add(self, path: str) -> None:
        if path:
            self.recipe.addItem(Path(path).name, path)
            self.recipe.setCurrentIndex(self.recipe.count() - 1)

    def _open(self) -> None:
        self._add(QFileDialog.getOpenFileName(self, self.tr("Recipe"), filter="*.toml")[0])

    def _copy(self) -> None:
        source = Path(self.recipe.currentData())
        if path := QFileDialog.getSaveFileName(self, self.tr("Recipe"), source.name, "*.toml")[0]:
            try:
                write_atomically(Path(path), source.read_bytes())
                self._add(path)
            except (EsmenaError, OSError) as error:
                self.text.setPlainText(str(error))

    def _choose_data(self) -> None:
        self.data.setText(QFileDialog.getExistingDirectory(self, self.tr("Data folder")) or self.data.text())
