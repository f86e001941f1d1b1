"""The grammar of whole numbers. It reads only well-formed ones, and never adds up neighbours."""

from typing import NamedTuple

from esmena.engine.numbers.phrase import Phrase


class Number(NamedTuple):
    value: int
    end: int
    ordinal: bool = False
    """English and Catalan ordinals are cardinals with another last word."""


def is_catalan_ordinal(phrase: Phrase, index: int) -> bool:
    """From `onzè` to `setzè`, only the accent tells the ordinal from the cardinal."""
    token = phrase.tokens[index]
    return token.key not in phrase.vocabulary.simple or token.accent_proposed or token.typed[-1] in "èéÈÉ"


def read_cardinal(phrase: Phrase, start: int, largest_scale: int | None = None) -> Number | None:
    """The longest number that begins at `start`."""
    scales = tuple(scale for scale in phrase.vocabulary.scale_values if scale <= (largest_scale or scale))
    return _scaled(phrase, start, scales, leading=True)


def read_small(phrase: Phrase, index: int) -> Number | None:
    """A number below 100."""
    head = _word(phrase, index)
    if head is None or head.value >= 100:
        return None
    if head.ordinal or head.value < 20 or head.value % 10:
        return head
    language, position = phrase.vocabulary.language, head.end
    if (language == "es" and head.value > 20) or (language == "ca" and head.value == 20):
        if phrase.key(position) != phrase.vocabulary.conjunction:
            return head
        position += 1
    elif language == "es":
        return head
    unit = _word(phrase, position)
    return unit._replace(value=head.value + unit.value) if unit and 0 < unit.value < 10 else head


def _word(phrase: Phrase, index: int) -> Number | None:
    vocabulary, key = phrase.vocabulary, phrase.key(index)
    if key in vocabulary.ordinals and vocabulary.language != "es":
        if vocabulary.language == "en":
            return Number(vocabulary.ordinals[key], index + 1, True)
        # Unaccented, `sise` and `une` are little more than slips; `quart` and `segon` are nouns.
        if is_catalan_ordinal(phrase, index) and (key.endswith(("e", "ena")) or phrase.hyphenated(index)):
            return Number(vocabulary.ordinals[key], index + 1, True)
    return Number(vocabulary.simple[key], index + 1) if key in vocabulary.simple else None


def _unscaled(phrase: Phrase, index: int) -> Number | None:
    head = _word(phrase, index)
    if head is None or head.value < 100 or head.ordinal:
        return read_small(phrase, index)
    rest = None if phrase.key(index) == "cien" else read_small(phrase, head.end)
    if rest and rest.value:
        return rest._replace(value=head.value + rest.value)
    return None if phrase.key(index) == "ciento" else head


def _scale_at(phrase: Phrase, index: int) -> tuple[int, bool]:
    vocabulary, key = phrase.vocabulary, phrase.key(index)
    if vocabulary.language != "es" and vocabulary.ordinals.get(key, 0) >= 100:
        return vocabulary.ordinals[key], True
    return vocabulary.scales.get(key, 0), False


def _scaled(phrase: Phrase, index: int, scales: tuple[int, ...], leading: bool) -> Number | None:
    english = phrase.vocabulary.language == "en"
    if not scales:
        if leading and english and phrase.key(index) == "a" and phrase.key(index + 1) in phrase.vocabulary.scales:
            return Number(1, index + 1)
        return _unscaled(phrase, index)
    scale, smaller = scales[0], scales[1:]
    head = _scaled(phrase, index, smaller, leading)
    position = head.end if head else index
    found, ordinal = _scale_at(phrase, position)
    if found != scale or not _multiplies(phrase, head, position, scale, leading):
        return head
    number = Number((head.value if head else 1) * scale, position + 1, ordinal)
    if ordinal:
        return number
    rest = _scaled(phrase, number.end + (english and phrase.key(number.end) == "and"), smaller, False)
    # In `one hundred and two hundred`, the `two` begins the next number.
    if rest and 0 < rest.value < scale and (rest.ordinal or _scale_at(phrase, rest.end)[0] != scale):
        return rest._replace(value=number.value + rest.value)
    return number


def _multiplies(phrase: Phrase, head: Number | None, position: int, scale: int, leading: bool) -> bool:
    language, word = phrase.vocabulary.language, phrase.key(position)
    if head is None:
        return leading if language == "en" else word in ("cent", "mil", "cente", "centena")
    if head.ordinal or head.value == 0 or phrase.key(position - 1).endswith("uno"):
        return False
    if language == "en":
        return head.value < (1000 if scale > 100 else 100 if leading else 10)
    if scale == 100:
        return 1 < head.value < 10 and (word != "cent" or phrase.hyphenated(position))
    return head.value < min(scale, 10**6)


def read_digits(phrase: Phrase, index: int) -> tuple[str, int]:
    """Digits said one by one, and where they end."""
    digits = ""
    while (value := 0 if phrase.key(index) == "oh" else phrase.vocabulary.simple.get(phrase.key(index), 10)) < 10:
        digits += str(value)
        index += 1
    return digits, index
