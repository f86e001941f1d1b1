"""Reading and changing an ODT's paragraphs: body, tables, frames, notes, headers and footers."""

import re
from collections.abc import Iterator

from lxml import etree

from esmena.engine.documents.model import Role
from esmena.engine.documents.office.package import Element, Package, local_name
from esmena.engine.documents.office.paragraphs import (
    LINE_BREAK,
    OBJECT,
    Difference,
    Paragraph,
    Place,
    Segment,
    as_object,
    patched,
    room_around,
)
from esmena.engine.documents.office.styles import Style, Styles
from esmena.engine.errors import EsmenaError

_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_STYLE = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_CHARACTERS = {"tab": "\t", "line-break": LINE_BREAK}
_ELEMENTS = {character: name for name, character in _CHARACTERS.items()}
_WRAPPERS = {"span", "a", "meta", "ruby", "ruby-base"}
_OUT_OF_LINE = {"note", "ruby-text", "number"}
_NOT_SHOWN = {"annotation", "tracked-changes"}
_WHITE_SPACE = re.compile(r"[ \t\r\n\u2029]+")
_NOT_PLAIN = re.compile(rf"([\t{LINE_BREAK}]|(?<![^ \t{LINE_BREAK}]) +)")
_NEW_TEXT = "esmena-new-text"
_MOST_SPACES = 1000


class Odt:
    tracks_changes = False

    def __init__(self, package: Package) -> None:
        self.package = package
        if package.root("content.xml").find(f"{_OFFICE}body/{_OFFICE}text") is None:
            raise EsmenaError(f"{package.name} is not an OpenDocument text")
        self._styles = Styles()
        self._last = ""  # Of the paragraph being read: " " only for a space that swallows the next.
        parts: dict[str, list[Paragraph]] = {"styles.xml": []}
        for part in ("styles.xml", "content.xml"):  # Each has automatic styles, whose names may clash.
            if part in package.names:
                for style in package.root(part).iter(f"{_STYLE}style"):
                    name = style.get(f"{_STYLE}name", "")
                    self._styles[name] = Style(name, style.get(f"{_STYLE}parent-style-name"))
                parts[part] = list(self._read(part))
        self.paragraphs = parts["content.xml"] + parts["styles.xml"]

    def write(self, paragraph: Paragraph, changes: list[list[Difference]], track: bool) -> None:
        """Whether a space must be an element depends on what precedes it, so all the text is laid out again."""
        texts, previous = [], " "
        for segment, own in zip(paragraph.segments, changes, strict=True):
            text = "".join(kept + inserted for kept, _, inserted in patched(segment.text, own))
            texts.append((segment, previous, text))
            previous = text[-1:] or previous
        for segment, previous, text in reversed(texts):
            if text != segment.text or segment.place in (Place.TEXT, Place.TAIL):
                _put(segment, _lay_out(segment.element, previous, text))
        first = paragraph.segments[0].element
        holders = (first, *first.iterancestors())
        etree.strip_tags(next(each for each in holders if each.tag in (f"{_TEXT}p", f"{_TEXT}h")), _NEW_TEXT)

    def _read(self, part: str) -> Iterator[Paragraph]:
        notes = []
        for element in self.package.root(part).iter(f"{_TEXT}p", f"{_TEXT}h"):
            around = {local_name(ancestor) for ancestor in element.iterancestors()}
            if around & _NOT_SHOWN:
                continue
            style = element.get(f"{_TEXT}style-name")
            role = self._styles.role(style)
            if local_name(element) == "h" or part == "styles.xml" or ("table-cell" in around and "note" not in around):
                role = Role.HEADING
            elif "list" in around and "note" not in around:
                role = role or Role.ITEM
            self._last = ""
            segments = list(self._segments(element, self._styles.is_code(style) or "index-body" in around))
            paragraph = Paragraph(part, segments or [Segment("", element, Place.INSIDE)], role)
            if "note" in around:
                notes.append(paragraph)
            else:
                yield paragraph
        yield from notes

    def _segments(self, parent: Element, protected: bool) -> Iterator[Segment]:
        yield from self._text(parent, Place.TEXT, protected)
        for child in parent:
            name = local_name(child) if str(child.tag).startswith(_TEXT) else ""
            if name == "s" or name in _CHARACTERS:
                self._last = OBJECT
                yield Segment(_CHARACTERS.get(name) or " " * _spaces(child), child, Place.ELEMENT, protected)
            elif name in _WRAPPERS:
                inner = list(self._segments(child, protected or self._styles.is_code(child.get(f"{_TEXT}style-name"))))
                yield from room_around(child, inner) if name == "a" else inner
            elif name and name not in _OUT_OF_LINE and (child.text or len(child)):  # A field.
                yield from room_around(child, list(self._segments(child, True)))
            elif (not name and _is_inline(child)) or (name == "note" and self._last == " "):
                # Unseen, a note would seem to leave a doubled space, and saving would drop the second.
                self._last = OBJECT
                yield from as_object(child)
            yield from self._text(child, Place.TAIL, protected)

    def _text(self, element: Element, place: Place, protected: bool) -> Iterator[Segment]:
        """ODF shows a stretch of white space as one space, even across elements."""
        attribute = "text" if place is Place.TEXT else "tail"
        text = _WHITE_SPACE.sub(" ", getattr(element, attribute) or "")
        if self._last in ("", " "):
            text = text.removeprefix(" ")
        if text:
            self._last = text[-1]
            yield Segment(text, element, place, protected)
        else:
            setattr(element, attribute, None)


def _is_inline(element: Element) -> bool:
    """A picture with a link lies inside `draw:a`."""
    frames = list(element) if local_name(element) == "a" else [element]
    return any(isinstance(frame.tag, str) and frame.get(f"{_TEXT}anchor-type") == "as-char" for frame in frames)


def _spaces(element: Element) -> int:
    number = element.get(f"{_TEXT}c", "1")
    return max(1, min(int(number[:9]), _MOST_SPACES)) if number.isdecimal() else 1


def _lay_out(neighbour: Element, previous: str, text: str) -> Element:
    holder = neighbour.makeelement(_NEW_TEXT)
    first, *rest = _NOT_PLAIN.split(text if previous.isspace() else "." + text)
    holder.text = first if previous.isspace() else first[1:]
    for special, plain in zip(rest[::2], rest[1::2], strict=True):
        element = etree.SubElement(holder, _TEXT + _ELEMENTS.get(special, "s"))
        if len(special) > 1:
            element.set(f"{_TEXT}c", str(len(special)))
        element.tail = plain
    return holder


def _put(segment: Segment, holder: Element) -> None:
    element = segment.element
    if segment.place is Place.TEXT:
        element.text = None
        element.insert(0, holder)
    elif segment.place is Place.INSIDE:
        element.append(holder)
    elif segment.place in (Place.TAIL, Place.AFTER):
        element.tail = None
        element.addnext(holder)
    else:
        element.addprevious(holder)
        if segment.place is Place.ELEMENT:
            element.tag = _NEW_TEXT
