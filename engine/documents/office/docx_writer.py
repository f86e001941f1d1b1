"""Changing the text inside a DOCX's runs, plainly or as tracked changes."""

import re
from collections.abc import Iterable, Iterator
from copy import deepcopy
from datetime import UTC, datetime
from itertools import count, islice

from esmena.engine.documents.office.package import Element, local_name
from esmena.engine.documents.office.paragraphs import LINE_BREAK, Difference, Place, Segment, patched

AUTHOR = "Esmena"
CHARACTERS = {"\t": "tab", LINE_BREAK: "br", "\u2011": "noBreakHyphen", "\u00ad": "softHyphen"}
"""What Word stores as elements."""

_PIECES = re.compile(rf"[{''.join(CHARACTERS)}]|[^{''.join(CHARACTERS)}]+")
_KEEP_SPACES = {"{http://www.w3.org/XML/1998/namespace}space": "preserve"}
_LINK_LOOK = ("rStyle", "color", "u", "vanish", "rPrChange")


class DocxWriter:
    """Give it a paragraph's segments last to first, so that splitting a run moves each element once."""

    def __init__(self, namespace: str, roots: Iterable[Element]) -> None:
        self._w = namespace
        self._identifiers = self._free_identifiers(roots)
        self._date = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")

    def write(self, segment: Segment, changes: list[Difference], track: bool) -> None:
        old = segment.element if segment.text else self._make_room(segment)

        def content(text: str, tag: str = "t") -> list[Element]:
            if segment.place is Place.ELEMENT and text:  # A page break stays one.
                return [deepcopy(old)]
            return self._content(old, text, tag)

        steps = list(patched(segment.text, changes))
        if not track:
            if segment.place is Place.ELEMENT:
                new = [each for kept, _, text in steps for each in (*content(kept), *self._content(old, text))]
            else:
                new = content("".join(kept + inserted for kept, _, inserted in steps))
            _replace(old, new)
            return
        run = self._isolate(old)
        new = []
        for kept, deleted, inserted in steps:
            if kept:
                new.append(self._run_like(run, content(kept)))
            if deleted:
                new.append(self._revision("del", self._run_like(run, content(deleted, "delText"))))
            if inserted:
                new.append(self._revision("ins", self._run_like(run, self._content(old, inserted))))
        _replace(run, new)
        for element in reversed(new):
            if local_name(element) == "ins":
                self._lift_out_of_insertion(element)

    def _content(self, neighbour: Element, text: str, tag: str = "t") -> list[Element]:
        elements = []
        for piece in _PIECES.findall(text):
            if piece in CHARACTERS:
                elements.append(neighbour.makeelement(self._w + CHARACTERS[piece]))
            else:
                elements.append(neighbour.makeelement(self._w + tag, _KEEP_SPACES))
                elements[-1].text = piece
        return elements

    def _make_room(self, segment: Segment) -> Element:
        """An empty `w:t` at the segment's place."""
        element = segment.element
        text = new = element.makeelement(f"{self._w}t")
        if local_name(_parent(element)) != "r":
            new = self._run_like(next(element.iter(f"{self._w}r"), element), [text])
            for look in list(new.iter(*(self._w + name for name in _LINK_LOOK))):
                _parent(look).remove(look)
        {Place.BEFORE: element.addprevious, Place.AFTER: element.addnext}.get(segment.place, element.append)(new)
        return text

    def _isolate(self, element: Element) -> Element:
        """Move the element into a run of its own, and return that."""
        run = _parent(element)
        if following := list(element.itersiblings()):
            run.addnext(self._run_like(run, following))
        if all(local_name(child) == "rPr" for child in element.itersiblings(preceding=True)):
            return run
        own = self._run_like(run, [element])
        run.addnext(own)
        return own

    def _run_like(self, model: Element, content: list[Element]) -> Element:
        run = model.makeelement(f"{self._w}r")
        run.extend(deepcopy(properties) for properties in islice(model, 1) if local_name(properties) == "rPr")
        for change in run.iter(f"{self._w}rPrChange"):
            change.set(f"{self._w}id", next(self._identifiers))
        run.extend(content)
        return run

    def _revision(self, tag: str, run: Element) -> Element:
        attributes = {"id": next(self._identifiers), "author": AUTHOR, "date": self._date}
        revision = run.makeelement(self._w + tag, {self._w + name: value for name, value in attributes.items()})
        revision.append(run)
        return revision

    def _lift_out_of_insertion(self, insertion: Element) -> None:
        """Insertions cannot nest, so another author's is split around ours."""
        outer = _parent(insertion)
        if local_name(outer) not in ("ins", "moveTo"):
            return
        if following := list(insertion.itersiblings()):
            rest = outer.makeelement(outer.tag, {str(name): str(value) for name, value in outer.items()})
            rest.set(f"{self._w}id", next(self._identifiers))
            rest.extend(following)
            outer.addnext(rest)
        outer.addnext(insertion)

    def _free_identifiers(self, roots: Iterable[Element]) -> Iterator[str]:
        taken = {element.get(f"{self._w}id") for root in roots for element in root.iter(f"{self._w}*")}
        yield from (identifier for identifier in map(str, count(1)) if identifier not in taken)


def _parent(element: Element) -> Element:
    parent = element.getparent()
    assert parent is not None
    return parent


def _replace(old: Element, new: list[Element]) -> None:
    for element in new:
        old.addprevious(element)
    _parent(old).remove(old)
