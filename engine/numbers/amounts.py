"""Quantities: counts, decimals, percentages and money."""

from esmena.engine.numbers.cardinals import Number, read_cardinal, read_digits, read_small
from esmena.engine.numbers.phrase import Phrase, Reading
from esmena.engine.numbers.vocabulary import words

LARGEST_IN_WORDS = 10
MILLION = 10**6

# Catalan `deu` is ten after these; elsewhere it may be `owes`.
_BEFORE_TEN = words(
    "a amb de d en entre fins per sobre el del al un uns unes aquests gairebe quasi nomes son eren ha havia te tinc "
    "tenia costa costen costar val valen pagar pujar baixar i o"
)
# In `a hundred dollar bill`, the `a` belongs to the bill.
_SINGULAR_MEASURES = words("dollar euro pound year day hour minute mile meter metre foot page point percent")


def read_amount(phrase: Phrase, start: int) -> Reading | None:
    leading_oh = phrase.key(start) == "oh" and phrase.key(start + 1) == "point"
    whole = Number(0, start + 1) if leading_oh else read_cardinal(phrase, start)
    if whole is None or whole.ordinal:
        return None
    vocabulary = phrase.vocabulary
    figure, figure_end, end = _figure(phrase, start, whole)
    decimal = end > whole.end
    if figure_end < end and not decimal and (figure_end == start or phrase.key(start) in vocabulary.articles):
        return Reading(start, end, None, whole.value)  # `un millón de gracias`, `like a million dollars`

    with_unit = _percentage(phrase, figure, end) if figure_end == end else None
    with_unit = with_unit or _money(phrase, start, figure, figure_end, end, None if decimal else whole.value)
    text, stop = with_unit or (_with_scale(phrase, figure, figure_end, end), end)
    reading = Reading(start, stop, text, whole.value, with_unit is not None)

    if _is_ambiguous(phrase, start, whole, reading, decimal):
        return reading._replace(text=None, has_unit=False, whole=None)
    if with_unit is None and not decimal and _stays_in_words(phrase, start, whole, figure):
        return reading._replace(text=None)
    return reading


def _grouped(phrase: Phrase, value: int, year_like: bool = False) -> str:
    if value < 10_000 and (year_like or phrase.vocabulary.language != "en"):
        return str(value)
    return f"{value:,}".replace(",", phrase.vocabulary.thousands_mark)


