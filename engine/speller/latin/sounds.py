"""Keys under which words that sound alike come out the same."""

import re

from esmena.engine.text.letters import unaccent

_RULES = {
    "es": ("ch>X h> v>b ll>y y$>i qu>k c(?=[ei])>s z>s c>k gu(?=[ei])>G g(?=[ei])>j G>g x>s w>u m(?=[bp])>n ñ>n ph>f"),
    "ca": (
        "l·l>l tx>X ig$>X t[gj]>j g(?=[ei])>j ix>x ny>ñ h> v>b qu>k c(?=[ei])>s ç>s t?z>s c>k m(?=[bpf])>n y>i "
        "e>a o>u d$>t b$>p g$>k (?<=[ai])r$> (?<=[nl])t$>"
    ),
    "en": (
        "^kn>n ^wr>r wh>w ph>f ck>k (?<=[aeiou])gh> [tsc]i(?=[aou])>X sh>X c(?=[eiy])>s z>s qu>kw c>k x>ks "
        "(?<=..)e$> (?<=.)[aeiouy]+>a ^[aeiou]+>a"
    ),
}
_COMPILED = {
    language: [(re.compile(rule.split(">")[0]), rule.split(">")[1]) for rule in rules.split()]
    for language, rules in _RULES.items()
}
_DOUBLE_OR_JOINT = re.compile(r"(.)(?=\1)|[ '·]")


def sound_key(word: str, language: str) -> str:
    key = unaccent(word)
    for pattern, replacement in _COMPILED[language]:
        key = pattern.sub(replacement, key)
    return _DOUBLE_OR_JOINT.sub("", key)
