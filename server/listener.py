"""The socket and the threads."""

import errno
import os
import socket
from collections.abc import Callable
from threading import Thread
from typing import Any, cast

from waitress import wasyncore
from waitress.server import BaseWSGIServer, create_server

from esmena.engine import Corrector
from esmena.engine.errors import EsmenaError
from esmena.server.app import create_app
from esmena.server.scheduler import MAX_JOBS, Scheduler

ADDRESS = "127.0.0.1"
DEADLINE = 8.0
"""Seconds until a check answers with what it has; LibreOffice gives up after ten."""
MAX_BODY = 4 * 2**20


class Server:
    def __init__(self, server: BaseWSGIServer, channels: dict[int, Any], scheduler: Scheduler, port: int) -> None:
        self.port = port
        self._server, self._channels, self._scheduler = server, channels, scheduler
        self._thread = Thread(target=server.run, name="esmena-server", daemon=True)
        self._thread.start()

    @property
    def url(self) -> str:
        return f"http://{ADDRESS}:{self.port}/v2"

    def stop(self) -> None:
        """Checks under way answer with what they have, and the port is free on return."""
        if not self._thread.is_alive():
            return
        self._scheduler.stop()
        self._server.task_dispatcher.shutdown()
        # Sockets may be closed only by the thread that polls them.
        self._server.trigger.pull_trigger(lambda: wasyncore.close_all(self._channels))  # type: ignore[attr-defined]
        self._thread.join()


def start(
    corrector: Corrector,
    port: int,
    *,
    deadline: float = DEADLINE,
    on_missing: Callable[[str], str] | None = None,
) -> Server:
    """Serve from threads until `stop()`. Port 0 takes any free one.

    `on_missing` gets the name of a model that a request needs and that is not installed, and says what to reply.
    """
    if not 0 <= port <= 65535:
        raise EsmenaError(f"the port must be from 0 to 65535, not {port}")
    try:
        listener = socket.create_server((ADDRESS, port))
    except OSError as error:
        taken = error.errno == errno.EADDRINUSE
        cause = "another program uses it, perhaps Esmena or LanguageTool" if taken else os.strerror(error.errno or 0)
        raise EsmenaError(f"cannot listen on port {port}: {cause}") from error
    scheduler = Scheduler()
    channels: dict[int, Any] = {}
    server = create_server(
        create_app(corrector, scheduler, deadline, on_missing),
        map=channels,
        sockets=[listener],
        threads=MAX_JOBS + 8,  # The spare ones refuse at once when every place is taken.
        connection_limit=200,
        channel_timeout=30,
        max_request_body_size=MAX_BODY,
        # Past these sizes waitress would write the user's text to a temporary file.
        inbuf_overflow=2 * MAX_BODY,
        outbuf_overflow=2**30,
        ident="Esmena",
    )
    return Server(cast(BaseWSGIServer, server), channels, scheduler, listener.getsockname()[1])
