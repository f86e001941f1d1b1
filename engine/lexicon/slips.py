"""How likely one spelling is to be typed for another, from the stretches that people were seen to swap.

It is the error model of Brill and Moore (2000).
"""

from collections.abc import Mapping
from pathlib import Path

from rapidfuzz.distance import Postfix, Prefix

from esmena.engine.lexicon.table import read_lines, write_lines

LONGEST = 3
"""Letters on each side of a swap."""
UNSEEN = 9.0
"""The cost of adding, dropping or changing a letter in a way that was never seen."""
Costs = Mapping[tuple[str, str], float]
"""(meant, typed) → minus the log of its probability, in a word that is misspelled."""
_NO_SWAPS: Mapping[str, float] = {}


def with_edges(word: str) -> str:
    return f"^{word}$"


def write_slips(path: Path, costs: Costs) -> None:
    lines = (f"{meant}\t{typed}\t{cost:.1f}" for (meant, typed), cost in costs.items())
    write_lines(path, lines, effort=6)


class Slips:
    def __init__(self, path: Path) -> None:
        """Without its file, every slip is as likely as any other."""
        lines = read_lines(path) if path.exists() else []
        self._costs: dict[str, dict[str, float]] = {}
        for meant, typed, cost in (line.split("\t") for line in lines):
            self._costs.setdefault(meant, {})[typed] = float(cost)

    def cost(self, meant: str, typed: str) -> float:
        """Of the likeliest way from one to the other."""
        meant, typed = with_edges(meant), with_edges(typed)
        head = max(0, Prefix.similarity(meant, typed) - 2)
        tail = max(0, Postfix.similarity(meant[head:], typed[head:]) - 2)
        meant, typed = meant[head : len(meant) - tail], typed[head : len(typed) - tail]
        best = [[UNSEEN * (i + j) for j in range(len(typed) + 1)] for i in range(len(meant) + 1)]
        news = _stretches(typed)
        for i, (row, olds) in enumerate(zip(best, _stretches(meant), strict=True)):
            for j in range(max(0, i - 2 * LONGEST), min(len(row), i + 2 * LONGEST)):
                for start, old, old_unseen in olds:
                    before, swaps = best[start], self._costs.get(old, _NO_SWAPS)
                    for other, new, new_unseen in news[j]:
                        cost = 0 if old == new else swaps.get(new, max(old_unseen, new_unseen))
                        if (total := before[other] + cost) < row[j]:
                            row[j] = total
        return best[-1][-1]


def _stretches(word: str) -> list[list[tuple[int, str, float]]]:
    """For each place in a word, those that end there: their start, their letters, and their cost if never seen."""
    return [
        [(start, word[start:end], UNSEEN * (end - start)) for start in range(max(0, end - LONGEST), end + 1)]
        for end in range(len(word) + 1)
    ]
