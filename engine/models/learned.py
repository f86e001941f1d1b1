"""The words that a model learned from a user's documents. They may be clients' names, so they can be taken out."""

from collections.abc import Collection, Iterable, Mapping
from pathlib import Path

import msgspec

from esmena.engine.errors import EsmenaError
from esmena.engine.lexicon.compiled import lexicon_file
from esmena.engine.lexicon.table import Entry, entry_line, read_lines, write_lines
from esmena.engine.options import LANGUAGES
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
    phrases: list[Word] = []
    """Of `engine.lexicon.phrases`, by their keys. One goes when any of its words does."""


def _load(folder: Path) -> _Learned:
    if not (folder / LEARNED).exists():
        return _Learned(FORMAT, [])
    try:
        learned = msgspec.json.decode((folder / LEARNED).read_bytes(), type=_Learned)
    except msgspec.DecodeError as error:
        raise EsmenaError(f"the model in {folder} is damaged: {error}") from error
    if learned.format != FORMAT:
        raise EsmenaError(f"the model in {folder} needs a newer Esmena")
    if any(word.language not in LANGUAGES for word in (*learned.words, *learned.phrases)):
        raise EsmenaError(f"the model in {folder} is damaged: it has words of an unknown language")
    return learned


def learned_words(folder: Path) -> list[Word]:
    return _load(folder).words


def _by_key(words: Iterable[Word]) -> dict[str, Word]:
    return {fold(word.text): word for word in words}


def _save(folder: Path, words: Mapping[str, Word], phrases: Mapping[str, Word]) -> None:
    ordered = ([found[key] for key in sorted(found)] for found in (words, phrases))
    (folder / LEARNED).write_bytes(msgspec.json.encode(_Learned(FORMAT, *ordered)))


def _by_first_field(lines: Iterable[str]) -> dict[str, str]:
    return {line.partition("\t")[0]: line for line in lines}


def add_words(folder: Path, language: str, changed: Mapping[str, Entry], telling: Mapping[str, str]) -> None:
    """Into a bundle that is still being made. `telling` maps the keys to list to their words."""
    path, earlier = folder / lexicon_file(language), _load(folder)
    lines = _by_first_field(read_lines(path))

    def noted(key: str, text: str) -> Word:
        return Word(text, language, lines.get(key, ""))

    words = _by_key([*(noted(*item) for item in telling.items()), *earlier.words])
    _save(folder, words, _by_key([*(noted(key, key) for key in changed if " " in key), *earlier.phrases]))
    write_lines(path, (lines | {key: entry_line(key, entry) for key, entry in changed.items()}).values())


def remove_words(folder: Path, unwanted: Collection[str]) -> None:
    """From a copy of a bundle: each is left as the shipped lexicon had it, or not at all."""
    learned, keys = _load(folder), {fold(readable(text)): text for text in unwanted}
    words, phrases = _by_key(learned.words), _by_key(learned.phrases)
    if unknown := sorted(keys.keys() - words.keys()):
        raise EsmenaError(f"{keys[unknown[0]]!r} is not among the learned words")
    if not keys:
        return
    gone = {key: words.pop(key) for key in keys}
    for phrase in list(phrases):
        if not words or not keys.keys().isdisjoint(phrase.replace("^", "").split()):
            gone[phrase] = phrases.pop(phrase)
    for language in {word.language for word in gone.values()}:
        path = folder / lexicon_file(language)
        kept = [line for key, line in _by_first_field(read_lines(path)).items() if key not in gone]
        write_lines(path, [*kept, *(word.before for word in gone.values() if word.before)])
    _save(folder, words, phrases)
