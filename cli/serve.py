"""`esmena serve`: LanguageTool's HTTP API on the loopback address, until interrupted."""

import argparse
import signal
from threading import Event, Lock, Thread

from esmena.cli.inputs import notify
from esmena.engine import Corrector
from esmena.engine.errors import EsmenaError
from esmena.engine.models.install import NotInstalled, install
from esmena.engine.models.store import find_bundle
from esmena.engine.user.settings import load_settings
from esmena.server import start


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, metavar="N", help="default: the saved one, at first 8081; 0 for any free")
    parser.add_argument("--model", metavar="NAME", help="a model from `esmena models list`")


def run(arguments: argparse.Namespace) -> int:
    # A download inside a check would hold up every client, so missing models are installed beside the checks.
    corrector, installer = Corrector(arguments.model, download=False), _Installer()
    port = load_settings().server_port if arguments.port is None else arguments.port
    server = start(corrector, port, on_missing=installer.install_soon)
    try:
        _warm_up(corrector)
        stopping = Event()
        signal.signal(signal.SIGTERM, lambda number, frame: stopping.set())
        notify(f"answering LanguageTool clients at {server.url} (Ctrl+C stops)")
        while not stopping.wait(1):  # On Windows, Ctrl+C does not interrupt an endless wait.
            pass
    except KeyboardInterrupt:
        pass
    finally:
        server.stop()
    return 0


def _warm_up(corrector: Corrector) -> None:
    """Load the language detector and the usual model, so that the first client does not wait for them."""
    text = "esta es la primera frase que leemos"
    try:
        corrector.check(text)
    except NotInstalled as missing:
        _install(missing.name)
        corrector.check(text)


def _install(name: str) -> None:
    said = set()

    def report(message: str, fraction: float | None) -> None:
        if message not in said:
            said.add(message)
            notify(message)

    install(find_bundle(name), report)


class _Installer:
    def __init__(self) -> None:
        self._busy = Lock()
        self._failures: dict[str, str] = {}

    def install_soon(self, name: str) -> str:
        """Says how it is going. After a failure has been told, the next request tries again."""
        if failure := self._failures.pop(name, None):
            return failure
        if self._busy.acquire(blocking=False):
            Thread(target=self._run, args=(name,), daemon=True).start()
        return f"The model {name} is being installed. Please try again later."

    def _run(self, name: str) -> None:
        try:
            _install(name)
        except (EsmenaError, OSError) as error:
            self._failures[name] = str(error)
            notify(str(error))
        finally:
            self._busy.release()
