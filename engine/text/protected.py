"""Stretches that are not prose and are never changed: addresses, paths, code and numbers."""

from collections.abc import Iterator

import regex

Span = tuple[int, int]

_LETTER = r"[\p{L}\p{M}--\p{Han}]"
_WORD = r"[\w--\p{Han}]"
_RUN = r"""[^\s<>"«»“”\p{Han}\u3000-\u303f\uff00-\uffef]"""
_RUN_END = r"""(?<![.,;:!?'’)\]…])"""
# Every pattern starts where no match can already be under way, which keeps the search linear.
_PATTERNS = (
    r"`[^`\n]{1,300}`|\[\[[^\]\n]{1,300}\]\]|\{\{?[^{}\n]{0,300}\}\}?|</?[A-Za-z][^<>\n]{0,300}>|&#?\w{1,10};",
    rf"(?<![\w+.-])(?:[A-Za-z][\w+.-]{{1,20}}://|www\.|mailto:|doi:){_RUN}+{_RUN_END}",
    r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)*",
    rf"(?<!{_WORD})[@#$%\\]{_LETTER}{_WORD}*(?:[.-]{_WORD}+)*",
    rf"(?<![\w/.~\\])(?:~?/|\.\.?/|[A-Za-z]:\\|\\\\)[\w.]{_RUN}*{_RUN_END}",
    rf"(?<![^\s(])(?:--?[A-Za-z][\w-]*={_RUN}+{_RUN_END}|--[a-z][\w-]*|-[A-Za-z]{{1,2}}(?<!(?:^|\n)\s*-\w+)(?=\s|$)|\.[a-z]\w+)",
    r"(?<!\S)(?:[:;=]['-]?[()DPpOo/|*]+|<3|[xX]D+|\^\^)(?=\s|$)",
    rf"(?<!{_WORD}|{_WORD}[./\\-])(?:{_WORD}+[./\\-])*?{_WORD}*+"
    rf"(?:\.(?=[a-z0-9])|\\|::|=|->|/(?={_WORD}+[/.]\w))(?<=\w.{{1,2}}){_WORD}+"
    rf"(?:(?:[./\\=-]|::|(?<=\d)[,:](?=\d)){_WORD}+)*(?:\([^()\n]{{0,80}}\))?",
    rf"(?<!{_WORD}){_WORD}++(?:\.{_WORD}+){{0,5}}\((?:\)|[^()\s]{{3,80}}\))",
    rf"(?<!{_WORD})(?={_WORD}*_){_WORD}+",
    r"(?<!\w)[a-z]+(?:[A-Z][a-z]+){2,}\b",
    rf"(?<!{_WORD})[-+−]?(?<!\S[-+−])\d+(?:(?:[.,:/'’-]|[\u00a0\u202f](?=\d{{3}}\b))\d+)++{_WORD}*",
    r"(?<![^\s(])[-+−]\d+\b",
)
_PROTECTED = regex.compile("|".join(f"(?:{pattern})" for pattern in _PATTERNS), regex.V1)


def protected_spans(text: str) -> Iterator[Span]:
    return (match.span() for match in _PROTECTED.finditer(text))
