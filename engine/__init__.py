"""Text in, edits out: `from esmena.engine import Corrector`."""

# The window and `esmena clip` import light parts of this package, and must start fast.
lazy from esmena.engine.corrector import Corrector

__all__ = ["Corrector"]
