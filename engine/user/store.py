"""A versioned JSON file that several processes read and change."""

import json
import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
lazy from filelock import FileLock

from esmena.engine.errors import EsmenaError
from esmena.engine.files import write_atomically
from esmena.engine.user.paths import config_folder

LOCK_SECONDS = 10
Stamp = tuple[Path, int, int, int, int]


class Notice(NamedTuple):
    damaged: Path
    kept_as: Path

    def __str__(self) -> str:
        return f"{self.damaged} was damaged, so Esmena starts without it; it is kept as {self.kept_as.name}"


def take_notices() -> list[Notice]:
    """Files that any process has set aside since the last call, for a window to tell the user about."""
    notices = []
    for marker in sorted(config_folder().glob("*.damaged-*.unseen")):
        with suppress(FileNotFoundError):
            marker.unlink()
            notices.append(Notice(marker.with_name(marker.name.split(".")[0] + ".json"), marker.with_suffix(".json")))
    return notices


class Store[Value: msgspec.Struct]:
    def __init__(self, name: str, kind: type[Value], version: int) -> None:
        self._name, self._kind, self._version = name, kind, version
        self._cached: tuple[Stamp | None, Value] = (None, kind())

    @property
    def path(self) -> Path:
        return config_folder() / f"{self._name}.json"

    def load(self) -> Value:
        """The same object until the file changes."""
        with self._explained("read"):
            stamp = self._stamp()
            cached_stamp, value = self._cached
            if stamp != cached_stamp:
                try:
                    _, value = self._read()
                except ValueError, RecursionError:
                    with self._locked():
                        _, value = self._read_or_set_aside()
                self._cached = (stamp, value)
            return value

    def update(self, change: Callable[[Value], Value]) -> Value:
        """Run `change` on the latest content, with other writers held off."""
        with self._explained("save"), self._locked():
            fields, old = self._read_or_set_aside()
            if fields["format"] > self._version:
                raise self._too_new()
            try:
                new = msgspec.convert(msgspec.to_builtins(change(old)), self._kind)
            except (msgspec.ValidationError, TypeError) as error:
                raise EsmenaError(f"cannot save the {self._name}: {error}") from error
            if new != old:
                text = json.dumps(_overlaid(fields, new), ensure_ascii=False, indent=1) + "\n"
                # A file name can hold lone surrogates, which this turns into JSON's own escapes.
                write_atomically(self.path, text.encode(errors="backslashreplace"))
            self._cached = (self._stamp(), new)
            return new

    def _stamp(self) -> Stamp | None:
        try:
            status = self.path.stat()
        except FileNotFoundError:
            return None
        return self.path, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns

    def _read(self) -> tuple[dict[str, Any], Value]:
        try:
            fields = json.loads(self.path.read_bytes())
        except FileNotFoundError:
            fields = {"format": self._version}
        if not isinstance(fields, dict) or not isinstance(fields.get("format"), int):
            raise ValueError("no format number")
        try:
            return fields, msgspec.convert(fields, self._kind)
        except msgspec.ValidationError as error:
            if fields["format"] > self._version:
                raise self._too_new() from error
            raise ValueError(error) from error

    def _read_or_set_aside(self) -> tuple[dict[str, Any], Value]:
        try:
            return self._read()
        except (ValueError, RecursionError) as error:
            stem = f"{self._name}.damaged-{time.strftime('%Y%m%d-%H%M%S')}"
            names = (self.path.with_name(f"{stem}-{number}.json") for number in count(1))
            kept = self.path.rename(next(name for name in names if not name.exists()))
            logging.getLogger(__name__).warning("esmena: %s (%s)", Notice(self.path, kept), error)
            kept.with_suffix(".unseen").touch()
            return self._read()

    def _too_new(self) -> EsmenaError:
        return EsmenaError(f"{self.path} was saved by a newer Esmena and is left as it is: update Esmena")

    @contextmanager
    def _locked(self) -> Iterator[None]:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(self.path.with_suffix(".lock"), timeout=LOCK_SECONDS):
            yield

    @contextmanager
    def _explained(self, action: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise EsmenaError(f"cannot {action} {self.path}: {error.strerror or error}") from error


def _overlaid(fields: dict[str, Any], value: msgspec.Struct) -> dict[str, Any]:
    """`fields` with the struct's own written over them, so that those of another release survive."""
    result = dict(fields)
    for name, field in msgspec.structs.asdict(value).items():
        if isinstance(field, msgspec.Struct):
            result[name] = _overlaid(fields.get(name, {}), field)
        else:
            result[name] = msgspec.to_builtins(sorted(field) if isinstance(field, frozenset) else field)
    return result
