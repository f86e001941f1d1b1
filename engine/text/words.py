"""A text as words and the gaps between them."""

from collections.abc import Iterable
from dataclasses import dataclass

import regex

from esmena.engine.text.letters import readable
from esmena.engine.text.protected import Span, protected_spans

MARKS = ".,;:?!¿¡…\"'«»“”„‘’()[]—–-/"
# Emoji read as white space: marks go before them, and they never move.
BLANK = (
    r"\s\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}"
    r"\u200b-\u200f\u2060\ufe0f\ufeff\U000e0020-\U000e007f"
)
_TOKEN = regex.compile(
    rf"[\p{{L}}\p{{N}}](?:[\p{{L}}\p{{N}}\p{{M}}]|[\u00ad\u200b\u2060·](?=\p{{L}}))*|[^{BLANK}{regex.escape(MARKS)}\p{{L}}\p{{N}}]+"
)
_LATIN_WORD = regex.compile(r"[\p{Latin}·--[ªºßİıŉǰ\ufb00-\ufb06]]{1,48}", regex.V1)


@dataclass(slots=True)
class Word:
    start: int
    end: int
    typed: str
    frozen: bool
    """A number, a symbol, an address or another script: read, but never changed."""
    protected: bool = False


def is_latin(word: str) -> bool:
    return word[0] != "·" and _LATIN_WORD.fullmatch(word) is not None


def find_words(text: str, protected: Iterable[Span] = ()) -> list[Word]:
    """Apostrophes and hyphens lie between words, so that `l'Ajuntament` has a capital of its own."""
    words: list[Word] = []
    position = 0
    for start, end in [*merged([*protected, *protected_spans(text)]), (len(text), len(text))]:
        for match in _TOKEN.finditer(text, position, start):
            typed = readable(match[0]) or match[0]
            words.append(Word(match.start(), match.end(), typed, not is_latin(typed)))
        if start < end:
            words.append(Word(start, end, text[start:end], True, True))
        position = end
    return words


def merged(spans: Iterable[Span]) -> list[Span]:
    result: list[Span] = []
    for start, end in sorted(spans):
        if result and start < result[-1][1]:
            result[-1] = (result[-1][0], max(end, result[-1][1]))
        elif start < end:
            result.append((start, end))
    return result
