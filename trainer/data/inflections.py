"""Every word that Hunspell dictionaries spell out, and the Spanish verbs with pronouns that they leave out."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from spylls.hunspell import Dictionary

from esmena.engine.text.letters import unaccent
from esmena.engine.text.words import is_latin

_PRONOUNS = re.compile(r"(\w*[áéí]\w*?)((?:me|te|se|nos|os)?(?:me|te|se|nos|l[aeo]s?))")
_STRESSED = re.compile(r"[áéí]u?[^aeiou]+[iu]?(?:[aeo]|[ae]n)$")


class Dictionaries:
    def __init__(self, paths: Iterable[Path]) -> None:
        """Each path is that of a `.dic` file. Those of regions are often links to one."""
        self._parsed = [Dictionary.from_files(str(path.with_suffix(""))) for path in {x.resolve() for x in paths}]
        self.words = {word for parsed in self._parsed for word in _inflections(parsed) if is_latin(word)}

    def accepts(self, word: str) -> bool:
        return any(parsed.lookup(word) for parsed in self._parsed) if "'" in word else word in self.words

    def has_pronouns(self, word: str) -> bool:
        """`dígaselo`, `pidiéndome`: a Spanish order, gerund or infinitive that keeps its stress by an accent."""
        if not (match := _PRONOUNS.fullmatch(word)) or unaccent(word) in self.words:
            return False
        verb, pronouns = match.groups()
        stressed = _STRESSED.search(verb) or (verb.endswith(("ár", "ér", "ír")) and len(pronouns) > 3)
        return bool(stressed) and unaccent(verb) in self.words


def _inflections(parsed: Any) -> Iterator[str]:
    """Affixes with an apostrophe or a hyphen are skipped: the engine reads those as words of their own."""
    suffixes, prefixes = (
        {flag: [x for x in affixes if not x.add or is_latin(x.add)] for flag, affixes in table.items()}
        for table in (parsed.aff.SFX, parsed.aff.PFX)
    )

    def suffixed(stem: str, flags: Iterable[str], depth: int) -> Iterator[str]:
        yield stem
        for suffix in (x for flag in flags for x in suffixes.get(flag, ())) if depth else ():
            if stem.endswith(suffix.strip) and suffix.cond_regexp.search(stem):
                yield from suffixed(stem.removesuffix(suffix.strip) + suffix.add, suffix.flags, depth - 1)

    for word in parsed.dic.words:
        if word.flags.isdisjoint((parsed.aff.FORBIDDENWORD, parsed.aff.ONLYINCOMPOUND)):
            fitting = (x for flag in word.flags for x in prefixes.get(flag, ()) if x.cond_regexp.search(word.stem))
            for stem in (word.stem, *(x.add + word.stem.removeprefix(x.strip) for x in fitting)):
                yield from suffixed(stem, word.flags, 2)
