"""What people really bring, beyond the thesis's tasks: keyboards, recognisers, slips and text that only looks wrong."""

import random
import re

from esmena.engine.lexicon.table import Lexicon
from esmena.engine.text.letters import fold, recase, unaccent
from esmena.trainer.data import noise
from esmena.trainer.data.noise import sometimes

_PLAIN_KEYS = str.maketrans("ñçÑÇ", "ncNC", "·")
drop_apostrophes = sometimes(r"(?<=\w)['’](?=\w)", lambda match: "")
_false_stop = sometimes(r"(?<=[a-zà-ú]{2}),? ([a-zà-ú])", lambda match: ". " + match[1].upper())
_SLIPS = (
    (_false_stop, 0.02),
    (sometimes(r"(?<=[a-zà-ú]) (?=[a-zà-ú])", lambda match: ", "), 0.01),
    (sometimes(r"(?<=[a-zà-ú,] )[a-zà-ú]", lambda match: match[0].upper()), 0.015),
    (sometimes(r"(?<=[a-zà-ú,]) (?=\w)", lambda match: "  "), 0.02),
    (sometimes(r"(?<=\w)[,.?](?= )", lambda match: " " + match[0]), 0.3),
    (sometimes(r"¿|¡", lambda match: ""), 1.0),
    (sometimes(r"¿?([^¿?.]{1,200})\?", lambda match: match[1] + "."), 0.5),
    (sometimes(r"\.(?= [A-Z]|$)", lambda match: ""), 0.5),
    (sometimes(r",(?= )", lambda match: ""), 0.4),
    (sometimes(r"(?<=[.?!] )[A-Z]|^[A-Z]", lambda match: match[0].lower()), 0.6),
    (noise.remove_accents, 0.25),
    (noise.remove_accents, 1.0),
    (noise.remove_uppercase, 0.2),
    (noise.add_accents, 0.02),
    (noise.remove_spaces, 0.02),
    (drop_apostrophes, 0.6),
)
_OPENERS = r"(?:[Ee]ls?|[Ll]a|[Ll]os|[Ll][ae]s|[Uu]na?|[Tt]he|[Aa]n?)"
_PHRASE = re.compile(rf"\b{_OPENERS} ((?:[\w'’·-]+ ){{0,6}}[\w·]{{4,}})[.,;:]")


def plain_keyboard(text: str, rng: random.Random) -> str:
    """No ñ, ç or ·, and often no apostrophe."""
    return drop_apostrophes(text, rng.choice((0, 0.6, 1)), rng).translate(_PLAIN_KEYS)


def caps_lock(text: str) -> str:
    return "".join(letter.upper() if len(letter.upper()) == 1 else letter for letter in text)


def slips(text: str, rng: random.Random) -> str:
    """A careful writer's few mistakes."""
    for slip, rate in rng.sample(_SLIPS, rng.choice((1, 2, 3))):
        text = slip(text, rate, rng)
    return text


def mistaken_accents(text: str, lexicon: Lexicon, rng: random.Random) -> str:
    """One real word for another, as writers do who get every other accent right: `esta` for `está`, `qué` for `que`."""
    dropping = rng.choice((0.2, 0.5, 0.9))

    def swap(match: re.Match[str]) -> str:
        word, entry = match[0].lower(), lexicon.get(fold(match[0]))
        others = [
            x.text for x in (entry.forms if entry else ()) if x.valid and x.text != word and len(x.text) == len(word)
        ]
        if not entry or not others or len(entry.forms) < 2:
            return match[0]
        other = rng.choice(others)
        adding = 0.015 if entry.zipf > 6 else 0.05 if entry.forms[1].zipf > 3.5 else 0
        return (
            recase(other, match[0]) if rng.random() < (dropping if other == unaccent(other) else adding) else match[0]
        )

    return re.sub(r"[^\W\d_]+", swap, text)


def misplaced_accents(text: str, rate: float, rng: random.Random) -> str:
    """In a long word: lost, moved, or where a related word has one."""

    def misplace(match: re.Match[str]) -> str:
        word = unaccent(match[0])
        if word != match[0] and rng.random() < 0.7:
            return word
        return re.sub("(?<=[gq])u(?=[aeio])", "ü", word) if rng.random() < 0.1 else noise.add_accents(word, 1, rng)

    accented = sometimes(r"\b(?=\w*[áéíóúàèòïü])\w{5,}", misplace)
    return sometimes(r"\b[a-z]{6,}\b", misplace)(accented(text, 3 * rate, rng), rate / 6, rng)


def recognised(text: str, rng: random.Random) -> str:
    """A speech recogniser's output: punctuated and bare stretches, and a false stop at a pause."""
    words = _false_stop(text, rng.choice((0, 0.02, 0.04)), rng).split(" ")
    stretches, bare = [], rng.random() < 0.5
    while words:
        size = rng.randint(4, 40)
        stretch, words = " ".join(words[:size]), words[size:]
        if bare:
            stretch = noise.remove_punctuation(stretch, 1, rng)
            stretch = stretch if rng.random() < 0.35 else noise.lowercase(stretch, 1, rng)
        stretches.append(stretch)
        bare = not bare
    return " ".join(filter(None, stretches))


def heading(text: str, rng: random.Random) -> str | None:
    """A noun phrase from the text, written as a heading: it takes no stop."""
    phrases = _PHRASE.findall(text)
    if not phrases:
        return None
    phrase: str = rng.choice(phrases)
    return phrase[0].upper() + phrase[1:]


def with_identifier(text: str, rng: random.Random) -> str:
    """Join two words as programmers and brands do, to be left alone."""
    return sometimes(r"\b([a-z]{3,}) ([a-z]{4,})\b", lambda match: match[1] + match[2].capitalize())(text, 0.03, rng)
