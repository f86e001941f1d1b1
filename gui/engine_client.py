"""Asks the engine process for work without ever waiting for it."""

import itertools
import pickle
import sys
from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

from PySide6.QtCore import QObject, QProcess, Signal

from esmena.gui.engine_wire import HEADER, Call, Cancel, Failure, Reply, frame
from esmena.gui.niceness import CHECKING, lower_priority

JOBS = "esmena.gui.engine_jobs"


class Priority(IntEnum):
    """Requests wait for one another, lowest first, so that the models have the cores for one at a time."""

    NOW = 0
    """Starts at once beside whatever runs: for what a person asked for and is waiting on, however long."""
    CARET = 1
    VISIBLE = 2
    BACKGROUND = 3


@dataclass(eq=False)
class Ticket:
    call: Call
    priority: Priority
    on_result: Callable[[Any], None] | None
    on_failure: Callable[[Failure], None] | None
    on_progress: Callable[[float], None] | None
    cancelled: bool = False


class EngineClient(QObject):
    """The process starts with the first request, and again with the first after a crash.

    Callbacks run on the GUI thread, never before `run` returns; exactly one of `on_result` and `on_failure`
    runs unless the request is cancelled or the client closed.
    """

    restarted = Signal()
    """The models may have changed, so earlier results are out of date."""
    server_failed = Signal(str)

    def __init__(self, parent: QObject | None = None, child: str = "esmena.gui.engine_child") -> None:
        super().__init__(parent)
        self.server_port: int | None = None
        self._child = child
        self._process: QProcess | None = None
        self._received = bytearray()
        self._numbers = itertools.count()
        self._waiting: list[Ticket] = []
        self._running: dict[int, Ticket] = {}
        self._closed = False

    def run(
        self,
        job: str,
        *arguments: Any,
        priority: Priority = Priority.NOW,
        on_result: Callable[[Any], None] | None = None,
        on_failure: Callable[[Failure], None] | None = None,
        on_progress: Callable[[float], None] | None = None,
    ) -> Ticket:
        """Calls the function named `module:function` in the child, as `function(context, *arguments)`."""
        ticket = Ticket(Call(next(self._numbers), job, arguments), priority, on_result, on_failure, on_progress)
        self._waiting.append(ticket)
        self._dispatch()
        return ticket

    def start_server(self, port: int, on_started: Callable[[], None] | None = None) -> None:
        """The server comes back with the process. If it cannot listen, `server_failed` says why."""

        def fail(failure: Failure) -> None:
            self.server_port = None
            self.server_failed.emit(failure.message)

        def succeed(_: None) -> None:
            self.server_port = port
            if on_started:
                on_started()

        self.run(f"{JOBS}:set_server", port, priority=Priority.CARET, on_result=succeed, on_failure=fail)

    def stop_server(self) -> None:
        def forget(_: object) -> None:
            self.server_port = None

        self.run(f"{JOBS}:set_server", None, priority=Priority.CARET, on_result=forget, on_failure=forget)

    def cancel(self, ticket: Ticket) -> None:
        ticket.cancelled = True
        if ticket in self._waiting:
            self._waiting.remove(ticket)
        elif self._process and ticket.call.ticket in self._running:
            self._process.write(frame(Cancel(ticket.call.ticket)))

    def restart(self) -> None:
        """Starts afresh, as after a change of model. Unanswered requests go to the new process."""
        self._waiting[:0] = [ticket for ticket in self._stop() if not ticket.cancelled]
        self._restore_server()
        self._dispatch()
        self.restarted.emit()

    def close(self) -> None:
        self._closed = True
        self._waiting.clear()
        self._stop()

    def process_id(self) -> int:
        return self._process.processId() if self._process else 0

    def _dispatch(self) -> None:
        for ticket in sorted(self._waiting, key=lambda ticket: ticket.priority):
            busy = any(other.priority != Priority.NOW for other in self._running.values())
            if self._closed or (busy and ticket.priority != Priority.NOW):
                return
            self._waiting.remove(ticket)
            self._running[ticket.call.ticket] = ticket
            (self._process or self._start()).write(frame(ticket.call))

    def _start(self) -> QProcess:
        self._process = process = QProcess(self)
        process.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
        process.readyReadStandardOutput.connect(self._read)
        process.finished.connect(self._ended)
        process.errorOccurred.connect(self._broke)
        process.start(sys.executable, ["-P", "-m", self._child])  # -P: a stray .py in the user's folder is not code.
        lower_priority(process, CHECKING)
        return process

    def _stop(self) -> list[Ticket]:
        if process := self._process:
            self._process = None
            process.blockSignals(True)
            process.kill()
            process.waitForFinished(2000)
            process.deleteLater()
        unanswered = list(self._running.values())
        self._running.clear()
        self._received.clear()
        return unanswered

    def _restore_server(self) -> None:
        port, self.server_port = self.server_port, None
        if port is not None:
            self.start_server(port)

    def _broke(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart:
            self._ended()

    def _ended(self) -> None:
        unanswered = self._stop()
        self._restore_server()
        for ticket in unanswered:
            self._answer(ticket, Failure(self.tr("The checker stopped unexpectedly."), crashed=True))
        self._dispatch()

    def _read(self) -> None:
        if self._process:
            self._received += self._process.readAllStandardOutput().data()
        while len(self._received) >= HEADER.size:
            end = HEADER.size + HEADER.unpack_from(self._received)[0]
            if len(self._received) < end:
                return
            reply: Reply = pickle.loads(self._received[HEADER.size : end])
            del self._received[:end]
            if reply.final:
                self._answer(self._running.pop(reply.ticket), reply.value)
                self._dispatch()
            elif (ticket := self._running[reply.ticket]).on_progress and not ticket.cancelled:
                ticket.on_progress(reply.value)

    @staticmethod
    def _answer(ticket: Ticket, value: Any) -> None:
        callback = ticket.on_failure if isinstance(value, Failure) else ticket.on_result
        if callback and not ticket.cancelled:
            callback(value)
