"""Non-words that people are known to write. The lexicon holds each beside its words, with what was meant as forms."""

from collections.abc import Iterable

from esmena.engine.lexicon.table import Entry, Form, Lexicon

_SIGN, _SPACE = ">", "_"


def misspelling_entry(key: str, meant: Iterable[str]) -> tuple[str, Entry]:
    return _SIGN + key, Entry(tuple(Form(text.replace(" ", _SPACE), 0, False) for text in meant), 0, 0, "")


def meant_by(lexicon: Lexicon, key: str) -> list[str]:
    entry = lexicon.get(_SIGN + key)
    return [form.text.replace(_SPACE, " ") for form in entry.forms] if entry else []
