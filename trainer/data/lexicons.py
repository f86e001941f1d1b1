"""Build the shipped lexicons from corpora, lists of misspellings, wordfreq and Hunspell dictionaries.

python -m esmena.trainer.data.lexicons DATA /usr/share/hunspell OUTPUT es ca en
"""

import math
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

import hunspell
import wordfreq

from esmena.engine.lexicon.norms import OLDER_FORMS
from esmena.engine.lexicon.table import Entry, Form, write_lexicon
from esmena.engine.text.letters import MIXED, TITLE, UPPER, case_of, fold, unaccent
from esmena.engine.text.words import is_latin
from esmena.trainer.data.corpus import read_lines, read_rows
from esmena.trainer.data.misspellings import misspelling_entries
from esmena.trainer.data.phrases import phrase_entries

DICTIONARIES = {"es": ("es_ES", "es_AR", "es_MX", "es_CO"), "ca": ("ca", "ca_ES-valencia"), "en": ("en_US", "en_GB")}
CHARACTERS_A_FILE = 22_000_000
_WORD = r"[^\W\d_]+(?:·[^\W\d_]+)*"
_ANYWHERE = re.compile(rf"\b{_WORD}\b")
_MID_SENTENCE = re.compile(rf"(?:(?<=[a-zà-ú,;] )|(?<=[a-z]'))\b{_WORD}\b")
_CONTRACTED = re.compile(rf"\b{_WORD}'{_WORD}\b")


class Counts:
    def __init__(self) -> None:
        self.words: Counter[str] = Counter()
        self.contracted: Counter[str] = Counter()
        self.cases: defaultdict[str, Counter[str]] = defaultdict(Counter)

    def add(self, text: str) -> None:
        text = text.replace("’", "'")
        self.words.update(_ANYWHERE.findall(text.lower()))
        self.contracted.update(_CONTRACTED.findall(text.lower()))
        for word, count in Counter(_MID_SENTENCE.findall(text)).items():
            self.cases[word.lower()][word] += count

    def is_name(self, word: str) -> bool:
        cases = self.cases.get(word)
        return cases is not None and cases[word] < 0.3 * cases.total()


def entries(language: str, counts: Counts, accepts: Callable[[str], bool]) -> Iterator[tuple[str, Entry]]:
    for older in OLDER_FORMS[language]:
        counts.words[unaccent(older)] += counts.words.pop(older, 0)
    web, total = wordfreq.get_frequency_dict(language), counts.words.total()
    grouped: defaultdict[str, list[Form]] = defaultdict(list)

    def zipf(word: str, count: int) -> float:
        return math.log10(max(0.75 * count / total + 0.25 * web.get(word, 0), 1e-8)) + 9

    for word in (counts.words.keys() | web.keys()) - OLDER_FORMS[language]:
        if not is_latin(word):
            continue
        count = counts.words[word]
        valid = accepts(word) or accepts(word.capitalize())
        # Words seen once are left out, so that training meets unknown names as often as users do.
        if (valid and (count or web.get(word, 0) > 2e-8)) or count >= 3 or web.get(word, 0) >= 4e-7:
            grouped[fold(word)].append(Form(word, zipf(word, count), valid))
    for word, count in counts.contracted.items():
        # Other elisions are the splitter's, which gives each half a case of its own.
        ambiguous = any(form.valid for form in grouped.get(fold(word), ()))
        if count >= 5 and accepts(word if word[:2] != "i'" else word.capitalize()) and (language == "en" or ambiguous):
            grouped[fold(word)].append(Form(word, zipf(word, count), True))
    for key, forms in grouped.items():
        if any(form.valid for form in forms):
            forms = [x for x in forms if x.valid or (counts.words[x.text] >= 3 and counts.is_name(x.text))]
        else:
            forms = [x for x in forms if counts.words[x.text] >= 3] or [max(forms, key=lambda x: x.zipf)]
        forms = sorted(forms, key=lambda form: (-form.zipf, form.text))[:4]
        yield key, Entry(tuple(forms), *_cases(forms, counts, accepts))


def _cases(forms: list[Form], counts: Counts, accepts: Callable[[str], bool]) -> tuple[float, float, str]:
    seen: Counter[str] = Counter()
    for form in forms:
        seen.update(counts.cases.get(form.text, ()))
    by_case: Counter[int] = Counter()
    for word, count in seen.items():
        by_case[case_of(word)] += count
    top = forms[0]
    title, upper = (0.03, 0.0) if accepts(top.text) else (0.95, 0.02) if top.valid else (0.6, 0.1)
    commonest = seen.most_common(1)[0][0] if seen else ""
    mixed = commonest if case_of(commonest) == MIXED else ""
    uses = seen.total() + 0.7
    return (by_case[TITLE] + by_case[MIXED] + 0.7 * title) / uses, (by_case[UPPER] + 0.7 * upper) / uses, mixed


def build(language: str, data: Path, dictionaries: Path, output: Path) -> None:
    counts = Counts()
    corpora = ["\n".join(read_lines(path)) for path in sorted((data / "text" / language).iterdir())]
    for corpus in corpora:
        counts.add(corpus[:CHARACTERS_A_FILE])
    spellers = [hunspell.Hunspell(name, hunspell_data_dir=str(dictionaries)) for name in DICTIONARIES[language]]

    def accepts(word: str) -> bool:
        return any(speller.spell(word) for speller in spellers)

    words = dict(entries(language, counts, accepts))
    listed = [row for path in (data / "pairs" / language).glob("misspellings-*.tsv") for row in read_rows(path)]
    others = [*phrase_entries(corpora, words), *misspelling_entries(listed, words, accepts)]
    write_lexicon(output / f"lexicon-{language}.tsv.xz", [*words.items(), *others])


if __name__ == "__main__":
    for code in sys.argv[4:]:
        build(code, *map(Path, sys.argv[1:4]))
