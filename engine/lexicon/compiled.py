"""A bundle's lexicons as tries in the cache, which open at once."""

from pathlib import Path
from typing import NamedTuple
from weakref import WeakValueDictionary

from esmena.engine.files import write_atomically
from esmena.engine.lexicon.table import Lexicon
from esmena.engine.models.bundle import Bundle
from esmena.engine.user.paths import cache_folder

_open: WeakValueDictionary[Path, Lexicon] = WeakValueDictionary()


def lexicon_file(language: str) -> str:
    return f"lexicon-{language}.tsv.xz"


class LanguageFiles(NamedTuple):
    """A bundle needs only the first."""

    lexicon: str
    bigrams: str
    slips: str


def language_files(language: str) -> LanguageFiles:
    return LanguageFiles(lexicon_file(language), f"bigrams-{language}.npz", f"slips-{language}.tsv.xz")


def open_lexicon(bundle: Bundle, language: str) -> Lexicon:
    """All who read the same lexicon share one copy."""
    bundle.verify()
    path = cache_folder() / "lexicons" / f"{bundle.checksums[lexicon_file(language)][:20]}.trie"
    lexicon = _open[path] = _open.get(path) or _read(bundle, language, path)
    return lexicon


def _read(bundle: Bundle, language: str, path: Path) -> Lexicon:
    try:
        return Lexicon.from_compiled(language, path)
    except OSError, RuntimeError:
        lexicon = Lexicon.from_bundle(language, bundle.folder / lexicon_file(language))
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, lexicon.trie.tobytes())
        return lexicon
