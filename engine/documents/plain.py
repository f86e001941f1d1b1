"""Plain text."""

import re

from esmena.engine.documents.model import Block, Document, Run


def read_plain(text: str) -> Document:
    found = re.finditer(r"\S.*(?:\n.*\S.*)*", text)
    return Document(text, tuple(Block(match[0].rstrip(), runs=(Run(0, match.start()),)) for match in found))


def read_lines(text: str) -> Document:
    found = re.finditer(r"\S.*", text)
    return Document(text, tuple(Block(match[0].rstrip(), runs=(Run(0, match.start()),)) for match in found))
