"""The open documents: opening, saving and closing them, and offering what a kill left unsaved."""

import html
import os
from collections.abc import Callable, Iterable
from functools import partial
from itertools import count
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFileDialog, QMessageBox, QTabBar, QTabWidget

from esmena.engine.documents import SUFFIXES
from esmena.engine.errors import EsmenaError
from esmena.gui.editor.page import Page
from esmena.gui.editor.recovery import Orphan, Recovery
from esmena.gui.editor.storage import Storage
from esmena.gui.editor.wording import button_text
from esmena.gui.engine_client import EngineClient
from esmena.gui.preferences import Preferences
from esmena.gui.widgets import Banners, Choice

RECENT = 10
Answer = QMessageBox.StandardButton


class Tabs(QTabWidget):
    page_added = Signal(Page)
    state_changed = Signal()

    def __init__(self, client: EngineClient, preferences: Preferences, banners: Banners) -> None:
        super().__init__(tabsClosable=True, movable=True, elideMode=Qt.TextElideMode.ElideMiddle)
        self.setObjectName("documents")
        self.setAccessibleName(self.tr("Documents"))
        self.tabBar().setAccessibleName(self.tr("Documents"))
        self._client, self._preferences, self._banners = client, preferences, banners
        self.recovery = Recovery(self)
        self.recovery.failed.connect(self._recovery_failed)
        self.tabCloseRequested.connect(lambda index: self.close_page(self.pages()[index]))

    @property
    def page(self) -> Page:
        return self.pages()[self.currentIndex()]

    def pages(self) -> list[Page]:
        return [page for index in range(self.count()) if isinstance(page := self.widget(index), Page)]

    def new(self, storage: Storage | None = None, name: str = "") -> Page:
        if not name:
            untitled, taken = self.tr("Untitled"), {page.name for page in self.pages()}
            name = next(found for n in count(1) if (found := f"{untitled} {n}".removesuffix(" 1")) not in taken)
        page = Page(storage or Storage(), name, self._client, self.recovery, self._preferences.saved.language)
        page.state_changed.connect(self._relabel)
        page.save_as_requested.connect(partial(self.save_as, page))
        page.saved.connect(self._remember)
        page.displaced.connect(self._keep_displaced)
        self.page_added.emit(page)
        blank = [old for old in self.pages() if storage and not (old.storage.path or old.buffer.revision)]
        self.setCurrentIndex(self.addTab(page, ""))
        for side in QTabBar.ButtonPosition:
            if close := self.tabBar().tabButton(self.currentIndex(), side):
                close.setAccessibleName(self.tr("Close tab"))
        for old in blank:
            self._remove(old)
        self._relabel()
        page.setFocus()
        return page

    def open_files(self, paths: Iterable[Path]) -> None:
        problems = []
        for path in map(Path.absolute, paths):
            if page := self._page_of(path):
                self.setCurrentWidget(page)
                continue
            try:
                self.new(Storage.open(path))
                self._remember(path)
            except EsmenaError as error:
                problems.append(str(error))
        self._banners.clear("opening")
        if problems:
            self._banners.say("opening", "\n".join(problems[:RECENT]))

    def ask_to_open(self) -> None:
        patterns = " ".join(f"*{suffix}" for suffix in SUFFIXES)
        filters = self.tr("Documents") + f" ({patterns});;" + self.tr("All files") + " (*)"
        names, _ = QFileDialog.getOpenFileNames(self, self.tr("Open"), str(self._folder()), filters)
        self.open_files(map(Path, names))

    def save(self, page: Page) -> bool:
        return page.save(page.storage.path) if page.storage.path else self.save_as(page)

    def save_as(self, page: Page) -> bool:
        suffix = f".{page.storage.file.format}" if page.storage.file.locked else ".txt"
        proposal = page.storage.path or self._folder() / f"{page.name.removesuffix(suffix)}{suffix}"
        name, _ = QFileDialog.getSaveFileName(self, self.tr("Save as"), str(proposal))
        return bool(name) and page.save(Path(name))

    def close_page(self, page: Page) -> bool:
        if not self._settle(page):
            return False
        if self.count() == 1:
            self.new(name=self.tr("Untitled"))
        self._remove(page)
        self.page.setFocus()
        return True

    def close_all(self, others_agree: Callable[[], bool]) -> bool:
        """Closes nothing unless everything can be closed."""
        pages = self.pages()
        if not (all(map(self._settle, pages)) and others_agree()):
            return False
        self.new(name=self.tr("Untitled"))
        for page in pages:
            self._remove(page)
        self.recovery.flush()
        return True

    def offer_recovery(self) -> bool:
        if orphans := self.recovery.orphans():
            names = (Path(orphan.draft.path).name if orphan.draft.path else self.tr("Untitled") for orphan in orphans)
            self._banners.say(
                "recovery",
                self.tr("Esmena closed with unsaved work: {}").format(", ".join(names)),
                Choice(self.tr("Restore"), partial(self._restore, orphans)),
                Choice(self.tr("Discard…"), partial(self._discard, orphans)),
            )
        return bool(orphans)

    def _restore(self, orphans: list[Orphan]) -> None:
        self._banners.clear("recovery")
        for orphan in orphans:
            try:
                storage = orphan.storage()
            except EsmenaError as error:
                self._recovery_failed(str(error))
                storage = Storage()  # The words themselves are still there.
            twin = self._page_of(storage.path) if storage.path else None
            self.new(storage).restore(orphan)
            if twin and not twin.unsaved:
                self._remove(twin)

    def _discard(self, orphans: list[Orphan]) -> None:
        if self._ask(self.tr("Discard the unsaved work for good?"), Answer.Discard, Answer.Cancel) == Answer.Discard:
            self._banners.clear("recovery")
            for orphan in orphans:
                self.recovery.discard(orphan)

    def _keep_displaced(self, storage: Storage, text: str) -> None:
        current = self.page
        name = self.tr("{} (my version)").format(current.name)
        self.new(Storage(storage.file), name).set_text(text)
        self.setCurrentWidget(current)

    def _settle(self, page: Page) -> bool:
        page.look_at_disk()
        if not page.unsaved:
            return True
        self.setCurrentWidget(page)
        answer = self._ask(
            self.tr("Save the changes to {}?").format(page.name), Answer.Discard | Answer.Save, Answer.Save
        )
        return answer == Answer.Discard or (answer == Answer.Save and self.save(page))

    def _ask(self, question: str, answers: Answer, default: Answer) -> int:
        box = QMessageBox(QMessageBox.Icon.Warning, "Esmena", question, answers | Answer.Cancel, self)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setDefaultButton(default)
        answer = box.exec()
        box.deleteLater()
        return answer

    def _remove(self, page: Page) -> None:
        self.removeTab(self.indexOf(page))
        page.shut()
        page.deleteLater()

    def _page_of(self, path: Path) -> Page | None:
        real = os.path.realpath(path)
        return next((p for p in self.pages() if p.storage.path and os.path.realpath(p.storage.path) == real), None)

    def _folder(self) -> Path:
        recent = self._preferences.window.recent
        return Path(recent[0]).parent if recent else Path.home()

    def _remember(self, path: Path) -> None:
        name = os.fsencode(path).decode(errors="replace")  # JSON cannot hold a name that is not Unicode.
        self._preferences.remember(recent=list(dict.fromkeys([name, *self._preferences.window.recent]))[:RECENT])

    def _recovery_failed(self, message: str) -> None:
        self._banners.say("drafts", message)

    def _relabel(self) -> None:
        for index, page in enumerate(self.pages()):
            self.setTabText(index, button_text(page.name) + (" •" if page.unsaved else ""))
            self.setTabToolTip(index, f"<nobr>{html.escape(str(page.storage.path or page.name))}</nobr>")
        self.state_changed.emit()
