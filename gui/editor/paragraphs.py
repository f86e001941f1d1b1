"""Breaks a wall of text into paragraphs, between sentences, where the vocabulary turns. Runs in the engine process."""

import math
import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate

from sentencex import get_sentence_boundaries

from esmena.gui.editor.offsets import HAN, Span, count_words
from esmena.gui.engine_child import Context

SHORTEST, LONGEST = 50, 150
"""Words."""
_TERM = re.compile(rf"[{HAN}]{{2}}|[^\W{HAN}]{{5,}}")
_PAIRS = ("()", "[]", "«»", "“”", "<>")
_SIDE = 400


def _likeness(text: str, position: int) -> float:
    sides = (text[max(0, position - _SIDE) : position], text[position : position + _SIDE])
    one, other = (Counter(term[:6] for term in _TERM.findall(side.lower())) for side in sides)
    shared = sum(count * other[term] for term, count in one.items())
    return shared / (math.hypot(*one.values()) * math.hypot(*other.values()) or 1)


def _is_closed(text: str) -> bool:
    """No quotation, bracket, code or emphasis is left open."""
    marks = ('"', "`", "*", "**", "_", "__")
    return all(text.count(pair[0]) <= text.count(pair[1]) for pair in _PAIRS) and not any(
        text.count(mark) % 2 for mark in marks
    )


def _gaps(text: str, language: str) -> Iterator[Span]:
    ends = [boundary["end_index"] for boundary in get_sentence_boundaries(language, text.replace("\n", " "))]
    if not ends:
        return
    words = list(accumulate(count_words(text[start:end]) for start, end in zip([0, *ends], ends, strict=False)))
    start = passed = 0
    while words[-1] - passed > LONGEST:
        first = bisect_left(words, passed + SHORTEST)
        near = range(first, max(first + 1, bisect_left(words, passed + LONGEST)))
        choices = [index for index in near if words[-1] - words[index] >= SHORTEST // 2]
        if not choices:
            return
        closed = [index for index in choices if _is_closed(text[start : ends[index]])]
        best = min(closed or choices, key=lambda index: _likeness(text, ends[index]))
        end, passed = ends[best], words[best]
        if closed:
            following = text[end : end + _SIDE]
            yield start + len(text[start:end].rstrip()), end + len(following) - len(following.lstrip())
        start = end


def find_breaks(context: Context, text: str, walls: list[tuple[int, int, str]]) -> list[Span]:
    """The white space to replace with a blank line, in the given stretches of prose."""
    return [(start + a, start + b) for start, end, language in walls for a, b in _gaps(text[start:end], language)]
