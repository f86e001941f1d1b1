"""The JSON that LanguageTool's clients read. Its offsets count UTF-16 units."""

from bisect import bisect_left, bisect_right
from importlib.metadata import PackageNotFoundError, version
from typing import Any

import regex

from esmena.engine.options import LANGUAGES
from esmena.engine.text.protected import Span
from esmena.server.checking import Check
from esmena.server.matches import Match, find_matches
from esmena.server.query import Query
from esmena.server.rules import DOUBT, FINAL_STOP, PAIRED, RULES, Rule

Json = dict[str, Any]

_CONTEXT = 40
_SENTENCE_REACH = 200
"""A transcript may be one endless sentence, which each match would otherwise repeat."""
_SENTENCE = regex.compile(r"\S(?:[^.?!…。！？\n]|[.?!…](?!\s|$)|\n(?![ \r]*\n))*+[.?!…。！？]*")
_CATEGORY_NAMES = {"TYPOS": "Possible Typo", "CASING": "Capitalization"}


def _version() -> str:
    try:
        return version("esmena")
    except PackageNotFoundError:  # Run from a checkout.
        return "0"


_SOFTWARE = {"name": "Esmena", "version": _version(), "buildDate": "", "apiVersion": 1, "premium": False, "status": ""}


class _Writer:
    def __init__(self, text: str, language: str, final_stops: set[int]) -> None:
        self._text, self._language, self._final_stops = text, language, final_stops
        self._astral = [found.start() for found in regex.finditer(r"[\U00010000-\U0010ffff]", text)]
        self.sentences: list[Span] = [found.span() for found in _SENTENCE.finditer(text)]

    def units(self, offset: int) -> int:
        return offset + bisect_left(self._astral, offset)

    def match(self, match: Match) -> Json:
        language = match.edits[0].language or self._language
        rules = self._rules(match)
        rule, offset = rules[0], self.units(match.start)
        length = self.units(match.end) - offset
        context_start = max(0, match.start - _CONTEXT)
        return {
            "message": self._message(match, rules, language),
            "shortMessage": rule.description(language),
            "replacements": [{"value": value} for value in match.replacements(self._text)],
            "offset": offset,
            "length": length,
            "context": {
                "text": regex.sub(r"[\r\n\t]", " ", self._text[context_start : match.end + _CONTEXT]),
                "offset": offset - self.units(context_start),
                "length": length,
            },
            "sentence": self._sentence(match),
            "type": {"typeName": "UnknownWord" if "SPELLER_RULE" in rule.id else "Other"},
            "rule": {
                "id": rule.id,
                "description": rule.description(language),
                "issueType": rule.issue_type,
                "category": {"id": rule.category, "name": _CATEGORY_NAMES.get(rule.category, rule.category.title())},
            },
            "ignoreForIncompleteSentence": rule is FINAL_STOP,
            "contextForSureMatch": -1 if rule is FINAL_STOP else 0,
        }

    def _rules(self, match: Match) -> list[Rule]:
        fixes = [edit for edit in match.edits if edit.replacement is not None]
        kinds = {edit.kind for edit in fixes if edit.group not in self._final_stops}
        rules = [rule for kind, rule in RULES.items() if kind in kinds]
        rules += [FINAL_STOP] * any(edit.group in self._final_stops for edit in fixes)
        return rules + [DOUBT] * (len(fixes) < len(match.edits))

    def _message(self, match: Match, rules: list[Rule], language: str) -> str:
        parts = [rule.description(language) for rule in rules]
        # Clients that correct by themselves apply any first replacement, so a doubt's guesses are only named.
        guesses = [guess for edit in match.edits if edit.replacement is None for guess in edit.alternatives[:3]]
        if guesses:
            parts[-1] += f" ({', '.join(guesses)})"
        for partner in match.partners[:2]:
            parts += [f"{PAIRED[LANGUAGES.index(language)]} “{text}”" for text in partner.replacements(self._text)[:1]]
        return "。".join(parts) + "。" if language == "zh" else ". ".join(parts) + "."

    def _sentence(self, match: Match) -> str:
        first, last = (
            max(0, bisect_right(self.sentences, offset, key=lambda span: span[0]) - 1)
            for offset in (match.start, match.end - 1)
        )
        start = max(min(self.sentences[first][0], match.start), match.start - _SENTENCE_REACH)
        return self._text[start : min(max(self.sentences[last][1], match.end), match.end + _SENTENCE_REACH)]


def write_response(query: Query, check: Check, complete: bool) -> Json:
    edits, final_stops = check.edits()
    locale = query.locale_for(check.language)
    writer = _Writer(query.source.text, locale.language, final_stops)
    named = {"name": locale.name, "code": locale.code}
    return {
        "software": _SOFTWARE,
        "warnings": {"incompleteResults": not complete},
        "language": named | {"detectedLanguage": named | {"confidence": round(check.share, 2), "source": "esmena"}},
        "matches": [writer.match(match) for match in find_matches(query.source, edits)],
        "sentenceRanges": [[writer.units(start), writer.units(end)] for start, end in writer.sentences],
    }
