"""Read a user's files into paragraphs and wrong/right pairs."""

import csv
import gzip
import io
import logging
import lzma
import unicodedata
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import regex
from rapidfuzz.distance import Indel
lazy import pypdf

from esmena.engine.documents import SUFFIXES, Document, Format, Role, open_file, open_stream, read_text
from esmena.engine.documents.opened import OpenFile
from esmena.engine.errors import EsmenaError
from esmena.engine.text.letters import INVISIBLE, fold
from esmena.trainer.evaluation import words_of

TABLES = (".tsv", ".csv")
_PACKED = {".xz": lzma.open, ".gz": gzip.open}
READABLE = (*SUFFIXES, *TABLES, ".pdf", *_PACKED)
MOST_PAGES, LONGEST_CELL = 5000, 5000
SENTENCE_END = regex.compile(r"(?<=[\p{Ll})]{3}[.?!]) (?=[\p{Lu}¿¡])|(?<=[。？！])(?=\p{Han})")
_LONG_PARAGRAPH = 1200
_VISIBLE = str.maketrans({"ﬁ": "fi", "ﬂ": "fl", "ﬀ": "ff", "ﬃ": "ffi", "ﬄ": "ffl"} | dict.fromkeys(INVISIBLE, ""))
_RIGHT_HEADER = regex.compile(r"right|correct[aeo]?|corrected|correction|target|after|bien|be|despues|despres|正确")


@dataclass
class Paragraph:
    text: str
    wrong: str | None = None
    """The other side, if it came from a pair."""
    opens_section: bool = False
    is_heading: bool = False

    @cached_property
    def words(self) -> int:
        return len(words_of(self.text))


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text.translate(_VISIBLE)).split())


def find_files(paths: Iterable[str]) -> list[Path]:
    """Each once. Hidden files and Word's lock files are passed over, unless named."""
    found: dict[Path, Path] = {}
    for path in map(Path, paths):
        if not path.exists():
            raise EsmenaError(f"there is no file or folder {path}")
        for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
            if file.is_file() and not any(part.startswith((".", "~$")) for part in file.relative_to(path).parts):
                found.setdefault(file.resolve(), file)
    return list(found.values())


def suffix_of(path: Path) -> str:
    """Under any compression."""
    return (path.with_suffix("") if path.suffix.lower() in _PACKED else path).suffix.lower()


def open_any(path: Path) -> OpenFile:
    format = SUFFIXES.get(suffix_of(path), Format.PLAIN)
    if path.suffix.lower() not in _PACKED:
        return open_file(path, format=format)
    try:
        with _PACKED[path.suffix.lower()](path) as stream:  # type: ignore[operator]
            return open_stream(stream, str(path), format=format)
    except (OSError, EOFError, lzma.LZMAError, zlib.error) as error:
        raise EsmenaError(f"cannot read {path}: {error}") from error


def read_paragraphs(path: Path) -> list[Paragraph]:
    if path.suffix.lower() == ".pdf":
        return list(_paragraphs(read_text(_pdf_text(path))))
    opened = open_any(path)
    # Spreadsheets also save tables as `.txt`.
    tabbed = opened.format is Format.PLAIN and opened.text.count("\t") >= 0.9 * opened.text.strip().count("\n") + 1
    if suffix_of(path) in TABLES or tabbed:
        pairs = read_pairs(opened.text)
        if suffix_of(path) in TABLES or len(pairs) > 0.5 * opened.text.count("\t"):
            return [Paragraph(right, wrong) for wrong, right in pairs]
    return list(_paragraphs(opened.document))


def _paragraphs(document: Document) -> Iterator[Paragraph]:
    end = 0
    for block in document.blocks:
        parted = "\n\n" in document.text[end : block.span[0]]
        is_heading = block.role is Role.HEADING
        for number, text in enumerate(_shortened(tidy(block.text))):
            yield Paragraph(text, None, not number and (parted or is_heading), is_heading)
        end = block.span[1]


def _shortened(text: str) -> Iterator[str]:
    """Training reads only the start of a paragraph, so a very long one is cut between sentences."""
    start = 0
    while (found := SENTENCE_END.search(text, start + _LONG_PARAGRAPH)) is not None:
        yield text[start : found.start()]
        start = found.end()
    yield text[start:]


def read_pairs(text: str) -> list[tuple[str, str]]:
    """The first two neighbouring columns that hold two versions of one text; a header is no such row."""
    readings = [_table(text, delimiter) for delimiter in "\t;," if delimiter in text]
    return max((_pairs_in(rows, column) for rows in readings for column in range(3)), key=len, default=[])


def _table(text: str, delimiter: str) -> list[list[str]]:
    try:
        return list(csv.reader(io.StringIO(text), delimiter=delimiter, strict=True))
    except csv.Error:  # Not a spreadsheet's quoting, so its quotation marks are text.
        return [line.split(delimiter) for line in text.split("\n")]


def _pairs_in(rows: list[list[str]], column: int) -> list[tuple[str, str]]:
    cells = [(tidy(row[column]), tidy(row[column + 1])) for row in rows if len(row) > column + 1]
    headed = [_RIGHT_HEADER.fullmatch(fold(cell)) is not None for cell in cells[0]] if cells else []
    if any(headed):
        cells = [(second, first) if headed[0] else (first, second) for first, second in cells[1:]]
    sized = (pair for pair in cells if all(0 < len(cell) <= LONGEST_CELL for cell in pair))
    return [pair for pair in sized if Indel.normalized_similarity(*map(fold, pair)) >= 0.6]


def _pdf_text(path: Path) -> str:
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        pages = pypdf.PdfReader(path).pages
        if len(pages) > MOST_PAGES:
            raise ValueError(f"it has more than {MOST_PAGES:,} pages")
        lines = [[line.strip() for line in page.extract_text().split("\n") if line.strip()] for page in pages]
    except Exception as error:  # A damaged file makes pypdf raise almost anything.
        raise EsmenaError(f"cannot read {path}: {error}") from error
    return join_pdf_lines(lines)


def join_pdf_lines(pages: list[list[str]]) -> str:
    """Paragraphs, without page numbers, running heads or the hyphens that end lines."""

    def shape(line: str) -> str:
        return "".join(filter(str.isalpha, line))

    edges = Counter(edge for page in pages for edge in {shape(line) for line in page[:2] + page[-2:]})
    lines = [
        line
        for page in pages
        for number, line in enumerate(page)
        if 2 <= number < len(page) - 2 or (shape(line) and edges[shape(line)] < max(2, len(pages) / 3))
    ]
    full = 0.75 * sorted(map(len, lines))[len(lines) * 4 // 5] if lines else 0
    parts = []
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        if line[-1] in "-\u00ad" and following[:1].islower():
            parts.append(line[:-1])
        elif len(line) < full and not following[:1].islower():
            parts.append(line + "\n\n")
        else:
            parts.append(line if line[-1] >= "\u2e80" else line + " ")
    return "".join(parts)
