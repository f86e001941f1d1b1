"""Ordinals from the eleventh on; smaller ones stay words, like small counts."""

from esmena.engine.numbers.amounts import LARGEST_IN_WORDS
from esmena.engine.numbers.cardinals import read_cardinal
from esmena.engine.numbers.phrase import Phrase, Reading
from esmena.engine.numbers.vocabulary import words

# `la vintena` is also a score of things, and `twenty second` a length of time, unless one of these follows.
_RANKED = words(
    "edicio jornada posicio vegada planta legislatura temporada volta etapa sessio "
    "of century anniversary birthday edition floor street avenue amendment president place"
)


def english_ordinal(value: int) -> str:
    return f"{value:,}" + ("th" if 10 < value % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(value % 10, "th"))


def read_ordinal(phrase: Phrase, start: int) -> Reading | None:
    if phrase.vocabulary.language == "es":
        return _spanish(phrase, start)
    number = read_cardinal(phrase, start)
    if number is None or not number.ordinal:
        return None
    end, last = number.end, phrase.key(number.end - 1)
    ranked, determined = phrase.after(end) in _RANKED, phrase.before(start) in phrase.vocabulary.determiners
    compound = phrase.hyphenated(end - 1)
    if phrase.vocabulary.language == "en":
        text = english_ordinal(number.value)
        # `a twentieth` is a fraction, and `twenty first graders` are twenty.
        sure = ranked and (determined or last != "second" or compound) and phrase.after(end) != "of"
        sure = sure or (
            (determined or (compound and number.value < 100)) and (last != "second" or ranked or not phrase.after(end))
        )
        sure = sure and phrase.before(start) not in phrase.vocabulary.simple and phrase.key(start) != "a"
    else:
        feminine = last.endswith("a")
        text = f"{number.value}{'a' if feminine else 'è'}"
        guessed = last in phrase.vocabulary.simple and phrase.tokens[end - 1].accent_proposed
        fraction = phrase.after(end) == "part" or (phrase.before(start) == "un" and phrase.after(end) in ("de", "d"))
        sure = not guessed and not fraction and (not feminine or ranked or end > start + 1)
    return Reading(start, end, text if sure and number.value > LARGEST_IN_WORDS else None)


def _spanish(phrase: Phrase, start: int) -> Reading | None:
    ordinals = phrase.vocabulary.ordinals
    value, end, room = 0, start, 1000
    while (part := ordinals.get(phrase.key(end), room)) < room:
        value, end = value + part, end + 1
        room = 100 if part == 100 else 10 if part % 10 == 0 else 0
    if value == 0:
        return None
    last, following = phrase.key(end - 1), phrase.after(end)
    fraction = following == "parte" or (phrase.before(start) in ("un", "una") and following in ("de", "del"))
    # `décimo` is also a lottery ticket, and `vigésimo primeros` a plural.
    continued = following.removesuffix("s") in ordinals or phrase.key(start - 1) in phrase.vocabulary.fragments
    if value <= LARGEST_IN_WORDS or value == 100 or fraction or continued:
        return Reading(start, end, None)
    return Reading(start, end, f"{value}.{'ª' if last.endswith('a') else 'er' if last.endswith('er') else 'º'}")
