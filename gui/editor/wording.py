"""How kinds and suggestions are named and coloured."""

import unicodedata

from PySide6.QtCore import QLocale, QObject
from PySide6.QtGui import QColor

from esmena.engine.edits import Edit, Kind
from esmena.gui.editor.offsets import whole_words
from esmena.gui.editor.suggestions import Suggestion
from esmena.gui.theme import is_dark

LANGUAGE_NAMES = {"es": "Español", "ca": "Català", "en": "English", "zh": "中文"}
_COLORS = {
    Kind.SPELLING: ("#d92d20", "#ff8a7d"),
    Kind.ACCENT: ("#8b3fd9", "#cfa6ff"),
    Kind.CASE: ("#1d64d8", "#84b6ff"),
    Kind.PUNCTUATION: ("#0a8055", "#5fdca4"),
    Kind.SPACING: ("#b35c00", "#ffbb6b"),
    Kind.NUMBER: ("#087990", "#67d5ee"),
    Kind.DICTIONARY: ("#c0267c", "#ff97cf"),
}
KINDS = tuple(_COLORS)


def kind_color(kind: Kind) -> QColor:
    return QColor(_COLORS[kind][is_dark()])


def percent(share: float) -> str:
    return f"{round(100 * share)}%"


def number(count: int) -> str:
    return QLocale().toString(count)


def button_text(text: str) -> str:
    """Qt would take an ampersand in the user's text for a mnemonic."""
    return text.replace("&", "&&")


def one_line(text: str) -> str:
    return text.replace("\n", " ").replace("\t", " ").replace("\u2028", " ")


def corrected(suggestion: Suggestion, text: str, alternative: str | None = None) -> str:
    """The words of a suggestion as they would read: `¿Dónde … llaves?`."""
    parts: list[str] = []
    reached = -1
    for change in suggestion.changes(alternative):
        start = whole_words(text, change.start, change.start)[0]
        if parts:
            gap = text[reached : change.start]
            end = whole_words(text, reached, reached)[1]
            parts.append(gap if len(gap) < 16 else f"{text[reached:end]} … {text[start : change.start]}")
        else:
            parts.append(text[start : change.start])
        parts.append(change.text)
        reached = change.end
    return one_line("".join(parts) + text[reached : whole_words(text, reached, reached)[1]]) if parts else ""


def _accents(text: str) -> int:
    return sum(unicodedata.combining(letter) > 0 for letter in unicodedata.normalize("NFD", text))


class Wording(QObject):
    def kind(self, kind: Kind) -> str:
        return {
            Kind.SPELLING: self.tr("Spelling"),
            Kind.ACCENT: self.tr("Accents"),
            Kind.CASE: self.tr("Capitals"),
            Kind.PUNCTUATION: self.tr("Punctuation"),
            Kind.SPACING: self.tr("Spaces"),
            Kind.NUMBER: self.tr("Numbers"),
            Kind.DICTIONARY: self.tr("My dictionary"),
        }[kind]

    def explain(self, suggestion: Suggestion) -> str:
        edits = [mark.edit for mark in suggestion.marks if mark.edit.kind == suggestion.kind]
        old, new = edits[0].original, edits[0].replacement
        if new is None:
            return self.tr("Doubtful word")
        match suggestion.kind:
            case Kind.PUNCTUATION:
                return self._punctuation(edits)
            case Kind.CASE if sum(map(str.isupper, new)) > sum(map(str.isupper, old)):
                return self.tr("Missing capital")
            case Kind.CASE:
                return self.tr("Lower case here")
            case Kind.ACCENT:
                return self.tr("Missing accent") if _accents(new) > _accents(old) else self.tr("Wrong accent")
            case Kind.SPACING:
                return self.tr("Missing space") if len(new) > len(old) else self.tr("Extra space")
            case Kind.NUMBER:
                return self.tr("Number in digits")
            case Kind.DICTIONARY:
                return self.tr("From your dictionary")
        return self.tr("Misspelling") if new.strip() else self.tr("Extra word")

    def _punctuation(self, edits: list[Edit]) -> str:
        old = set("".join(edit.original for edit in edits)) - {" "}
        new = set("".join(edit.replacement or "" for edit in edits)) - {" "}
        if (new - old) & set("¿?"):
            return self.tr("Question")
        if (new - old) & set("¡!"):
            return self.tr("Exclamation")
        if old - new:
            return self.tr("Wrong mark") if new - old else self.tr("Extra mark")
        if (new - old) & set("'’"):
            return self.tr("Missing apostrophe")
        if "." in new - old:
            return self.tr("End of sentence")
        return self.tr("Missing comma") if new - old == {","} else self.tr("Missing mark")
