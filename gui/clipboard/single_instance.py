"""One window for each user, ESMENA_HOME and display. Later launches hand their work to it."""

import json
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from PySide6.QtCore import QCoreApplication, QLockFile, QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from esmena.engine.errors import EsmenaError
from esmena.gui.clipboard import channel


class Caller:
    """A command that is waiting for its answer. It may leave at any time."""

    def __init__(self, socket: QLocalSocket, fields: dict[str, Any]) -> None:
        self.fields = fields
        self._socket: QLocalSocket | None = socket
        socket.disconnected.connect(lambda: setattr(self, "_socket", None))

    def notify(self, message: str) -> None:
        self._send(channel.line(notice=message))

    def answer(self, ok: bool, message: str = "") -> None:
        self._end(channel.line(ok=ok, message=message))

    def decline(self) -> None:
        """As if nobody had been listening."""
        self._end(channel.line(ok=None))

    def _end(self, data: bytes) -> None:
        self._send(data)
        if self._socket:
            self._socket.disconnectFromServer()

    def _send(self, data: bytes) -> None:
        if self._socket:
            self._socket.write(data)
            self._socket.flush()


class SingleInstance(QObject):
    open_requested = Signal(list)
    """A later `esmena edit` wants the window shown, and these absolute `Path`s (perhaps none) opened."""

    def __init__(self, parent: QObject | None = None, role: str = channel.WINDOW) -> None:
        super().__init__(parent)
        self.commands: dict[str, Callable[[Caller], None]] = {"open": self._open} if role == channel.WINDOW else {}
        self._address = channel.address(role)
        self._lock = QLockFile(str(channel.lock_path(role)))
        self._lock.setStaleLockTime(0)  # Stale only when its process is gone.
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._accept)

    def listen(self) -> bool:
        """False if another process has this role."""
        if not self._lock.tryLock(0):
            return False
        QLocalServer.removeServer(self._address)  # Left by a crash.
        if not self._server.listen(self._address):
            self._lock.unlock()
            raise EsmenaError(f"cannot listen at {self._address}: {self._server.errorString()}")
        return True

    def close(self) -> None:
        self._server.close()
        self._lock.unlock()

    def _accept(self) -> None:
        while socket := self._server.nextPendingConnection():
            socket.disconnected.connect(socket.deleteLater)
            socket.readyRead.connect(lambda socket=socket: self._read(socket))

    def _read(self, socket: QLocalSocket) -> None:
        if not socket.canReadLine():
            return
        try:
            fields = dict(json.loads(bytes(socket.readLine().data())))
        except ValueError, TypeError:
            socket.abort()
            return
        socket.write(b"\n")
        if not socket.flush() and socket.state() != QLocalSocket.LocalSocketState.ConnectedState:
            return  # It gave up waiting, so the request is no longer wanted.
        caller = Caller(socket, fields)
        if fields.get("version") != channel.VERSION:
            caller.answer(False, "the running Esmena is of another version: quit it and try again")
        else:  # A window that is still starting has no clipboard commands yet.
            self.commands.get(str(fields.get("command")), Caller.decline)(caller)

    def _open(self, caller: Caller) -> None:
        caller.answer(True)  # First, because opening may stop at a dialog.
        self.open_requested.emit([Path(name) for name in caller.fields["files"]])


def claim(app: QCoreApplication, files: Iterable[Path | str] = ()) -> SingleInstance | None:
    """Become the running Esmena, or hand `files` to the one that is and return None: then just exit.

    Call it before building the window and before `install_tray`, and connect `open_requested` before the event loop
    starts. The instance belongs to `app`.
    """
    names = [str(Path(file).absolute()) for file in files]
    instance = SingleInstance(app)
    deadline = time.monotonic() + channel.ANSWER_SECONDS
    while not instance.listen():
        if answer := channel.ask(channel.WINDOW, "open", files=names):
            instance.setParent(None)
            if not answer.ok:
                raise EsmenaError(answer.message)
            return None
        if time.monotonic() > deadline:
            raise EsmenaError("the running Esmena does not answer")
        time.sleep(0.05)  # It is starting or quitting.
    app.aboutToQuit.connect(instance.close)
    return instance
