"""A bundle's lexicons as tries in the cache, which open at once."""

from typing import NamedTuple

from esmena.engine.files import write_atomically
from esmena.engine.lexicon.table import Lexicon
from esmena.engine.models.bundle import Bundle
from esmena.engine.user.paths import cache_folder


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
    bundle.verify()
    path = cache_folder() / "lexicons" / f"{bundle.checksums[lexicon_file(language)][:20]}.trie"
    try:
        return Lexicon.from_compiled(language, path)
    except (OSError, RuntimeError):
        lexicon = Lexicon.from_bundle(language, bundle.folder / lexicon_file(language))
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, lexicon.trie.tobytes())
        return lexicon
