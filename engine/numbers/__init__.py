"""Spoken numbers as digits, in Spanish, Catalan and English. A value is never changed: in doubt, words stay."""

from bisect import bisect_right
from collections.abc import Sequence

from esmena.engine.documents.model import Block
from esmena.engine.edits import Edit, Kind
from esmena.engine.numbers.languages import VOCABULARIES
from esmena.engine.numbers.phrase import read_phrases
from esmena.engine.numbers.readings import sure_readings

__all__ = ["number_edits"]


def number_edits(block: Block, edits: Sequence[Edit], language: str) -> list[Edit]:
    """The number edits of a block, sorted in among `edits`, less those that fall inside a number."""
    if language not in VOCABULARIES:
        return list(edits)
    vocabulary = VOCABULARIES[language]
    spans = [
        (phrase.tokens[reading.start].start, phrase.tokens[reading.end - 1].end, reading.text)
        for phrase in read_phrases(block, edits, vocabulary)
        for reading in sure_readings(phrase)
    ]
    spans = [span for span in spans if _is_unbroken(block, span[0], span[1])]

    def replaced(edit: Edit) -> bool:
        index = bisect_right(spans, edit.start, key=lambda span: span[1])
        return index < len(spans) and spans[index][0] < edit.end

    merged = [edit for edit in edits if not replaced(edit)]
    taken = {edit.group for edit in merged}
    for start, end, text in spans:
        # A `¿` just before the number may already have named its group after this offset.
        group = start + (start in taken)
        merged.append(Edit(start, end, block.text[start:end], text, Kind.NUMBER, 1.0, group=group, language=language))
    return sorted(merged, key=lambda edit: (edit.start, edit.end))


def _is_unbroken(block: Block, start: int, end: int) -> bool:
    """Replacing it would swallow no line break, markup or subtitle cue."""
    first, last = (bisect_right(block.runs, offset, key=lambda run: run.offset) for offset in (start, end - 1))
    return first == last and len(block.text[start:end].splitlines()) == 1
