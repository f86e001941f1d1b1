"""The engine process: runs each job it is sent on a thread, and ends with its parent. Imports no Qt."""

import os
import pickle
import pkgutil
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, BinaryIO

from esmena.engine.errors import EsmenaError
from esmena.engine.interruption import interruption
from esmena.gui.engine_wire import HEADER, Call, Cancel, Failure, Reply, frame
lazy from esmena.engine import Corrector


class Cancelled(Exception):
    pass


class Engine:
    """What outlives a job."""

    def __init__(self) -> None:
        self.state: dict[str, Any] = {}
        self._corrector: Corrector | None = None
        self._lock = threading.Lock()

    @property
    def corrector(self) -> Corrector:
        with self._lock:
            if self._corrector is None:
                self._corrector = Corrector(download=False)
            return self._corrector


@dataclass(frozen=True)
class Context:
    """The first argument of every job."""

    engine: Engine
    progress: Callable[[float], None]
    """Reports to the requester, and raises `Cancelled` once the request is withdrawn."""

    @property
    def corrector(self) -> Corrector:
        return self.engine.corrector


def failure_of(error: Exception) -> Failure:
    if not isinstance(error, EsmenaError | OSError | Cancelled):
        traceback.print_exception(error)
        return Failure(f"{type(error).__name__}: {error}")
    megabytes = getattr(error, "megabytes", None)  # Only `NotInstalled` has it, and its module is slow to import.
    if megabytes is None:
        return Failure(str(error))
    return Failure(str(error), getattr(error, "name", None), megabytes)


class Dispatcher:
    def __init__(self, output: BinaryIO) -> None:
        self._output = output
        self._writing = threading.Lock()
        self._engine = Engine()
        self._wanted: set[int] = set()
        self._threads = ThreadPoolExecutor(8)

    def receive(self, message: Call | Cancel) -> None:
        if isinstance(message, Cancel):
            self._wanted.discard(message.ticket)
        else:
            self._wanted.add(message.ticket)
            self._threads.submit(self._run, message)

    def _run(self, call: Call) -> None:
        def stop_if_withdrawn() -> None:
            if call.ticket not in self._wanted:
                raise Cancelled

        def progress(fraction: float) -> None:
            stop_if_withdrawn()
            self._send(Reply(call.ticket, fraction, final=False))

        interruption.set(stop_if_withdrawn)
        try:
            job = pkgutil.resolve_name(call.job)
            self._send(Reply(call.ticket, job(Context(self._engine, progress), *call.arguments)))
        except Exception as error:
            self._send(Reply(call.ticket, failure_of(error)))
        self._wanted.discard(call.ticket)

    def _send(self, reply: Reply) -> None:
        data = frame(reply)
        with self._writing:
            self._output.write(data)
            self._output.flush()


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C in a terminal is for the window to answer.
    sys.setswitchinterval(0.0005)  # Or parsing on one thread would stall the models at each step on another.
    dispatcher = Dispatcher(os.fdopen(os.dup(1), "wb"))
    os.dup2(2, 1)  # Whatever a library prints must not land among the replies.
    while header := sys.stdin.buffer.read(HEADER.size):
        dispatcher.receive(pickle.loads(sys.stdin.buffer.read(HEADER.unpack(header)[0])))
    os._exit(0)  # The parent is gone, so running jobs have nobody to answer.


if __name__ == "__main__":
    main()
