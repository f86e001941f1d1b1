"""Dictionaries as files that a text editor or a spreadsheet can open: a word a row, or wrong and right."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import regex

from esmena.engine.documents import Format, open_file
from esmena.engine.errors import EsmenaError
from esmena.engine.files import write_atomically

MAX_BYTES = 8 << 20
# Taken for a replacement, the header `wrong,right` would rewrite every "wrong".
_HEADER = regex.compile(
    r"(?i)(?:wrong|incorrect[oae]?|error|errada|mal|find|buscar|cerca|from|original|word|palabra|paraula|错误)\t"
    r"(?:right|correct[oae]?|correc(?:tion|ci[oó]n?)|bien|bé"
    r"|replace(?:ment| with)?|reemplaz(?:o|ar)|substitució|to|正确)"
)
_ARROW = regex.compile(r"→|(?<=\s)[-=]>(?=\s)")
# A spreadsheet would run such a cell as a formula; a leading apostrophe keeps it text.
_FORMULA = regex.compile(r"'*[-+=@]")


def read_rows(path: Path) -> Iterator[tuple[int, list[str]]]:
    """Each row that has text, with its line number."""
    if path.is_file() and path.stat().st_size > MAX_BYTES:
        raise EsmenaError(f"{path} is larger than the {MAX_BYTES >> 20} MB that a word list may take")
    text = open_file(path, format=Format.PLAIN).text
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=_delimiter(path, text), strict=True)
    is_first = True
    try:
        for row in reader:
            cells = _ARROW.split(row[0]) if len(row) == 1 else row
            cells = [cell[1:] if cell[:1] == "'" and _FORMULA.match(cell) else cell for cell in cells]
            while cells and not cells[-1].strip():
                cells.pop()
            is_header = is_first and len(row) > 1 and _HEADER.fullmatch("\t".join(map(str.strip, cells)))
            if cells and not is_header:
                yield reader.line_num, cells
            is_first = is_first and len(cells) < 2
    except csv.Error as error:
        raise EsmenaError(f"{path}, line {reader.line_num}: {error}") from error


def write_rows(path: Path, rows: Iterable[Sequence[str]]) -> None:
    text = io.StringIO()
    is_csv = path.suffix.lower() == ".csv"
    writer = csv.writer(text, quoting=csv.QUOTE_ALL) if is_csv else csv.writer(text, delimiter="\t")
    for row in rows:
        cells = ["'" + cell if _FORMULA.match(cell) else cell for cell in row]
        if _HEADER.fullmatch("\t".join(cells)):  # Written as one cell, it is not taken for a header.
            writer.writerow([" → ".join(cells)])
            continue
        writer.writerow([*cells, ""] if len(cells) == 1 and _ARROW.search(cells[0]) else cells)
    write_atomically(path, text.getvalue().encode("utf-8-sig"))  # Excel needs the BOM to read UTF-8.


def _delimiter(path: Path, text: str) -> str:
    """Where the decimal mark is a comma, spreadsheets save CSV with semicolons."""
    if path.suffix.lower() != ".csv":
        return "\t"
    unquoted = "".join(text.split('"')[::2])
    return next((mark for mark in "\t;" if mark in unquoted), ",")
