"""`esmena models`: list and install models."""

import argparse
import json
import sys
from pathlib import Path

from esmena.engine.models.install import install, is_installed, megabytes_to_download
from esmena.engine.models.store import DEFAULTS, SHIPPED, find_bundle, model_folders
from esmena.engine.user.settings import load_settings


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, metavar="ACTION")
    actions.add_parser("list", help="show the models and their state").set_defaults(action=_list)
    installing = actions.add_parser("install", help="fetch a model's backbone and compile it")
    installing.add_argument("names", nargs="*", metavar="NAME", help="default: every bundled model")
    installing.add_argument(
        "--from", dest="source", type=Path, metavar="FOLDER", help="take backbones from here, offline"
    )
    installing.add_argument("--json", action="store_true", help="report progress as JSON lines")
    installing.set_defaults(action=_install)


def run(arguments: argparse.Namespace) -> int:
    arguments.action(arguments)
    return 0


def _list(arguments: argparse.Namespace) -> None:
    used = DEFAULTS | load_settings().models
    for name, folder in model_folders().items():
        bundle = find_bundle(name)
        megabytes = megabytes_to_download(bundle)
        state = "installed" if is_installed(bundle) else f"needs {megabytes:,} MB" if megabytes else "not compiled"
        active = " ".join(language for language, model in used.items() if model == name)
        origin = "bundled" if folder.parent == SHIPPED else "yours"
        print(
            f"{name:16} {' '.join(bundle.manifest.languages):9} {origin:8} {state:16} {active and f'used for {active}'}".rstrip()
        )


def _install(arguments: argparse.Namespace) -> None:
    shown = set()

    def progress(message: str, fraction: float | None) -> None:
        if arguments.json:
            print(json.dumps({"event": "progress", "message": message, "fraction": fraction}), flush=True)
        elif (line := message if fraction is None else f"  {int(fraction * 10) * 10}%", message) not in shown:
            shown.add((line, message))
            print(line, file=sys.stderr)

    for name in arguments.names or [name for name, folder in model_folders().items() if folder.parent == SHIPPED]:
        install(find_bundle(name), progress, arguments.source)
        progress(f"The model {name} is ready", None)
