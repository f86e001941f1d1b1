"""What one language calls its numbers, and how it writes them. Every word is folded: no capitals, no accents."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def phrases(text: str) -> tuple[tuple[str, ...], ...]:
    return tuple(tuple(phrase.split()) for phrase in text.split(","))


def counting(text: str, first: int, step: int = 1) -> dict[str, int]:
    """Number the words of `text` from `first` on; a slash separates the forms of one number."""
    return {form: first + index * step for index, forms in enumerate(text.split()) for form in forms.split("/")}


@dataclass(frozen=True, kw_only=True)
class Vocabulary:
    language: str
    simple: Mapping[str, int]
    """Numbers of one word that multiply nothing."""
    scales: Mapping[str, int]
    ordinals: Mapping[str, int]
    conjunction: str
    articles: frozenset[str]
    """The words for one that are also an article."""
    homonyms: frozenset[str]
    """Number words with another common meaning."""
    fragments: frozenset[str]
    """Words that are no number alone, yet make a neighbouring number a part of something larger."""
    determiners: frozenset[str]
    range_words: frozenset[str]
    between: str
    measures: frozenset[str]
    """Things that are often counted: a number before one is a quantity, not a year, minutes or cents."""
    idioms: tuple[tuple[str, ...], ...]

    decimal_marks: Mapping[str, str]
    thousands_mark: str
    percent: tuple[tuple[str, ...], ...]
    percent_sign: str
    currencies: Mapping[str, str]
    """The symbol of each; empty where the word stays, because no symbol is sure."""
    cents: frozenset[str]
    cents_links: frozenset[str]

    months: frozenset[str]
    day_cues: frozenset[str]
    year_cues: frozenset[str]
    time_cues: frozenset[str]
    day_parts: tuple[tuple[str, ...], ...]
    """What shows, after a number, that it is an hour."""
    clock_fractions: Mapping[str, int] = field(default_factory=dict)
    century: str = ""
    monarchs: frozenset[str] = frozenset()

    @cached_property
    def scale_values(self) -> tuple[int, ...]:
        return tuple(sorted(set(self.scales.values()), reverse=True))

    @cached_property
    def numerals(self) -> frozenset[str]:
        return frozenset({*self.simple, *self.scales, *self.fragments})

    @cached_property
    def openers(self) -> frozenset[str]:
        """Every reading has one of these among its first two words."""
        return frozenset({*self.numerals, *self.ordinals, *self.clock_fractions, "oh"})
