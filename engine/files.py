"""Writing files so that a crash leaves the old content or the new."""

import contextlib
import errno
import os
import secrets
import shutil
from pathlib import Path

from esmena.engine.errors import EsmenaError


def write_atomically(path: Path, data: bytes, *, like: Path | None = None) -> None:
    """Write through links, keeping permissions and owner; a new file takes those of `like`, if given.

    On failure the old content stays, and no temporary file does.
    """
    try:
        if path.exists() and not path.is_file():  # Renaming would put a file in place of a pipe or a device.
            path.write_bytes(data)
            return
        target = Path(os.path.realpath(path))
        if target.is_symlink():
            raise OSError(errno.ELOOP, os.strerror(errno.ELOOP))
        ensure_writable(path)
        _replace(target, data, target if target.exists() else like)
    except OSError as error:
        raise EsmenaError(f"cannot write {path}: {error.strerror or error}") from error


def ensure_writable(path: Path) -> None:
    """Renaming over a read-only file would succeed, so ask first."""
    try:
        read_only = path.exists() and not (os.access(path, os.W_OK) and path.stat().st_mode & 0o222)
    except OSError as error:
        raise EsmenaError(f"cannot write {path}: {error.strerror or error}") from error
    if read_only:
        raise EsmenaError(f"cannot write {path}: the file is read-only")


def _replace(target: Path, data: bytes, like: Path | None) -> None:
    temporary = target.with_name(f".esmena-{secrets.token_hex(8)}.tmp")
    mode = 0o600 if like else 0o666
    try:
        with open(temporary, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
            file.flush()
            if like:
                _copy_access(like, temporary)
            os.fsync(file.fileno())
        temporary.replace(target)
    except BaseException:
        with contextlib.suppress(OSError):
            temporary.unlink()
        raise
    with contextlib.suppress(OSError):  # Not every system can sync a folder.
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _copy_access(source: Path, target: Path) -> None:
    """As far as the file system and the user's rights allow."""
    status = source.stat()
    if hasattr(os, "chown"):
        for owner in (-1, status.st_uid):
            with contextlib.suppress(OSError):
                os.chown(target, owner, status.st_gid)
    with contextlib.suppress(OSError):
        shutil.copystat(source, target)  # Also extended attributes, which hold access lists.
        os.utime(target)
