"""The part of a clipboard correction that runs in the engine process. Imports no Qt."""

from bisect import bisect_right
from dataclasses import replace
from itertools import accumulate, groupby
from typing import NamedTuple

import regex
lazy from rapidfuzz.distance import Levenshtein

from esmena.engine.edits import Edit, apply_edits
lazy from esmena.engine.documents import Format, open_bytes, read_text
lazy from esmena.engine.documents.model import Block, Document, Run
lazy from esmena.gui.engine_child import Context

_TOKEN = regex.compile(r"[\w--\p{Han}]+|\s+|.", regex.V1)


class Correction(NamedTuple):
    text: str | None
    html: str | None
    prose: str
    """The original as a reader sees it."""
    edits: list[Edit]
    """Those applied, against `prose`."""
    skipped: bool
    """Some of it is in a language that Esmena does not correct."""


def correct(context: Context, text: str | None, html: str | None, lang: str) -> Correction:
    return _correct_plain(context, text or "", lang) if html is None else _correct_rich(context, text, html, lang)


def _correct_plain(context: Context, text: str, lang: str) -> Correction:
    # Chats take fenced code, which must stay as it is.
    format = Format.MARKDOWN if "```" in text else Format.PLAIN
    file = open_bytes(text.encode(), "the clipboard", "utf-8", format)
    report = context.corrector.check_document(file.document, lang, None, context.progress)
    edits = [edit for edit in report.edits if edit.replacement is not None]
    return Correction(file.with_edits(edits).decode(), None, file.text, edits, bool(report.skipped))


def _correct_rich(context: Context, text: str | None, html: str, lang: str) -> Correction:
    """The HTML is checked, since only it shows what is code or a heading; the plain text follows it."""
    blocks = read_text(html, Format.HTML).blocks
    starts = list(accumulate((len(block.text) + 1 for block in blocks), initial=0))
    prose = "\n".join(block.text for block in blocks)
    bare = (
        Block(block.text, block.role, block.protected, (Run(0, start),))
        for block, start in zip(blocks, starts, strict=False)
    )
    report = context.corrector.check_document(Document(prose, tuple(bare)), lang, None, context.progress)
    fixes = [edit for edit in report.edits if edit.replacement is not None]
    in_html: list[Edit] = []
    for index, edits in groupby(fixes, lambda edit: bisect_right(starts, edit.start) - 1):
        in_html += blocks[index].locate(_shifted(edit, -starts[index]) for edit in edits)
    placed = {edit.group for edit in in_html}
    fixes = [edit for edit in fixes if edit.group in placed]
    if text is not None:
        text = apply_edits(text, carried_over(fixes, prose, text))
    return Correction(text, apply_edits(html, in_html), prose, fixes, bool(report.skipped))


def _shifted(edit: Edit, by: int) -> Edit:
    return replace(edit, start=edit.start + by, end=edit.end + by)


def carried_over(edits: list[Edit], source: str, target: str) -> list[Edit]:
    """Edits of `source`, moved to the same words in `target`. A group that cannot move whole is dropped."""
    old, new = list(_TOKEN.finditer(source)), list(_TOKEN.finditer(target))
    keys = ([token[0].strip() for token in tokens] for tokens in (old, new))
    shifts = {
        run.a + step: new[run.b + step].start() - old[run.a + step].start()
        for run in Levenshtein.opcodes(*keys, score_hint=32).as_matching_blocks()
        for step in range(run.size)
    }
    starts = [token.start() for token in old]
    moved, dropped = [], set()
    for edit in edits:
        follows_word = edit.start == edit.end and bool(source[edit.start - 1 : edit.start].strip())
        shift = shifts.get(bisect_right(starts, edit.start - follows_word) - 1)
        if shift is not None and target[edit.start + shift : edit.end + shift] == edit.original:
            moved.append(_shifted(edit, shift))
        else:
            dropped.add(edit.group)
    return [edit for edit in moved if edit.group not in dropped]
