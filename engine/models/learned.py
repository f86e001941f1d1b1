"""The words that a model learned from a user's documents. They may be clients' names, so they can be taken out."""

from collections.abc import Collection, Mapping
from pathlib import Path

import msgspec

from esmena.engine.errors import EsmenaError
from esmena.engine.lexicon.compiled import lexicon_file
from esmena.engine.lexicon.table import Entry, entry_line, parse_line, read_lines, write_lexicon
from esmena.engine.text.letters import fold, readable

LEARNED = "learned.json"
FORMAT = 1


class Word(msgspec.Struct, frozen=True):
    text: str
    language: str
    before: str
    """Its line in the shipped lexicon; empty for a new word."""


class _Learned(msgspec.Struct):
    format: int
    words: list[Word]


def learned_words(folder: Path) -> list[Word]:
    if not (folder / LEARNED).exists():
        return []
    try:
        learned = msgspec.json.decode((folder / LEARNED).read_bytes(), type=_Learned)
    except msgspec.DecodeError as error:
        raise EsmenaError(f"the model in {folder} is damaged: {error}") from error
    if learned.format != FORMAT:
        raise EsmenaError(f"the model in {folder} needs a newer Esmena")
    return learned.words


def _save(folder: Path, words: Collection[Word]) -> None:
    ordered = sorted(words, key=lambda word: fold(word.text))
    (folder / LEARNED).write_bytes(msgspec.json.encode(_Learned(FORMAT, ordered)))


def _entries(path: Path) -> dict[str, Entry]:
    return dict(map(parse_line, read_lines(path)))


def add_words(folder: Path, language: str, changed: Mapping[str, Entry], telling: Mapping[str, str]) -> None:
    """Into a bundle that is still being made. `telling` maps the keys to list to their words."""
    path = folder / lexicon_file(language)
    entries = _entries(path)
    words = {
        key: Word(text, language, entry_line(key, entries[key]) if key in entries else "")
        for key, text in telling.items()
    }
    _save(folder, (words | {fold(word.text): word for word in learned_words(folder)}).values())
    write_lexicon(path, (entries | dict(changed)).items())


def remove_words(folder: Path, unwanted: Collection[str]) -> None:
    """From a copy of a bundle: each is left as the shipped lexicon had it, or not at all."""
    words = {fold(word.text): word for word in learned_words(folder)}
    keys = {fold(readable(text)): text for text in unwanted}
    if unknown := sorted(keys.keys() - words.keys()):
        raise EsmenaError(f"{keys[unknown[0]]!r} is not among the learned words")
    for language in {words[key].language for key in keys}:
        entries = _entries(folder / lexicon_file(language))
        for key in keys:
            entries.pop(key, None)
        entries.update(parse_line(words[key].before) for key in keys if words[key].before)
        write_lexicon(folder / lexicon_file(language), entries.items())
    if keys:
        _save(folder, [word for key, word in words.items() if key not in keys])
