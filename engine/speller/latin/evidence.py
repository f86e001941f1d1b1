"""What speaks for changing a word: the corrector's odds, and counts from far more text than it has read.

A bundle's calibration gives each feature a weight, which turns them into probabilities on real errors.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from esmena.engine.denormalizer.care import Level
from esmena.engine.denormalizer.draft import Draft
from esmena.engine.denormalizer.gaps import ends_sentence
from esmena.engine.denormalizer.thresholds import carefulness
from esmena.engine.lexicon.phrases import LINKING
from esmena.engine.lexicon.prefixes import is_coined, is_loose
from esmena.engine.lexicon.slips import Slips
from esmena.engine.speller.detector import Floats
from esmena.engine.speller.latin.candidates import KEEP_WORD, OTHER_MISTAKE, Candidate, Proposer, Reach, Unit
from esmena.engine.speller.odds import change_probabilities
from esmena.engine.text.letters import fold

_BY_KIND = (
    *("change", "odds", "suspicion", "hunch", "other", "capital"),
    *("slip", "zipf", "affinity", "own zipf", "own affinity"),
)
FEATURES = (
    *(f"{kind} {name}" for kind in ("real", "unknown") for name in _BY_KIND),
    *("no capitals", "bare English", "unseen", "unlisted", "length", "split", "split fit", "name"),
    *("attested", "required elision", "confusable", "confusable gain"),
    *("doubled", "doubled without marks", "joins", "splits", "apostrophe"),
    *("join gain", "loose prefix", "coined"),
)
UNCALIBRATED = {
    **{"real odds": 1.0, "unknown odds": 1.0, "real change": -1.0, "bare English": -3.0},
    **{"attested": 4.5, "required elision": 4.5, "doubled": 2.0, "doubled without marks": -4.0},
    **{"join gain": 2.0, "loose prefix": 6.0, "coined": -2.0},
}
_COLUMN = {name: column for column, name in enumerate(FEATURES)}
_USUAL_SLIP, _USUAL_ZIPF = 6.0, 4.0
_WORD = re.compile(r"[\w·]+")


@dataclass(frozen=True)
class Suspect:
    unit: Unit
    detection: float
    features: Floats
    """A row for being wrong in some other way, then one for each candidate."""

    def probabilities(self, weights: Mapping[str, float]) -> Floats:
        """Of each row; what they leave of 1 is that the word is right."""
        return change_probabilities(self.features, FEATURES, weights)


class Witness:
    """Gathers the features in one language."""

    def __init__(self, proposer: Proposer, slips: Slips) -> None:
        self.proposer, self._slips = proposer, slips

    def suspect(self, draft: Draft, unit: Unit, detection: float, logits: Floats, hunch: float) -> Suspect:
        """`hunch` is BART's logit of the word being misspelled."""
        odds = (logits - logits[KEEP_WORD])[OTHER_MISTAKE:].tolist()[: 1 + len(unit.candidates)]
        shared = self._of_word(draft, unit) | {"suspicion": float(np.logaddexp.reduce(odds)), "hunch": hunch}
        rows = [{"other": 1.0}, *(self._of_candidate(draft, unit, candidate) for candidate in unit.candidates)]
        features, kind = np.zeros((len(rows), len(FEATURES))), "real" if unit.real else "unknown"
        for row, own, odd in zip(features, rows, odds, strict=True):
            facts = shared | own | {"odds": odd}
            facts["confusable gain"] = own.get("confusable", 0) * (own.get("affinity", 0) - facts["own affinity"])
            for name, value in facts.items():
                row[_COLUMN[f"{kind} {name}" if name in _BY_KIND else name]] = value
        return Suspect(unit, detection, features)

    def _of_word(self, draft: Draft, unit: Unit) -> dict[str, float]:
        first, lower = unit.words.start, unit.typed.lower()
        entry, care = self.proposer.lexicon.get(fold(lower)), draft.care[first]
        parts = " ".join(draft.words[index].typed.lower() for index in unit.words)
        split = len(unit.words) > 1
        return {
            "change": 1,
            "own zipf": (entry.zipf if entry else 0) - _USUAL_ZIPF * unit.real,
            "own affinity": self._affinity(draft, unit.words, lower),
            "capital": unit.typed != lower and first > 0 and not ends_sentence(draft.gaps[first]),
            "no capitals": care.capitals == Level.NONE and not unit.real,
            "bare English": draft.language == "en" and carefulness(care) == 0,
            "unseen": entry is not None and not entry.seen,
            "unlisted": entry is not None and unit.real and all(form.text != lower for form in entry.forms),
            "length": (min(len(lower), 12) - 6) / 3 * (not unit.real),
            "coined": not unit.real and is_coined(lower, self.proposer.lexicon),
            "split": split,
            "split fit": split and self.proposer.zipf(parts) + self._affinity(draft, unit.words, parts) / np.log(10),
        }

    def _of_candidate(self, draft: Draft, unit: Unit, candidate: Candidate) -> dict[str, float]:
        text, (first, after) = candidate.text, (unit.words.start, unit.words.stop)
        if not text:
            # Without punctuation, a word that ends one phrase and starts the next only looks doubled.
            entry = draft.entries[first]
            unsure = draft.care[first].marks == Level.NONE and not (entry and entry.zipf > LINKING)
            return {"doubled": 1, "doubled without marks": unsure, "own affinity": 0, "own zipf": 0}
        facts: dict[str, float] = {"attested": candidate.attested, "apostrophe": "'" in text}
        facts["splits"] = " " in text.strip()
        if candidate.reach is Reach.WORD_AND_GAP:
            required = {"required elision": 1, "attested": 0, "apostrophe": 0, "hunch": 0} if candidate.attested else {}
            if candidate.attested and draft.language != "ca":  # The corrector never learned these forms.
                required |= {"attested": 1, "bare English": 0}
            return facts | required | {"own affinity": 0, "own zipf": 0}
        joins, entry = candidate.reach is Reach.TWO_WORDS, self.proposer.lexicon.get(fold(text))
        words = range(first, after + joins)
        typed = " ".join([unit.typed, *(word.typed for word in draft.words[after : words.stop])]).lower()
        if joins:
            own = {"own zipf": self.proposer.zipf(typed) - _USUAL_ZIPF * unit.real}
            facts |= own | {"joins": 1, "own affinity": self._affinity(draft, words, typed)}
            halves = unit.typed.lower(), draft.words[after].typed
            if draft.gaps[after] == " " and " " not in text and halves[1].islower():
                facts["join gain"] = self.proposer.join_gain(*halves)
                facts["loose prefix"] = is_loose(*halves, self.proposer.lexicon)
        return facts | {
            "slip": 0 if joins else self._slips.cost(fold(text), fold(typed)) - _USUAL_SLIP,
            "zipf": max(0.0, self.proposer.zipf(text)) - _USUAL_ZIPF,
            "affinity": self._affinity(draft, words, text),
            "confusable": unit.real and candidate.confusable,
            "name": entry.title if entry and unit.typed.islower() else 0,
        }

    def _affinity(self, draft: Draft, words: range, text: str) -> float:
        """The denormalizer will settle the accents, so every spelling counts."""
        entries = ((word, self.proposer.lexicon.get(fold(word))) for word in _WORD.findall(text))
        return draft.affinity(words, [[form.text for form in x.forms] if x else [word] for word, x in entries])
