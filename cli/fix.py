"""`esmena fix`: print or save the corrected text."""

import argparse
import contextlib
import os
import re
import stat
import sys
from collections.abc import Iterator
from itertools import count, groupby
from pathlib import Path

from esmena.cli.inputs import Batch, Source, add_input_options, notify, write_output
from esmena.engine.documents import Format, OpenFile, format_of
from esmena.engine.edits import Edit, apply_edits
from esmena.engine.errors import EsmenaError
from esmena.engine.files import ensure_writable, write_atomically

_DIFF_CONTEXT = 3
_LINE = re.compile(r"[^\n]*\n|[^\n]+")


def configure(parser: argparse.ArgumentParser) -> None:
    add_input_options(parser)
    where = parser.add_mutually_exclusive_group()
    where.add_argument("-i", "--in-place", action="store_true", help="change each file, keeping FILE.bak")
    where.add_argument("-o", "--output", metavar="PATH", help="a file to write, or a folder for many")
    parser.add_argument("--diff", action="store_true", help="print the changes as a unified diff")
    parser.add_argument(
        "--track-changes",
        action=argparse.BooleanOptionalAction,
        help="save a DOCX's corrections as tracked changes; default: if the document tracks",
    )


def run(arguments: argparse.Namespace) -> int:
    batch = Batch(arguments)
    if arguments.in_place and any(source.path is None for source in batch.sources):
        raise EsmenaError("--in-place needs a file, not standard input")
    outputs = _plan_outputs(batch.sources, arguments.output) if arguments.output not in (None, "-") else {}

    def prepare(source: Source, file: OpenFile) -> None:
        if arguments.track_changes and file.format is Format.ODT:
            raise EsmenaError(f"{source.name}: changes can be tracked only in a DOCX")
        if source in outputs:
            _ensure_same_format(file, outputs[source])
            ensure_writable(outputs[source])
        elif arguments.in_place and source.path and not source.path.is_file():
            raise EsmenaError(f"{source.path} is not a regular file, so it cannot be changed in place")

    def deliver(source: Source, file: OpenFile, edits: list[Edit]) -> None:
        text = apply_edits(file.text, edits)
        if arguments.in_place and source.path:
            _replace(source.path, file, file.with_text(text, track=arguments.track_changes))
        elif source in outputs:
            _save(file, text, outputs[source], arguments.track_changes)
        elif not arguments.diff:
            write_output(file.printable(text))
        if arguments.diff:
            write_output("".join(_diff(source.name, file.printable(file.text), file.printable(text))))

    batch.correct(deliver, prepare)
    return 2 if batch.failures else 0


def _replace(path: Path, file: OpenFile, data: bytes) -> None:
    if data == file.data:
        return
    ensure_writable(path)
    try:
        if path.read_bytes() != file.data:
            raise EsmenaError(f"{path} changed while it was being corrected, so nothing was written")
    except OSError as error:
        raise EsmenaError(f"cannot read {path}: {error.strerror}") from error
    names = (f"{path}.bak" if number == 1 else f"{path}.{number}.bak" for number in count(1))
    backup = Path(next(name for name in names if not os.path.lexists(name)))
    write_atomically(backup, file.data, like=path)
    try:
        write_atomically(path, data)
    except EsmenaError:
        backup.unlink()
        raise
    notify(f"corrected {path}; the original is {backup}")


def _ensure_same_format(file: OpenFile, target: Path) -> None:
    """A zip named `.md` or `.pdf` opens in nothing, and neither does text named `.docx`."""
    format, suffix = format_of(target), target.suffix.lower()
    if file.format.is_office:
        fits = format is file.format or suffix in ("", ".txt", Path(file.name).suffix.lower())
    else:
        fits = not format.is_office
    if not fits:
        raise EsmenaError(f"cannot save {file.name} as {target}: Esmena does not convert to {suffix[1:].upper()}")


def _save(file: OpenFile, text: str, target: Path, track: bool | None) -> None:
    as_text = file.format.is_office and target.suffix.lower() == ".txt"
    data = text.encode() if as_text else file.with_text(text, track=track)
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise EsmenaError(f"cannot write {target}: {error.strerror}") from error
    write_atomically(target, data)


def _plan_outputs(sources: list[Source], name: str) -> dict[Source, Path]:
    """Settled before any work, so that no output can overwrite an input or another output."""
    output = Path(name)
    many = len(sources) > 1 or any(source.folder for source in sources)
    if many and output.exists() and not output.is_dir():
        raise EsmenaError(f"--output must be a folder when there are many inputs, and {output} is a file")
    into_folder = many or output.is_dir() or name.endswith(("/", os.sep))
    inputs = {_identity(source.path) for source in sources} - {None}
    planned: dict[Path, Source] = {}
    for source in sources:
        if not into_folder:
            target = output
        elif source.path is None:
            raise EsmenaError("--output must name a file for standard input, not a folder")
        else:
            target = output / source.path.relative_to(source.folder or source.path.parent)
        if _identity(Path(os.path.realpath(target))) in inputs:
            raise EsmenaError(f"--output would overwrite the input {target}; use --in-place, or another path")
        if target in planned:
            raise EsmenaError(f"{planned[target].name} and {source.name} would both be saved as {target}")
        planned[target] = source
    return {source: target for target, source in planned.items()}


def _identity(path: Path | None) -> tuple[int, int] | None:
    """The same for every name of one file, and for standard input redirected from it."""
    with contextlib.suppress(OSError):
        status = path.stat() if path else os.fstat(sys.stdin.fileno())
        if stat.S_ISREG(status.st_mode):
            return status.st_dev, status.st_ino
    return None


def _diff(name: str, before: str, after: str) -> Iterator[str]:
    """Corrections add and remove no line, so lines pair up without difflib's quadratic search."""
    old, new = _LINE.findall(before), _LINE.findall(after)
    changed = {number for number, pair in enumerate(zip(old, new, strict=True)) if pair[0] != pair[1]}
    shown = {number + step for number in changed for step in range(-_DIFF_CONTEXT, _DIFF_CONTEXT + 1)}
    if changed:
        yield f"--- {name}\n+++ {name}\n"
    for is_shown, stretch in groupby(range(len(old)), shown.__contains__):
        if not is_shown:
            continue
        hunk = list(stretch)
        yield f"@@ -{hunk[0] + 1},{len(hunk)} +{hunk[0] + 1},{len(hunk)} @@\n"
        for is_changed, group in groupby(hunk, changed.__contains__):
            numbers = list(group)
            for sign, lines in (("-", old), ("+", new)) if is_changed else ((" ", old),):
                for number in numbers:
                    yield sign + lines[number]
                    if not lines[number].endswith("\n"):
                        yield "\n\\ No newline at end of file\n"
