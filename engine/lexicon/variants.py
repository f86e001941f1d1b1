"""Regional spellings: a saved variant favours its own among the options."""

import re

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


def american(word: str) -> str:
    for pattern, replacement in _BRITISH:
        word = re.sub(pattern, replacement, word)
    return word


def variant_bonus(form: str, language: str, variants: frozenset[str]) -> float:
    """Added to the form's logit."""
    if language == "en":
        return 4.0 * ("british" in variants and american(form) != form)
    rules = (rule for (code, name), rule in _FAVOURED.items() if code == language and name in variants)
    return sum(bonus for pattern, bonus in rules if pattern.search(form))
