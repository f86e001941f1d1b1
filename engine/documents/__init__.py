"""Files and texts, read into blocks of prose and written back with only the corrections changed.

Each format's module is imported when it is first needed.
"""

import importlib
from pathlib import Path
from typing import BinaryIO

from esmena.engine.documents.model import Block, Document, Format, Role
from esmena.engine.documents.opened import MEGABYTE, OFFICE_LIMIT, TEXT_LIMIT, OpenFile, TextFile
from esmena.engine.errors import EsmenaError
lazy from esmena.engine.documents.office.file import OfficeFile

__all__ = [
    "SUFFIXES",
    "Block",
    "Document",
    "Format",
    "OpenFile",
    "Role",
    "format_of",
    "open_bytes",
    "open_file",
    "open_stream",
    "read_text",
]

SUFFIXES = {
    ".txt": Format.PLAIN,
    ".text": Format.PLAIN,
    ".md": Format.MARKDOWN,
    ".markdown": Format.MARKDOWN,
    ".srt": Format.SRT,
    ".vtt": Format.VTT,
    ".html": Format.HTML,
    ".htm": Format.HTML,
    ".docx": Format.DOCX,
    ".odt": Format.ODT,
}
_READERS = {
    Format.PLAIN: ("plain", "read_plain"),
    Format.LINES: ("plain", "read_lines"),
    Format.MARKDOWN: ("markdown", "read_markdown"),
    Format.SRT: ("subtitles", "read_srt"),
    Format.VTT: ("subtitles", "read_vtt"),
    Format.HTML: ("html", "read_html"),
}


def format_of(path: Path | str) -> Format:
    return SUFFIXES.get(Path(path).suffix.lower(), Format.PLAIN)


def read_text(text: str, format: Format = Format.PLAIN) -> Document:
    """`text` itself is the document's text. For the paragraphs of a DOCX or ODT, use `OpenFile.read`."""
    module, function = _READERS[format]
    document: Document = getattr(importlib.import_module(f"{__name__}.{module}"), function)(text)
    return document


def open_file(path: Path | str, encoding: str | None = None, format: Format | None = None) -> OpenFile:
    """The format follows the suffix and the encoding is detected, unless given."""
    try:
        with Path(path).open("rb") as stream:
            return open_stream(stream, str(path), encoding, format)
    except OSError as error:
        raise EsmenaError(f"cannot read {path}: {error.strerror or error}") from error


def open_stream(stream: BinaryIO, name: str, encoding: str | None = None, format: Format | None = None) -> OpenFile:
    limit = OFFICE_LIMIT if (format or format_of(name)).is_office else TEXT_LIMIT
    data = stream.read(limit + 1)
    if len(data) > limit:
        raise EsmenaError(f"{name} is larger than the limit of {limit // MEGABYTE} MB")
    return open_bytes(data, name, encoding, format)


def open_bytes(data: bytes, name: str, encoding: str | None = None, format: Format | None = None) -> OpenFile:
    """`name` gives the format and appears in messages. A new text file is `open_bytes(b"", "name.txt")`."""
    format = format or format_of(name)
    if format.is_office:
        return OfficeFile(data, name, format)
    return TextFile(data, name, format, encoding, read_text)
