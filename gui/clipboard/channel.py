"""How a command reaches a running Esmena. Imports no Qt, so that a warm `esmena clip` starts quickly.

A request is one line of JSON. The answer is an empty line at once, any number of `{"notice"}` lines, and a last
line with `"ok"` and `"message"`. A null `"ok"` declines the request.
"""

import hashlib
import json
import os
import socket
import stat
import sys
from collections.abc import Callable
from pathlib import Path
from typing import IO, Any, NamedTuple

from esmena.engine.errors import EsmenaError
from esmena.engine.user.paths import cache_folder, config_folder

WINDOW, KEEPER = "window", "keeper"
VERSION = 1
ANSWER_SECONDS = 15
_LONGEST_FOLDER = 50  # A socket's whole path must fit in about 100 bytes.


class Answer(NamedTuple):
    ok: bool
    message: str = ""


def address(role: str) -> str:
    """One for each user, ESMENA_HOME and display, since each display has a clipboard of its own."""
    display = os.environ.get("DISPLAY", "").removesuffix(".0"), os.environ.get("WAYLAND_DISPLAY", "")
    offscreen = os.environ.get("QT_QPA_PLATFORM") == "offscreen"
    identity = ascii((str(config_folder().resolve()), display, offscreen))
    name = f"{role}-{hashlib.sha256(identity.encode()).hexdigest()[:16]}"
    return rf"\\.\pipe\esmena-{name}" if sys.platform == "win32" else str(_private_folder() / name)


def lock_path(role: str) -> Path:
    if sys.platform == "win32":
        cache_folder().mkdir(parents=True, exist_ok=True)
        return cache_folder() / f"{Path(address(role)).name}.lock"
    return Path(f"{address(role)}.lock")


def line(**fields: Any) -> bytes:
    return json.dumps(fields).encode() + b"\n"


def ask(role: str, command: str, on_notice: Callable[[str], None] = lambda _: None, **fields: Any) -> Answer | None:
    """None if nobody is listening, or the request is declined."""
    request = line(version=VERSION, command=command, **fields)
    try:
        if sys.platform == "win32":
            with Path(address(role)).open("r+b", buffering=0) as pipe:
                pipe.write(request)
                return _answer(pipe, on_notice) if pipe.readline() else None
        with socket.socket(socket.AF_UNIX) as connection, connection.makefile("rb") as stream:
            connection.settimeout(ANSWER_SECONDS)
            connection.connect(address(role))
            connection.sendall(request)
            if not stream.readline():
                return None
            connection.settimeout(None)  # It is alive, and a download may take minutes.
            return _answer(stream, on_notice)
    except FileNotFoundError, ConnectionError:
        return None
    except TimeoutError as error:
        raise EsmenaError("the running Esmena does not answer") from error


def _answer(stream: IO[bytes], on_notice: Callable[[str], None]) -> Answer | None:
    for fields in map(json.loads, stream):
        if "ok" in fields:
            return None if fields["ok"] is None else Answer(fields["ok"], fields["message"])
        on_notice(fields["notice"])
    raise EsmenaError("the running Esmena closed before it had finished")


def _private_folder() -> Path:
    candidates = (os.environ.get("XDG_RUNTIME_DIR", ""), os.environ.get("TMPDIR", ""))
    usable = (name for name in candidates if len(os.fsencode(name)) <= _LONGEST_FOLDER and os.access(name, os.W_OK))
    folder = Path(next(usable, "/tmp"), f"esmena-{os.getuid()}")
    folder.mkdir(mode=0o700, exist_ok=True)
    status = folder.lstat()
    if not stat.S_ISDIR(status.st_mode) or status.st_uid != os.getuid() or status.st_mode & 0o077:
        raise EsmenaError(f"{folder} must be a folder that only you can open")
    return folder
