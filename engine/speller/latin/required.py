"""Short words whose form the next word decides: Catalan elisions and contractions, `y` and `o`, `a` and `an`."""

import re

from esmena.engine.denormalizer.care import Level
from esmena.engine.denormalizer.draft import Draft
from esmena.engine.lexicon.bigrams import Bigrams
from esmena.engine.lexicon.table import Entry
from esmena.engine.speller.latin.confusions import ELISIONS
from esmena.engine.text.letters import fold

_ARTICLES = {"a": "an", "an": "a"}
_SURE_START = {"a": re.compile(r"[ai]|e(?![uw])|o(?!n[ec]|u)"), "an": re.compile(r"[^aeiouhx]")}
_UNSURE_START = re.compile(r"[uh]|e[uw]")
_OFTEN = 20
_CONJUNCTIONS = {"y": ("e ", re.compile(r"h?i(?![aeiou])")), "o": ("u ", re.compile(r"h?o"))}
_BEFORE_A_LETTER = {"de", "la", "una", "en", "que", "para", "con", "si", "eje", "variable", "coordenada", "letra"}
_DEFINES_A_LETTER = {
    "es": {"sea", "sean", "siendo", "llamemos", "llamaremos", "denotemos", "letra", "variable"},
    "ca": {"sigui", "siguin", "essent", "sent", "anomenem", "anomenarem", "denotem", "lletra", "variable"},
    "en": {"letter", "variable"},
}
CONTRACTIONS = {"a el": "al", "a els": "als", "de el": "del", "de els": "dels", "per el": "pel", "per els": "pels"}
_ELIDING = re.compile(r"h?[aeo]|h?[iu](?![aeiou])")
_LONE_LETTERS = frozenset("ldsmt")
_LETTER_NAMES = {"efa", "ela", "ema", "ena", "erra", "essa", "hac"}


def is_named_letter(draft: Draft, index: int) -> bool:
    """As in `sea a el radio`. It is no part of the next word, and takes no form from it."""
    alone = len(draft.words[index].typed) == 1 and index > 0 and draft.gaps[index] == draft.gaps[index + 1] == " "
    return alone and draft.words[index - 1].typed.lower() in _DEFINES_A_LETTER[draft.language]


def required_form(draft: Draft, index: int, bigrams: Bigrams) -> str | None:
    """What must replace the word and the space after it, if anything. A contraction replaces the next word too."""
    if draft.gaps[index + 1] != " " or index + 1 == len(draft.words) or (entry := draft.entries[index + 1]) is None:
        return None
    typed, following = draft.words[index].typed, draft.words[index + 1].typed
    if not entry.valid or entry.title >= 0.7:  # Names and foreign words follow their own sounds.
        return None
    before = draft.words[index - 1].typed.lower() if index and draft.gaps[index] == " " else ""
    if draft.language == "es" and typed in _CONJUNCTIONS:
        form, start = _CONJUNCTIONS[typed]
        joins = len(before) > 1 and before not in _BEFORE_A_LETTER and following.islower() and len(following) > 2
        return form if joins and start.match(fold(following)) and bigrams.count(form + following) else None
    if draft.language == "en" and typed.lower() in _ARTICLES:
        # The letter follows words that an article does not: `class a office`.
        usual = bigrams.affinity([before], ["an"]) > 0 or bigrams.count(f"{before} an") >= _OFTEN
        names_a_letter = before and (typed == "A" or (typed == "a" and not usual))
        return None if names_a_letter else _article(typed.lower(), following, entry, bigrams)
    if draft.language == "ca" and (contraction := CONTRACTIONS.get(f"{typed.lower()} {following}")):
        # Without capitals, the article may open a title. Before a vowel, it elides instead.
        open_ended = draft.care[index].capitals == Level.NONE or required_form(draft, index + 1, bigrams)
        return None if open_ended else contraction
    if draft.language == "ca" and _ELIDING.match(fold(following)):
        after_number = index > 0 and draft.words[index - 1].typed[-1].isdigit()
        is_symbol = typed.lower() in _LONE_LETTERS and (after_number or (typed.isupper() and draft.gaps[index] == " "))
        return None if is_symbol else _elision(typed.lower(), following, entry, bigrams)
    return None


def _article(typed: str, following: str, entry: Entry, bigrams: Bigrams) -> str | None:
    other, word = _ARTICLES[typed], following.lower()
    if len(word) < 3 or not following[0].islower() or entry.upper > 0.1:  # An initialism is read letter by letter.
        return None
    wrong = _SURE_START[typed].match(word) or (_UNSURE_START.match(word) and not bigrams.count(f"{typed} {word}"))
    # Before a word that takes no article, `a` is a letter (`if a equals b`) and `an` is `and`.
    return f"{other} " if wrong and bigrams.affinity([other], [word]) > 0 else None


def _elision(typed: str, following: str, entry: Entry, bigrams: Bigrams) -> str | None:
    key, forms = fold(following), [form.text for form in entry.forms]
    if typed in _LONE_LETTERS:
        return f"{typed}'" if bigrams.affinity([typed], forms) > 0 else None
    if typed not in ("el", "la", "de") or (typed == "la" and (key.lstrip("h")[0] in "iu" or key in _LETTER_NAMES)):
        return None
    short = ELISIONS[typed]
    # Loans with a sounded h and abbreviations are exceptions, so short words and those in h or i need proof.
    proven = bigrams.affinity([short[0]], forms) > max(0, bigrams.affinity([typed], forms) + 2)
    return short if (proven and following.islower()) or (len(key) > 4 and key[0] in "aeou") else None
