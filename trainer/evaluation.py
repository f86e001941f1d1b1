"""Score a corrector's output against the right text. Figures are percentages unless their name says otherwise."""

import random
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import regex
from rapidfuzz.distance import Levenshtein

from esmena.engine import Corrector
from esmena.engine.architectures import Request
from esmena.engine.documents import Block
from esmena.engine.edits import apply_edits
from esmena.engine.options import Options
from esmena.engine.text.letters import fold
from esmena.trainer.data.noise import TASKS

Pair = tuple[str, str]
Figures = dict[str, float]
KINDS = ("case", "accent", "spelling", "spacing", "comma", "stop", "question", "other_mark")
_MARK_KINDS = {",": "comma", ".": "stop", "?": "question", "¿": "question"}
_ONE_STYLE = str.maketrans(dict.fromkeys("«»“”„", '"') | dict.fromkeys("‘’", "'"))
_LETTER = regex.compile(r"([\p{L}\p{N}])")
_WORD = regex.compile(r"\p{Han}|[[\p{L}\p{N}]--\p{Han}]+(?:['’·.,-][[\p{L}\p{N}]--\p{Han}]+)*", regex.V1)
_TOKEN = regex.compile(r"\w+|[^\w\s]")
_TEXTS_AT_ONCE = 200


class Row(NamedTuple):
    source: str
    target: str
    output: str


class Change(NamedTuple):
    kind: str
    place: int
    """The count of the source's letters before it."""
    detail: str


def words_of(text: str) -> list[str]:
    """A Chinese character counts as one."""
    return _WORD.findall(text)


