"""On few cores, typing comes before checking, and checking before training."""

import os
import sys
from contextlib import suppress

from PySide6.QtCore import QProcess

CHECKING, TRAINING = 5, 12


def lower_priority(process: QProcess, steps: int) -> None:
    """Of a process that has just been started; its threads and children inherit it."""
    if sys.platform != "win32" and process.processId():
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, process.processId(), os.nice(0) + steps)
