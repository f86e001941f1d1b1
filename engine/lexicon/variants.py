"""Regional spellings: a saved variant favours its own among the options."""

import re

from esmena.engine.lexicon.table import Entry
from esmena.engine.text.letters import unaccent

_BRITISH = (
    (r"(?<=..)our(?=s?$|ed|ing|ab|it|ful|less|hood|al)", "or"),
    (r"(?<=...[iy])s(?=e$|es$|ed$|er|ing$|ation)", "z"),
    (r"(?<=..[tb])re(?=s?$)", "er"),
    (r"(?<=..[ae]l)l(?=ed$|ing$|[eo]rs?$|ous)", ""),
    (r"(?<=def|off|lic)ence", "ense"),
    (r"(?<=log)ue(?=s?$)", ""),
    (r"(?<=gram)me(?=s?$)", ""),
)
_FAVOURED = {
    ("es", "voseo"): (re.compile(r"...*(?:ás|és|ís)$"), 3.5),
    ("ca", "valencian"): (
        re.compile(r"..é(?:s|ixer|ncer)?$|^(?:meua|teua|seua|estos?|esta|eixe|eixa|hui)$|is(?:c|ca|quen)$"),
        6.0,
    ),
}
_ORDER_WITH_PRONOUN = re.compile(r"\w*[áéíóú][^aeiouáéíóú]*i?[ae](?:me|te|nos|l[aeo]s?)")


def american(word: str) -> str:
    for pattern, replacement in _BRITISH:
        word = re.sub(pattern, replacement, word)
    return word


def variant_bonus(form: str, language: str, variants: frozenset[str]) -> float:
    """Added to the form's logit."""
    if not variants:
        return 0
    if language == "en":
        return 4.0 * ("british" in variants and american(form) != form)
    rules = (rule for (code, name), rule in _FAVOURED.items() if code == language and name in variants)
    return sum(bonus for pattern, bonus in rules if pattern.search(form))


def tuteo_bonus(form: str, entry: Entry | None, variants: frozenset[str], careless: bool) -> float:
    """Spanish `déjame` loses its accent in voseo, so the bare form is trusted only from one who types with care."""
    if not (entry and form == entry.forms[0].text and _ORDER_WITH_PRONOUN.fullmatch(form)):
        return 0
    if not any(other.valid and other.text == unaccent(form) for other in entry.forms):
        return 0
    return 2.0 if careless and "voseo" not in variants else -3.5
