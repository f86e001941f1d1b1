"""A tab's file: reading it, saving it, and noticing that someone else has changed it."""

import hashlib
from pathlib import Path

from esmena.engine.documents import Format, OpenFile, format_of, open_bytes, open_file
from esmena.engine.errors import EsmenaError
from esmena.engine.files import write_atomically

MAX_CHARACTERS = 5_000_000
# Qt would turn these into line breaks, so noncharacters stand in for them while the text is in the editor.
_BREAKING, _STAND_INS = "\r\u2029\ufdd0\ufdd1", "\ufde0\ufde1\ufde2\ufde3"


class ChangedOnDisk(Exception):
    pass


class Unencodable(EsmenaError):
    pass


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _swap(text: str, old: str, new: str) -> str:
    for one, other in zip(old, new, strict=True):
        text = text.replace(one, other)
    return text


class Storage:
    def __init__(self, file: OpenFile | None = None, path: Path | None = None, on_disk: str | None = None) -> None:
        self.file = file or open_bytes(b"", "untitled.txt", "utf-8")
        self.path = path
        self.on_disk = on_disk
        """The digest of what was last read or written."""
        self.track = self.file.tracks_changes

    @classmethod
    def open(cls, path: Path) -> Storage:
        file = open_file(path)
        if len(file.text) > MAX_CHARACTERS:
            raise EsmenaError(f"{path} has more than the window's {MAX_CHARACTERS:,} characters; use `esmena fix`")
        return cls(file, path, digest(file.data))

    @property
    def text(self) -> str:
        return _swap(self.file.text, _BREAKING, _STAND_INS)

    def disk_digest(self) -> str | None:
        """None if there is no file to read."""
        try:
            return digest(self.path.read_bytes()) if self.path and self.path.is_file() else None
        except OSError:
            return None

    def changed_on_disk(self) -> bool:
        return self.disk_digest() not in (None, self.on_disk)

    def save(self, text: str, path: Path, *, overwrite: bool = False) -> None:
        if path == self.path and not overwrite and self.changed_on_disk():
            raise ChangedOnDisk
        format, file = format_of(path), self.file
        if format != file.format and (file.locked or format.is_office):
            raise EsmenaError(f"cannot save as {path.name}: Esmena keeps a document in its own format")
        try:
            data = file.with_text(
                file.text if text == self.text else _swap(text, _STAND_INS, _BREAKING), track=self.track
            )
        except EsmenaError as error:
            raise Unencodable(str(error)) if isinstance(error.__cause__, UnicodeEncodeError) else error from None
        write_atomically(path, data)
        self.path, self.on_disk = path, digest(data)
        # Otherwise the file stays as opened, so that tracked changes are always against the original.
        if format != file.format:
            self.file = open_bytes(file.data, str(path), file.encoding)

    def convert_to_utf8(self) -> None:
        old = self.file
        # In a browser, a byte order mark overrules the old encoding that the page's <meta> still names.
        codec = "utf-8-sig" if old.format is Format.HTML else "utf-8"
        self.file = open_bytes(old.data.decode(old.encoding or "utf-8").encode(codec), old.name, "utf-8", old.format)
