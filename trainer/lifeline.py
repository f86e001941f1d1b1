"""A child learns that its parent wants a pause, or has died, when its standard input closes."""

import os
import threading
from collections.abc import Callable


def when_input_closes(action: Callable[[], None]) -> None:
    # On Windows, a pending read of descriptor 0 would block the loading of libraries.
    pipe = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    def watch() -> None:
        while os.read(pipe, 1024):
            pass
        action()

    threading.Thread(target=watch, daemon=True).start()
