"""What a typed word may have been meant as, with the features that the speller judges each by."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import OSA, Postfix, Prefix

from esmena.engine.denormalizer.draft import Draft, Drafter
from esmena.engine.denormalizer.gaps import Place, canonical, ends_sentence
from esmena.engine.lexicon import prefixes
from esmena.engine.lexicon.misspellings import meant_by
from esmena.engine.lexicon.table import Entry
from esmena.engine.lexicon.variants import american
from esmena.engine.speller.latin.confusions import CONFUSIONS, ELISIONS, REPEATED, confusion_key
from esmena.engine.speller.latin.neighbours import Neighbours
from esmena.engine.speller.latin.required import CONTRACTIONS, is_named_letter, required_form
from esmena.engine.speller.latin.sounds import sound_key
from esmena.engine.text.language import LATIN
from esmena.engine.text.letters import LOWER, TITLE, case_of, fold, unaccent

MOST, MOST_FOR_A_REAL_WORD = 10, 5
KEEP_WORD, OTHER_MISTAKE, FIRST_CANDIDATE = range(3)
"""The corrector's classes for a word."""
EDIT_CODES = 2048
WORD_FEATURES, CANDIDATE_FEATURES = 20, 27
_CHANCE_JOIN, _SURE_JOIN = 1.5, 1.5
_NO_VOWELS = str.maketrans("", "", "aeiou")
_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
KEYS_NEAR = {
    key: "".join(row[max(0, x - 1) : x + 2] for row in _ROWS[max(0, y - 1) : y + 2]).replace(key, "")
    for y, keys in enumerate(_ROWS)
    for x, key in enumerate(keys)
}


class Reach(IntEnum):
    """How much a candidate replaces."""

    WORD = 0
    WORD_AND_GAP = 1
    TWO_WORDS = 2


class Candidate(NamedTuple):
    text: str
    """In lower case: the denormalizer settles its capitals and accents."""
    reach: Reach
    pieces: tuple[int, ...]
    features: NDArray[np.float32]
    code: int
    """A hash of the letters that change."""
    attested: bool
    """It mends a listed misspelling, or is a form that the norm requires."""
    confusable: bool
    """It sounds the same as what was typed, or is known to be written for it."""


@dataclass(slots=True)
class Unit:
    """A word as it was typed, which the draft may have split into several."""

    words: range
    typed: str
    candidates: list[Candidate]
    features: list[float]
    fixed: bool
    real: bool
    """A dictionary accepts it, accents aside."""


