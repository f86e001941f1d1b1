"""`esmena clip`: has a running Esmena correct the clipboard, and starts a small one if there is none."""

import argparse
import sys

from esmena.engine.errors import EsmenaError
from esmena.gui.clipboard.channel import KEEPER, WINDOW, ask
from esmena.gui.clipboard.handover import ask_keeper


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--restore", action="store_true", help="put back what the last correction replaced")


def run(arguments: argparse.Namespace) -> int:
    if arguments.restore:
        answer = ask(WINDOW, "restore") or ask(KEEPER, "restore")
    else:
        answer = ask(WINDOW, "clip", _tell) or ask_keeper("clip", _tell)
    if answer is None:
        raise EsmenaError("there is no correction to undo")
    if not answer.ok:
        raise EsmenaError(answer.message)
    _tell(answer.message)
    return 0


def _tell(message: str) -> None:
    print(message, file=sys.stderr)
