"""Kinds of edit as LanguageTool's rules and categories, and the filters on them."""

from collections.abc import Mapping
from dataclasses import dataclass

from werkzeug.exceptions import BadRequest

from esmena.engine.edits import Kind
from esmena.engine.options import LANGUAGES, Options


@dataclass(frozen=True)
class Rule:
    id: str
    category: str
    issue_type: str
    descriptions: tuple[str, str, str, str]
    """In the order of `LANGUAGES`; model-translated from the English."""

    def description(self, language: str) -> str:
        return self.descriptions[LANGUAGES.index(language)]


# A match that mends several things takes the first of their rules. Clients look for SPELLER_RULE in the id.
RULES = {
    Kind.SPELLING: Rule(
        "ESMENA_SPELLER_RULE",
        "TYPOS",
        "misspelling",
        ("Posible error ortográfico", "Possible error ortogràfic", "Possible spelling mistake", "可能有错别字"),
    ),
    Kind.DICTIONARY: Rule(
        "ESMENA_DICTIONARY",
        "TYPOS",
        "terminology",
        ("Según tu diccionario", "Segons el teu diccionari", "From your dictionary", "来自你的词典"),
    ),
    Kind.NUMBER: Rule(
        "ESMENA_NUMBER", "STYLE", "style", ("Número en cifras", "Nombre en xifres", "Number in digits", "数字")
    ),
    Kind.ACCENT: Rule("ESMENA_ACCENT", "TYPOS", "misspelling", ("Acentuación", "Accentuació", "Accents", "重音符号")),
    Kind.PUNCTUATION: Rule(
        "ESMENA_PUNCTUATION", "PUNCTUATION", "typographical", ("Puntuación", "Puntuació", "Punctuation", "标点")
    ),
    Kind.CASE: Rule("ESMENA_CASE", "CASING", "typographical", ("Mayúsculas", "Majúscules", "Capitals", "大小写")),
    Kind.SPACING: Rule("ESMENA_SPACING", "TYPOGRAPHY", "whitespace", ("Espacios", "Espais", "Spacing", "空格")),
}
FINAL_STOP = Rule(
    "ESMENA_FINAL_STOP",
    "PUNCTUATION",
    "typographical",
    ("Falta el punto final", "Falta el punt final", "No full stop at the end", "缺少句号"),
)
DOUBT = Rule(
    "ESMENA_DOUBT_SPELLER_RULE",
    "TYPOS",
    "misspelling",
    ("Palabra dudosa", "Paraula dubtosa", "This word may be wrong", "此处可能有误"),
)
PAIRED = ("Va con", "Va amb", "Goes with", "另见")
"""Introduces the other half of a pair of marks, in the order of `LANGUAGES`."""


def names(parameters: Mapping[str, str], field: str) -> frozenset[str]:
    return frozenset(filter(None, map(str.strip, parameters.get(field, "").split(","))))


@dataclass(frozen=True)
class Filters:
    enabled_rules: frozenset[str]
    disabled_rules: frozenset[str]
    enabled_categories: frozenset[str]
    disabled_categories: frozenset[str]
    enabled_only: bool

    @classmethod
    def read(cls, parameters: Mapping[str, str]) -> Filters:
        fields = ("enabledRules", "disabledRules", "enabledCategories", "disabledCategories")
        rules, no_rules, categories, no_categories = (names(parameters, field) for field in fields)
        only = parameters.get("enabledOnly", "").lower() in ("true", "yes")
        if only and (no_rules or no_categories):
            raise BadRequest("You cannot specify disabled rules or categories using enabledOnly=true.")
        if only and not (rules or categories):
            raise BadRequest("You must specify enabled rules or categories when using enabledOnly=true.")
        return cls(rules, no_rules, categories, no_categories, only)

    def allows(self, rule: Rule, default: bool = True) -> bool:
        """Only a rule's own id turns on what the saved settings have off."""
        if rule.id in self.disabled_rules | self.enabled_rules:
            return rule.id not in self.disabled_rules
        listed = not self.enabled_only or rule.category in self.enabled_categories
        return default and listed and rule.category not in self.disabled_categories

    def kinds(self, saved: Options) -> frozenset[Kind]:
        return frozenset(kind for kind, rule in RULES.items() if self.allows(rule, kind in saved.kinds))
