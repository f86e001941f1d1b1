"""Misspell clean text as people do, and read real misspellings from pairs."""

import random
import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from rapidfuzz.distance import OSA, Levenshtein

from esmena.engine.speller.latin.candidates import KEYS_NEAR, Proposer
from esmena.engine.speller.latin.confusions import CONFUSIONS, ELISIONS, REPEATED, confusion_key
from esmena.engine.text.letters import fold, recase, unaccent
from esmena.engine.text.words import Word, find_words

_SWAPS = {
    "es": r"""
        b>v v>b ll>y y>ll ^h> (?<=.)h> ^(?=[aeiou])>h c(?=[ei])>s s(?=[ei])>c z>s s>z z>c c(?=[ei])>z g(?=[ei])>j
        j(?=[ei])>g rr>r r>rr x>s x>cs cc>c cc>x mb>nb mp>np nv>mb qu>k qu>c cu>qu sc>c s>ss l>ll f>ff m>mm n>nn
        ci(?=[oó])>ti gu(?=[ei])>g ie>e ue>o e>i i>e o>u e>a a>e o>a ns>s d$> y>i f>ph t>th ^es>s nm>mm
    """,
    "ca": r"""
        b>v v>b a>e e>a o>u u>o ss>s s>ss ç>s ç>ss ç>z c(?=[ei])>s c(?=[ei])>ss s(?=[ei])>c z>s s>z tz>z l·l>l
        l·l>ll l>l·l ^h> ^(?=[aeiou])>h tg>g tj>j j>g g(?=[ei])>j ig$>tx tx>x ix>x ny>ñ ll>y r$> t$> t$>d d$>t c$>g
        nn>n mm>nm mp>np mb>nb mpt>nt qu>cu rr>r sc>c es$>as x>s
    """,
    "en": r"""
        ie>ei ei>ie (\w)\1>\1 (?<=[aeiou])([lmnprstcf])(?=[aeiouy])>\1\1 e$> (?<=[^aeiou])$>e a>e e>a i>e e>i o>a
        a>o u>o o>u i>a a>i ou>o ea>e ee>ea y>i i>y c(?=[ei])>s s>c ph>f ck>k gh> ght>gth wh>w tion>sion sion>tion
        ence>ance ance>ence able>ible e(?=ly|ment|ful)> (?=ing$)>e ies$>ys ful$>full lly$>ly
        (?<=..)[aeiou](?=[rnl][aeiou])> n(?=m)>
    """,
}
_SWAP_RULES = {
    language: [(re.compile(rule.rpartition(">")[0]), rule.rpartition(">")[2]) for rule in rules.split()]
    for language, rules in _SWAPS.items()
}


class Mistake(NamedTuple):
    start: int
    end: int
    right: str


class Misspelt(NamedTuple):
    text: str
    """Misspelled, but with the right marks, capitals and accents."""
    mistakes: list[Mistake]


def _spliced(text: str, changes: Iterable[tuple[int, int, str]]) -> Misspelt:
    result, mistakes, position = "", [], 0
    for start, end, wrong in changes:
        if start >= position:
            result += text[position:start]
            mistakes.append(Mistake(len(result), len(result) + len(wrong), text[start:end]))
            result, position = result + wrong, end
    return Misspelt(result + text[position:], mistakes)


def from_pair(source: str, target: str) -> Misspelt:
    """The target, with the source's words wherever they differ by more than case, accents or a lost space."""
    old, new = find_words(source), find_words(target)
    blocks: list[list[int]] = []
    for op, *ends in Levenshtein.opcodes([fold(x.typed) for x in old], [fold(x.typed) for x in new]).as_list():
        if op != "equal" and blocks and blocks[-1][1::2] == ends[::2]:
            blocks[-1][1::2] = ends[1::2]
        elif op != "equal":
            blocks.append(ends)
    changes = []
    for i, i_end, j, j_end in blocks:
        if i == i_end or j == j_end:
            continue
        parts = [(x, x + 1, y, y + 1) for x, y in zip(range(i, i_end), range(j, j_end), strict=False)]
        for a, a_end, b, b_end in parts if i_end - i == j_end - j else [(i, i_end, j, j_end)]:
            wrong, right = source[old[a].start : old[a_end - 1].end], target[new[b].start : new[b_end - 1].end]
            if a_end - a > 1 or fold(wrong) != fold(right).replace(" ", ""):
                changes.append((new[b].start, new[b_end - 1].end, recase(wrong.lower(), right)))
    return _spliced(target, changes)


