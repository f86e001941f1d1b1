"""Times of day."""

from esmena.engine.numbers.cardinals import Number, read_digits, read_small
from esmena.engine.numbers.phrase import Phrase, Reading

_ENGLISH_DAY_PARTS = [("in", "the", part) for part in ("morning", "afternoon", "evening")] + [("at", "night")]


def read_time(phrase: Phrase, start: int) -> Reading | None:
    if phrase.vocabulary.language == "en":
        return _minutes_first(phrase, start) or _english(phrase, start)
    return _bell_tower(phrase, start) or _romance(phrase, start)


def _up_to(phrase: Phrase, index: int, largest: int) -> Number | None:
    number = read_small(phrase, index)
    return number if number and not number.ordinal and number.value <= largest else None


def _two_digits(phrase: Phrase, index: int) -> Number | None:
    """Minutes as a digital clock shows them: `thirty`, `oh five`."""
    digits, end = read_digits(phrase, index)
    if len(digits) == 2 and digits[0] == "0":
        return Number(int(digits), end)
    minutes = _up_to(phrase, index, 59)
    return minutes if minutes and minutes.value >= 10 else None


def _named_minutes(phrase: Phrase, index: int) -> Number | None:
    fraction = phrase.vocabulary.clock_fractions.get(phrase.key(index))
    return Number(fraction, index + 1) if fraction else _up_to(phrase, index, 59)


def _has_day_part(phrase: Phrase, end: int) -> bool:
    stop = phrase.match(end, phrase.vocabulary.day_parts)
    return stop is not None and (phrase.key(end), phrase.key(stop)) != ("am", "i")


def _bell_tower(phrase: Phrase, start: int) -> Reading | None:
    """Catalan `dos quarts de dotze` is 11:30, and is written in words."""
    nearby = {phrase.key(index) for index in range(start - 4, start - 1)}
    quartered = phrase.key(start - 1) in ("de", "d") and nearby & {"quart", "quarts"}
    hour = _up_to(phrase, start, 15) if quartered else None
    return Reading(start, hour.end, None) if hour else None


def _romance(phrase: Phrase, start: int) -> Reading | None:
    vocabulary, article = phrase.vocabulary, phrase.before(start)
    hour = _up_to(phrase, start, 24)
    if hour is None or article not in (("la",) if hour.value == 1 else ("las", "les")):
        return None
    link = phrase.key(hour.end)
    subtracts = link in ("menos", "menys")
    linked = subtracts or link == vocabulary.conjunction
    position = hour.end + linked
    position += linked and phrase.key(position) == "un" and phrase.key(position + 1) in vocabulary.clock_fractions
    minutes = _named_minutes(phrase, position) if linked else _two_digits(phrase, position)
    if minutes is None or phrase.key(position) in vocabulary.articles:
        named = hour.value != 1 and _has_day_part(phrase, hour.end)
        return Reading(start, hour.end, str(hour.value)) if named else None

    end = minutes.end + (phrase.key(minutes.end) in ("minutos", "minuts") and linked)
    if phrase.measured(end) or phrase.key(end) in vocabulary.scales:
        return None
    cue = phrase.key(start - 2)
    sure = phrase.key(position) in vocabulary.clock_fractions or (
        cue != vocabulary.between and (cue in vocabulary.time_cues or _has_day_part(phrase, end))
    )
    # `las dos menos cuarto` would need another article, `la 1:45`.
    if not sure or (subtracts and (hour.value <= 2 or not 0 < minutes.value < 30)):
        return Reading(start, end, None)
    text = f"{hour.value - 1}:{60 - minutes.value}" if subtracts else f"{hour.value}:{minutes.value:02}"
    return Reading(start, end, text)


def _english(phrase: Phrase, start: int) -> Reading | None:
    hour = _up_to(phrase, start, 12)
    if hour is None or hour.value == 0:
        return None
    minutes = _two_digits(phrase, hour.end)
    if minutes is None:
        return Reading(start, hour.end, str(hour.value)) if _has_day_part(phrase, hour.end) else None
    # After `is` or `about`, `two fifty` is as likely a price.
    cued = phrase.before(start) in ("at", "by", "until", "till", "before", "after", "since")
    named = _has_day_part(phrase, minutes.end) or phrase.match(minutes.end, _ENGLISH_DAY_PARTS)
    if named or (cued and not phrase.measured(minutes.end) and phrase.after(minutes.end) not in ("a", "each")):
        return Reading(start, minutes.end, f"{hour.value}:{minutes.value:02}")
    return None


def _minutes_first(phrase: Phrase, start: int) -> Reading | None:
    """`half past three`, `a quarter to five`. `ten to five` may be a score or a range."""
    position = start + (phrase.match(start, [("a", "quarter")]) is not None)
    minutes = _named_minutes(phrase, position)
    if minutes is None or not 0 < minutes.value <= 30:
        return None
    link, hour = phrase.key(minutes.end), _up_to(phrase, minutes.end + 1, 12)
    if hour is None or hour.value == 0 or phrase.measured(hour.end):
        return None
    if link == "past":
        return Reading(start, hour.end, f"{hour.value}:{minutes.value:02}")
    if link == "to" and phrase.key(position) == "quarter":
        # Fifteen minutes before 12 p.m. is 11:45 a.m., and no `o'clock` follows minutes.
        sure = phrase.before(start) in phrase.vocabulary.time_cues and not _has_day_part(phrase, hour.end)
        return Reading(start, hour.end, f"{hour.value - 1 or 12}:45" if sure else None)
    return None
