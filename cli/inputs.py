"""What `fix` and `check` share: their options, and going through files, folders and standard input."""

import argparse
import os
import stat
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from esmena.engine import Corrector
from esmena.engine.documents import SUFFIXES, Document, Format, OpenFile, format_of, open_file, open_stream
from esmena.engine.edits import Edit, Kind
from esmena.engine.errors import EsmenaError
from esmena.engine.options import LANGUAGES, Options
from esmena.engine.text.protected import Span
from esmena.engine.user.settings import load_settings

STANDARD_INPUT = "-"
_FOLDER_SUFFIXES = {suffix for suffix, format in SUFFIXES.items() if format is not Format.HTML}
_LISTED_LINES = 10


class Source(NamedTuple):
    path: Path | None
    """None for standard input."""
    folder: Path | None = None
    """The folder on the command line that it was found in."""

    @property
    def name(self) -> str:
        return str(self.path or STANDARD_INPUT)


def add_input_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    kinds = ", ".join(Kind)
    add("files", nargs="*", metavar="FILE", help="files or folders; none, or -, means standard input")
    add("--lang", choices=("auto", *LANGUAGES), default="auto", help="default: found for each paragraph")
    shape = parser.add_mutually_exclusive_group()
    shape.add_argument("--lines", action="store_true", help="each line is a text of its own")
    formats = [format.value for format in Format if format is not Format.LINES]
    shape.add_argument("--input-format", choices=formats, help="default: from the file's suffix")
    add("--only", type=_kinds, metavar="KINDS", help=f"just these kinds, with commas between: {kinds}")
    add("--skip", type=_kinds, metavar="KINDS", default=frozenset(), help="all but these kinds")
    add("--numbers", action="store_true", help="write spoken numbers in figures")
    add("--verbatim", action="store_true", help="never add, drop or swap a word")
    add("--min-probability", type=_probability, metavar="P", help="one threshold from 0 to 1, in place of the models'")
    add("--model", metavar="NAME", help="a model from `esmena models list`")
    add("--encoding", help="of text files; default: UTF-8, UTF-16, Windows-1252 or GB18030, detected")


def notify(message: str) -> None:
    print(f"esmena: {message}", file=sys.stderr, flush=True)


def write_output(text: str) -> None:
    """UTF-8 whatever the locale, with line endings untouched."""
    sys.stdout.buffer.write(text.encode("utf-8", "backslashreplace"))
    sys.stdout.buffer.flush()


class Batch:
    """The inputs of one command. A bad file is reported and the rest go on; a failure of the models ends them all."""

    def __init__(self, arguments: argparse.Namespace) -> None:
        self.failures = 0
        self._arguments = arguments
        self._options = _options(arguments)
        self._corrector = Corrector(arguments.model, progress=notify)
        self.sources = list(self._find(arguments.files or [STANDARD_INPUT]))

    def correct(
        self,
        deliver: Callable[[Source, OpenFile, list[Edit]], None],
        prepare: Callable[[Source, OpenFile], None] | None = None,
    ) -> None:
        """`prepare` can refuse a file before the slow work."""
        for number, source in enumerate(self.sources, 1):
            if len(self.sources) > 1:
                notify(f"[{number}/{len(self.sources)}] {source.name}")
            try:
                file = self._open(source)
                if prepare:
                    prepare(source, file)
                document = _read(file)
            except EsmenaError as error:
                self._fail(str(error))
                continue
            edits = self._check(file, document)
            try:
                deliver(source, file, edits)
            except EsmenaError as error:
                self._fail(str(error))

    def _fail(self, message: str) -> None:
        self.failures += 1
        notify(message)

    def _find(self, names: Sequence[str]) -> Iterator[Source]:
        seen = set()
        for name in names:
            if name == STANDARD_INPUT:
                found = [Source(None)]
            elif os.path.isdir(name):  # noqa: PTH112 (Path raises on names that cannot exist)
                found = [Source(path, Path(name)) for path in self._walk(Path(name))]
                if not found:
                    notify(f"{name} holds no file to correct ({', '.join(sorted(_FOLDER_SUFFIXES))})")
            else:
                found = [Source(Path(name))]
            for source in found:
                if (real := source.path and os.path.realpath(source.path)) not in seen:
                    seen.add(real)
                    yield source

    def _walk(self, top: Path) -> Iterator[Path]:
        def unreadable(error: OSError) -> None:
            self._fail(f"cannot read {error.filename}: {error.strerror}")

        for folder, subfolders, names in os.walk(top, onerror=unreadable):
            subfolders[:] = sorted(name for name in subfolders if not name.startswith("."))
            for name in sorted(names):
                path = Path(folder, name)
                wanted = path.suffix.lower() in _FOLDER_SUFFIXES and not name.startswith((".", "~$"))
                try:
                    if wanted and stat.S_ISREG(path.lstat().st_mode):
                        yield path
                except OSError as error:
                    unreadable(error)

    def _open(self, source: Source) -> OpenFile:
        arguments = self._arguments
        format = Format(arguments.input_format) if arguments.input_format else format_of(source.name)
        if arguments.lines and not format.is_office:
            format = Format.LINES
        if source.path:
            return open_file(source.path, arguments.encoding, format)
        if sys.stdin is None:
            raise EsmenaError("standard input is closed")
        if sys.stdin.isatty():
            notify("reading standard input; finish with Ctrl+D (on Windows, Ctrl+Z and Enter)")
        return open_stream(sys.stdin.buffer, "standard input", arguments.encoding, format)

    def _check(self, file: OpenFile, document: Document) -> list[Edit]:
        progress = _show_progress if sys.stderr.isatty() else None
        try:
            report = self._corrector.check_document(document, self._arguments.lang, self._options, progress)
        finally:
            if progress:
                print("\r    \r", end="", file=sys.stderr, flush=True)
        if report.skipped:
            notify(_skipped_notice(file, report.skipped))
        return list(report.edits)


def _read(file: OpenFile) -> Document:
    try:
        return file.document
    except EsmenaError as error:
        raise EsmenaError(f"{file.name}: {error}") from error


def _show_progress(fraction: float) -> None:
    print(f"{fraction:4.0%}\r", end="", file=sys.stderr, flush=True)


def _skipped_notice(file: OpenFile, skipped: Sequence[Span]) -> str:
    lines = [str(file.text.count("\n", 0, start) + 1) for start, _ in skipped[:_LISTED_LINES]]
    more = ", …" if len(skipped) > len(lines) else ""
    what, where = ("1 paragraph", "line") if len(skipped) == 1 else (f"{len(skipped)} paragraphs", "lines")
    return f"{file.name}: skipped {what} in another language, at {where} {', '.join(lines)}{more}"


def _options(arguments: argparse.Namespace) -> Options:
    """The saved options, with the command line's on top."""
    saved = load_settings().options
    kinds = (arguments.only or saved.kinds) | ({Kind.NUMBER} if arguments.numbers else set())
    return replace(
        saved,
        kinds=kinds - arguments.skip,
        verbatim=saved.verbatim or arguments.verbatim,
        min_probability=saved.min_probability if arguments.min_probability is None else arguments.min_probability,
    )


def _kinds(value: str) -> frozenset[Kind]:
    try:
        return frozenset(Kind(name.strip().lower()) for name in value.split(","))
    except ValueError:
        raise argparse.ArgumentTypeError(f"{value!r} is not a list of kinds; choose from {', '.join(Kind)}") from None


def _probability(value: str) -> float:
    try:
        if 0 <= (number := float(value)) <= 1:
            return number
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{value!r} is not a number from 0 to 1, such as 0.8")
