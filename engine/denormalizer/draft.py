"""The lexicon's first guess at a text, so that the encoder reads real words."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from esmena.engine.denormalizer.care import Accents, Care, Level, measure_care
from esmena.engine.denormalizer.choices import Choice, accent_choice, case_choice, spellings
from esmena.engine.denormalizer.gaps import Place, canonical
from esmena.engine.lexicon.bigrams import Bigrams
from esmena.engine.lexicon.endings import by_ending
from esmena.engine.lexicon.phrases import in_context
from esmena.engine.lexicon.splitter import Splitter
from esmena.engine.lexicon.table import Entry, Lexicon
from esmena.engine.text.letters import LOWER, UPPER, case_of, fold, recase
from esmena.engine.text.pieces import END, START, Pieces
from esmena.engine.text.protected import Span
from esmena.engine.text.windows import MARGIN, POSITIONS, Window, windows
from esmena.engine.text.words import Word, find_words

SPLIT_SIGN = "_"
_LONGEST_GAP = 4
_SHOUTED_RUN = 4
_CAPS_LOCK_WORDS = 6


@dataclass(frozen=True, slots=True)
class Reading:
    """What the encoder reads of one window."""

    pieces: tuple[int, ...]
    firsts: tuple[int, ...]
    """The position of each word's first piece, then of the closing piece."""

    def __len__(self) -> int:
        return len(self.pieces)


@dataclass
class Draft:
    """Gap `i` comes before word `i`; one more gap ends the text."""

    text: str
    language: str
    words: list[Word]
    gaps: list[str]
    places: list[Place]
    entries: list[Entry | None]
    care: list[Care]
    left_shouting: set[int]
    """Words in a run of capitals have `typed` in lower case. These are the ones whose capitals look meant."""
    shown: list[str]
    gap_pieces: list[tuple[int, ...]]
    word_pieces: list[tuple[int, ...]]
    bigrams: Bigrams

    def affinity(self, words: range, spellings: list[list[str]]) -> float:
        """How well other words, each with the spellings that it may have, would fit in the place of these."""
        chain = [self._spellings(words.start - 1), *spellings, self._spellings(words.stop)]
        return sum(self.bigrams.affinity(*pair) for pair in pairwise(chain))

    def _spellings(self, index: int) -> list[str]:
        if not 0 <= index < len(self.words):
            return []
        entry = self.entries[index]
        return [form.text for form in entry.forms] if entry else [self.words[index].typed.lower()]

    def accent_choice(self, index: int) -> Choice:
        typed = self.words[index].typed
        return accent_choice(typed, self.shown[index], self.entries[index], self.language, self.care[index])

    def case_choice(self, index: int, opens: bool) -> Choice:
        return case_choice(self.words[index].typed, self.entries[index], opens, self.care[index])

    def words_in(self, span: Span, margin: int) -> range:
        first = bisect_left(self.words, span[0], key=lambda word: word.end)
        last = bisect_right(self.words, span[1], key=lambda word: word.start)
        return range(max(0, first - margin), min(len(self.words), last + margin))

    def windows(self, judged: range | None = None, outer: int = MARGIN) -> Iterator[Window]:
        costs = [len(gap) + len(word) for gap, word in zip(self.gap_pieces, self.word_pieces, strict=False)]
        return windows(costs, POSITIONS - 2 - _LONGEST_GAP, judged, outer)

    def encode(self, read: range) -> Reading:
        pieces, firsts = [START], []
        for index in read:
            if index == 0 or index > read.start:
                pieces += self.gap_pieces[index]
            firsts.append(len(pieces))
            pieces += self.word_pieces[index]
        pieces += self.gap_pieces[read.stop]
        return Reading((*pieces, END), (*firsts, len(pieces)))


