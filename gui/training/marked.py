"""A user's text as rich text, with the words that differ from the right text marked."""

import html
import re

from rapidfuzz.distance import Indel

from esmena.gui.theme import colors

_TOKEN = re.compile(r"[\u2e80-\u9fff]|[^\W\u2e80-\u9fff]+|.", re.DOTALL)


def marked(text: str, right: str) -> str:
    tokens, parts = _TOKEN.findall(text), []
    style = f"color: {colors().removed}; text-decoration: underline"
    for step in Indel.opcodes(tokens, wanted := _TOKEN.findall(right)):
        stretch = html.escape("".join(tokens[step.src_start : step.src_end]))
        if step.tag == "insert" and not any(map(str.isalnum, wanted[step.dest_start : step.dest_end])):
            stretch = "‸"  # A missing mark.
        parts.append(stretch if step.tag == "equal" else f'<span style="{style}">{stretch}</span>')
    return "".join(parts)


def versions(right: str, *named: tuple[str, str]) -> str:
    """A table of named versions of one text."""
    rows = (
        f'<tr><td style="color: {colors().muted}; padding-right: 10px; white-space: nowrap">{html.escape(name)}</td>'
        f"<td>{marked(text, right)}</td></tr>"
        for name, text in named
    )
    return f'<table style="margin-bottom: 12px">{"".join(rows)}</table>'
