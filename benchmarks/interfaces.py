"""Each language and format through the API, the command and the server, on a short text and a long one.

    python benchmarks/interfaces.py DATA_FOLDER   # needs the `test` extra

The command is timed as a whole process; the API and the server are warm, and have not seen the text.
"""

import argparse
import subprocess
import sys
import textwrap
import time
from collections.abc import Callable, Iterator
from functools import partial
from http.client import HTTPConnection
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

import docx

from esmena.engine import Corrector
from esmena.engine.documents import open_file
from esmena.engine.edits import Kind
from esmena.engine.options import Options
from esmena.trainer.data.corpus import read_rows
from server import check, serving

SIZES = (300, 12_000)
"""In bytes of UTF-8."""
FILES = {
    "es": "restore/es-normalize",
    "ca": "restore/ca-mixed",
    "en": "errors/en-jfleg-ortho",
    "zh": "errors/zh-cscdns",
}
FEATURES = ("es.txt", "ca.txt", "en.txt", "zh.txt", "es.numbers", "es.md", "es.html", "es.srt", "es.docx")


def take(rows: Iterator[str], size: int) -> list[str]:
    taken: list[str] = []
    while (missing := size - len("".join(taken).encode())) > 2:
        taken.append(next(rows).encode()[:missing].decode(errors="ignore"))
    return taken


def write(path: Path, paragraphs: list[str]) -> None:
    if path.suffix == ".docx":
        document = docx.Document()
        for paragraph in paragraphs:
            document.add_paragraph(paragraph)
        document.save(str(path))
        return
    if path.suffix == ".srt":
        cues = enumerate(textwrap.wrap(" ".join(paragraphs), 42))
        paragraphs = [
            f"{n + 1}\n00:{n // 60:02}:{n % 60:02},000 --> 00:{n // 60:02}:{n % 60:02},900\n{x}" for n, x in cues
        ]
    elif path.suffix == ".html":
        paragraphs = [f"<p>{paragraph}</p>" for paragraph in paragraphs]
    path.write_text("\n\n".join(paragraphs), "utf-8")


def by_api(corrector: Corrector, path: Path) -> None:
    file, options = open_file(path), Options(kinds=frozenset(Kind)) if path.suffix == ".numbers" else Options()
    file.with_edits(corrector.check_document(file.document, options=options).edits)


def by_command(path: Path) -> None:
    command = [sys.executable, "-m", "esmena.cli", "fix", str(path), f"--output={path.with_stem('fixed')}"]
    subprocess.run([*command, *["--numbers"] * (path.suffix == ".numbers")], check=True, stderr=subprocess.DEVNULL)


def by_server(connection: HTTPConnection, path: Path) -> None:
    while (outcome := check(connection, path.read_text("utf-8"))[1]) == "incomplete":
        pass  # On a slow processor the server's deadline comes first, and asking again gets further.
    if outcome != "ok":
        sys.exit(f"the server's answer for {path.name} was: {outcome}")


def seconds(work: Callable[[Path], None], path: Path) -> str:
    start = time.perf_counter()
    work(path)
    return f"{time.perf_counter() - start:.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    folder = parser.parse_args().data / "eval"
    rows = {code: (row[0] for row in read_rows(folder / f"{name}-test.tsv")) for code, name in FILES.items()}
    with TemporaryDirectory() as scratch, serving() as (port, _):
        ways = [partial(by_api, Corrector()), by_command, partial(by_server, HTTPConnection("127.0.0.1", port))]
        for code in FILES:
            write(path := Path(scratch, "warm.txt"), list(islice(rows[code], 2)))
            for way in ways[::2]:
                way(path)
        print("Seconds, short then long: API | command | server")
        for name in FEATURES:
            columns = []
            for size in SIZES:
                write(path := Path(scratch, name), take(rows[name[:2]], size))
                columns.append([seconds(way, path) for way in (ways if path.suffix == ".txt" else ways[:2])])
            print(name, *map("; ".join, zip(*columns, strict=True)), sep=" | ", flush=True)


if __name__ == "__main__":
    main()
