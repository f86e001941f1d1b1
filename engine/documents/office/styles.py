"""What the name of a style, or of one that it is based on, says about its text."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from esmena.engine.documents.model import Role

_HEADING = re.compile(r"heading|title|caption|header|footer|signature|salutation|closing|address|sender|^date$")
_ITEM = re.compile(r"^list|bibliography|^toc|^index")
_CODE = re.compile(r"code|preformatted|verbatim|source text|teletype|macro|placeholder")


class Style(NamedTuple):
    name: str
    parent: str | None


class Styles(dict[str, Style]):
    """By identifier."""

    def role(self, identifier: str | None) -> Role | None:
        for name in self._names(identifier):
            if _HEADING.search(name):
                return Role.HEADING
            if _ITEM.search(name):
                return Role.ITEM
        return None

    def is_code(self, identifier: str | None) -> bool:
        return any(_CODE.search(name) for name in self._names(identifier))

    def _names(self, identifier: str | None) -> Iterator[str]:
        for _ in range(20):  # Styles can be based on each other in a circle.
            if not identifier:
                return
            name, identifier = self.get(identifier, Style(identifier, None))
            yield name.replace("_20_", " ").lower()
