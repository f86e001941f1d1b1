"""Markdown. Code, front matter, links, tables, mathematics and HTML are never changed."""

import re
from collections.abc import Iterator
from itertools import count, islice
from typing import Any, NamedTuple

from pyromark import Options, events_with_range

from esmena.engine.documents.builder import BlockBuilder
from esmena.engine.documents.lines import Line, ends_sentence, line_spans
from esmena.engine.documents.model import Document, Role
from esmena.engine.documents.roles import infer_roles
from esmena.engine.documents.transcripts import find_cues

_OPTIONS = (
    Options.ENABLE_FOOTNOTES
    | Options.ENABLE_GFM
    | Options.ENABLE_HEADING_ATTRIBUTES
    | Options.ENABLE_MATH
    | Options.ENABLE_PLUSES_DELIMITED_METADATA_BLOCKS
    | Options.ENABLE_STRIKETHROUGH
    | Options.ENABLE_TABLES
    | Options.ENABLE_TASKLISTS
    | Options.ENABLE_WIKILINKS
    | Options.ENABLE_YAML_STYLE_METADATA_BLOCKS
)
_UNTOUCHED = {"CodeBlock", "HtmlBlock", "MetadataBlock", "Table"}
_EMPHASES = {"Emphasis", "Strong", "Strikethrough"}
_ROLES = {"Heading": Role.HEADING, "Item": Role.ITEM}
_OPENING_TAG = re.compile(r"<([A-Za-z][\w-]*)")
_LINK_LABEL = re.compile(r"\[([^\[\]]+)\]")
_DIRECTIVE = re.compile(r"(?:!!!|\?\?\?|:::|\{%|\||import .* from ['\"]|export (?:const|default) )[^\n]*")
# What note-taking tools and site generators read as syntax, and the parser as text.
_DIALECTS = re.compile(
    r"\A\ufeff?---\s+[\w-]+:(?s:.*?)\n---"  # Front matter that opens with a blank line.
    r"|\[[!^@][^\[\]\n]{1,200}\][-+]?|\[_?TOC_?\]"  # Callouts, footnotes, citations, contents.
    r"|\[[^\[\]\n]{1,200}\](?:\[[^\[\]\n]{0,200}\]|: +\S*/.*)"  # References defined elsewhere, or in mid-paragraph.
    r"|(?<!\S):[a-z][\w+-]{1,40}:(?!\w)"  # Emoji by name.
)
_LONGEST_ELEMENT = 2000
_FIELD_WORDS = 2


class _Event(NamedTuple):
    name: str
    value: Any
    """The tag of a `Start` or an `End`, else the text."""
    start: int
    end: int


def read_markdown(text: str) -> Document:
    builder = BlockBuilder(text, protected=[match.span() for match in _DIALECTS.finditer(text)])
    roles = [Role.PROSE]
    done, speech_starts = 0, _speech_starts(text)
    for event in _events(text):
        name, value, start, end = event
        inline = name == "Text" or (name == "Start" and value in _EMPHASES)
        if inline and start >= done and roles[-1] is Role.PROSE and start in speech_starts:
            builder.finish()
            done = speech_starts[start]
        if name == "Text" and start < done < end and text[start:end] == value:
            event = _Event(name, text[done:end], start := done, end)
        if name in ("Start", "End") and value not in _EMPHASES and value not in ("Link", "Image"):
            builder.finish(roles[-1])
            if name == "End":
                roles.pop()
                continue
            roles.append(_ROLES.get(value, roles[-1]))
            if value in _UNTOUCHED:
                done = max(done, end)
        elif start >= done or (name == "End" and end > done):
            done = max(done, _read_inline(builder, event, roles[-1]))
    return Document(text, tuple(infer_roles(builder.blocks)))


def _speech_starts(text: str) -> dict[int, int]:
    """For each raw line of a transcript, where its speech starts after a speaker or a time, which may be in bold."""
    lines = [Line(start, text[start:end].replace("*", "").rstrip(), 0, 0, 0) for start, end in line_spans(text)]
    cues, starts = find_cues([[line for line in lines if line.text]]), {}
    for before, line in zip([None, *lines], lines, strict=False):
        if (cue := cues.get(line.start)) is None or (before and before.text and before.start not in cues):
            continue
        # A field such as `Default: none` looks like a speaker, and is right as it stands.
        speech = line.text[cue.length :]
        if len(speech.split(maxsplit=_FIELD_WORDS)) > _FIELD_WORDS and not ends_sentence(speech):
            shown = (at for at in count(line.start) if text[at] != "*")
            starts[line.start] = next(islice(shown, cue.length, None))
    return starts


def _read_inline(builder: BlockBuilder, event: _Event, role: Role) -> int:
    """Returns where the next event to read may start."""
    name, value, start, end = event
    text = builder.source
    if name in ("Start", "End") and value in _EMPHASES:
        # A mark or a space just inside the asterisks can stop them from being emphasis.
        builder.anchor(start if name == "Start" else end)
        return 0
    if name == "Text":
        if builder.last_character == "\n" and (directive := _DIRECTIVE.match(text, start)):
            builder.finish(role)
            return directive.end()
        if text[start:end] != value:
            builder.stand_in(value.replace("\n", " "), start, end)
        elif text[start - 1 : start] == "\\" and not value[0].isalnum():
            builder.protect(start - 1, start + 1, value[0])
            builder.add(start + 1, end)
        else:
            builder.add(start, end)
    elif name == "Start":
        label = _LINK_LABEL.match(text, start, end)
        end += 2 * text.startswith("[]", end)
        builder.protect(start, end, label[1] if label else "x")
    elif name == "SoftBreak":
        builder.line_break()
    elif name == "InlineHtml":
        return _read_html(builder, start, end, role)
    elif name == "HardBreak":
        builder.hard_break(role)
    elif name in ("Code", "InlineMath", "DisplayMath"):
        builder.protect(start, end)
    return end


def _read_html(builder: BlockBuilder, start: int, end: int, role: Role) -> int:
    tag = _OPENING_TAG.match(builder.source, start)
    if tag and tag[1].lower() == "br":
        builder.hard_break(role)
    elif tag:
        rest = builder.source[end : end + _LONGEST_ELEMENT].partition("\n\n")[0]
        content, closing, _ = rest.partition(f"</{tag[1]}>")
        end += len(content) + len(closing) if closing else 0
        builder.protect(start, end, content if closing else "x")
    return end


def _events(text: str) -> Iterator[_Event]:
    """The parser's events, with offsets in code points rather than bytes."""
    data = text.removeprefix("\ufeff").encode("utf-8", "replace")
    byte, point = 0, int(text.startswith("\ufeff"))

    def offset(target: int) -> int:
        nonlocal byte, point
        point += len(data[byte:target].decode()) - len(data[target:byte].decode())
        byte = target
        return point

    for event, span in events_with_range(data.decode(), options=_OPTIONS, merge_text=False):
        name, value = (event, None) if isinstance(event, str) else next(iter(event.items()))
        if isinstance(value, dict):
            value = next(iter(value))
        yield _Event(name, value, offset(span["start"]), offset(span["end"]))
