"""The models on this computer, and unfinished runs: use, go back, share, remove."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFileDialog, QListWidget, QListWidgetItem, QWidget

from esmena.engine.errors import EsmenaError
from esmena.engine.models.install import megabytes_to_download
from esmena.engine.models.learned import learned_words
from esmena.engine.models.manage import assign_models, free_name, models_in_use, unfinished_runs
from esmena.engine.models.store import DEFAULTS, find_bundle, model_folders
from esmena.engine.models.transfer import SUFFIX, name_for
from esmena.gui.training.command import Command
from esmena.gui.training.dialogs import WordsDialog
from esmena.gui.training.parts import FAINT, LANGUAGE_NAMES, confirm, copyable, number, say, thin_bar
from esmena.gui.widgets import button, column, label, row

_NAME = Qt.ItemDataRole.UserRole


class Shelf(QWidget):
    changed = Signal()
    use_changed = Signal()
    opened = Signal(str)
    """The user wants to see this model's result, or this unfinished run."""

    def __init__(self) -> None:
        super().__init__()
        self.training = ""
        """The run that is going on, which must be left alone."""
        self.in_use: dict[str, str] = {}
        self._previous: dict[str, str] = {}
        self._then: Callable[[], object] = lambda: None
        self._scratch: TemporaryDirectory[str] | None = None
        self.command = Command(self)
        self.list = QListWidget()
        self.list.setStyleSheet(
            f"QListWidget {{ background: palette(base); border: 1px solid {FAINT}; border-radius: 10px; padding: 4px }}"
        )
        self.list.setSpacing(4)
        self.list.setWordWrap(True)
        self.list.setAccessibleName(self.tr("Models"))
        self.busy, self.message = thin_bar(self.tr("Models")), copyable()
        self.use_button = button(self.tr("Use"), lambda: self.use(self.selected))
        self.open_button = button(self.tr("Show"), lambda: self.opened.emit(self.selected))
        self.export_button = button(self.tr("Export…"), self._export)
        self.import_button = button(self.tr("Import…"), self._import)
        self.remove_button = button(self.tr("Remove…"), self._confirm_removal)
        layout = column(
            self, label(self.tr("Models"), "heading"), self.list, self.busy, self.message, margin=14, spacing=8
        )
        layout.setContentsMargins(0, 26, 16, 20)
        layout.addLayout(row(self.use_button, self.open_button))
        layout.addLayout(row(self.export_button, self.import_button))
        layout.addWidget(self.remove_button)
        self.list.currentItemChanged.connect(self._enable)
        self.list.itemActivated.connect(lambda: self.open_button.click())
        self.command.succeeded.connect(lambda: self._ended(""))
        self.command.failed.connect(self._ended)
        say(self.message, "")
        self.refresh()

    @property
    def selected(self) -> str:
        item = self.list.currentItem()
        return str(item.data(_NAME)) if item else ""

    def refresh(self) -> None:
        selected, before = self.selected, self.in_use
        try:
            self.in_use = models_in_use()
        except EsmenaError as error:
            say(self.message, str(error))
        self.list.clear()
        for name in dict.fromkeys(filter(None, (*model_folders(), *unfinished_runs(), self.training))):
            item = QListWidgetItem(f"{name}\n{self._state(name)}", self.list)
            item.setData(_NAME, name)
            if name == selected:
                self.list.setCurrentItem(item)
        self._enable()
        self.changed.emit()
        if before and before != self.in_use:
            self._previous = {language: name for language, name in before.items() if self.in_use[language] != name}
            self.use_changed.emit()

    def use(self, name: str) -> None:
        megabytes = 0
        with suppress(EsmenaError):  # The command will say what is wrong with it.
            megabytes = 0 if name in DEFAULTS.values() else megabytes_to_download(find_bundle(name))
        question = self.tr("This model needs a download of {} MB from Hugging Face, once.").format(number(megabytes))
        if not megabytes or confirm(self, question, self.tr("Use"), self.tr("Cancel")):
            self._run(["use", name])

    def go_back(self, name: str) -> None:
        """From this model to what was used before it, or else to the bundled one."""
        known = {language: old for language, old in self._previous.items() if old in model_folders() and old != name}
        try:
            assign_models({code: known.get(code, DEFAULTS[code]) for code, used in self.in_use.items() if used == name})
        except EsmenaError as error:
            say(self.message, str(error))
        self.refresh()

    def remove(self, name: str) -> None:
        self._run(["remove", name])

    def _state(self, name: str) -> str:
        if name not in model_folders():
            return self.tr("Training…") if name == self.training else self.tr("Unfinished")
        if languages := [LANGUAGE_NAMES[language] for language, used in self.in_use.items() if used == name]:
            return self.tr("In use: {}").format(", ".join(languages))
        return self.tr("Bundled") if name in DEFAULTS.values() else self.tr("Yours")

    def _enable(self) -> None:
        name, idle = self.selected, not self.command.running
        finished, own = name in model_folders(), bool(name) and name not in DEFAULTS.values()
        self.busy.setVisible(not idle)
        self.use_button.setEnabled(idle and finished)
        self.open_button.setEnabled(own and not self.training)
        self.export_button.setEnabled(idle and finished and own)
        self.import_button.setEnabled(idle)
        self.remove_button.setEnabled(idle and own and name != self.training)

    def _run(self, arguments: list[str], then: Callable[[], object] = lambda: None) -> None:
        if not self.command.running:
            self._then = then
            say(self.message, "")
            self.command.start(["models", *arguments])
            self._enable()

    def _ended(self, problem: str) -> None:
        if self._scratch:
            self._scratch.cleanup()
        say(self.message, problem)
        if not problem:
            self._then()
        self.refresh()

    def _confirm_removal(self) -> None:
        question = self.tr("Remove {} and erase its training data? Your own documents are not touched.")
        if confirm(self, question.format(name := self.selected), self.tr("Remove"), self.tr("Cancel")):
            self.remove(name)

    def _export(self) -> None:
        name, unwanted = self.selected, []
        try:
            words = [word.text for word in learned_words(model_folders()[name])]
        except (EsmenaError, KeyError) as error:
            say(self.message, str(error))
            return
        if words:
            dialog = WordsDialog(words, self)
            accepted, unwanted = dialog.exec(), dialog.unwanted()
            dialog.deleteLater()
            if not accepted:
                return
        if path := QFileDialog.getSaveFileName(self, self.tr("Export a model"), name + SUFFIX, f"*{SUFFIX}")[0]:
            self._scratch = TemporaryDirectory()
            listed = Path(self._scratch.name, "words.txt")
            listed.write_text("\n".join(unwanted), "utf-8-sig")
            choice = f"--without-file={listed}" if unwanted else "--keep-words"
            done = self.tr("Saved {}").format(Path(path).name)
            self._run(["export", "--force", choice, name, path], lambda: say(self.message, done))

    def _import(self) -> None:
        if path := QFileDialog.getOpenFileName(self, self.tr("Import a model"), filter=f"*{SUFFIX};;*")[0]:
            self._run(["import", f"--name={free_name(name_for(Path(path)))}", path])