def _figure(phrase: Phrase, start: int, whole: Number) -> tuple[str, int, int]:
    """The digits, where their words end, and where the number ends: `million` stays a word after the digits."""
    vocabulary = phrase.vocabulary
    if (mark := vocabulary.decimal_marks.get(phrase.key(whole.end))) and (fraction := _fraction(phrase, whole.end + 1)):
        digits, end = fraction
        return (
            _grouped(phrase, whole.value) + mark + digits,
            end,
            end + (vocabulary.scales.get(phrase.key(end), 0) >= MILLION),
        )
    scale = vocabulary.scales.get(phrase.key(whole.end - 1), 0)
    large = sum(vocabulary.scales.get(phrase.key(index), 0) >= MILLION for index in range(start, whole.end))
    if scale >= MILLION and large == 1:
        return _grouped(phrase, whole.value // scale), whole.end - 1, whole.end
    counted = phrase.measured(whole.end) or phrase.key(whole.end) in vocabulary.currencies
    dated = phrase.before(start) in vocabulary.year_cues | vocabulary.months or phrase.key(start + 1) == "hundred"
    year_like = not counted and (2000 < whole.value < 2100 or (dated and 1000 < whole.value <= 2000))
    return _grouped(phrase, whole.value, year_like), whole.end, whole.end


def _fraction(phrase: Phrase, index: int) -> tuple[str, int] | None:
    digits, end = read_digits(phrase, index)
    zeros = len(digits) - len(digits.lstrip("0"))
    number = read_cardinal(phrase, index + zeros, largest_scale=100)
    if number and not number.ordinal and number.end > end and phrase.key(index + zeros) != "a":
        return "0" * zeros + str(number.value), number.end
    if digits and phrase.key(end - 1) in phrase.vocabulary.articles and phrase.vocabulary.language == "es":
        return None
    return (digits, end) if digits else None


def _with_scale(phrase: Phrase, figure: str, figure_end: int, end: int) -> str:
    if figure_end == end:
        return figure
    key, typed = phrase.key(figure_end), phrase.tokens[figure_end].typed
    # The edit covers the word, so it must bring the accent that another edit would have.
    accented = {"es": {"millon": "millón", "billon": "billón"}, "ca": {"milio": "milió", "bilio": "bilió"}}
    return f"{figure} {accented.get(phrase.vocabulary.language, {}).get(key, typed)}"


def _percentage(phrase: Phrase, figure: str, end: int) -> tuple[str, int] | None:
    stop = phrase.match(end, phrase.vocabulary.percent)
    if stop is None or (phrase.key(stop - 1) in ("cien", "cent") and phrase.after(stop).startswith("habitant")):
        return None
    return figure + phrase.vocabulary.percent_sign, stop


def _money(
    phrase: Phrase, start: int, figure: str, figure_end: int, end: int, whole: int | None
) -> tuple[str, int] | None:
    vocabulary = phrase.vocabulary
    english = vocabulary.language == "en"
    amount = _with_scale(phrase, figure, figure_end, end)
    if not english and figure_end < end:
        linked = phrase.key(end) in ("de", "d") and phrase.key(end + 1) in vocabulary.currencies
        return (amount, end) if linked else None
    symbol = vocabulary.currencies.get(phrase.key(end))
    if symbol is None:
        return None
    cents, stop = (_cents(phrase, end + 1) if whole is not None and figure_end == end else None) or (None, end + 1)
    if english and not symbol:
        if phrase.key(stop - 1) != "pence":
            return None  # Pounds may be a weight.
        symbol = "£"
    if cents is not None:
        amount += f"{'.' if english else ','}{cents:02}"
    elif whole == 1:
        return None
    if english:
        return symbol + amount, stop
    if symbol:
        return f"{amount} {symbol}", stop
    if cents is None:
        return amount, end
    plural = {"dolar": "dólares" if vocabulary.language == "es" else "dòlars", "dolares": "dólares", "dolars": "dòlars"}
    return f"{amount} {plural.get(phrase.key(end), phrase.tokens[end].typed)}", stop


def _cents(phrase: Phrase, index: int) -> tuple[int, int] | None:
    vocabulary = phrase.vocabulary
    link = phrase.key(index) if phrase.key(index) in vocabulary.cents_links else ""
    cents = read_small(phrase, index + bool(link))
    if cents is None or cents.ordinal:
        return None
    if phrase.key(cents.end) in vocabulary.cents:
        return cents.value, cents.end + 1
    # Unnamed cents must close the clause: `veinte euros con quince amigos` has none.
    closing = not phrase.after(cents.end) and not phrase.paused(index)
    return (cents.value, cents.end) if closing and cents.value >= 10 and link != vocabulary.conjunction else None


def _stays_in_words(phrase: Phrase, start: int, whole: Number, figure: str) -> bool:
    """Small counts, and the lone hundreds and thousands that idioms are made of."""
    said = whole.end - start - (phrase.key(start) in phrase.vocabulary.articles)
    small = figure.isdecimal() and int(figure) <= LARGEST_IN_WORDS
    lone = said == 1 and whole.value in (100, *phrase.vocabulary.scale_values)
    return small or lone or (phrase.key(start) == "mil" and figure == "1000")


def _is_ambiguous(phrase: Phrase, start: int, whole: Number, reading: Reading, decimal: bool) -> bool:
    vocabulary = phrase.vocabulary
    first, last, before = phrase.key(start), phrase.key(whole.end - 1), phrase.before(start)
    if vocabulary.language == "en":
        if first in vocabulary.scales or (first == "a" and (before == "half" or _is_attribute(phrase, whole.end))):
            return True  # `several hundred thousand`
        if before in vocabulary.months and whole.value > 2099 and not phrase.measured(whole.end):
            return True  # `June twenty two thousand five`
    if vocabulary.language == "ca" and first == "deu" and before and before not in _BEFORE_TEN:
        return True
    if decimal:
        # `at one point two people left`
        percentage = reading.has_unit and (reading.text or "").endswith("%")
        noun = first in vocabulary.homonyms and whole.value == 1 and not percentage
        return noun and (
            before in vocabulary.determiners | {"at", "only"} or (first == "un" and phrase.key(whole.end) != "coma")
        )
    if reading.has_unit:
        return False
    if before in vocabulary.monarchs and whole.value < 24 and not phrase.measured(whole.end):
        return True
    if last in vocabulary.articles and whole.end > start + 1 and not phrase.hyphenated(whole.end - 1):
        # `tiene cuarenta y una hija`: a count is followed by a plural.
        following = phrase.after(whole.end)
        if following and not following.endswith("s"):
            return True
    # `en dos mil tres personas murieron`, `ganó veinte millones dos años después`
    late_year = 2000 < whole.value < 2100 and before in vocabulary.year_cues
    return phrase.measured(whole.end) and (late_year or (whole.value > MILLION and 0 < whole.value % MILLION < 100))


def _is_attribute(phrase: Phrase, end: int) -> bool:
    following = phrase.after(end)
    return following in _SINGULAR_MEASURES and (following != "percent" or phrase.after(end + 1) not in ("", "of"))
