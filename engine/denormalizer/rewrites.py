"""Align freely generated text with its source into edits, refusing it wherever it has other words."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Levenshtein, Postfix, Prefix

from esmena.engine.denormalizer.gaps import Place, canonical, ends_sentence, write
from esmena.engine.denormalizer.marks import kind_of
from esmena.engine.documents.model import Role
from esmena.engine.edits import Edit, Kind, join_groups
from esmena.engine.options import Options, passes
from esmena.engine.text.letters import fold, recase, respell, unaccent
from esmena.engine.text.windows import Window
from esmena.engine.text.words import Word, find_words

LEAST_KEPT = 0.7
"""Of a window's words. An output that keeps fewer has lost its way, and none of it is trusted."""
THRESHOLD = 0.5
_SENTENCE_END, _LONGEST_SENTENCE = re.compile(r"[.?!]"), 1000


class Rewrite(NamedTuple):
    text: str
    chances: NDArray[np.float32]
    """The probability of the piece that wrote each character, then of the end."""


def _matches(old: list[Word], new: list[Word]) -> dict[int, range]:
    """For each source word that the output keeps, its words there: several if a lost space came back."""
    keys = [[fold(word.typed) for word in side] for side in (old, new)]
    found: dict[int, range] = {}
    position = other = 0
    for block in Levenshtein.opcodes(*keys).as_matching_blocks():
        for index in range(position, block.a):
            ends = (end for end in range(other + 1, block.b + 1) if "".join(keys[1][other:end]) == keys[0][index])
            if (end := next(ends, None)) is None:
                break
            found[index], other = range(other, end), end
        found |= {block.a + step: range(block.b + step, block.b + step + 1) for step in range(block.size)}
        position, other = block.a + block.size, block.b + block.size
    return found


def edits_of(
    text: str, words: list[Word], window: Window, rewrite: Rewrite, role: Role, options: Options
) -> Iterator[Edit]:
    """Those of the window's judged words, and of the gap before each."""
    first, new = window.read.start, find_words(rewrite.text)
    kept = {first + at: span for at, span in _matches(words[first : window.read.stop], new).items()}
    if len(kept) < LEAST_KEPT * len(window.read):
        return
    kept |= {-1: range(0), len(words): range(len(new), len(new))}

    def chance(start: int, end: int) -> float:
        return float(rewrite.chances[start : max(end, start + 1)].min())

    def gap_between(side: list[Word], length: int, index: int) -> tuple[int, int]:
        return side[index - 1].end if index else 0, side[index].start if index < len(side) else length

    for index in range(window.judged.start, window.judged.stop + (window.judged.stop == len(words))):
        found: list[Edit | None] = []
        if index in kept and index - 1 in kept and kept[index - 1].stop == kept[index].start:
            place = Place.END if index == len(words) else Place.MIDDLE if index else Place.START
            start, end = gap_between(new, len(rewrite.text), kept[index].start)
            edit = _gap_edit(text, *gap_between(words, len(text), index), place, rewrite.text[start:end])
            if edit and _may_punctuate(edit, place, role, options):
                found.append(replace(edit, probability=chance(start, end)))
        if index in kept and index < len(words) and not words[index].frozen:
            start, end = new[kept[index][0]].start, new[kept[index][-1]].end
            written = rewrite.text[start:end]
            if index == 0 and role is Role.ITEM:
                written = recase(written.lower(), words[0].typed)
            found.append(_word_edit(text, words[index], written, chance(start, end), options))
        yield from (x for x in found if x and x.kind in options.kinds and passes(options, x.probability, THRESHOLD))


def _may_punctuate(edit: Edit, place: Place, role: Role, options: Options) -> bool:
    if role is not Role.PROSE and (place is Place.END or "¿" in (edit.replacement or "")):
        return False
    if place is Place.END:
        return options.final_stop or edit.replacement != "."
    return role is not Role.HEADING or not ends_sentence(edit.replacement or "")


def _gap_edit(text: str, start: int, end: int, place: Place, written: str) -> Edit | None:
    """By the denormalizer's rules, which keep the writer's own quotes, line breaks and emoji."""
    old, wanted = text[start:end], canonical(written, place)
    new = write(old, place, wanted) if len(old) < 200 else None
    if new is None or new == old:
        return None
    head = Prefix.similarity(old, new)
    tail = Postfix.similarity(old[head:], new[head:])
    original, replacement = old[head : len(old) - tail], new[head : len(new) - tail]
    return Edit(start + head, end - tail, original, replacement, kind_of(canonical(old, place), wanted), 0)


def _word_edit(text: str, word: Word, written: str, chance: float, options: Options) -> Edit | None:
    typed, is_split = word.typed, fold(written) != fold(word.typed) or "'" in written
    loses_letter = any(unaccent(written).lower().count(x) < typed.lower().count(x) for x in "ñç·")
    if loses_letter or (is_split and not written.replace(" ", "").replace("'", "").isalpha()):
        return None
    if not is_split and Kind.ACCENT not in options.kinds:
        written = recase(typed.lower(), written)
    if Kind.CASE not in options.kinds:
        written = recase(written.lower(), typed)
    kind = Kind.SPACING if is_split else Kind.CASE if written.lower() == typed.lower() else Kind.ACCENT
    original = text[word.start : word.end]
    return None if written == typed else Edit(word.start, word.end, original, respell(original, written), kind, chance)


def grouped(text: str, edits: list[Edit]) -> list[Edit]:
    """A stop goes with the capital after it, and `¿` or `¡` with its closing mark; one with none is dropped."""
    edits = [replace(edit, group=number) for number, edit in enumerate(edits)]
    links: list[tuple[int, int]] = []
    opened: dict[str, int] = {}
    lone: set[int] = set()
    for number, edit in enumerate(edits):
        added = edit.replacement or ""
        if edit.kind is Kind.PUNCTUATION:
            links += [(opened.pop(mark), number) for mark in "?!" if mark in added and mark in opened]
            typed_end = _SENTENCE_END.search(text, edit.end, edit.end + _LONGEST_SENTENCE)
            for opening, closing in ("¿?", "¡!"):
                if opening in added and not (typed_end and typed_end[0] == closing):
                    opened[closing] = number
                    lone.add(number)
        elif number and added[:1].isupper() and edit.start - (before := edits[number - 1]).end <= 1:
            links += [(number - 1, number)] * ends_sentence(before.replacement or "")
    lone -= {first for first, second in links if edits[second].kind is Kind.PUNCTUATION}
    lone |= {second for first, second in links if first in lone}
    return join_groups([edit for edit in edits if edit.group not in lone], links)
