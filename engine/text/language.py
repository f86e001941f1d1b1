"""Find each paragraph's language, or that it is none of ours."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

import regex

from esmena.engine.lexicon.endings import by_ending
from esmena.engine.lexicon.misspellings import meant_by
from esmena.engine.lexicon.table import Lexicon
from esmena.engine.text.identifier import open_identifier
from esmena.engine.text.letters import fold, readable
from esmena.engine.text.words import find_words

LATIN = ("es", "ca", "en")
_SAMPLE = 700
_SHORT = 6
_PRIOR = 4.0
"""In log10: what the document's language is worth against a paragraph's own words."""
_HAN = regex.compile(r"\p{Han}")
_KANA_OR_HANGUL = regex.compile(r"[\p{Hiragana}\p{Katakana}\p{Hangul}]")
_OTHER_SCRIPT = regex.compile(r"[\p{L}--\p{Latin}--\p{Han}]+", regex.V1)


class _Evidence(NamedTuple):
    words: list[str]
    scores: dict[str, float]
    known: dict[str, float]
    """The share of its words that each language's dictionary accepts, names and words that only look native aside."""


def _sample(text: str) -> str:
    middle = max(_SAMPLE // 2, len(text) // 2)
    return text if len(text) <= _SAMPLE else f"{text[: _SAMPLE // 2]} {text[middle : middle + _SAMPLE // 2]}"


def _script_or_words(text: str) -> str | list[str] | None:
    words = [word.typed for word in find_words(text) if not word.frozen]
    han = len(_HAN.findall(text))
    if han and han >= len(words):
        return None if 10 * len(_KANA_OR_HANGUL.findall(text)) > han else "zh"
    return words if len(words) > len(_OTHER_SCRIPT.findall(text)) else None


def _looks_native(word: str, lexicon: Lexicon) -> bool:
    """A listed misspelling, or an unknown word with one of the language's endings."""
    return bool(meant_by(lexicon, fold(word)) or by_ending(lexicon, word))


def _weigh(words: list[str], lexicon: Callable[[str], Lexicon]) -> _Evidence:
    scores, known = {}, {}
    shouted = 2 * sum(map(str.isupper, words)) > len(words)
    for language in LATIN:
        score = hits = counted = 0.0
        for position, word in enumerate(words):
            entry, lower = lexicon(language).get(fold(word)), word.lower()
            if entry and not entry.seen:  # An obscure form is likelier to be another language's word.
                entry = None
            fits = entry is not None and (lower.isascii() or any(form.text == lower for form in entry.forms))
            valid = entry is not None and entry.valid and entry.title < 0.9
            score += 0.5 if entry is None else entry.zipf - 1.0 * (not entry.valid) - 1.5 * (not fits)
            capitalised = position > 0 if word.istitle() else word != lower and not shouted  # Also `API`, `iPhone`.
            is_name = capitalised or (entry is not None and entry.title >= 0.9)
            excused = not valid and (is_name or _looks_native(word, lexicon(language)))
            hits, counted = hits + valid, counted + (not excused)
        scores[language], known[language] = score, hits / max(counted, 1)
    return _Evidence(words, scores, known)


def _decide(evidence: _Evidence, prior: str | None, identifier: Callable[[], Callable[[str], str]]) -> str | None:
    best = max(LATIN, key=lambda language: evidence.scores[language] + _PRIOR * (language == prior))
    known, count = evidence.known[best], len(evidence.words)
    if prior and count <= 3 and all(word.istitle() for word in evidence.words):  # A name.
        return prior
    if known >= 0.93 or (count < _SHORT and known >= (0.5 if prior == best else 0.75)):
        return best
    guess = identifier()(readable(" ".join(evidence.words)).lower())
    if guess == best or (guess in LATIN and known >= 0.6):
        return best
    return best if count < 2 * _SHORT and known >= (0.75 if prior == best else 0.85) else None


def find_languages(texts: Sequence[str], chosen: str, lexicon: Callable[[str], Lexicon]) -> list[str | None]:
    """A `chosen` language other than `auto` holds for every text in its script."""
    found = [_script_or_words(_sample(text)) for text in texts]
    if chosen != "auto":
        return [chosen if x is not None and (x == "zh") == (chosen == "zh") else None for x in found]
    evidence = {index: _weigh(x, lexicon) for index, x in enumerate(found) if isinstance(x, list)}
    identifier = cache(open_identifier)
    alone = {index: _decide(x, None, identifier) for index, x in evidence.items()}
    votes: Counter[str | None] = Counter()
    for index, language in alone.items():
        votes[language] += len(evidence[index].words)
    prior = votes.most_common(1)[0][0] if votes else None
    for index, x in evidence.items():
        if len(x.words) < 2 * _SHORT and len(evidence) > 1:
            alone[index] = None if prior is None and len(x.words) < 3 else _decide(x, prior, identifier)
    return [alone.get(index, "zh" if x == "zh" else None) for index, x in enumerate(found)]
