"""What a client sent: prose, perhaps with markup among it."""

from bisect import bisect_right
from dataclasses import dataclass

import msgspec
from werkzeug.exceptions import BadRequest

from esmena.engine.documents.model import Block, Run
from esmena.engine.text.protected import Span


class _Part(msgspec.Struct, rename="camel"):
    text: str | None = None
    markup: str | None = None
    interpret_as: str | None = None


class _Data(msgspec.Struct):
    text: str | None = None
    annotation: list[_Part] | None = None


@dataclass(frozen=True)
class Source:
    text: str
    """Markup included: what offsets refer to."""
    prose: Block
    """Without markup, and with its way back to `text`."""
    stretches: list[Span]
    """The parts of `text` that are not markup. A client replaces a match whole, so each must lie within one."""

    def stretch_of(self, start: int, end: int) -> Span | None:
        index = bisect_right(self.stretches, start, key=lambda stretch: stretch[0]) - 1
        return self.stretches[index] if index >= 0 and end <= self.stretches[index][1] else None


def plain_source(text: str) -> Source:
    return Source(text, Block(text), [(0, len(text))])


def annotated_source(data: str) -> Source:
    try:
        decoded = msgspec.json.decode(data, type=_Data)
    except (msgspec.DecodeError, RecursionError) as error:
        raise BadRequest(f"The 'data' parameter is not the JSON expected: {error}.") from error
    if (decoded.text is None) == (decoded.annotation is None):
        raise BadRequest("The JSON in 'data' needs either 'text' or 'annotation', not both.")
    if decoded.annotation is None:
        return plain_source(decoded.text or "")

    written: list[str] = []
    read: list[str] = []
    runs: list[Run] = []
    stretches: list[Span] = []
    position = offset = 0
    for part in decoded.annotation:
        if (part.text is None) == (part.markup is None) or (part.text is not None and part.interpret_as is not None):
            raise BadRequest("Each annotation needs either 'text', or 'markup' with an optional 'interpretAs'.")
        written.append(part.text or part.markup or "")
        read.append(part.text or part.interpret_as or "")
        end = position + len(written[-1])
        if part.text and stretches and stretches[-1][1] == position and runs[-1].raw is None:
            stretches[-1] = (stretches[-1][0], end)
        elif part.text:
            stretches.append((position, end))
            runs.append(Run(offset, position))
        elif part.interpret_as:
            runs.append(Run(offset, position, part.markup, fixed=True))
        position, offset = end, offset + len(read[-1])
    return Source("".join(written), Block("".join(read), runs=tuple(runs) or (Run(0, 0),)), stretches)
