"""A field's words, accents and capitals go into a copy of the lexicon. Its typos do not."""

import math
import string
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

import regex

from esmena.engine.lexicon.norms import OLDER_FORMS
from esmena.engine.lexicon.table import Entry, Form, Lexicon
from esmena.engine.text.letters import LOWER, MIXED, TITLE, UPPER, case_of, fold, unaccent
from esmena.engine.text.words import find_words
from esmena.trainer.data.phrases import phrase_entries
from esmena.trainer.finetune.reading import SENTENCE_END

LEAST_USES = 2
MOST_FORMS = 4
_GENERAL_WORDS = 1_000_000
"""The lexicon's frequencies weigh as much as this many words of the field."""
_MOST_WEIGHT = 0.3
_MID_SENTENCE = (" ", ", ", "; ", "'", "’", " (", ") ", "), ")
_ENDING, _INFLECTING = 2, frozenset("aeiosnd")
_WORD = regex.compile(r"[\p{L}·]+")


def _near(key: str) -> Iterator[tuple[str, int]]:
    """The keys one slip away, each with the place of the slip."""
    for at in range(len(key) + 1):
        head, tail = key[:at], key[at:]
        others = [tail[1:], tail[1:2] + tail[:1] + tail[2:]]
        others += [letter + rest for letter in string.ascii_lowercase for rest in (tail, tail[1:])]
        yield from ((head + other, at) for other in others if other != tail)


class Vocabulary:
    def __init__(self, lexicon: Lexicon, texts: Iterable[str] = ()) -> None:
        self.lexicon = lexicon
        self._forms: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._cased: defaultdict[str, Counter[str]] = defaultdict(Counter)
        """As written in mid-sentence."""
        self._total = 0
        for text in texts:
            self.add(text)

    def add(self, text: str) -> None:
        words, older = find_words(text), OLDER_FORMS[self.lexicon.language]
        self._total += len(words)
        for before, word in zip([None, *words], words, strict=False):
            # English contractions are entries of their own, and their halves are no words.
            contracted = self.lexicon.language == "en" and regex.search(
                "['’]", text[max(word.start - 1, 0) : word.end + 1]
            )
            if word.frozen or contracted:
                continue
            lower = word.typed.lower()
            self._forms[fold(lower)][unaccent(lower) if lower in older else lower] += 1
            shouted = before is not None and before.typed.isupper() and word.typed.isupper()
            if before and not shouted and text[before.end : word.start] in _MID_SENTENCE:
                self._cased[fold(lower)][word.typed] += 1

    def typos(self) -> set[str]:
        """In lower case. Repeating a slip does not make it a word."""
        common = {key for _, key, entry in self.lexicon.seen() if entry.valid and entry.zipf >= 3 and entry.title < 0.5}
        found: set[str] = set()
        for key, forms in self._forms.items():
            entry = self.lexicon.get(key)
            if entry and entry.valid:
                found.update(form for form in forms if self._misaccented(form, entry))
            elif self._misspelled(key, common):
                found.update(forms)
            else:
                found.update(form for form, uses in forms.items() if 3 * uses <= max(forms.values()))
        return found

    def _uses(self, key: str) -> int:
        return self._forms[key].total() if key in self._forms else 0

    def _is_name(self, key: str) -> bool:
        cased = self._cased.get(key, Counter())
        return sum(uses for word, uses in cased.items() if case_of(word) != LOWER) > 0.7 * cased.total()

    def _misspelled(self, key: str, common: set[str]) -> bool:
        uses, is_name = self._uses(key), self._is_name(key)
        for other, at in _near(key) if 3 < len(key) < 30 else ():
            # A different ending is usually an inflection that the lexicon lacks.
            ending = at >= max(len(key), len(other)) - _ENDING and sorted(key) != sorted(other)
            inflected = ending and uses >= LEAST_USES and set(key[at:] + other[at:]) <= _INFLECTING
            if not inflected and (self._uses(other) >= 5 * uses or (other in common and not is_name)):
                return not is_name or self._is_name(other)
        return False

    def _misaccented(self, form: str, entry: Entry) -> bool:
        """An unlisted spelling of a known word is right only if it is steady, and adds an accent to a plain word."""
        if any(known.text == form for known in entry.forms):
            return False
        key = fold(form)
        steady = self._forms[key][form] >= max(3, self._uses(key) / 2)
        return not steady or not (self._is_name(key) or all(known.text == key for known in entry.forms))

    def entries(self, typos: set[str]) -> dict[str, Entry]:
        """Those that the field adds or changes."""
        weight = min(_MOST_WEIGHT, self._total / (self._total + _GENERAL_WORDS))
        changed = {}
        for key, counted in self._forms.items():
            forms = Counter({form: uses for form, uses in counted.items() if form not in typos})
            if forms.total() >= LEAST_USES:
                old = self.lexicon.get(key)
                changed[key] = Entry(self._blended_forms(forms, old, weight), *self._blended_cases(key, old))
        return changed

    def _blended_forms(self, counted: Counter[str], old: Entry | None, weight: float) -> tuple[Form, ...]:
        known = {form.text: form for form in old.forms} if old else {}
        forms = []
        for text in known.keys() | counted.keys():
            general = 10 ** (known[text].zipf - 9) if text in known else 0
            share = (1 - weight) * general + weight * counted[text] / self._total
            valid = counted[text] >= LEAST_USES or (text in known and known[text].valid)
            forms.append(Form(text, math.log10(share) + 9, valid))
        return tuple(sorted(forms, key=lambda form: (-form.zipf, form.text))[:MOST_FORMS])

    def _blended_cases(self, key: str, old: Entry | None) -> tuple[float, float, str]:
        """The field has more say the more the word is its own, but never all: the model also reads general text."""
        cased = self._cased.get(key, Counter())
        uses, general = cased.total(), old or Entry((), 0.3, 0.03, "")
        by_case = Counter[int]()
        for word, count in cased.items():
            by_case[case_of(word)] += count
        affinity = math.sqrt(self._uses(key) / self._total / 10 ** (old.zipf - 9)) if old else 100
        say = affinity / (affinity + 2) / (uses + (2 if old else 0.7))
        commonest = cased.most_common(1)[0][0] if cased else ""
        return (
            general.title + say * (by_case[TITLE] + by_case[MIXED] - uses * general.title),
            general.upper + say * (by_case[UPPER] - uses * general.upper),
            general.mixed or (commonest if case_of(commonest) == MIXED and uses >= LEAST_USES else ""),
        )

    def phrases(self, texts: Iterable[str], changed: dict[str, Entry]) -> dict[str, Entry]:
        """Where the field's capitals depend on the words around, as in `Consell General`."""
        return dict(phrase_entries(["\n".join(texts)], changed)) if changed else {}

    def telling(self, changed: dict[str, Entry], phrases: dict[str, Entry]) -> dict[str, str]:
        """Key → word, for the entries that could give away a name: new words and spellings, and names."""
        shown = {}
        named = {key[1:] for phrase, x in phrases.items() if x.title > 0.5 for key in phrase.split() if key[0] == "^"}
        for key, entry in changed.items():
            old, cased = self.lexicon.get(key), self._cased.get(key)
            respelled = not old or {x.text for x in entry.forms} - {x.text for x in old.forms}
            if respelled or key in named or self._is_name(key):
                shown[key] = (cased or self._forms[key]).most_common(1)[0][0]
        return shown


def without_typos(text: str, typos: set[str]) -> str:
    """The sentences that have none."""
    return " ".join(part for part in SENTENCE_END.split(text) if typos.isdisjoint(_WORD.findall(part.lower())))
