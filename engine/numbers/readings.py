"""Find the numbers of a phrase, and keep in words those that their surroundings put in doubt."""

from collections.abc import Iterator

from esmena.engine.denormalizer.gaps import ends_sentence
from esmena.engine.numbers.amounts import LARGEST_IN_WORDS, read_amount
from esmena.engine.numbers.clock import read_time
from esmena.engine.numbers.dates import read_date
from esmena.engine.numbers.ordinals import read_ordinal
from esmena.engine.numbers.phrase import Phrase, Reading
from esmena.engine.text.letters import TITLE, case_of


def sure_readings(phrase: Phrase) -> list[Reading]:
    """The readings to write in digits, in order."""
    readings = list(_scan(phrase))
    if not any(reading.text for reading in readings):
        return []
    idiomatic = _idiom_tokens(phrase)
    written = {index for reading in readings if reading.text for index in (reading.start, reading.end - 1)}
    doubtful = {
        position
        for position, reading in enumerate(readings)
        if idiomatic.intersection(range(reading.start, reading.end))
        or _is_name(phrase, reading)
        or _is_parted(phrase, reading)
        or _is_attached(phrase, reading, written)
    }
    for position in range(len(readings) - 1):
        left, right = readings[position : position + 2]
        if _depend_on_each_other(phrase, left, right):
            doubtful |= {position, position + 1}
        elif position + 1 not in doubtful and _opens_range(phrase, left, right):
            readings[position] = left._replace(text=str(left.whole))
    return [reading for position, reading in enumerate(readings) if reading.text and position not in doubtful]


def _scan(phrase: Phrase) -> Iterator[Reading]:
    openers, index = phrase.vocabulary.openers, 0
    while index < len(phrase.tokens):
        reading = None
        if phrase.key(index) in openers or phrase.key(index + 1) in openers:
            reading = (
                read_time(phrase, index)
                or read_date(phrase, index)
                or read_ordinal(phrase, index)
                or read_amount(phrase, index)
            )
        if reading:
            yield reading
        index = reading.end if reading else index + 1


def _idiom_tokens(phrase: Phrase) -> set[int]:
    idioms = phrase.vocabulary.idioms
    firsts = {idiom[0] for idiom in idioms}
    starts = (index for index, token in enumerate(phrase.tokens) if token.key in firsts)
    return {index for start in starts for index in range(start, phrase.match(start, idioms) or start)}


def _is_name(phrase: Phrase, reading: Reading) -> bool:
    """`Ocean's Eleven`, `la Guerra de los Treinta Años`."""
    return any(
        case_of(phrase.tokens[index].typed) == TITLE and not phrase.opens_sentence(index)
        for index in range(reading.start, reading.end)
    )


def _is_parted(phrase: Phrase, reading: Reading) -> bool:
    """A mark may fall inside it, so that it may be two numbers."""
    vocabulary = phrase.vocabulary
    for index in range(reading.start + 1, reading.end):
        token = phrase.tokens[index]
        if token.gap in ("'", "’", "/"):
            return True
        # Our own `March 3, 2020` has the comma; next to a spoken `coma`, a comma is the model's misreading.
        expected = token.pause == "," and (", " in (reading.text or "") or "coma" in (token.key, phrase.key(index - 1)))
        multiplied = token.key in vocabulary.scales and phrase.key(index - 1) in vocabulary.simple
        if token.pause and not expected and not (multiplied and token.pause == ","):
            return True
    inner = {phrase.key(index) for index in range(reading.start + 1, reading.end)}
    if vocabulary.between in (phrase.before(reading.start), phrase.key(reading.start - 2)) and reading.whole:
        # `entre treinta y cinco` needs its conjunction for the range, unless another follows.
        follows = vocabulary.conjunction in (phrase.key(reading.end), phrase.key(reading.end + 1))
        return vocabulary.conjunction in inner and not follows
    return False


def _is_attached(phrase: Phrase, reading: Reading, written: set[int]) -> bool:
    """It touches another number or word, of which it may be a part: `two forty five`, `twenty-year-old`."""
    start, end, marks = reading.start, reading.end, phrase.vocabulary.decimal_marks
    if phrase.tokens[start].gap in ("-", "/") and start > 0:
        return True
    if end < len(phrase.tokens) and phrase.tokens[end].gap in ("-", "/", "'", "’"):
        return True
    if phrase.before(start) in marks and phrase.key(start - 2) not in phrase.vocabulary.determiners:
        return True
    if phrase.key(end) in marks and phrase.is_numeral(end + 1):
        return True
    ends_in_word = not phrase.is_numeral(end - 1) and phrase.key(end - 1) not in phrase.vocabulary.articles
    for seam, neighbour, beyond in ((start, start - 1, start - 2), (end, end, end + 1)):
        numeric = phrase.is_numeral(beyond if phrase.key(neighbour) == "oh" else neighbour)
        if numeric and not (seam == end and ends_in_word):
            pause = phrase.tokens[seam].pause
            if not ends_sentence(pause) and not (pause and neighbour in written):
                return True
    return False


def _link(phrase: Phrase, left: Reading, right: Reading) -> str:
    """The one word between two quantities, or the first of two when the second is an article."""
    words_between = right.start - left.end
    if words_between == 2 and phrase.key(left.end + 1) in ("el", "un", "the"):
        words_between = 1
    return phrase.after(left.end) if words_between == 1 and None not in (left.whole, right.whole) else ""


def _depend_on_each_other(phrase: Phrase, left: Reading, right: Reading) -> bool:
    vocabulary, link = phrase.vocabulary, _link(phrase, left, right)
    if not link or left.has_unit or left.whole is None or right.whole is None:
        return False
    if link in vocabulary.cents_links - vocabulary.range_words:
        return (right.whole < 100 and not phrase.measured(right.end)) or right.has_unit  # `doce con cincuenta`
    if link not in vocabulary.range_words or (phrase.key(left.start) in vocabulary.articles and left.whole == 1):
        return False
    if link == vocabulary.conjunction and right.whole < vocabulary.scales.get(phrase.key(left.end - 1), 0):
        return True  # `mil y quinientas`
    if right.whole <= LARGEST_IN_WORDS and right.text is None:
        return phrase.key(right.start) not in vocabulary.articles or left.whole == 20  # `twenty to one`
    # `twenty or thirty thousand` may begin at twenty thousand.
    spoken = (vocabulary.scales.get(phrase.key(index), 0) for index in range(right.start, right.end))
    scale = max(spoken)
    shown = scale >= 10**6 and right.whole % scale == 0 and not right.has_unit
    return scale > 0 and not shown and left.whole < right.whole // scale and right.whole % scale == 0


def _opens_range(phrase: Phrase, left: Reading, right: Reading) -> bool:
    """A small count follows the other end of its range into digits: `de 5 a 15`."""
    vocabulary = phrase.vocabulary
    if left.text or not right.text or left.end > left.start + 1 or phrase.key(left.start) in vocabulary.homonyms:
        return False
    opened = right.has_unit or phrase.before(left.start) in (vocabulary.between, "de", "from")
    return opened and _link(phrase, left, right) in vocabulary.range_words
