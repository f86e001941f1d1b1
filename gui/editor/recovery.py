"""Copies of unsaved work, which outlive a kill. Each running window locks its own."""

import json
import uuid
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec
from PySide6.QtCore import QLockFile, QObject, Signal

from esmena.engine.documents import Format, open_bytes
from esmena.engine.errors import EsmenaError
from esmena.engine.files import write_atomically
from esmena.engine.user.paths import data_folder
from esmena.gui.editor.storage import Storage


class Draft(msgspec.Struct, kw_only=True):
    """Beside it lie the bytes of the file as it was opened, since the file itself may change or go."""

    version: Literal[1]
    text: str
    path: str | None
    format: Format
    encoding: str | None
    on_disk: str | None
    track: bool


class Orphan(NamedTuple):
    file: Path
    draft: Draft

    def storage(self) -> Storage:
        draft = self.draft
        try:
            data = self.file.with_suffix(".source").read_bytes()
        except OSError as error:
            raise EsmenaError(f"cannot restore {self.file}: {error.strerror}") from error
        file = open_bytes(data, draft.path or "untitled.txt", draft.encoding, draft.format)
        storage = Storage(file, Path(draft.path) if draft.path else None, draft.on_disk)
        storage.track = draft.track
        return storage


class Recovery(QObject):
    failed = Signal(str)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._folder = data_folder() / "recovery"
        self._session = uuid.uuid4().hex
        self._lock = self._lock_of(self._session)
        self._sources: dict[str, bytes] = {}
        self._writer = ThreadPoolExecutor(1)  # In order, and a slow disk never holds up typing.

    def orphans(self) -> list[Orphan]:
        """What windows that are no longer running left behind."""
        found = []
        for file in sorted(self._folder.glob("*.json")):
            lock = self._lock_of(file.name.partition("-")[0])
            if lock.tryLock(0):
                lock.unlock()
                try:
                    found.append(Orphan(file, msgspec.convert(json.loads(file.read_bytes()), Draft)))
                except (OSError, ValueError) as error:
                    self.failed.emit(f"cannot read the unsaved work in {file}: {error}")
        return found

    def keep(self, key: str, text: str, storage: Storage, replaces: Orphan | None = None) -> None:
        file, target = storage.file, self._file_of(key)
        path = str(storage.path) if storage.path else None
        draft = Draft(
            version=1,
            text=text,
            path=path,
            format=file.format,
            encoding=file.encoding,
            on_disk=storage.on_disk,
            track=storage.track,
        )

        def write() -> None:
            self._folder.mkdir(0o700, parents=True, exist_ok=True)
            if not self._lock.isLocked():
                self._lock.tryLock(0)
            if self._sources.get(key) is not file.data:
                write_atomically(target.with_suffix(".source"), file.data)
                self._sources[key] = file.data
            write_atomically(target, json.dumps(msgspec.structs.asdict(draft)).encode())
            if replaces:
                _delete(replaces.file)

        self._writer.submit(self._attempt, write)

    def drop(self, key: str) -> None:
        def delete() -> None:
            if self._sources.pop(key, None) is not None:
                _delete(self._file_of(key))

        self._writer.submit(delete)

    def discard(self, orphan: Orphan) -> None:
        self._writer.submit(_delete, orphan.file)

    def flush(self) -> None:
        self._writer.submit(int).result()

    def release(self) -> None:
        self.flush()
        self._lock.unlock()

    def _attempt(self, write: Callable[[], None]) -> None:
        try:
            write()
        except (EsmenaError, OSError) as error:
            self.failed.emit(self.tr("Unsaved work is not protected: {}").format(error))

    def _file_of(self, key: str) -> Path:
        return self._folder / f"{self._session}-{key}.json"

    def _lock_of(self, session: str) -> QLockFile:
        lock = QLockFile(str(self._folder / f"{session}.lock"))
        lock.setStaleLockTime(0)  # Stale only when its process is gone.
        return lock


def _delete(file: Path) -> None:
    for path in (file, file.with_suffix(".source")):
        with suppress(OSError):
            path.unlink()
