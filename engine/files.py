"""Writing files so that a crash leaves the old content or the new."""

import os
import tempfile
from pathlib import Path


def write_atomically(path: Path, data: bytes) -> None:
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
        file.write(data)
        os.fsync(file.fileno())
    Path(file.name).replace(path)
