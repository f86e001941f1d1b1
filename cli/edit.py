"""`esmena edit`: the window."""

import argparse
from pathlib import Path

from esmena.engine.errors import EsmenaError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE")
    parser.add_argument(
        "--install-desktop-entry", action="store_true", help="add Esmena to the desktop's menu (Linux), and exit"
    )


def run(arguments: argparse.Namespace) -> int:
    if arguments.install_desktop_entry:
        from esmena.gui.desktop_entry import install_desktop_entry

        print(install_desktop_entry())
        return 0
    try:
        from esmena.gui import app
    except ImportError as error:
        raise EsmenaError(f"the window cannot start: {error}") from error
    return app.run(arguments.files)
