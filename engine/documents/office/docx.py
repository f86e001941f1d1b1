"""Reading a DOCX's paragraphs: body, tables, text boxes, notes, headers and footers."""

import re
from collections.abc import Iterator

from lxml import etree

from esmena.engine.documents.model import Role
from esmena.engine.documents.office.docx_writer import CHARACTERS, DocxWriter
from esmena.engine.documents.office.package import Element, Package, local_name
from esmena.engine.documents.office.paragraphs import (
    LINE_BREAK,
    Difference,
    Paragraph,
    Place,
    Segment,
    as_object,
    room_around,
)
from esmena.engine.documents.office.styles import Style, Styles
from esmena.engine.errors import EsmenaError

_TEXT_PARTS = ("main", "footnotes", "endnotes", "header", "footer")
_CONTENT_TYPE = re.compile(r"application/vnd\..*(?:wordprocessingml|ms-word).*\.(\w+)\+xml")
_CHARACTERS = {name: character for character, name in CHARACTERS.items()} | {"cr": LINE_BREAK, "ptab": "\t"}
_WRAPPERS = {"r", "ins", "moveTo", "smartTag", "customXml", "sdtContent", "dir", "bdo", "hyperlink", "fldSimple", "sdt"}
_OBJECTS = {"sym", "object", "pict", "oMath", "oMathPara", "ruby"}
_OFF = ("0", "false", "off")
_AS_SPACES = str.maketrans("\r\n\u2029", "   ")


