"""A way to abandon a check whose answer nobody wants any more."""

from collections.abc import Callable
from contextvars import ContextVar

interruption: ContextVar[Callable[[], None]] = ContextVar("interruption", default=lambda: None)
"""Called before each batch that a network runs. What it raises ends the check; the scores so far stay cached."""