def spread[T](items: Sequence[T], limit: int | None) -> list[T]:
    """At most `limit` items, evenly spaced."""
    count = min(limit or len(items), len(items))
    return [items[number * len(items) // count] for number in range(count)]


def correct(corrector: Corrector, pairs: Sequence[Pair], language: str, options: Options | None = None) -> list[Row]:
    """Each source is one paragraph. The saved options are left out, so that scores compare."""
    rows = []
    for start in range(0, len(pairs), _TEXTS_AT_ONCE):
        part = pairs[start : start + _TEXTS_AT_ONCE]
        found = corrector.check_blocks([Request(Block(source), language) for source, _ in part], options or Options())
        rows += [Row(*pair, apply_edits(pair[0], edits)) for pair, edits in zip(part, found, strict=True)]
    return rows


def damaged(texts: Sequence[str], task: str, seed: int = 0) -> list[Pair]:
    """By one of the thesis's tasks, at the highest rate that training draws."""
    noise, rate = TASKS[task]
    rng = random.Random(f"{seed} {task}")
    return [(noise(text, rate, rng), text) for text in texts]


def changes(source: str, result: str) -> set[Change]:
    """Letters are aligned first, so that a lost space hides none of the accents and marks around it."""
    old, new = _LETTER.split(source), _LETTER.split(result)
    old_letters, new_letters, old_gaps, new_gaps = old[1::2], new[1::2], old[::2], new[::2]
    word_start = [0] * len(old_gaps)
    for place in range(1, len(old_gaps)):
        word_start[place] = place if old_gaps[place] and place < len(old_letters) else word_start[place - 1]
    by_word: defaultdict[tuple[str, int], str] = defaultdict(str)
    gaps = {len(old_letters): new_gaps[-1]}
    for op, start, end, new_start, new_end in Levenshtein.opcodes(
        *([*map(fold, x)] for x in (old_letters, new_letters))
    ).as_list():
        if op != "equal":
            # Letters added after a word's last belong to it, not to the next.
            owner = word_start[start - (op == "insert" and start > 0 and not new_gaps[new_start])]
            by_word["spelling", owner] += f"{start}-{end}{''.join(new_letters[new_start:new_end]).lower()} "
        if op in ("insert", "delete"):
            gaps[start] = gaps.get(start) or new_gaps[new_start] * (op == "insert" or bool(old_gaps[start]))
            gaps.setdefault(end, old_gaps[end] and new_gaps[new_end])
            continue
        for place, other in zip(range(start, end), range(new_start, new_end), strict=True):
            was, now = old_letters[place], new_letters[other]
            gaps[place] = gaps.get(place) or new_gaps[other] * (place not in gaps or bool(old_gaps[place]))
            if was.isupper() != now.isupper():
                by_word["case", word_start[place]] += f"{place} "
            if op == "equal" and was.lower() != now.lower():
                by_word["accent", word_start[place]] += f"{place}{now.lower()} "
    found = {Change(kind, place, detail) for (kind, place), detail in by_word.items()}
    return found.union(*(_gap_changes(at, old_gaps[at], gap) for at, gap in gaps.items() if gap != old_gaps[at]))


def _gap_changes(place: int, was: str, now: str) -> Iterator[Change]:
    marks = [mark for mark in {*was, *now} if not mark.isspace() and was.count(mark) != now.count(mark)]
    for mark in marks:
        kind = "accent" if mark == "·" else _MARK_KINDS.get(mark, "other_mark")
        yield Change(kind, place, f"{mark}{now.count(mark)}")
    if not marks:
        yield Change("spacing", place, now)


def _precision_recall(name: str, hits: int, proposed: int, wanted: int) -> Figures:
    return {
        f"{name}.precision": 100 * hits / max(proposed, 1),
        f"{name}.recall": 100 * hits / max(wanted, 1),
        f"{name}.f1": 200 * hits / max(proposed + wanted, 1),
    }


def _reduction(rows: Sequence[Sequence[Sequence[str]]]) -> float | None:
    """The thesis's measure: how much of the normalised Levenshtein distance to the right text is gone."""
    before = sum(Levenshtein.normalized_distance(source, target) for source, target, _ in rows)
    after = sum(Levenshtein.normalized_distance(output, target) for _, target, output in rows)
    return 100 * (1 - after / before) if before else None


def score_text(rows: Sequence[Row]) -> Figures:
    """Styles of quotation mark count as one. `false_alarms` are changes in 1,000 words of the rows that were right."""
    rows = [Row(*(unicodedata.normalize("NFC", text).translate(_ONE_STYLE) for text in row)) for row in rows]
    tallies: dict[str, Counter[str]] = {name: Counter() for name in ("hits", "proposed", "wanted")}
    alarms = right_words = 0
    for source, target, output in rows:
        wanted, proposed = changes(source, target), changes(source, output)
        for tally, found in zip(tallies.values(), (wanted & proposed, proposed, wanted), strict=True):
            tally.update(kind for change in found for kind in (change.kind, "all"))
        if source == target:
            alarms, right_words = alarms + len(proposed), right_words + len(words_of(source))
    overall = {
        "character_reduction": _reduction(rows),
        "token_reduction": _reduction([[_TOKEN.findall(text) for text in row] for row in rows]),
        "false_alarms": 1000 * alarms / right_words if right_words else None,
    }
    figures = {name: value for name, value in overall.items() if value is not None}
    for kind in (*KINDS, "all"):
        if tallies["wanted"][kind]:
            figures |= _precision_recall(kind, *(tally[kind] for tally in tallies.values()))
    return figures


def score_sentences(rows: Sequence[Row]) -> Figures:
    """Chinese, by whole sentences. Detection needs every wrong place and no other; correction, the very text.

    Strict precision is over every changed sentence. Lenient precision, as in the SIGHAN tool, leaves out the wrong
    sentences that were changed wrongly.
    """

    def places(source: str, other: str) -> tuple[int, list[int]]:
        return len(other), [at for at, (was, now) in enumerate(zip(source, other, strict=False)) if was != now]

    wrong = [row for row in rows if row.source != row.target]
    changed = sum(row.source != row.output for row in rows)
    spoiled = changed - sum(row.source != row.output for row in wrong)
    right = len(rows) - len(wrong)
    hits = {
        "detection": sum(places(row.source, row.target) == places(row.source, row.output) for row in wrong),
        "correction": sum(row.target == row.output for row in wrong),
    }
    figures = {"right_sentences_changed": 100 * spoiled / max(right, 1)}
    for level, count in hits.items():
        for measure, proposed in (("strict", changed), ("lenient", count + spoiled)):
            figures[f"{level}.{measure}.accuracy"] = 100 * (count + right - spoiled) / len(rows)
            figures |= _precision_recall(f"{level}.{measure}", count, proposed, len(wrong))
    return figures
