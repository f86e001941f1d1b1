"""Merging what a dictionary says about a text with what the models propose."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import count

import regex

from esmena.engine.documents.model import Block
from esmena.engine.edits import Edit, Kind, apply_edits
from esmena.engine.text.letters import recase, respell
from esmena.engine.text.words import Word
from esmena.engine.user.entries import Match, with_first_capital

_GAP_BEFORE = regex.compile(r"(?r)[^\p{L}\p{N}\p{M}]*")
_STOP = regex.compile(r"[.?!…]")


def overridden(
    block: Block, edits: list[Edit], matches: Iterable[Match], language: str, kinds: frozenset[Kind]
) -> list[Edit]:
    """`edits` must be sorted. Inside a match only the dictionary speaks."""
    removed: set[int] = set()
    broken_groups: set[int] = set()
    own: list[tuple[list[Edit], int | None]] = []
    covered = 0
    for match in matches:
        start, end = match.units[0].start, match.units[-1].end
        capital, group = False, None
        for index in range(_first_ending_after(edits, start), bisect_left(edits, end, key=lambda edit: edit.start)):
            edit = edits[index]
            removed.add(index)
            if edit.start == start and edit.end <= match.units[0].end:
                # The stop before this word is still right, though the word's spelling is now ours to give.
                group = edit.group
                capital = (edit.replacement or "")[:1].isupper() and _opens_sentence(block.text, edits, start)
            else:
                broken_groups.add(edit.group)
        found = _edits_of(block, match, capital, language, kinds)
        own.append(([edit for edit in found if edit.start >= covered], group))
        covered = end
    result = [edit for index, edit in enumerate(edits) if index not in removed and edit.group not in broken_groups]
    groups = {edit.group for edit in result}
    for found_edits, group in own:
        if found_edits and (group is None or group not in groups):
            group = next(number for number in count(found_edits[0].start) if number not in groups)
            groups.add(group)
        result += (replace(edit, group=group or 0) for edit in found_edits)
    return sorted(result, key=lambda edit: (edit.start, edit.end))


def _first_ending_after(edits: list[Edit], position: int) -> int:
    return bisect_right(edits, position, key=lambda edit: edit.end)


def _opens_sentence(text: str, edits: list[Edit], position: int) -> bool:
    gap = _GAP_BEFORE.match(text, 0, position)
    start = gap.start() if gap else position
    inside = edits[bisect_left(edits, start, key=lambda edit: edit.start) : _first_ending_after(edits, position)]
    shifted = (replace(edit, start=edit.start - start, end=edit.end - start) for edit in inside)
    return start == 0 or _STOP.search(apply_edits(text[start:position], shifted)) is not None


def _edits_of(block: Block, match: Match, capital: bool, language: str, kinds: frozenset[Kind]) -> Iterator[Edit]:
    if match.replacement is not None:
        start, end = match.units[0].start, match.units[-1].end
        right = with_first_capital(match.replacement) if capital else match.replacement
        if right != block.text[start:end]:
            yield Edit(start, end, block.text[start:end], right, Kind.DICTIONARY, 1.0, language=language)
        return
    for unit, spelling in zip(match.units, match.spelling, strict=True):
        first = capital and unit is match.units[0]
        wanted = _allowed(unit, with_first_capital(spelling) if first else spelling, kinds)
        if wanted != unit.typed and not unit.frozen:
            original = block.text[unit.start : unit.end]
            kind = Kind.CASE if wanted.lower() == unit.typed.lower() else Kind.ACCENT
            yield Edit(unit.start, unit.end, original, respell(original, wanted), kind, 1.0, language=language)


def _allowed(unit: Word, wanted: str, kinds: frozenset[Kind]) -> str:
    if Kind.CASE not in kinds:
        return recase(wanted.lower(), unit.typed) if Kind.ACCENT in kinds else unit.typed
    return wanted if Kind.ACCENT in kinds else recase(unit.typed.lower(), wanted)