class Proposer:
    def __init__(self, drafter: Drafter, neighbours: Neighbours) -> None:
        self.lexicon, self._pieces, self._neighbours = drafter.lexicon, drafter.pieces, neighbours
        self._language, self._bigrams = drafter.lexicon.language, drafter.bigrams
        self._for_word = lru_cache(maxsize=1 << 11)(self._find_for_word)
        self._for_pair = lru_cache(maxsize=1 << 10)(self._find_for_pair)

    def units(self, draft: Draft, read: range) -> list[Unit]:
        starts = [index for index in read if index == read.start or draft.places[index] is not Place.SPLIT]
        return [self._unit(draft, range(*ends)) for ends in zip(starts, [*starts[1:], read.stop], strict=True)]

    def deserves_a_look(self, draft: Draft, index: int) -> bool:
        """Whatever BART thinks: a listed misspelling, a doubled word, a form against the norm, or half of a word."""
        lower, entry = draft.words[index].typed.lower(), draft.entries[index]
        if not (entry and entry.valid) and meant_by(self.lexicon, fold(lower)):
            return True
        spaced = draft.gaps[index + 1] == " " and index + 1 < len(draft.words)
        following = draft.words[index + 1].typed.lower() if spaced else ""
        if lower == following or required_form(draft, index, self._bigrams):
            return True
        return bool(following) and (
            prefixes.is_loose(lower, following, self.lexicon) or self.join_gain(lower, following) > 0
        )

    def join_gain(self, lower: str, following: str) -> float:
        """How far beyond doubt the two words are commoner as one than side by side, in log10."""
        if len(following) < 3 or not lower.isascii():  # `país es` only looks like `países`.
            return 0
        entry = self.lexicon.phrase(fold(prefixes.joined(lower, following, self._language)))
        if not (entry and entry.valid and entry.seen and entry.title < 0.9):
            return 0
        apart = self.zipf(f"{lower} {following}") + self._bigrams.affinity([lower], [following]) / math.log(10)
        return float(np.clip(entry.zipf - max(apart, 0) - _CHANCE_JOIN, 0, _SURE_JOIN))

    def real_neighbours(self, lower: str) -> list[str]:
        """Real words that could be typed for this one, those that sound the same if there are any."""
        near = [x for x in self._for_word(lower) if " " not in x.text]
        return [x.text for x in near if x.features[6]] or [
            x.text for x in near if len(lower) > 3 and not x.features[12]
        ]

    def confusions(self, lower: str) -> list[str]:
        return [x.text for x in self._for_word(lower) if x.confusable and " " not in x.text]

    def _unit(self, draft: Draft, words: range) -> Unit:
        first, after = words.start, words.stop
        typed = "".join(draft.words[index].typed for index in words)
        before, gap = (canonical(draft.gaps[index], draft.places[index]) for index in (first, after))
        cut = Place.SPLIT in (draft.places[first], draft.places[after])
        shouted = first in draft.left_shouting
        fixed = cut or shouted or any(draft.words[index].frozen for index in words) or case_of(typed) > TITLE
        lower = typed.lower()
        entry = None if fixed else self.lexicon.get(fold(lower))
        clitic = len(lower) <= 2 and (before in ("'", "-") or gap in ("'", "-"))
        candidates = [] if fixed or clitic else list(self._for_word(lower))
        best = max((x.features[2] for x in candidates), default=-1)
        facts = [best, *(any(x.features[column] for x in candidates) for column in (3, 6))]
        pair: tuple[Candidate, ...] = ()
        enclitic = self._language == "ca" and (before, gap) == ("-", " ")  # `portar-la endavant` elides nothing.
        if not fixed and not enclitic and not is_named_letter(draft, first) and _joins_next(draft, after, gap):
            required = required_form(draft, first, self._bigrams) if len(words) == 1 else None
            pair = self._for_pair(lower, gap, draft.words[after].typed.lower(), required)
        features = [
            *(fixed, entry is not None, entry is not None and entry.valid, entry.zipf / 4 if entry else 0),
            *(entry.title if entry else 0, min(len(typed), 15) / 8, len(words) > 1, case_of(typed) != LOWER),
            *(
                first == 0 or ends_sentence(before),
                draft.care[first].capitals / 2,
                before in ("'", "-"),
                gap in ("'", "-"),
            ),
            *facts,
            *(bool(pair), any(not x.text for x in pair)),
            *(self._language == language for language in LATIN),
        ]
        # A form that the norm requires is also a real-word neighbour.
        candidates = [x for x in candidates if all(f"{x.text} " != other.text for other in pair)]
        return Unit(words, typed, [*pair, *candidates][:MOST], features, fixed, entry is not None and entry.valid)

    def _find_for_word(self, lower: str) -> tuple[Candidate, ...]:
        key, language = fold(lower), self._language
        entry = self.lexicon.get(key)
        real = entry is not None and entry.valid and entry.seen
        if real and language == "en" and american(key) != key and self.zipf(american(key)) > 0 and len(key) > 5:
            return ()  # A British spelling is rare in the lexicon, but no less right.
        sound, ranked = sound_key(lower, language), []
        for other in self._neighbours.near(key, widely=not real):
            distance, found = OSA.distance(key, other), self.lexicon.get(other)
            if found is None or not 0 < distance <= (3 if len(key) > 3 else 1 + real) or (real and found.zipf < 3):
                continue
            text = _form_like(found, lower)
            alike = sound_key(text, language) == sound
            if real and (distance > 1 + alike or (language == "en" and american(key) == american(other))):
                continue
            score = found.zipf - 2.2 * distance + (1.2 if language == "en" else 2.5) * alike - 1.5 * (found.title > 0.9)
            ranked.append((score - 0.7 * (other[0] != key[0] and not alike), text))
        least = entry.zipf - 3.2 if real and entry else -9
        near = [text for score, text in sorted(ranked, reverse=True) if score > least]
        single_l = [text for text in near if "l·l" in text and fold(text.replace("l·l", "l")) == key]
        listed = [] if real else [*meant_by(self.lexicon, key), *single_l]
        texts = dict.fromkeys([*listed, *CONFUSIONS[language].get(key, ()), *self._splits(lower, entry), *near])
        chosen = [text for text in texts if fold(text) != key][: MOST_FOR_A_REAL_WORD if real else MOST]
        return tuple(self._candidate(lower, text, Reach.WORD, text in listed) for text in chosen)

    def _splits(self, lower: str, entry: Entry | None) -> list[str]:
        halves = [(lower[:cut], lower[cut:]) for cut in range(1, len(lower))]
        common = [
            pair for pair in halves if all(self.zipf(half) > {1: 6.5, 2: 5.5}.get(len(half), 3.5) for half in pair)
        ]
        score, text = max(((self.zipf(" ".join(pair)), " ".join(pair)) for pair in common), default=(0, ""))
        return [text] if text and score > (entry.zipf - 0.5 if entry else 0) else []

    def _find_for_pair(self, lower: str, gap: str, following: str, required: str | None) -> tuple[Candidate, ...]:
        typed = lower + gap + following
        found = [(text, Reach.TWO_WORDS) for text in CONFUSIONS[self._language].get(confusion_key(typed), ())]
        if gap == " " and lower == following and lower not in REPEATED and not self._is_name(lower):
            found.append(("", Reach.WORD_AND_GAP))
        whole = prefixes.joined(lower, following, self._language) if gap == " " else typed
        joined = self.lexicon.get(fold(whole))
        least = 1.5 if len(whole) > 2 else 5  # Two lone letters are mostly symbols that spell some abbreviation.
        if gap == " " and prefixes.is_loose(lower, following, self.lexicon):
            found.append((whole, Reach.TWO_WORDS))
        elif joined and joined.valid and (gap == "'" or joined.zipf > max(least, self.zipf(typed) - 1)):
            forms = [form.text for form in joined.forms if form.valid and (gap == " " or "'" not in form.text)]
            found += [(text, Reach.TWO_WORDS) for text in forms[:1] if gap == " " or self._language == "en"]
        if self._language == "ca":
            vowel = fold(following)[:1] in "aeiouh"
            if gap == " " and vowel and lower in ELISIONS:
                found.append((ELISIONS[lower], Reach.WORD_AND_GAP))
            elif gap == "'" and fold(following)[:1] not in "aeo":
                found += [(f"{full} ", Reach.WORD_AND_GAP) for full, short in ELISIONS.items() if short == lower + gap]
        if required and required not in CONTRACTIONS.values():  # Those are among the confusions.
            found.append((required, Reach.WORD_AND_GAP))
        return tuple(
            self._candidate(typed if reach is Reach.TWO_WORDS else lower + gap, text, reach, text == required)
            for text, reach in dict.fromkeys(found)
        )

    def _is_name(self, lower: str) -> bool:
        entry = self.lexicon.get(fold(lower))
        return entry is None or entry.title >= 0.6

    def zipf(self, text: str) -> float:
        """Of a phrase too, as if its words met by chance. A word that no dictionary accepts counts as unseen."""
        entries = [self.lexicon.get(fold(word)) for word in text.split()]
        return 9 + sum(entry.zipf - 9 if entry and entry.valid else -9 for entry in entries)

    def _candidate(self, typed: str, text: str, reach: Reach, attested: bool) -> Candidate:
        old, new, language = fold(typed), fold(text), self._language
        entry = self.lexicon.get(new)
        zipf, typed_zipf = (min(7.0, max(0.0, self.zipf(x))) for x in (text, typed))
        head = Prefix.similarity(old, new)
        tail = Postfix.similarity(old[head:], new[head:])
        cut, put = old[head : len(old) - tail], new[head : len(new) - tail]
        distance, beside = OSA.distance(old, new), old[max(0, head - 1) : head] + old[len(old) - tail :][:1]
        sounds = OSA.distance(sound_key(typed, language), sound_key(text, language))
        known = text in CONFUSIONS[language].get(confusion_key(typed), ())
        features = [
            *(zipf / 4, typed_zipf / 4, (zipf - typed_zipf) / 4, distance == 1, distance == 2, distance > 2),
            *(sounds == 0, sounds == 1, not cut, not put, sorted(old) == sorted(new), head == 0, tail == 0),
            len(cut + put) == 1 and cut + put in beside,
            len(cut) == 1 and any(key in KEYS_NEAR.get(cut, "") for key in put or beside),
            not (cut + put).strip("aeiouy"),
            *(min(len(old), 15) / 8, distance / max(len(old), 1), entry.title if entry else 0),
            attested or known,
            *(
                " " in text.strip(),
                not text,
                reach is Reach.WORD_AND_GAP,
                reach is Reach.TWO_WORDS,
                "'" in typed + text,
            ),
            *(typed != unaccent(typed) and text != unaccent(text), typed != unaccent(typed) and text == unaccent(text)),
        ]
        change = f"{typed}>{text}" if max(len(old), len(new)) < 8 and min(zipf, typed_zipf) > 4.5 else f"{cut}>{put}"
        shown = text.capitalize() if entry and entry.title > 0.6 else text
        pieces = self._pieces.encode(" " + (shown or typed).strip())
        code = crc32(f"{language} {change}".encode()) % EDIT_CODES
        # Sound keys merge vowels that only some speakers do, and that tell one inflection from another.
        confusable = known or (sounds == 0 and old.translate(_NO_VOWELS) != new.translate(_NO_VOWELS))
        return Candidate(text, reach, pieces, np.array(features, np.float32), code, attested, confusable)


def _joins_next(draft: Draft, index: int, gap: str) -> bool:
    """Whether a whole word follows, after nothing but a space or an apostrophe. A line break is never removed."""
    whole = index < len(draft.words) and not draft.words[index].frozen and draft.places[index + 1] is not Place.SPLIT
    return whole and gap in (" ", "'") and draft.gaps[index] in (" ", "'", "’")


def _form_like(entry: Entry, typed: str) -> str:
    """The commonest valid form, unless the typed accent points to another."""
    forms = [form.text for form in entry.forms if form.valid] or [entry.forms[0].text]
    return forms[0] if typed == unaccent(typed) else min(forms, key=lambda form: OSA.distance(form, typed))


def candidate_spans(draft: Draft, unit: Unit) -> Iterator[tuple[int, int]]:
    """What each candidate replaces in the draft's text."""
    start, after = draft.words[unit.words.start].start, unit.words.stop
    for candidate in unit.candidates:
        if candidate.reach is Reach.WORD:
            yield start, draft.words[after - 1].end
        else:
            yield start, draft.words[after].end if candidate.reach is Reach.TWO_WORDS else draft.words[after].start
