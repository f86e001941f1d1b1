"""One request's work for the engine, in steps short enough to share it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

import regex

from esmena.engine import Corrector
from esmena.engine.architectures import Request
from esmena.engine.denormalizer.gaps import ends_sentence
from esmena.engine.documents import read_text
from esmena.engine.documents.model import Block
from esmena.engine.edits import Edit, Kind
from esmena.engine.options import Options
from esmena.engine.text.protected import Span
from esmena.server.query import Query
from esmena.server.rules import DOUBT, FINAL_STOP

STEP = 600
"""Characters judged in one step."""
_CHINESE_WEIGHT = 4
_HEADING_WORDS = 12
_LIKELY = 0.5
_SEAMS = (regex.compile(r"(?r)[.?!]\s(?=\w)|[。！？]"), regex.compile(r"(?r)\w(?=\s)"))


class Check:
    def __init__(self, corrector: Corrector, query: Query, options: Options) -> None:
        self._corrector, self._query, self._options = corrector, query, options
        self._blocks: Sequence[Block] = ()
        self._found: list[tuple[int, list[Edit]]] = []
        self.language: str | None = None
        """That of most of the text."""
        self.share = 0.0

    @property
    def is_long(self) -> bool:
        return len(self._query.source.prose.text.encode()) > STEP

    def steps(self) -> Iterator[bool]:
        query = self._query
        self._blocks = blocks = read_text(query.source.prose.text).blocks
        languages = self._corrector.languages(blocks, query.locale.language if query.locale else "auto")
        sizes: Counter[str] = Counter()
        for block, language in zip(blocks, languages, strict=True):
            if language:
                sizes[language] += len(block.text)
        if sizes:
            self.language = max(sizes, key=sizes.__getitem__)
            self.share = sizes[self.language] / sum(len(block.text) for block in blocks)
        if query.text_level_only or not self._options.kinds:
            return
        for count, batch in enumerate(_batches(blocks, languages)):
            if count:
                yield True
            results = self._corrector.check_blocks([request for _, request in batch], self._options)
            self._found += [(index, edits) for (index, _), edits in zip(batch, results, strict=True)]

    def edits(self) -> tuple[list[Edit], set[int]]:
        """Those found so far, against the source; and the groups that are only a paragraph's final stop."""
        by_block: dict[int, list[Edit]] = {}
        for index, edits in list(self._found):
            kept = by_block.setdefault(index, [])
            seam = kept[-1].end if kept else 0
            kept += [edit for edit in edits if edit.start >= seam and self._is_shown(edit)]

        located: list[Edit] = []
        groups: dict[tuple[int, int], int] = {}
        final_stops = set()
        for index, edits in by_block.items():
            block = self._blocks[index]
            edits = [replace(edit, group=groups.setdefault((index, edit.group), len(groups))) for edit in edits]
            if edits and _is_final_stop(block, edits):
                if not self._query.filters.allows(FINAL_STOP, self._options.final_stop) or _may_be_heading(
                    block, edits
                ):
                    edits.pop()
                else:
                    final_stops.add(edits[-1].group)
            located += block.locate(edits)
        return self._query.source.prose.locate(located), final_stops

    def _is_shown(self, edit: Edit) -> bool:
        """A client has no faint shade for a faint doubt."""
        return edit.replacement is not None or (edit.probability >= _LIKELY and self._query.filters.allows(DOUBT))


def _is_final_stop(block: Block, edits: list[Edit]) -> bool:
    last = edits[-1]
    alone = sum(edit.group == last.group for edit in edits) == 1
    at_end = not any(map(str.isalnum, block.text[last.end :]))
    added = (last.replacement or "").replace(".", "", 1) == last.original != last.replacement
    return last.kind is Kind.PUNCTUATION and alone and at_end and added


def _may_be_heading(block: Block, edits: list[Edit]) -> bool:
    """LibreOffice sends each paragraph alone, headings and table cells too, with nothing to tell them by."""
    short = len(block.text.split()) <= _HEADING_WORDS and not ends_sentence(block.text)
    return short and not block.text[0].islower() and all(edit.kind is not Kind.PUNCTUATION for edit in edits[:-1])


def _batches(blocks: Sequence[Block], languages: Sequence[str | None]) -> Iterator[list[tuple[int, Request]]]:
    batch: list[tuple[int, Request]] = []
    size = 0
    for index, (block, language) in enumerate(zip(blocks, languages, strict=True)):
        if language is None:
            continue
        weight = _CHINESE_WEIGHT if language == "zh" else 1
        for start, end in _spans(block.text, STEP // weight):
            if batch and size + (end - start) * weight > STEP:
                yield batch
                batch, size = [], 0
            batch.append((index, Request(block, language, None if end - start == len(block.text) else (start, end))))
            size += (end - start) * weight
    if batch:
        yield batch


def _spans(text: str, size: int) -> Iterator[Span]:
    """Cut after a sentence if there is one, so that fewer pairs of marks are parted."""
    start = 0
    while len(text) - start > size * 3 // 2:
        seam = next(filter(None, (seam.search(text, start + size // 2, start + size) for seam in _SEAMS)), None)
        end = seam.end() if seam else start + size
        yield start, end
        start = end
    yield start, len(text)
