"""The words of one language, found by their bare spelling."""

import lzma
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import marisa_trie

UNSEEN_ZIPF = 0.5
"""Of a form that only a dictionary knows. Any that was seen has at least 1."""
_UNSEEN_END = f" {round(UNSEEN_ZIPF * 10)} 1"


class Form(NamedTuple):
    text: str
    zipf: float
    """log10 of its uses in a thousand million words."""
    valid: bool
    """Accepted by a spelling dictionary, not merely seen."""


class Entry(NamedTuple):
    forms: tuple[Form, ...]
    """Lower-case spellings, commonest first."""
    title: float
    upper: float
    """Shares of mid-sentence uses with a first capital, and in capitals."""
    mixed: str
    """The usual spelling of words such as `iPhone`, or empty."""

    @property
    def zipf(self) -> float:
        return self.forms[0].zipf

    @property
    def valid(self) -> bool:
        return any(form.valid for form in self.forms)

    @property
    def seen(self) -> bool:
        return self.zipf > UNSEEN_ZIPF


def entry_line(key: str, entry: Entry) -> str:
    """`key, title%, upper%, mixed, forms…` between tabs. A form is `text zipf×10 valid`; no text means the key."""
    forms = (f"{form.text * (form.text != key)} {round(form.zipf * 10)} {form.valid:d}" for form in entry.forms)
    return "\t".join((key, str(round(entry.title * 100)), str(round(entry.upper * 100)), entry.mixed, *forms))


def parse_line(line: str) -> tuple[str, Entry]:
    key, title, upper, mixed, *fields = line.split("\t")
    forms = tuple(
        Form(text or key, int(zipf) / 10, valid == "1") for text, zipf, valid in (x.split(" ") for x in fields)
    )
    return key, Entry(forms, int(title) / 100, int(upper) / 100, mixed)


def write_lines(path: Path, lines: Iterable[str], effort: int = 1) -> None:
    path.write_bytes(lzma.compress("\n".join(sorted(lines)).encode(), preset=effort))


def write_lexicon(path: Path, entries: Iterable[tuple[str, Entry]]) -> None:
    write_lines(path, (entry_line(*item) for item in entries), effort=6)


def read_lines(path: Path) -> list[str]:
    return lzma.decompress(path.read_bytes()).decode().split("\n")


class Lexicon:
    def __init__(self, language: str, trie: marisa_trie.Trie) -> None:
        self.language = language
        self.trie = trie
        self.get = lru_cache(maxsize=1 << 13)(self._get)

    @classmethod
    def from_bundle(cls, language: str, path: Path) -> Lexicon:
        return cls(language, marisa_trie.Trie(read_lines(path)))

    @classmethod
    def from_compiled(cls, language: str, path: Path) -> Lexicon:
        return cls(language, marisa_trie.Trie().load(str(path)))

    def _get(self, key: str) -> Entry | None:
        lines = self.trie.keys(key + "\t")
        return parse_line(lines[0])[1] if lines else None

    def phrase(self, key: str) -> Entry | None:
        """Uncached: few are asked for twice."""
        return self._get(key)

    def seen(self) -> Iterator[tuple[int, str, Entry]]:
        """Each with its id in the trie. Most lines are forms that were never seen, and are not even parsed."""
        for line, number in self.trie.iteritems():
            if not (line.endswith(_UNSEEN_END) and line.count("\t") == 4):
                yield number, *parse_line(line)
