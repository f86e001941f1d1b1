"""What the window and its engine process say to each other, as pickles over the child's own pipes."""

import pickle
import struct
from typing import Any, NamedTuple

HEADER = struct.Struct("<Q")


class Failure(NamedTuple):
    message: str
    """One line for the user."""
    missing_model: str | None = None
    """A model to install before asking again."""
    megabytes: int = 0
    """What installing it downloads."""
    crashed: bool = False
    """The process ended. The next request starts another."""


class Call(NamedTuple):
    ticket: int
    job: str
    arguments: tuple[Any, ...]


class Cancel(NamedTuple):
    ticket: int


class Reply(NamedTuple):
    ticket: int
    value: Any
    """The job's result, a `Failure`, or its progress."""
    final: bool = True


def frame(message: Call | Cancel | Reply) -> bytes:
    data = pickle.dumps(message)
    return HEADER.pack(len(data)) + data
