"""`esmena models`: list, install, choose, remove and share models."""

import argparse
import json
import sys
import textwrap
from collections.abc import Callable
from pathlib import Path

from esmena.engine.errors import EsmenaError
from esmena.engine.models.backbones import Progress
from esmena.engine.models.bundle import Bundle
from esmena.engine.models.install import install, is_installed, megabytes_to_download
from esmena.engine.models.learned import learned_words
from esmena.engine.models.manage import assign_models, models_in_use, remove_model, unfinished_runs, usable_bundle
from esmena.engine.models.store import SHIPPED, find_bundle, model_folders
from esmena.engine.models.transfer import SUFFIX, export_model, import_model, name_for
from esmena.engine.options import LANGUAGES
lazy from esmena.engine.documents import open_file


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

    def action(name: str, summary: str, function: Callable[[argparse.Namespace], None]) -> argparse.ArgumentParser:
        added: argparse.ArgumentParser = actions.add_parser(name, help=summary, description=summary)
        added.set_defaults(action=function)
        return added

    using = action("use", "correct with this model from now on; `latin` and `chinese` go back", _use)
    using.add_argument("name", metavar="NAME")
    using.add_argument("--lang", action="append", default=[], choices=LANGUAGES, help="default: all of its languages")
    using.add_argument("--json", action="store_true", help="report progress as JSON lines")
    removing = action("remove", "erase a model of yours, or an unfinished run, with its training data", _remove)
    removing.add_argument("name", metavar="NAME")
    exporting = action("export", "write a model to one file, after listing the words that it learned", _export)
    exporting.add_argument("name", metavar="NAME")
    exporting.add_argument("file", nargs="?", type=Path, metavar="FILE", help=f"default: NAME{SUFFIX}")
    words = exporting.add_mutually_exclusive_group()
    words.add_argument("--list-words", action="store_true", help="only list the learned words")
    words.add_argument("--keep-words", action="store_true", help="keep them all")
    words.add_argument("--drop-words", action="store_true", help="leave them all out")
    words.add_argument("--without", nargs="+", metavar="WORD", help="leave these out")
    words.add_argument("--without-file", type=Path, metavar="FILE", help="leave out those in this text file")
    exporting.add_argument("--force", action="store_true", help="replace the file if it exists")
    importing = action("import", "add an exported model", _import)
    importing.add_argument("file", type=Path, metavar="FILE")
    importing.add_argument("--name", help="default: the file's")


def run(arguments: argparse.Namespace) -> int:
    arguments.action(arguments)
    return 0


def _list(arguments: argparse.Namespace) -> None:
    used = models_in_use()
    for name, folder in model_folders().items():
        try:
            bundle = find_bundle(name)
        except EsmenaError as error:
            print(f"{name:16} {error}")
            continue
        megabytes = megabytes_to_download(bundle)
        state = "installed" if is_installed(bundle) else f"needs {megabytes:,} MB" if megabytes else "not compiled"
        active = " ".join(language for language, model in used.items() if model == name)
        origin = "bundled" if folder.parent == SHIPPED else "yours"
        line = f"{name:16} {' '.join(bundle.manifest.languages):9} {origin:8} {state:16}"
        print(f"{line} used for {active}" if active else line.rstrip())
    for name in unfinished_runs():
        print(f"{name:16} unfinished; go on with `esmena train --resume {name}`")


def _reporter(arguments: argparse.Namespace) -> Progress:
    shown = set()

    def progress(message: str, fraction: float | None) -> None:
        if arguments.json:
            print(json.dumps({"event": "progress", "message": message, "fraction": fraction}), flush=True)
        elif (line := message if fraction is None else f"  {int(fraction * 10) * 10}%", message) not in shown:
            shown.add((line, message))
            print(line, file=sys.stderr)

    return progress


def _install(arguments: argparse.Namespace) -> None:
    progress = _reporter(arguments)
    for name in arguments.names or [name for name, folder in model_folders().items() if folder.parent == SHIPPED]:
        install(find_bundle(name), progress, arguments.source)
        progress(f"The model {name} is ready", None)


def _use(arguments: argparse.Namespace) -> None:
    bundle, languages = usable_bundle(arguments.name, arguments.lang)
    progress = _reporter(arguments)
    if bundle.folder.parent != SHIPPED:  # One that does not compile must not replace one that works.
        install(bundle, progress)
    assign_models(dict.fromkeys(languages, arguments.name))
    progress(f"The model {arguments.name} is now used for {', '.join(languages)}", None)


def _remove(arguments: argparse.Namespace) -> None:
    remove_model(arguments.name)
    print(f"Removed {arguments.name} and its training data", file=sys.stderr)


def _export(arguments: argparse.Namespace) -> None:
    bundle, _ = usable_bundle(arguments.name)
    path = arguments.file or Path(bundle.name + SUFFIX)
    if arguments.list_words:
        print("".join(f"{word.text}\n" for word in learned_words(bundle.folder)), end="")
    elif path.is_file() and not arguments.force:
        raise EsmenaError(f"{path} exists; name another file, or replace it with --force")
    else:
        export_model(bundle, path, _unwanted_words(bundle, arguments))
        print(f"Wrote {path}", file=sys.stderr)


def _unwanted_words(bundle: Bundle, arguments: argparse.Namespace) -> list[str]:
    """Learned words leave this machine only when the user has said so."""
    words = [word.text for word in learned_words(bundle.folder)]
    if arguments.without or arguments.without_file:
        return list(arguments.without or open_file(arguments.without_file).text.split())
    if arguments.keep_words or arguments.drop_words or not words:
        return words if arguments.drop_words else []
    print(f"{bundle.name} learned these {len(words):,} words, which may include names:", file=sys.stderr)
    print(textwrap.fill(" ".join(words), 100, initial_indent="  ", subsequent_indent="  "), file=sys.stderr)
    if sys.stdin.isatty():
        print("Words to leave out (Enter for none, * for all): ", end="", file=sys.stderr, flush=True)
        if answer := sys.stdin.readline():
            return words if answer.strip() == "*" else answer.replace(",", " ").split()
    print("They are all left out; --keep-words keeps them, and --without WORD... all but those.", file=sys.stderr)
    return words


def _import(arguments: argparse.Namespace) -> None:
    bundle = import_model(arguments.file, arguments.name or name_for(arguments.file))
    print(f"Imported {bundle.name}. To use it: esmena models use {bundle.name}", file=sys.stderr)
