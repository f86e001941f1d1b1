"""The zip of XML parts that a DOCX or an ODT is."""

import contextlib
import copy
import io
import lzma
import zipfile
import zlib
from collections.abc import Iterable, Iterator

from lxml import etree

from esmena.engine.documents.opened import MEGABYTE, OFFICE_LIMIT, XML_LIMIT
from esmena.engine.errors import EsmenaError

Element = etree._Element

_DAMAGE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, etree.LxmlError)
_BAD_ENTRY = (EOFError, KeyError, OSError, RuntimeError, ValueError)


def local_name(element: Element) -> str:
    """Empty for a comment or a processing instruction."""
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


class Package:
    def __init__(self, data: bytes, name: str) -> None:
        self.name = name
        self._roots: dict[str, Element] = {}
        self._parsed_size = 0
        with self._reading():
            self._archive = zipfile.ZipFile(io.BytesIO(data))
        self.names = set(self._archive.namelist())
        if sum(entry.file_size for entry in self._archive.infolist()) > OFFICE_LIMIT:
            raise EsmenaError(f"{name} unzips to more than the limit of {OFFICE_LIMIT // MEGABYTE} MB")

    def root(self, part: str) -> Element:
        if part not in self._roots:
            with self._reading():
                self._parsed_size += self._archive.getinfo(part).file_size
                if self._parsed_size > XML_LIMIT:
                    raise EsmenaError(f"{self.name} holds more XML than the limit of {XML_LIMIT // MEGABYTE} MB")
                parser = etree.XMLParser(resolve_entities=False, no_network=True)
                self._roots[part] = etree.fromstring(self._read(part), parser)
        return self._roots[part]

    def save(self, changed_parts: Iterable[str]) -> bytes:
        """Every other entry keeps its bytes, its place and its compression."""
        changed = set(changed_parts)
        output = io.BytesIO()
        with self._reading(), zipfile.ZipFile(output, "w") as archive:
            archive.comment = self._archive.comment
            for entry in self._archive.infolist():
                data = self._serialise(entry.filename) if entry.filename in changed else self._read(entry.filename)
                archive.writestr(copy.copy(entry), data)
        return output.getvalue()

    def _read(self, part: str) -> bytes:
        with self._archive.open(part) as stream:  # Bounded, in case the declared size is false.
            return stream.read(self._archive.getinfo(part).file_size + 1)

    def _serialise(self, part: str) -> bytes:
        return etree.tostring(self._roots[part].getroottree(), encoding="utf-8", xml_declaration=True)

    @contextlib.contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (*_DAMAGE, *_BAD_ENTRY) as error:
            raise EsmenaError(f"{self.name} is damaged, protected by a password, or not what its name says") from error
