"""Text in, edits out: `from esmena.engine import Corrector`."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from esmena.engine.corrector import Corrector

__all__ = ["Corrector"]


def __getattr__(name: str) -> Any:
    # Lazily, since the window and `esmena clip` import light parts of this package and must start fast.
    if name == "Corrector":
        from esmena.engine.corrector import Corrector

        return Corrector
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
