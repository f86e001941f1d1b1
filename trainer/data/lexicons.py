"""Build each language's lexicon, bigrams and slips from corpora, real misspellings, wordfreq and Hunspell.

python -m esmena.trainer.data.lexicons DATA /usr/share/hunspell OUTPUT es ca en
"""

import math
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

import wordfreq

from esmena.engine.lexicon.bigrams import write_bigrams
from esmena.engine.lexicon.compiled import language_files
from esmena.engine.lexicon.endings import ending_entries
from esmena.engine.lexicon.norms import OLDER_FORMS
from esmena.engine.lexicon.slips import write_slips
from esmena.engine.lexicon.table import UNSEEN_ZIPF, Entry, Form, write_lexicon
from esmena.engine.text.letters import MIXED, TITLE, UPPER, case_of, fold, unaccent
from esmena.engine.text.words import is_latin
from esmena.trainer.data.bigrams import bigram_counts
from esmena.trainer.data.corpus import read_lines, read_rows
from esmena.trainer.data.inflections import Dictionaries
from esmena.trainer.data.misspellings import misspelled_words, misspelling_entries
from esmena.trainer.data.phrases import phrase_entries
from esmena.trainer.data.slips import finger_slips, slip_costs

DICTIONARIES = {"es": ("es_ES", "es_AR", "es_MX", "es_CO"), "ca": ("ca", "ca_ES-valencia"), "en": ("en_US", "en_GB")}
CHARACTERS_A_FILE = 22_000_000
_CARELESS, _LEAST_KEPT = 0.5, 0.1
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


def web_frequencies(language: str) -> dict[str, float]:
    """On the web, much of a word's use without an accent is a careless use of the word with one."""
    counted: dict[str, float] = wordfreq.get_frequency_dict(language)
    web = dict(counted)
    for word in counted.keys() - OLDER_FORMS[language]:
        if (bare := unaccent(word)) != word and bare in web:
            web[bare] = max(web[bare] - _CARELESS * counted[word], _LEAST_KEPT * counted[bare])
    return web


def entries(
    language: str, counts: Counts, web: dict[str, float], dictionaries: Dictionaries
) -> Iterator[tuple[str, Entry]]:
    for older in OLDER_FORMS[language]:
        counts.words[unaccent(older)] += counts.words.pop(older, 0)
    total, accepts = counts.words.total(), dictionaries.accepts
    grouped, unseen = defaultdict[str, list[Form]](list), defaultdict[str, list[Form]](list)

    def zipf(word: str, count: int) -> float:
        return math.log10(max(0.75 * count / total + 0.25 * web.get(word, 0), 1e-8)) + 9

    listed = {word.lower() for word in dictionaries.words if case_of(word) <= TITLE}
    for word in filter(is_latin, (counts.words.keys() | web.keys() | listed) - OLDER_FORMS[language]):
        count, valid = counts.words[word], word in listed
        # Words seen once are left out, so that training meets unknown names as often as users do.
        if (valid and (count or web.get(word, 0) > 2e-8)) or count >= 3 or web.get(word, 0) >= 4e-7:
            grouped[fold(word)].append(Form(word, zipf(word, count), valid))
        elif valid:
            unseen[fold(word)].append(Form(word, UNSEEN_ZIPF, True))
    for word, count in counts.contracted.items():
        # Other elisions are the splitter's, which gives each half a case of its own.
        ambiguous = any(form.valid for form in grouped.get(fold(word), ()))
        if count >= 5 and accepts(word if word[:2] != "i'" else word.capitalize()) and (language == "en" or ambiguous):
            grouped[fold(word)].append(Form(word, zipf(word, count), True))
    for key in grouped.keys() | unseen.keys():
        forms = grouped.get(key, [])
        # A word that nobody uses must not take the place of a name or a loanword that many do.
        if not forms or any(form.valid for form in forms):
            forms = [x for x in forms if x.valid or (counts.words[x.text] >= 3 and counts.is_name(x.text))]
            forms += unseen.get(key, [])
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


def build(language: str, data: Path, hunspell: Path, output: Path) -> None:
    counts, web = Counts(), web_frequencies(language)
    corpora = ["\n".join(read_lines(path)) for path in sorted((data / "text" / language).iterdir())]
    for corpus in corpora:
        counts.add(corpus[:CHARACTERS_A_FILE])
    dictionaries = Dictionaries(hunspell / f"{name}.dic" for name in DICTIONARIES[language])
    if language == "es":
        dictionaries.words |= set(filter(dictionaries.has_pronouns, web))
    words = dict(entries(language, counts, web, dictionaries))

    pairs = data / "pairs" / language
    lists = [read_rows(path) for path in sorted(pairs.glob("misspellings-*.tsv"))]
    observed = [row for path in sorted(pairs.glob("*-train.tsv*")) for row in misspelled_words(read_rows(path))]
    listed = [*(row for rows in lists for row in rows), *(row for row, uses in Counter(observed).items() if uses > 1)]
    others = [*phrase_entries(corpora, words), *misspelling_entries(listed, words, dictionaries.accepts)]
    lexicon, bigrams, slips = (output / name for name in language_files(language))
    write_lexicon(lexicon, [*words.items(), *ending_entries(words), *others])
    write_bigrams(bigrams, bigram_counts(corpora, language))
    common = sorted(word for word, share in web.items() if share > 1e-5 and len(word) > 3 and word.isalpha())
    write_slips(slips, slip_costs(filter(None, [*lists, sorted(set(observed)), finger_slips(common)])))


if __name__ == "__main__":
    for code in sys.argv[4:]:
        build(code, *map(Path, sys.argv[1:4]))
