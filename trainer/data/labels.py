"""What the decoder should say at each piece, given a draft and the right text."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

import regex
from rapidfuzz.distance import Levenshtein

from esmena.engine.denormalizer.choices import Choice
from esmena.engine.denormalizer.draft import Draft
from esmena.engine.denormalizer.gaps import INSIDE, KEEP, Place, canonical, ends_sentence, outcomes
from esmena.engine.lexicon.norms import OLDER_FORMS
from esmena.engine.text.letters import readable, recase, unaccent
from esmena.engine.text.words import BLANK, MARKS

_CONTENT = regex.compile(rf"[^{BLANK}{regex.escape(MARKS)}·\u00ad]")


@dataclass
class Example:
    pieces: list[int]
    operations: list[int]
    """One for each piece after the first."""
    judged: list[bool]
    choices: list[tuple[int, Choice, int]]
    """Step, the options there, and the right one."""


def right_parts(draft: Draft, target: str) -> tuple[list[str], list[str]] | None:
    """The target's words and gaps, matched to the draft's by counting letters; None if the letters differ in number."""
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
    edges.append(len(target))
    parts = [target[start:end] for start, end in zip(edges, edges[1:], strict=False)]
    return [readable(word) for word in parts[1::2]], parts[::2]


@lru_cache(maxsize=1 << 14)
def nearest_operation(gap: str, right: str, place: Place, operations: tuple[str, ...]) -> int:
    wanted = canonical(right, place)
    allowed = outcomes(gap, place, operations)

    def distance(index: int) -> tuple[float, int]:
        written = canonical(allowed[index], place)
        return Levenshtein.distance(written, wanted) + 0.5 * (ends_sentence(written) != ends_sentence(wanted)), index

    return min(allowed, key=distance)


def examples(draft: Draft, target: str, operations: tuple[str, ...]) -> Iterator[tuple[range, Example]]:
    """An example for each window, with the words that it reads."""
    parts = right_parts(draft, target)
    if parts is None:
        return
    words, gaps = parts
    for window in draft.windows():
        pieces, firsts = draft.encode(window.read)
        example = Example(pieces, [operations.index(INSIDE)] * (len(pieces) - 1), [True] * (len(pieces) - 1), [])
        for index, first in enumerate(firsts, window.read.start):
            step = first - 1
            cut = 0 < index == window.read.start or len(words) > index == window.read.stop
            example.judged[step] = not cut
            right = nearest_operation(draft.gaps[index], gaps[index], draft.places[index], operations)
            example.operations[step] = operations.index(KEEP) if cut else right
            if not cut and index < len(words) and not draft.words[index].frozen:
                opens = index == 0 or ends_sentence(gaps[index])
                example.choices += [(step, *labelled) for labelled in _choices(draft, index, words[index], opens)]
        yield window.read, example


def _choices(draft: Draft, index: int, right: str, opens: bool) -> Iterator[tuple[Choice, int]]:
    form = right.lower()
    form = unaccent(form) if form in OLDER_FORMS[draft.language] else form
    cased = recase(draft.words[index].typed.lower(), right)
    for choice, answer in ((draft.accent_choice(index), form), (draft.case_choice(index, opens), cased)):
        if len(choice.options) > 1 and answer in choice.options:
            yield choice, choice.options.index(answer)
