from ...trainer.runs.tiny import tiny, tiny_home  # noqa: F401
from ..editor.conftest import launch  # noqa: F401
