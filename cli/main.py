"""The `esmena` command. Each subcommand is a module here with `configure(parser)` and `run(arguments)`."""

import argparse
import importlib
import os
import sys

from esmena.engine.errors import EsmenaError

COMMANDS = {
    "edit": "open the window (the default)",
    "fix": "print or save the corrected text",
    "check": "list what would be corrected",
    "clip": "correct the clipboard once",
    "models": "list, install and choose models",
    "train": "teach a model your field, or run a recipe",
    "evaluate": "score a model",
    "serve": "answer LanguageTool clients on this machine",
}


def main(argv: list[str] | None = None) -> int:
    argv = (sys.argv[1:] if argv is None else argv) or ["edit"]
    parser = argparse.ArgumentParser(
        prog="esmena", description="Correct Spanish, Catalan, English and Chinese offline."
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary.capitalize() + ".")
        if name == argv[0]:  # Only the chosen command pays for its imports.
            module = importlib.import_module(f"esmena.cli.{name}")
            module.configure(command)
            command.set_defaults(run=module.run)
    arguments = parser.parse_args(argv)
    try:
        return int(arguments.run(arguments))
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except KeyboardInterrupt:
        return 130
    except (EsmenaError, OSError) as error:
        print(f"esmena: {error}", file=sys.stderr)
        return 2
