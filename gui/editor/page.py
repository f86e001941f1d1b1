"""One tab: a text, its file, and the messages about them."""

import uuid
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from esmena.engine.errors import EsmenaError
from esmena.gui.editor.buffer import Buffer, difference
from esmena.gui.editor.card import Card
from esmena.gui.editor.checker import Checker
from esmena.gui.editor.find_bar import FindBar
from esmena.gui.editor.recovery import Orphan, Recovery
from esmena.gui.editor.review import Review
from esmena.gui.editor.storage import ChangedOnDisk, Storage, Unencodable
from esmena.gui.editor.view import EditorView
from esmena.gui.engine_client import EngineClient
from esmena.gui.widgets import Banners, Choice, column

DRAFT_MS = 500


class Page(QWidget):
    state_changed = Signal()
    """Its name, or whether it is saved."""
    save_as_requested = Signal()
    saved = Signal(Path)
    displaced = Signal(Storage, str)
    """Unsaved work that reloading is about to replace for good."""

    def __init__(self, storage: Storage, name: str, client: EngineClient, recovery: Recovery, language: str) -> None:
        super().__init__()
        self.storage = storage
        self.buffer = Buffer(storage.text, self)
        self.checker = Checker(client, self.buffer, storage.file, language)
        self.review = Review(self.buffer, self.checker)
        self.view = EditorView(self.review, storage.file.locked)
        self.card = Card(self.view)
        self.banners = Banners()
        self.find_bar = FindBar(self.view)
        column(self, self.banners, self.view, self.find_bar)
        self.setFocusProxy(self.view)
        self._name, self._recovery, self._key = name, recovery, uuid.uuid4().hex
        self._declined: str | None = None
        self._draft_soon = QTimer(self, singleShot=True, interval=DRAFT_MS)
        self._draft_soon.timeout.connect(self.keep_draft)
        self.buffer.changed.connect(self._schedule_draft)
        self.buffer.document.modificationChanged.connect(self.state_changed)
        self.review.waiting_changed.connect(self._show_waiting)

    @property
    def name(self) -> str:
        return self.storage.path.name if self.storage.path else self._name

    @property
    def unsaved(self) -> bool:
        return self.buffer.document.isModified() and bool(self.storage.path or self.buffer.text)

    def set_text(self, text: str) -> None:
        """As one undo step."""
        if text != self.buffer.text:
            self.buffer.replace([difference(self.buffer.text, text)])

    def restore(self, orphan: Orphan) -> None:
        self.buffer.document.setModified(True)  # First, since the text that undo leads to may not be the disk's.
        self.set_text(orphan.draft.text)
        self._recovery.keep(self._key, self.buffer.text, self.storage, orphan)
        self.look_at_disk()

    def keep_draft(self) -> None:
        self._draft_soon.stop()
        if self.unsaved:
            self._recovery.keep(self._key, self.buffer.text, self.storage)
        else:
            self._recovery.drop(self._key)

    def save(self, path: Path, *, overwrite: bool = False) -> bool:
        self.banners.clear("saving")
        elsewhere, file = Choice(self.tr("Save as…"), self.save_as_requested.emit), self.storage.file
        try:
            self.storage.save(self.buffer.text, path, overwrite=overwrite)
        except ChangedOnDisk:
            self.banners.clear("disk")
            self.banners.say(
                "saving",
                self.tr("Not saved: another program has changed {}.").format(path.name),
                elsewhere,
                Choice(self.tr("Overwrite"), partial(self.save, path, overwrite=True)),
                Choice(self.tr("Reload"), self.reload),
            )
            return False
        except Unencodable:
            message = self.tr("Not saved: this file's encoding, {}, cannot hold all of the text.")
            convert = Choice(self.tr("Save as UTF-8"), partial(self._save_as_utf8, path, overwrite))
            self.banners.say("saving", message.format(file.encoding), convert)
            return False
        except EsmenaError as error:
            self.banners.say("saving", self.tr("Not saved: {}. Your text is still here.").format(error), elsewhere)
            return False
        if self.storage.file is not file:
            self.checker.check_again(self.storage.file)
        self._in_step_with_disk()
        self.saved.emit(path)
        return True

    def look_at_disk(self) -> None:
        found = self.storage.disk_digest()
        if found is None and self.storage.on_disk and not self.unsaved:  # This tab may be the only copy left.
            self.buffer.document.setModified(True)
            self.keep_draft()
            self.banners.say("disk", self.tr("{} is no longer on disk. Save to keep it.").format(self.name))
        elif found not in (None, self.storage.on_disk, self._declined):
            self._declined = found  # Asked once; saving asks again.
            message = self.tr("Another program has changed {}.").format(self.name)
            keep = Choice(self.tr("Keep my version"), partial(self.banners.clear, "disk"))
            self.banners.say("disk", message, Choice(self.tr("Reload"), self.reload), keep)

    def reload(self) -> None:
        assert self.storage.path
        try:
            storage = Storage.open(self.storage.path)
        except EsmenaError as error:
            self.banners.say("disk", str(error))
            return
        if storage.file.locked and self.unsaved:  # Undo could not fit the old paragraphs into the new document.
            self.displaced.emit(self.storage, self.buffer.text)
        self.storage = storage
        self.set_text(storage.text)
        if storage.file.locked:
            self.buffer.document.clearUndoRedoStacks()
        self.checker.check_again(storage.file)
        self._in_step_with_disk()

    def shut(self) -> None:
        self._draft_soon.stop()
        self._recovery.drop(self._key)
        self.checker.close()

    def _in_step_with_disk(self) -> None:
        self.banners.clear("disk", "saving")
        self.buffer.document.setModified(False)
        self.keep_draft()
        self.state_changed.emit()

    def _save_as_utf8(self, path: Path, overwrite: bool) -> None:
        self.storage.convert_to_utf8()
        self.save(path, overwrite=overwrite)

    def _schedule_draft(self) -> None:
        if not self._draft_soon.isActive():  # Not put off by more typing.
            self._draft_soon.start()

    def _show_waiting(self) -> None:
        if self.review.waiting:
            cancel = Choice(self.tr("Cancel"), self.review.stop_waiting)
            banner = self.banners.say("waiting", self.tr("Checking the rest of the text first…"), cancel, calm=True)
            banner.close_button.hide()
        else:
            self.banners.clear("waiting")
