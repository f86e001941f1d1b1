"""Days of the month, centuries, and English years said in two halves."""

from esmena.engine.numbers.cardinals import Number, read_cardinal, read_digits, read_small
from esmena.engine.numbers.languages import DECADES
from esmena.engine.numbers.ordinals import english_ordinal
from esmena.engine.numbers.phrase import Phrase, Reading
from esmena.engine.numbers.vocabulary import words

_ROMAN_UNITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_BEFORE_PRICE_OR_TIME = words("at cost costs for only just pay paid room number flight page")


def read_date(phrase: Phrase, start: int) -> Reading | None:
    if phrase.vocabulary.language == "en":
        return _english_year(phrase, start) or _english_day(phrase, start)
    number = read_cardinal(phrase, start)
    vocabulary, before = phrase.vocabulary, phrase.before(start)
    if number is None or number.ordinal or not 1 <= number.value <= 31 or phrase.key(start) in vocabulary.articles:
        return None
    if phrase.key(number.end) in ("de", "d") and phrase.key(number.end + 1) in vocabulary.months:
        if phrase.key(start) not in vocabulary.homonyms or not before or before in vocabulary.day_cues:
            return Reading(start, number.end, str(number.value))
    elif before == vocabulary.century and phrase.key(start - 2) in ("el", "del", "al", "pel", "ple", "pleno", ""):
        new = phrase.key(start) == "nou"
        if number.value < 23 and not new and not phrase.measured(number.end):
            return Reading(start, number.end, "X" * (number.value // 10) + _ROMAN_UNITS[number.value % 10])
    return None


def _halves(phrase: Phrase, start: int) -> Number | None:
    """`nineteen eighty four` or `nineteen oh five`."""
    century = phrase.vocabulary.simple.get(phrase.key(start), 0)
    if not 10 <= century <= 20:
        return None
    digits, end = read_digits(phrase, start + 1)
    if phrase.key(start + 1) == "oh" and len(digits) == 2:
        return Number(century * 100 + int(digits), end)
    rest = read_small(phrase, start + 1)
    if rest is None or rest.ordinal or rest.value < 10 or phrase.measured(rest.end):
        return None
    return Number(century * 100 + rest.value, rest.end)


def _english_year(phrase: Phrase, start: int) -> Reading | None:
    vocabulary, before = phrase.vocabulary, phrase.before(start)
    century = vocabulary.simple.get(phrase.key(start), 0)
    if 10 <= century <= 20 and phrase.key(start + 1) in DECADES:
        return Reading(start, start + 2, f"{century}{DECADES[phrase.key(start + 1)]}s")
    year = _halves(phrase, start)
    if year is None or phrase.is_numeral(year.end):
        return None
    rest = year.value % 100
    if before in ("in", "year") or before in vocabulary.months:
        sure = True
    elif before in vocabulary.year_cues:
        sure = century > 12  # `until eleven thirty` is a time.
    else:
        # With no cue, `fifteen twenty` may be a guess at a count and `nineteen ninety nine` a price.
        modern = 1821 <= year.value < 2030 and year.value != 1920
        priced = before in _BEFORE_PRICE_OR_TIME or (rest in (50, 95, 99) and before not in ("", "and", "to"))
        sure = modern and not priced
    return Reading(start, year.end, str(year.value)) if sure else None


def _english_day(phrase: Phrase, start: int) -> Reading | None:
    vocabulary, day = phrase.vocabulary, read_small(phrase, start)
    if day is None or not 1 <= day.value <= 31:
        return None
    before = phrase.before(start)
    if day.ordinal and phrase.key(day.end) == "of" and phrase.key(day.end + 1) in vocabulary.months:
        return Reading(start, day.end, english_ordinal(day.value))
    month = start - 1 - (before == "the")
    if not before or phrase.key(month) not in vocabulary.months:
        return None
    written = english_ordinal(day.value) if before == "the" else str(day.value)
    year = _halves(phrase, day.end) or (read_cardinal(phrase, day.end) if day.ordinal else None)
    if year and not year.ordinal and 1000 <= year.value < 2100 and not phrase.measured(year.end):
        return Reading(start, year.end, f"{written}, {year.value}")
    if not day.ordinal:
        return None
    # `we may first ask`, `in June first we rest`
    cued = phrase.before(month) in vocabulary.day_cues
    plain = phrase.key(month) not in ("may", "march") or not phrase.before(month)
    sure = cued or day.value > 10 or (plain and not phrase.after(day.end))
    return Reading(start, day.end, written) if sure else None