class Drafter:
    def __init__(self, lexicon: Lexicon, pieces: Pieces, bigrams: Bigrams | None = None) -> None:
        self.lexicon = lexicon
        self.bigrams = bigrams or Bigrams()
        self.pieces = pieces
        self._splitter = Splitter(lexicon)

    def draft(self, text: str, protected: Iterable[Span] = (), prose: bool = True) -> Draft:
        found = find_words(text, protected)
        loud = _shouted(found)
        words: list[Word] = []
        places: list[Place] = []
        shouted = set()
        # Caps lock left on: a whole paragraph, longer than a title, without the commas of a legal notice.
        slip = (
            prose and len(loud) >= max(_CAPS_LOCK_WORDS, sum(not word.frozen for word in found) - 1) and "," not in text
        )
        for index, word in enumerate(found):
            for count, part in enumerate(
                self._parts(replace(word, typed=word.typed.lower()) if index in loud else word, text)
            ):
                if index in loud and not slip:
                    shouted.add(len(words))
                places.append(Place.SPLIT if count else Place.MIDDLE if words else Place.START)
                words.append(part)
        places.append(Place.END)
        if len(words) - 1 in shouted:
            shouted.add(len(words))
        edges = [0, *(edge for word in words for edge in (word.start, word.end)), len(text)]
        gaps = [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
        plain = [canonical(gap, place) for gap, place in zip(gaps, places, strict=True)]
        keys = ["" if word.frozen else fold(word.typed) for word in words]
        entries = [self.lexicon.get(key) for key in keys]
        care = measure_care(words, plain, entries)
        entries = in_context(self.lexicon, keys, entries)
        for index, word in enumerate(words):
            if entries[index] is None and not word.frozen and care[index].accents != Accents.ALL:
                entries[index] = by_ending(self.lexicon, word.typed)
        shown = [self._show(*facts) for facts in zip(words, entries, care, strict=True)]
        gap_pieces, word_pieces = [], []
        for gap, place, word_shown in zip(plain, places, [*shown, ""], strict=True):
            gap = f"{SPLIT_SIGN} " if place is Place.SPLIT else f" {gap}" if place is Place.START else gap
            spaced = gap.endswith(" ") and place is not Place.END
            marks = gap[:-1] if spaced else gap
            gap_pieces.append(self.pieces.encode(marks)[:_LONGEST_GAP] if marks else ())
            word_pieces.append(self.pieces.encode(" " * spaced + word_shown))
        facts = words, gaps, places, entries, care, shouted, shown, gap_pieces, word_pieces[:-1]
        return Draft(text, self.lexicon.language, *facts, self.bigrams)

    def _parts(self, word: Word, text: str) -> list[Word]:
        if word.protected or word.end - word.start != len(word.typed):
            return [word]
        if word.frozen:
            parts = self._splitter.split_number(word.typed)
        else:
            parts = self._splitter.split_before(word.typed, text[word.end : word.end + 3])
        if len(parts) == 1:
            return [word]
        cuts = [word.start + sum(map(len, parts[:count])) for count in range(len(parts) + 1)]
        return [Word(*span, part, part.isdigit()) for span, part in zip(pairwise(cuts), parts, strict=True)]

    def _show(self, word: Word, entry: Entry | None, care: Care) -> str:
        if entry is None:
            return word.typed
        lower = word.typed.lower()
        forms = spellings(lower, entry, self.lexicon.language)
        listed = [form for form in entry.forms if form.text in forms]
        typed = next((form for form in listed if form.text == lower), None)
        # A typed spelling that exists is shown unless it is far rarer than its rival, given this writer's care.
        slack = (
            2.5 if care.accents == Accents.ALL or lower != fold(lower) else 1.0 if care.accents == Accents.SOME else 0.0
        )
        form = lower if not listed or (typed and typed.zipf + slack >= listed[0].zipf) else listed[0].text
        if case_of(word.typed) != LOWER:
            return recase(form, word.typed)
        if entry.title + entry.upper <= (0.9 if care.capitals == Level.ALL else 0.55):
            return form
        return form.upper() if entry.upper > entry.title else recase(form, entry.mixed or "A")


def _shouted(words: list[Word]) -> set[int]:
    """Runs of words in capitals, or with their case inverted (`hOLA`): too many to be acronyms."""
    shouted: set[int] = set()
    run: list[int] = []
    for index, word in [*((i, word) for i, word in enumerate(words) if not word.frozen), (len(words), None)]:
        inverted = word is not None and len(word.typed) > 3 and word.typed[0].islower() and word.typed[1:].isupper()
        if word is not None and (word.typed.isupper() or inverted):
            run.append(index)
            continue
        if sum(case_of(words[i].typed) >= UPPER for i in run) >= _SHOUTED_RUN:
            shouted.update(run)
        run = []
    return shouted
