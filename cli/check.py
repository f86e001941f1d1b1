"""`esmena check`: list what would be corrected."""

import argparse
import json
import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import asdict, dataclass

from esmena.cli.inputs import Batch, Source, add_input_options, write_output
from esmena.engine.documents import OpenFile
from esmena.engine.edits import Edit

_WORD_BEFORE = re.compile(r"\S*\s*\Z")
_WORD_AFTER = re.compile(r"\s*\S*")
_CONTEXT = 24


@dataclass(frozen=True)
class Finding:
    """The keys of the JSON output."""

    file: str
    start: int
    end: int
    line: int
    column: int
    original: str
    replacement: str | None
    alternatives: tuple[str, ...]
    kind: str
    probability: float
    detection: float | None
    group: int
    language: str


def configure(parser: argparse.ArgumentParser) -> None:
    add_input_options(parser)
    parser.add_argument("--format", choices=("text", "json"), default="text", help="of the findings")


def run(arguments: argparse.Namespace) -> int:
    batch = Batch(arguments)
    findings: list[Finding] = []
    groups: dict[tuple[str, int], int] = {}

    def deliver(source: Source, file: OpenFile, edits: list[Edit]) -> None:
        found = list(_findings(source.name, file, edits, groups))
        findings.extend(found)
        if arguments.format == "text":
            write_output("".join(_describe(*pair, file.text) for pair in zip(found, edits, strict=True)))

    batch.correct(deliver)
    if arguments.format == "json" and (findings or not batch.failures):
        rows = ",\n ".join(json.dumps(asdict(finding), ensure_ascii=False) for finding in findings)
        write_output(f"[{rows}]\n")
    return 2 if batch.failures else 1 if findings else 0


def _findings(name: str, file: OpenFile, edits: list[Edit], groups: dict[tuple[str, int], int]) -> Iterator[Finding]:
    """`groups` numbers the groups of every file, so that no two files share one."""
    line_starts = [0, *(match.end() for match in re.finditer("\n", file.text))]
    for edit in edits:
        line = bisect_right(line_starts, edit.start)
        yield Finding(
            file=name,
            start=file.file_offset(edit.start),
            end=file.file_offset(edit.end),
            line=line,
            column=edit.start - line_starts[line - 1] + 1,
            original=edit.original,
            replacement=edit.replacement,
            alternatives=edit.alternatives,
            kind=edit.kind.value,
            probability=float(edit.probability),
            detection=None if edit.detection is None else float(edit.detection),
            group=groups.setdefault((name, edit.group), len(groups)),
            language=edit.language,
        )


def _describe(finding: Finding, edit: Edit, text: str) -> str:
    before = after = ""
    if not any(map(str.isalnum, edit.original)):  # A mark or a space means little without its words.
        line_before = text[max(edit.start - _CONTEXT, 0) : edit.start].rpartition("\n")[2]
        line_after = text[edit.end : edit.end + _CONTEXT].partition("\n")[0]
        before, after = _WORD_BEFORE.findall(line_before)[0], _WORD_AFTER.findall(line_after)[0]
    fix = "(no sure fix)" if edit.replacement is None else f"→ {before}{edit.replacement}{after}"
    others = f"; or {', '.join(edit.alternatives)}" if edit.alternatives else ""
    place = f"{finding.file}:{finding.line}:{finding.column}"
    return f"{place}: {finding.kind}: {before}{edit.original}{after} {fix} ({edit.probability:.0%}{others})\n"
