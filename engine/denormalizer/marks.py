"""Choose the marks and spaces of each gap from the decoder's probabilities."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Levenshtein

from esmena.engine.denormalizer import thresholds
from esmena.engine.denormalizer.draft import Draft
from esmena.engine.denormalizer.gaps import Place, canonical, ends_sentence, outcomes
from esmena.engine.documents.model import Role
from esmena.engine.edits import Kind
from esmena.engine.lexicon.norms import ABBREVIATIONS
from esmena.engine.options import Options, passes
from esmena.engine.speller.detector import Floats
from esmena.engine.text.letters import fold

_PLAINLY_RIGHT, _NEGLIGIBLE = 0.98, 0.002
_RIVALS = 6
_LABEL_WORDS = 3
_ASKING = {"que", "quien", "quienes", "cual", "cuales", "como", "cuando", "donde", "cuanto", "cuantos", "cuantas"}
STRAY_SPACE = re.compile(r" (?=[,.;:?!)](?: |$))")


@dataclass(slots=True)
class Gap:
    """A gap's decision, with its texts in canonical form."""

    index: int
    typed: str
    chosen: str
    probabilities: dict[str, float]
    """Of every text that it may take here."""
    probability: float = 1.0
    partner: Gap | None = None
    """An earlier gap with the opening half of a mark that this one closes."""

    def added(self, mark: str) -> bool:
        return self.chosen.count(mark) > self.typed.count(mark)

    def choose(self, text: str) -> None:
        self.chosen, self.probability = text, self.probabilities.get(text, 0.0)


@lru_cache(maxsize=4096)
def kind_of(typed: str, chosen: str) -> Kind:
    return Kind.SPACING if typed.replace(" ", "") == chosen.replace(" ", "") else Kind.PUNCTUATION


def after_abbreviation(draft: Draft, index: int) -> bool:
    word = draft.words[index - 1].typed if index else ""
    return (
        (len(word) == 1 and word.isalpha()) or word.lower() in ABBREVIATIONS or (word[-2:-1] == "." and len(word) < 8)
    )


@lru_cache(maxsize=4096)
def _texts(gap: str, place: Place, operations: tuple[str, ...]) -> tuple[list[str], NDArray[np.float32]]:
    """The gap's possible texts, itself first, and which operations give each."""
    allowed = {index: canonical(text, place) for index, text in outcomes(gap, place, operations).items()}
    texts = list(dict.fromkeys([canonical(gap, place), *allowed.values()]))
    members = np.zeros((len(texts), len(operations)), np.float32)
    for index, text in allowed.items():
        members[texts.index(text), index] = 1
    return texts, members


def choose_gaps(
    draft: Draft, first: int, logits: Floats, operations: tuple[str, ...], role: Role, options: Options
) -> Iterator[Gap]:
    logits = np.where(np.arange(len(operations)) == 1, -1e4, logits)  # Every row here begins a word.
    weights = np.exp(logits - logits.max(1, keepdims=True))
    for index, row in enumerate(weights / weights.sum(1, keepdims=True), first):
        place = draft.places[index]
        texts, members = _texts(draft.gaps[index], place, operations)
        shares = members @ row
        typed = texts[0]
        # What the model gave to operations that may not apply counts for keeping the marks, without stray spaces.
        tidy = STRAY_SPACE.sub("", typed)
        shares[texts.index(tidy) if tidy in texts else 0] += 1 - shares.sum()
        # Where a sentence may start or end, pairing may need even an unlikely text.
        open_ended = shares[0] < 0.6 or place in (Place.START, Place.END) or ends_sentence(typed) or ":" in typed
        if shares[0] > _PLAINLY_RIGHT and not open_ended:
            yield Gap(index, typed, typed, {typed: 1.0})
            continue
        possible = zip(texts, shares.tolist(), strict=True)
        likely = ((x, p) for x, p in possible if p > _NEGLIGIBLE or x == typed or (open_ended and _may_pair(x)))
        gap = Gap(index, typed, typed, {x: p for x, p in likely if _permitted(draft, index, typed, x, role, options)})
        _decide(gap, draft, options)
        yield gap


@cache
def _may_pair(text: str) -> bool:
    return not text.strip("¿?¡!.,: ")


def _permitted(draft: Draft, index: int, typed: str, text: str, role: Role, options: Options) -> bool:
    if text == typed:
        return True
    kind, at_end = kind_of(typed, text), draft.places[index] is Place.END
    if kind not in options.kinds or index in draft.left_shouting:
        return False
    if kind is Kind.SPACING:
        return True
    gains_stop = text.count(".") > typed.count(".")
    inverts = any(text.count(mark) > typed.count(mark) for mark in "¿¡")
    last = draft.words[index - 1] if index else None
    return not (
        (inverts and (draft.language != "es" or _before_label(draft, index)))
        or (last is not None and last.typed == "&")  # It joins two words, so no mark follows it.
        or (at_end and (role is not Role.PROSE or typed.endswith((",", ":", ";"))))
        or (gains_stop and (role is Role.HEADING or (at_end and not options.final_stop)))
        # A stop would become part of an address that ends the text, or spoil a face.
        or (at_end and last is not None and last.protected and not last.typed[0].isdigit() and "?" not in text)
        or (text.count(".") < typed.count(".") and after_abbreviation(draft, index))
    )


def _before_label(draft: Draft, index: int) -> bool:
    """A question opens after `Una duda:`, but before `Qué prefieres:`."""
    following = slice(index + 1, index + 1 + _LABEL_WORDS)
    for word, gap in zip(draft.words[index : following.stop], draft.gaps[following], strict=False):
        if fold(word.typed) in _ASKING or ends_sentence(gap):
            break
        if ":" in gap:
            return True
    return False


@lru_cache(maxsize=1 << 14)
def _distance(one: str, other: str) -> int:
    """In characters, with one more for the capital that follows a stop."""
    return Levenshtein.distance(one, other) + (ends_sentence(one) != ends_sentence(other))


def _decide(gap: Gap, draft: Draft, options: Options) -> None:
    """Take the change expected to mend the most characters, if that outweighs what it may spoil."""
    rivals = sorted(gap.probabilities, key=gap.probabilities.__getitem__, reverse=True)[:_RIVALS]

    def gains(text: str) -> list[float]:
        return [gap.probabilities[x] * (_distance(gap.typed, x) - _distance(text, x)) for x in rivals]

    changes = [text for text in rivals if text != gap.typed and gap.probabilities[text] > 0.02]
    if options.min_probability is None:
        changes.sort(key=lambda text: sum(gains(text)), reverse=True)
    care = draft.care[min(gap.index, len(draft.words) - 1)]
    unlisted = 1 - sum(gap.probabilities.values())
    for text in changes:
        expected = gains(text)
        confidence = sum(gain for gain in expected if gain > 0) / (sum(map(abs, expected)) + unlisted + 1e-9)
        removes = any(text.count(mark) < gap.typed.count(mark) for mark in ",.") and "?" not in text
        # A removal answers for itself: the stray space that goes with it is no argument.
        needed = (
            (thresholds.REMOVAL, gap.probabilities[text])
            if removes
            else (thresholds.for_marks(draft.language, care, text), confidence)
        )
        if passes(options, gap.probabilities[text], *needed):
            gap.choose(text)
            return
