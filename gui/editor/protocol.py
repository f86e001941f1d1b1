"""What the editor sends to its jobs in the engine process, and gets back."""

from typing import NamedTuple

from esmena.engine.documents.model import Format
from esmena.engine.edits import Edit
from esmena.gui.editor.offsets import Span
from esmena.gui.engine_wire import Failure

JOBS = "esmena.gui.editor.jobs"
Outline = list[tuple[int, int, str, str | None]]
"""Start, end, role and language of each block of prose."""


class Source(NamedTuple):
    key: str
    format: Format
    language: str
    data: bytes | None = None
    """A DOCX or ODT, sent until the process has it."""


class Excerpt(NamedTuple):
    """A stretch of the text that can be parsed by itself."""

    start: int
    text: str


class Surveyed(NamedTuple):
    outline: Outline
    words: int


class Checked(NamedTuple):
    span: Span
    """At least what was asked."""
    edits: list[Edit]
    outline: Outline
    missing: Failure | None = None
    """A model that some of the text needs."""
    unreached: tuple[Span, ...] = ()
    """That text."""