class Docx:
    def __init__(self, package: Package) -> None:
        self.package = package
        parts = _parts(package)
        if "main" not in parts:
            raise EsmenaError(f"{package.name} is not a Word document")
        self._w = f"{{{etree.QName(package.root(parts['main'][0])).namespace}}}"  # Strict files have their own.
        self._styles = Styles()
        for part in parts.get("styles", []):
            for style in package.root(part).iter(f"{self._w}style"):
                outline = self._value(style, "pPr", "outlineLvl") not in (None, "9")
                name = "heading" if outline else self._value(style, "name") or ""
                self._styles[style.get(f"{self._w}styleId", "")] = Style(name, self._value(style, "basedOn"))
        settings = [package.root(part) for part in parts.get("settings", [])]
        self.tracks_changes = any(self._is_on(root, "trackRevisions") for root in settings)
        self._open_fields = 0
        self.paragraphs = [
            paragraph for kind in _TEXT_PARTS for part in parts.get(kind, []) for paragraph in self._read(part, kind)
        ]
        roots = (package.root(part) for kind in (*_TEXT_PARTS, "comments") for part in parts.get(kind, []))
        self._writer = DocxWriter(self._w, roots)

    def write(self, paragraph: Paragraph, changes: list[list[Difference]], track: bool) -> None:
        for segment, own in reversed(list(zip(paragraph.segments, changes, strict=True))):
            if own:
                self._writer.write(segment, own, track)

    def _read(self, part: str, kind: str) -> Iterator[Paragraph]:
        self._open_fields = 0
        originals: dict[tuple[Element, str], list[Paragraph]] = {}
        for element in self.package.root(part).iter(f"{self._w}p"):
            around = {local_name(ancestor): ancestor for ancestor in element.iterancestors()}
            note = around.get("footnote", around.get("endnote"))
            if "del" in around or (note is not None and note.get(f"{self._w}type", "normal") != "normal"):
                continue
            style = self._value(element, "pPr", "pStyle")
            protected = self._styles.is_code(style) or any(
                map(self._is_filled_in, element.iterancestors(f"{self._w}sdt"))
            )
            segments = list(self._segments(element, protected)) or [Segment("", element, Place.INSIDE)]
            is_label = kind in ("header", "footer") or "tc" in around
            paragraph = Paragraph(part, segments, Role.HEADING if is_label else self._role(element, style))
            if "AlternateContent" in around:
                same_text = originals.setdefault((around["AlternateContent"], paragraph.text), [])
                if "Fallback" in around and same_text:
                    same_text.pop(0).copies.append(paragraph)
                    continue
                if "Fallback" not in around:
                    same_text.append(paragraph)
            yield paragraph

    def _role(self, paragraph: Element, style: str | None) -> Role | None:
        role = self._styles.role(style)
        if role is Role.HEADING or self._value(paragraph, "pPr", "outlineLvl") not in (None, "9"):
            return Role.HEADING
        numbered = self._value(paragraph, "pPr", "numPr", "numId") not in (None, "0")
        runs_into_next = self._is_on(paragraph, "pPr", "rPr", "del")
        return Role.ITEM if numbered or runs_into_next else role

    def _segments(self, parent: Element, protected: bool) -> Iterator[Segment]:
        for child in parent:
            name = local_name(child)
            frozen = protected or self._open_fields > 0
            if name == "t" and child.text:
                yield Segment(child.text.translate(_AS_SPACES), child, Place.TEXT, frozen)
            elif name in _CHARACTERS:
                yield Segment(_CHARACTERS[name], child, Place.ELEMENT, frozen)
            elif name == "fldChar":
                yield from self._field_boundary(child)
            elif name in _OBJECTS or (name in ("drawing", "AlternateContent") and _is_inline(child)):
                yield from as_object(child)
            elif name in ("footnoteReference", "endnoteReference") and self._follows_space(child):
                yield from as_object(child)  # Unseen, it would leave what looks like a doubled space.
            elif name in _WRAPPERS:
                inner = list(self._segments(child, protected or self._protects(child, name)))
                yield from room_around(child, inner) if name in ("hyperlink", "fldSimple", "sdt") else inner

    def _follows_space(self, element: Element) -> bool:
        before = element.getprevious()
        if before is None or local_name(before) == "rPr":
            runs = (
                run for own in element.iterancestors(f"{self._w}r") for run in own.itersiblings(own.tag, preceding=True)
            )
            before = next((child for run in runs for child in run.iterchildren(reversed=True)), None)
        return before is not None and local_name(before) == "t" and (before.text or "").endswith(" ")

    def _field_boundary(self, element: Element) -> Iterator[Segment]:
        kind = element.get(f"{self._w}fldCharType")
        if kind == "begin" and not self._open_fields:
            yield Segment("", element, Place.BEFORE)
        self._open_fields = max(self._open_fields + (kind == "begin") - (kind == "end"), 0)
        if kind == "end" and not self._open_fields:
            yield Segment("", element, Place.AFTER)

    def _protects(self, element: Element, name: str) -> bool:
        if name == "r":
            return self._styles.is_code(self._value(element, "rPr", "rStyle")) or self._is_on(element, "rPr", "vanish")
        return name == "fldSimple" or (name == "sdt" and self._is_filled_in(element))

    def _is_filled_in(self, control: Element) -> bool:
        """Word writes this content control's text itself, and would undo a correction."""
        kinds = ("showingPlcHdr", "dataBinding", "date", "dropDownList", "citation", "bibliography")
        return any(self._find(control, "sdtPr", kind) is not None for kind in kinds)

    def _find(self, element: Element, *path: str) -> Element | None:
        for name in path:
            child = next(element.iterchildren(self._w + name), None)
            if child is None:
                return None
            element = child
        return element

    def _value(self, element: Element, *path: str) -> str | None:
        found = self._find(element, *path)
        return None if found is None else found.get(f"{self._w}val", "")

    def _is_on(self, element: Element, *path: str) -> bool:
        return self._value(element, *path) not in (None, *_OFF)


def _parts(package: Package) -> dict[str, list[str]]:
    """The names of Word's parts, by kind."""
    parts: dict[str, list[str]] = {}
    for entry in package.root("[Content_Types].xml"):
        name, kind = entry.get("PartName", "").lstrip("/"), _CONTENT_TYPE.fullmatch(entry.get("ContentType", ""))
        if kind and not name and kind[1] == "main":  # Some writers declare it as the default for `.xml`.
            name = "word/document.xml"
        if kind and name in package.names and "glossary/" not in name and name not in parts.get(kind[1], []):
            parts.setdefault(kind[1], []).append(name)
    return parts


def _is_inline(drawing: Element) -> bool:
    """A floating picture takes no place in the line. Word stores an emoji as `symEx`."""
    return local_name(next(drawing.iter("{*}inline", "{*}symEx", "{*}anchor"), drawing)) in ("inline", "symEx")
