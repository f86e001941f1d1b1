"""An opened file: its text with `\\n` line endings, and the way back to its own bytes."""

import codecs
import re
from abc import ABC, abstractmethod
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterable
from functools import cached_property

lazy import chardet
lazy from rapidfuzz.distance import Levenshtein

from esmena.engine.documents.model import Document, Format
from esmena.engine.edits import Edit, apply_edits
from esmena.engine.errors import EsmenaError

MEGABYTE = 2**20
TEXT_LIMIT = 32 * MEGABYTE
OFFICE_LIMIT = 256 * MEGABYTE
"""For a DOCX or ODT with its images, zipped or not."""
XML_LIMIT = 64 * MEGABYTE

_ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "gb18030"]
_OTHER_DOCUMENTS = (b"%PDF-", b"{\\rtf", b"\xd0\xcf\x11\xe0")
_UTF8_ACCENT = re.compile(rb"\xc3[\xa0-\xbc]")
_DECLARED = re.compile(rb"""(?i)<meta\b[^<>]{0,200}charset=["']?(iso-8859-\d+|windows-125\d|gb(?:k|2312|18030)|big5)""")
_BOM = "\ufeff"
_CONTROL = re.compile(r"[\x01-\x06\x0e-\x19]")


class OpenFile(ABC):
    """Never changes: every result is worked out from the bytes that were opened."""

    data: bytes
    name: str
    format: Format
    text: str
    encoding: str | None = None
    """None for DOCX and ODT."""
    locked = False
    """Each line of `text` is a paragraph, and none can be added or removed."""
    tracks_changes = False
    """A DOCX that has tracking switched on."""

    @cached_property
    def document(self) -> Document:
        return self.read(self.text)

    @abstractmethod
    def read(self, text: str) -> Document:
        """The blocks of an edited `text`."""

    @abstractmethod
    def with_text(self, text: str, *, track: bool | None = None) -> bytes:
        """The file with an edited `text`. `track` saves a DOCX's changes as tracked; None follows the document."""

    def with_edits(self, edits: Iterable[Edit], *, track: bool | None = None) -> bytes:
        return self.with_text(apply_edits(self.text, edits), track=track)

    def printable(self, text: str) -> str:
        """An edited `text` with the file's line endings, for standard output."""
        return text

    def file_offset(self, offset: int) -> int:
        """An offset in `text`, counted in the code points of the file, where CRLF is two."""
        return offset


class TextFile(OpenFile):
    encoding: str

    def __init__(
        self, data: bytes, name: str, format: Format, encoding: str | None, reader: Callable[[str, Format], Document]
    ) -> None:
        self.data, self.name, self.format, self._reader = data, name, format, reader
        if format is Format.HTML and not encoding and data.isascii() and (declared := _DECLARED.search(data)):
            encoding = declared[1].decode()  # A browser would garble accents added in UTF-8.
        self.encoding, decoded = decode(data, name, encoding)
        self._bom = _BOM if decoded.startswith(_BOM) else ""
        decoded = decoded.removeprefix(_BOM)
        ending = re.compile(r"\r?\n" if format is Format.LINES else r"\r\n?|\n")
        self._endings: list[str] = ending.findall(decoded) if "\r" in decoded else []
        self.text = ending.sub("\n", decoded) if self._endings else decoded

    def read(self, text: str) -> Document:
        return self._reader(text, self.format)

    def with_text(self, text: str, *, track: bool | None = None) -> bytes:
        if text == self.text:
            return self.data
        restored = self._bom + self._with_endings(text)
        try:
            return restored.encode(self.encoding)
        except UnicodeEncodeError as error:
            character = restored[error.start]
            line = text.count("\n", 0, text.find(character)) + 1
            raise EsmenaError(
                f"{self.name}: its encoding, {self.encoding}, cannot hold {character!r} (line {line}), "
                "so nothing was written; convert the file to UTF-8"
            ) from error

    def printable(self, text: str) -> str:
        return (self._bom if self.encoding == "utf-8" else "") + self._with_endings(text)

    def file_offset(self, offset: int) -> int:
        return offset + bisect_left(self._double_endings, offset)

    @cached_property
    def _double_endings(self) -> list[int]:
        breaks = zip(re.finditer("\n", self.text), self._endings, strict=False)
        return [match.start() for match, ending in breaks if len(ending) == 2]

    def _with_endings(self, text: str) -> str:
        """Lines that were there keep their own endings; new ones get the commonest."""
        kinds = Counter(self._endings)
        usual = kinds.most_common(1)[0][0] if kinds else "\n"
        if len(kinds) < 2:
            return text.replace("\n", usual)
        *lines, last = text.split("\n")
        endings = self._endings
        if len(lines) != len(endings):
            endings = [usual] * len(lines)
            for step in Levenshtein.opcodes(self.text.split("\n")[:-1], lines, score_hint=32):
                if step.tag in ("equal", "replace"):
                    endings[step.dest_start : step.dest_end] = self._endings[step.src_start : step.src_end]
        return "".join(map(str.__add__, lines, endings, strict=False)) + last


def decode(data: bytes, name: str, encoding: str | None = None) -> tuple[str, str]:
    """The encoding and the text, whose byte order mark is kept as a character. ASCII counts as UTF-8."""
    if data.startswith(_OTHER_DOCUMENTS):
        raise EsmenaError(f"{name} is a binary or formatted file that cannot be corrected; save it as DOCX or ODT")
    if encoding is None:
        encoding = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)["encoding"]
        if encoding is None:
            raise EsmenaError(f"{name} is a binary file, or text in an unknown encoding (name it with --encoding)")
        if codecs.lookup(encoding).name == "cp1252" and _UTF8_ACCENT.search(data):
            raise EsmenaError(f"{name} mixes UTF-8 with another encoding; repair it, or name one with --encoding")
        encoding = "utf-8" if encoding == "ascii" else encoding
    try:
        encoding = codecs.lookup(encoding).name.removesuffix("-sig")
        if encoding in ("utf-16", "utf-32"):  # Python would write these in the machine's byte order.
            encoding += "-be" if data.startswith((codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)) else "-le"
        text = data.decode(encoding)
    except LookupError as error:
        raise EsmenaError(f"{encoding} is not a known text encoding") from error
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise EsmenaError(
            f"{name} is not valid {encoding} text (line {line}); repair it, or name its encoding with --encoding"
        ) from error
    # Text copied from a PDF brings a stray control character or two.
    if "\0" in text or _CONTROL.subn("", text)[1] > 1 + len(text) // 40:
        raise EsmenaError(f"{name} is a binary file, not text")
    return encoding, text