class Typist:
    def __init__(self, language: str, proposer: Proposer, misspellings: Iterable[tuple[str, str]]) -> None:
        self._language, self._proposer = language, proposer
        self._listed: defaultdict[str, list[str]] = defaultdict(list)
        for wrong, right in misspellings:
            if wrong.replace("·", "").isalpha() and 0 < OSA.distance(fold(wrong), fold(right)) <= 2:
                self._listed[right.lower()].append(wrong.lower())

    def misspell(self, text: str, rate: float, rng: random.Random) -> Misspelt:
        words = find_words(text) if rate else []
        changes = []
        for index, word in enumerate(words):
            after = words[index + 1] if index + 1 < len(words) else None
            is_name = word.typed[0].isupper() and index > 0 and "." not in text[words[index - 1].end : word.start]
            if word.frozen or word.typed[1:] != word.typed[1:].lower():
                continue
            clitic = len(word.typed) < 4 and re.search("['’-]", text[max(0, word.start - 1) : word.end + 1])
            joined = text[word.start - 1 : word.start] in ("'", "’", "-")
            change = None if joined else self._confusion(text, word, after, rate, rng)
            chance = rate * min(len(word.typed) - 0.7, 7) / 4 * (0.1 if is_name else 1)
            if not change and not clitic and rng.random() < chance:
                change = self._slip(word, rng)
            if change and confusion_key(change[2].lower()) != confusion_key(text[change[0] : change[1]].lower()):
                changes.append(change)
        return _spliced(text, changes)

    def _confusion(
        self, text: str, word: Word, after: Word | None, rate: float, rng: random.Random
    ) -> tuple[int, int, str] | None:
        """The commonest words are confused least often each, or they would be all the errors."""
        pair = text[word.start : after.end].replace("’", "'") if after else ""
        for phrase in (pair, word.typed):
            others = CONFUSIONS[self._language].get(confusion_key(phrase.lower()))
            if others and phrase[-1].isalpha() and rng.random() < rate * (0.25 if len(phrase) < 4 else 2.5):
                wrong = rng.choice(others)
                whole = phrase is pair or text[word.end : word.end + 1] not in ("'", "’")
                if whole and (fold(wrong) != fold(phrase).replace(" ", "") or "'" in wrong):
                    return word.start, word.start + len(phrase), recase(wrong, word.typed[0])
        if self._language == "ca" and after and rng.random() < rate * 2:
            lead = text[word.start : after.start].lower().replace("’", "'")
            wrongs = [f"{full} " for full, short in ELISIONS.items() if short == lead and full != "se"]
            wrongs += (
                [ELISIONS[lead[:2]]]
                if lead in ("la ", "el ", "de ") and fold(after.typed)[:1] in ("i", "u", "h")
                else []
            )
            if wrongs:
                return word.start, after.start, recase(rng.choice(wrongs), word.typed[0])
        return None

    def _slip(self, word: Word, rng: random.Random) -> tuple[int, int, str]:
        lower, kind = word.typed.lower(), rng.random()
        if kind < (0.09 if len(lower) < 7 else 0.02) and lower not in REPEATED:
            return word.start, word.start, word.typed + " "
        if self._language == "en" and lower[-1] == "s" and len(lower) > 4 and kind > 0.92:
            wrong = lower[:-1] + "'s"
        elif kind < 0.12 and len(lower) > 4:
            wrong = self._stray_space(lower, rng)
        elif kind < 0.24 and (alike := self._proposer.real_neighbours(lower)):
            wrong = rng.choice(alike)
        elif kind < 0.5 and lower in self._listed:
            wrong = rng.choice(self._listed[lower])
        else:
            wrong = lower
            for _ in range(1 + (len(lower) > 5 and rng.random() < 0.22)):
                wrong = (self._by_ear if rng.random() < 0.55 else by_finger)(wrong, rng) or wrong
        return word.start, word.end, recase(wrong, word.typed[0])

    def _stray_space(self, lower: str, rng: random.Random) -> str:
        cuts = [f"{lower[:cut]} {lower[cut:]}" for cut in range(1, len(lower)) if "·" not in lower[cut - 1 : cut + 1]]
        return max(rng.sample(cuts, max(1, len(cuts) - 1)), key=self._proposer.zipf)

    def _by_ear(self, word: str, rng: random.Random) -> str:
        rules = [(list(pattern.finditer(word)), new) for pattern, new in _SWAP_RULES[self._language]]
        rules = [rule for rule in rules if rule[0]]
        if not rules:
            return word
        # Vowels are in every word; consonants are what people doubt.
        matches, new = rng.choices(rules, [0.4 if new and new in "aeiou" else 1 for _, new in rules])[0]
        match = rng.choice(matches)
        return word[: match.start()] + match.expand(new) + word[match.end() :]


def by_finger(word: str, rng: random.Random) -> str:
    at = rng.randrange(len(word) > 2 and rng.random() < 0.8, len(word))
    head, letter, tail = word[:at], word[at], word[at + 1 :]
    near = rng.choice(KEYS_NEAR.get(unaccent(letter), "aeiou") if rng.random() < 0.6 else "aeiosnrltcd")
    middle = rng.choices(("", tail[:1] + letter, near, letter + near, letter * 2), (7, 4, 3, 3, 1))[0]
    result = head + middle + (tail[1:] if tail and middle == tail[0] + letter else tail)
    return result.strip("·")
