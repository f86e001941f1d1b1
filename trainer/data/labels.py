"""What the decoder should say at each piece, given a draft and the right text."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import regex
from rapidfuzz.distance import Levenshtein

from esmena.engine.denormalizer.choices import Choice
from esmena.engine.denormalizer.draft import Draft
from esmena.engine.denormalizer.gaps import INSIDE, KEEP, Place, canonical, ends_sentence, outcomes
from esmena.engine.lexicon.norms import OLDER_FORMS
from esmena.engine.speller.latin.candidates import FIRST_CANDIDATE, KEEP_WORD, OTHER_MISTAKE, Proposer, Unit
from esmena.engine.speller.latin.inputs import Passage, passage
from esmena.engine.text.letters import fold, readable, recase, unaccent
from esmena.engine.text.words import BLANK, MARKS
from esmena.trainer.data.typos import Misspelt, Mistake

_CONTENT = regex.compile(rf"[^{BLANK}{regex.escape(MARKS)}·\u00ad]")


@dataclass
class Example:
    pieces: list[int]
    operations: list[int]
    """One for each piece after the first."""
    judged: list[bool]
    choices: list[tuple[int, Choice, int]]
    """Step, the options there, and the right one."""
    passage: Passage
    spellings: list[int]
    """For each unit: keep it, wrong in some other way, or a candidate; -1 where it is not judged."""


def right_edges(draft: Draft, target: str) -> list[int] | None:
    """Where the draft's gaps and words start in the target, by counting letters; None if they differ in number."""
    positions = [match.start() for match in _CONTENT.finditer(target)]
    edges, used = [0], 0
    for word in draft.words:
        typed = draft.text[word.start : word.end]
        inner = [match.start() for match in _CONTENT.finditer(typed)]
        if not inner or used + len(inner) > len(positions):
            return None
        start, end = positions[used], positions[used + len(inner) - 1] + 1
        if target.startswith(typed, start - inner[0]):  # An address may begin or end with a mark.
            start, end = start - inner[0], start - inner[0] + len(typed)
        edges += [start, end]
        used += len(inner)
    if used != len(positions) or not draft.words:
        return None
    return [*edges, len(target)]


@lru_cache(maxsize=1 << 14)
def nearest_operation(gap: str, right: str, place: Place, operations: tuple[str, ...]) -> int:
    wanted = canonical(right, place)
    allowed = outcomes(gap, place, operations)

    def distance(index: int) -> tuple[float, int]:
        written = canonical(allowed[index], place)
        return Levenshtein.distance(written, wanted) + 0.5 * (ends_sentence(written) != ends_sentence(wanted)), index

    return min(allowed, key=distance)


def examples(
    draft: Draft, target: Misspelt, operations: tuple[str, ...], proposer: Proposer, marks: bool = True
) -> Iterator[Example]:
    """One for each window. Without `marks`, the target's punctuation and capitals are not trusted."""
    edges = right_edges(draft, target.text)
    if edges is None:
        return
    parts = [target.text[start:end] for start, end in pairwise(edges)]
    words, gaps = [readable(word) for word in parts[1::2]], parts[::2]
    starts, ends = edges[1:-1:2], edges[2::2]
    for window in draft.windows():
        reading = draft.encode(window.read)
        pieces = list(reading.pieces)
        read, steps = passage(draft, window.read, proposer), len(pieces) - 1
        spellings = [right_spelling(unit, starts, ends, target) for unit in read.units]
        example = Example(pieces, [operations.index(INSIDE)] * steps, [True] * steps, [], read, spellings)
        for index, first in enumerate(reading.firsts, window.read.start):
            step = first - 1
            cut = 0 < index == window.read.start or len(words) > index == window.read.stop
            example.judged[step] = marks and not cut
            right = nearest_operation(draft.gaps[index], gaps[index], draft.places[index], operations)
            example.operations[step] = operations.index(KEEP) if cut else right
            if not cut and index < len(words) and not draft.words[index].frozen:
                opens = index == 0 or ends_sentence(gaps[index])
                example.choices += [
                    (step, *labelled) for labelled in _choices(draft, index, words[index], opens, marks)
                ]
        yield example


def _choices(draft: Draft, index: int, right: str, opens: bool, marks: bool) -> Iterator[tuple[Choice, int]]:
    form = right.lower()
    form = unaccent(form) if form in OLDER_FORMS[draft.language] else form
    cased = recase(draft.words[index].typed.lower(), right) if marks else None
    for choice, answer in ((draft.accent_choice(index), form), (draft.case_choice(index, opens), cased)):
        if len(choice.options) > 1 and answer in choice.options:
            yield choice, choice.options.index(answer)


def right_spelling(unit: Unit, starts: list[int], ends: list[int], target: Misspelt) -> int:
    if unit.fixed:
        return -1
    start, end = starts[unit.words.start], ends[unit.words.stop - 1]
    touching = [x for x in target.mistakes if x.start < end and start < x.end]
    parts = (target.text[starts[index] : ends[index]] for index in unit.words)
    if not touching and not any(" " in part for part in parts):
        return KEEP_WORD
    mistake = touching[0] if touching else Mistake(start, end, target.text[start:end])
    if mistake.start != start:
        return -1
    after = min(unit.words.stop, len(starts) - 1)
    reached = (end, starts[after], ends[after])
    for rank, candidate in enumerate(unit.candidates):
        if reached[candidate.reach] == mistake.end and fold(candidate.text) == fold(mistake.right):
            return FIRST_CANDIDATE + rank
    return OTHER_MISTAKE if touching and mistake.end == end else -1
