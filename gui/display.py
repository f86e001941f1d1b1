"""Whether Qt could start, asked without importing it."""

import sys
from collections.abc import Mapping


def has_display(environment: Mapping[str, str]) -> bool:
    return sys.platform != "linux" or any(map(environment.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")))
