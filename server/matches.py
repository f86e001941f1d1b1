"""Edits as matches. A client applies one match at a time and cannot show an empty one, so:

- every match covers a word, and the edits that touch one word make one match;
- a group makes one match, with whatever lies between its edits, unless that would be too much to take in.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import regex
from rapidfuzz.distance import Postfix, Prefix

from esmena.engine.edits import Edit, Kind, apply_edits
from esmena.engine.text.protected import Span
from esmena.server.source import Source

LONGEST_GROUP = 60
"""Characters: about what a menu shows."""
_MAX_REPLACEMENTS = 10
_REACH = 60
_LETTER = r"[\w\p{M}\u00ad·--\p{Han}]"
_WORD_BEFORE = regex.compile(rf"(?rV1){_LETTER}*")
_WORD_AFTER = regex.compile(rf"(?V1){_LETTER}*")
_NEAREST_BEFORE = regex.compile(rf"(?rV1){_LETTER}+[^\w\r\n]*")
_NEAREST_AFTER = regex.compile(rf"(?V1)[^\w\r\n]*{_LETTER}+")
# language_tool_python miscounts the length of a match with an emoji in it.
_UNSPANNABLE = regex.compile(r"[\r\n\u2028\u2029\U00010000-\U0010ffff]")
_WORD_KINDS = (Kind.SPELLING, Kind.DICTIONARY, Kind.NUMBER)


@dataclass
class Match:
    start: int
    end: int
    edits: list[Edit]
    partners: list[Match] = field(default_factory=list)
    """The matches that hold the rest of its groups."""

    def replacements(self, text: str) -> list[str]:
        """All its edits; then with each other spelling; then the spelling alone. None for a mere doubt."""
        choices = [self.edits]
        for index, edit in enumerate(self.edits):
            if edit.replacement is not None:
                others = (replace(edit, replacement=other) for other in edit.alternatives[:_MAX_REPLACEMENTS])
                choices += [[*self.edits[:index], other, *self.edits[index + 1 :]] for other in others]
            if len(choices) > _MAX_REPLACEMENTS:
                break
        marked = {edit.group for edit in self.edits if edit.kind is Kind.PUNCTUATION}
        choices.append([edit for edit in self.edits if edit.group not in marked])

        original = text[self.start : self.end]
        written = (apply_edits(original, (edit.moved(-self.start) for edit in edits)) for edits in choices)
        return [choice for choice in dict.fromkeys(written) if choice != original][:_MAX_REPLACEMENTS]


def find_matches(source: Source, edits: list[Edit]) -> list[Match]:
    """Sorted, and never overlapping."""
    anchored = [(edit, _anchor(source, edit)) for edit in map(_trimmed, edits)]
    lost = {edit.group for edit, span in anchored if span is None}
    singles = [Match(*span, [edit]) for edit, span in anchored if span and edit.group not in lost]
    words = _merged(singles)
    matches = _merged([*words, *_bridges(source, words)])
    for holders in _holders(matches):
        for index in holders:
            matches[index].partners += [matches[other] for other in holders if other != index]
    return matches


def _trimmed(edit: Edit) -> Edit:
    """A comma is the business of the word before it, not of the whole gap."""
    if edit.replacement is None or edit.alternatives or any(map(str.isalnum, edit.original)):
        return edit
    tail = Postfix.similarity(edit.original, edit.replacement)
    old, new = edit.original[: len(edit.original) - tail], edit.replacement[: len(edit.replacement) - tail]
    head = Prefix.similarity(old, new)
    return replace(edit, start=edit.start + head, end=edit.end - tail, original=old[head:], replacement=new[head:])


def _anchor(source: Source, edit: Edit) -> Span | None:
    stretch = source.stretch_of(edit.start, edit.end)
    if stretch is None:
        return None
    text, low, high = source.text, max(stretch[0], edit.start - _REACH), min(stretch[1], edit.end + _REACH)
    if any(map(str.isalnum, edit.original)):
        return edit.start, edit.end
    for before, after in ((_WORD_BEFORE, _WORD_AFTER), (_NEAREST_BEFORE, _WORD_AFTER), (_WORD_BEFORE, _NEAREST_AFTER)):
        left, right = before.match(text, low, edit.start), after.match(text, edit.end, high)
        if left and right and (left[0] or right[0]):
            return left.start(), right.end()
    if edit.original:
        return edit.start, edit.end
    return (edit.start - 1, edit.end) if edit.start > low else (edit.start, edit.end + 1)


def _merged(matches: list[Match]) -> list[Match]:
    merged: list[Match] = []
    for match in sorted(matches, key=lambda match: match.start):
        if merged and match.start < merged[-1].end:
            merged[-1].end = max(merged[-1].end, match.end)
            merged[-1].edits += match.edits
        else:
            merged.append(Match(match.start, match.end, list(match.edits)))
    return merged


def _holders(matches: list[Match]) -> Iterator[list[int]]:
    """For each group that lies in several matches, their indices."""
    holders: defaultdict[int, list[int]] = defaultdict(list)
    for index, match in enumerate(matches):
        for group in {edit.group for edit in match.edits}:
            holders[group].append(index)
    return (indices for indices in holders.values() if len(indices) > 1)


def _bridges(source: Source, matches: list[Match]) -> Iterator[Match]:
    """Empty matches that join the parts of a group. A misspelling between them keeps its own match and choices."""
    joined_start = joined_end = 0
    for holders in _holders(matches):
        first, last = holders[0], holders[-1]
        start, end = matches[first].start, matches[last].end
        overall_start = joined_start if start < joined_end else start
        neighbours = last == first + 1 and not any(
            map(str.isalnum, source.text[matches[first].end : matches[last].start])
        )
        if end - overall_start > LONGEST_GROUP * (3 if neighbours else 1) or source.stretch_of(start, end) is None:
            continue
        between = (edit for match in matches[first + 1 : last] for edit in match.edits)
        if not _UNSPANNABLE.search(source.text, start, end) and not any(edit.kind in _WORD_KINDS for edit in between):
            joined_start, joined_end = overall_start, max(end, joined_end)
            yield Match(start, end, [])
