"""Count the swaps of `esmena.engine.lexicon.slips` in misspelled words."""

import math
import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from rapidfuzz.distance import OSA, Levenshtein

from esmena.engine.lexicon.slips import LONGEST, UNSEEN, Costs, with_edges
from esmena.engine.text.letters import fold
from esmena.trainer.data.typos import by_finger

_LIST_WEIGHT = 8000
"""No list weighs more than this many words: the long ones were expanded by pattern."""
_SMOOTHING, _DISCOUNT = 20, 0.7


def _swaps(meant: str, typed: str) -> Iterator[tuple[str, str]]:
    """Every short stretch of the alignment that holds a difference."""
    points = [(0, 0)]
    for _, i, i_end, j, j_end in Levenshtein.opcodes(meant, typed).as_list():
        points += [(min(i + n, i_end), min(j + n, j_end)) for n in range(1, max(i_end - i, j_end - j) + 1)]
    for at, (i, j) in enumerate(points):
        for i_end, j_end in points[at + 1 :]:
            if max(i_end - i, j_end - j) <= LONGEST and meant[i:i_end] != typed[j:j_end]:
                yield meant[i:i_end], typed[j:j_end]


def finger_slips(words: Sequence[str]) -> list[tuple[str, str]]:
    """Lists hold what many people misspell alike, and few slips of the keyboard."""
    rng = random.Random(0)
    return [(by_finger(word, rng), word) for word in rng.choices(words, k=_LIST_WEIGHT // 2)]


def slip_costs(lists: Iterable[Sequence[tuple[str, str]]]) -> Costs:
    """Each list has rows of a wrong word and the right one."""
    swaps, chances = defaultdict[tuple[str, str], float](float), defaultdict[str, float](float)
    for rows in lists:
        weight = min(1, _LIST_WEIGHT / len(rows))
        for typed, meant in ((with_edges(fold(wrong)), with_edges(fold(right))) for wrong, right in rows):
            if 0 < OSA.distance(typed, meant) <= 3:
                for swap in set(_swaps(meant, typed)):
                    swaps[swap] += weight
                for size in range(LONGEST + 1):
                    for at in range(len(meant) + 1 - size):
                        chances[meant[at : at + size]] += weight
    seen = ((swap, count - _DISCOUNT) for swap, count in swaps.items() if count > 2 * _DISCOUNT)
    costs = {swap: math.log((chances[swap[0]] + _SMOOTHING) / count) for swap, count in seen}
    return {swap: cost for swap, cost in costs.items() if cost < UNSEEN}
