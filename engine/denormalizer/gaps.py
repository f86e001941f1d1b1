"""What may happen to the marks and spaces between two words."""

from enum import Enum
from functools import lru_cache

import regex
from rapidfuzz.distance import Indel

from esmena.engine.text.words import BLANK

KEEP, INSIDE = "<keep>", "<inside>"
"""The two operations that are not a gap's new text: leave it, and a step that begins no word."""

OPERATIONS = (
    KEEP, INSIDE,
    ', ', '. ', '.', '?', ' ', '? ', ' "', ' (', ') ', ': ', '" ', '¿', '; ',
    '), ', '", ', '. ¿', "'", '. "', '). ', '". ', ' — ', ').', ': "', '."', '," ', ', "',
    '"', '".', '." ', ' —', '! ', '!', ':', ', ¿', '? ¿', '¡', '. ¡', "' ", " '",
    "', ", "'. ", "'.", '") ', '" (', ' ("', '., ', '—, ', '— ', '—. ', '"). ', '"), ', '); ',
    '?" ', '?"', '", "', '". "', ': ¿', '?, ', ', ¡', '. (', '-', '/', '.), ', '.). ', '.) ',
    '', ',', '(', '...', '... ', ' - ', '"; ', '." "', '! ¿', '? ¡', '! ¡',
)  # fmt: skip
"""The commonest gaps of the three languages, for a new model. A bundle keeps its own table."""

_STYLES = {**dict.fromkeys("«»“”„", '"'), **dict.fromkeys("‘’", "'"), "…": "...", "–": "—"}
_CHUNK = regex.compile(rf"[{BLANK}]+|.", regex.DOTALL)
_BLANKS = regex.compile(rf"[{BLANK}]+")
_LINE_BREAK = regex.compile(r"[ \t]*(?:\r\n?|[\n\u2028])[ \t]*")
_REMOVABLE = regex.compile(r"[ ,]|(?<!\.)\.(?!\.)")
_SPACE_FOLLOWS = regex.compile(r"[,;:.?!)\"]*[,;:.?!)][¿¡]?|[(¿¡]")


class Place(Enum):
    START = 0
    MIDDLE = 1
    END = 2
    SPLIT = 3
    """Inside a run-together word."""


def _chunks(gap: str, place: Place) -> tuple[str, list[str], str]:
    """The gap's marks and runs of blanks, less the blanks at the very start or end of the text."""
    chunks = _CHUNK.findall(gap)
    head = chunks.pop(0) if place is Place.START and chunks and _BLANKS.match(chunks[0]) else ""
    tail = chunks.pop() if place is Place.END and chunks and _BLANKS.match(chunks[-1]) else ""
    if gap in ("  ", ",  ") and place is Place.MIDDLE:
        chunks = list(gap)
    return head, chunks, tail


def _plain(chunk: str) -> str:
    return " " if _BLANKS.match(chunk) else _STYLES.get(chunk, chunk)


@lru_cache(maxsize=4096)
def canonical(gap: str, place: Place) -> str:
    """The gap as the model reads it: one style of quote, and a space for any blank."""
    return "".join(map(_plain, _chunks(gap, place)[1]))


@lru_cache(maxsize=4096)
def ends_sentence(gap: str) -> bool:
    return any(mark in gap for mark in ".?!…")


@lru_cache(maxsize=4096)
def outcomes(gap: str, place: Place, operations: tuple[str, ...]) -> dict[int, str]:
    """The gap's new text under each operation that may apply to it, by the operation's index."""
    if len(gap) > 200:
        return {operations.index(KEEP): gap}
    written = ((index, write(gap, place, operation)) for index, operation in enumerate(operations))
    return {index: text for index, text in written if text is not None}


def write(gap: str, place: Place, operation: str) -> str | None:
    """The gap under an operation, in the writer's own quotes and line breaks; None if it may not apply."""
    typed = canonical(gap, place)
    if operation in (KEEP, typed):
        return gap
    if operation == INSIDE or not _fits(typed, place, operation):
        return None
    head, chunks, tail = _chunks(gap, place)
    breaks = [chunk for chunk in chunks if _LINE_BREAK.fullmatch(chunk)]
    if len(breaks) > 1 or (breaks and " " not in operation):
        return None
    # One entry for each character of `typed`, so that an alignment of the two finds the writer's own marks.
    own = [x for chunk in chunks for x in ([" "] if chunk in breaks else [chunk, "", ""] if chunk == "…" else [chunk])]
    result = list(operation)
    for op, start, end, new_start, new_end in Indel.opcodes(typed, operation).as_list():
        if op == "equal":
            result[new_start:new_end] = own[start:end]
        elif any(chunk not in (" ", "  ", ",", ".") for chunk in own[start:end]):
            return None
    if breaks:
        if " " not in result:
            return None
        result[result.index(" ")] = breaks[0]
    return head + "".join(result) + tail


def _fits(typed: str, place: Place, operation: str) -> bool:
    """Only spaces, commas and lone stops are ever removed; hyphens, slashes and apostrophes stay as they join."""
    if Indel.similarity(kept := _REMOVABLE.sub("", typed), operation) < 2 * len(kept):
        return False
    if place is Place.SPLIT:
        return operation in (" ", "'")
    if place is Place.START:
        return not operation.strip("¿¡\"'(—-") and "." not in typed and operation.count("-") == typed.count("-")
    if place is Place.END:
        return not operation.strip(".,:;?!\"')")
    if " " not in typed:
        return " " in operation and _SPACE_FOLLOWS.fullmatch(typed) is not None
    return " " in operation or (operation != "" and operation == typed.replace(" ", ""))
