"""HTML, such as the clipboard's rich text. Only text between the tags is ever changed."""

import re
from html.parser import HTMLParser
from typing import NamedTuple

from esmena.engine.documents.builder import ENTITY, BlockBuilder
from esmena.engine.documents.model import Document, Role
from esmena.engine.documents.roles import infer_roles
from esmena.engine.errors import EsmenaError

_ROLES = {
    **dict.fromkeys(["h1", "h2", "h3", "h4", "h5", "h6", "th", "td", "caption", "figcaption", "dt"], Role.HEADING),
    **dict.fromkeys(["summary", "legend", "address", "nav", "button", "option"], Role.HEADING),
    **dict.fromkeys(["li", "dd"], Role.ITEM),
}
_CONTAINERS = {"table", "tr", "ul", "ol", "dl", "body"}
_BLOCKS = {"p", "div", "blockquote", "hr", "section", "article", "header", "footer", "main", "aside", "figure"}
_HIDDEN = {"script", "style", "title", "template", "xml", "rt", "sup", "svg", "pre", "textarea", "list marker"}
_WORDS = {"code", "kbd", "samp", "tt", "var", "math"}
_TEXT = re.compile(rf"(?P<entity>{ENTITY}|&(?:amp|lt|gt|nbsp|quot|#\d+))|(?P<space> *[\t\n\r\f][ \t\n\r\f]*)| +")
_TAG_START = re.compile(r"<[A-Za-z/!?]")
_MARKUP = re.compile(r"<[^<>]*>")


class _Token(NamedTuple):
    start: int
    kind: str
    tag: str = ""


class _Tokenizer(HTMLParser):
    def __init__(self, text: str) -> None:
        super().__init__()
        self.tokens: list[_Token] = []
        self._line_starts = [0, *(match.end() for match in re.finditer("\n", text))]
        try:
            self.feed(text)
            self._note("text")  # The unfinished rest, which `close` would read in quadratic time.
        except (AssertionError, ValueError) as error:
            raise EsmenaError(f"the HTML is damaged at line {self.getpos()[0]}") from error

    def _note(self, kind: str, tag: str = "") -> None:
        line, column = self.getpos()
        self.tokens.append(_Token(self._line_starts[line - 1] + column, kind, tag))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._note("open", tag)

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._note("open" if tag in ("br", "hr", "img", "input") else "other", tag)

    def handle_endtag(self, tag: str) -> None:
        self._note("close", tag)

    def handle_data(self, data: str) -> None:
        self._note("text")

    def handle_comment(self, data: str) -> None:
        # Word spells out the bullets and numbers of its lists between two such comments.
        kinds = {"if !supportLists": "open", "endif": "close"}
        self._note(kinds.get(data.strip("[]"), "other"), "list marker")

    def handle_decl(self, decl: str) -> None:
        self._note("other")

    def handle_pi(self, data: str) -> None:
        self._note("other")

    def unknown_decl(self, data: str) -> None:
        self.handle_comment(data)


def read_html(text: str) -> Document:
    tokens = _Tokenizer(text).tokens
    reader = _Reader(text)
    for token, following in zip(tokens, [*tokens[1:], _Token(len(text), "")], strict=False):
        reader.read(token, following.start)
    reader.builder.finish(reader.role)
    return Document(text, tuple(infer_roles(reader.builder.blocks)))


class _Reader:
    def __init__(self, text: str) -> None:
        self.builder = BlockBuilder(text, escaped=True)
        self._open: list[tuple[str, Role]] = []
        self._skipping: list[_Token] = []
        self._in_word_list = False

    @property
    def role(self) -> Role:
        return Role.ITEM if self._in_word_list else self._open[-1][1] if self._open else Role.PROSE

    def read(self, token: _Token, end: int) -> None:
        start, kind, tag = token
        if self._skipping:
            self._skip(token, end)
        elif kind == "text":
            self._read_text(start, end)
        elif kind == "open" and (tag in _HIDDEN or tag in _WORDS):
            if tag in ("pre", "textarea"):
                self.builder.finish(self.role)
            self._in_word_list |= tag == "list marker"
            self._skipping.append(token)
        elif tag in _ROLES or tag in _CONTAINERS or tag in _BLOCKS:
            self._read_boundary(kind, tag)
        elif tag == "a":
            self.builder.anchor(start if kind == "open" else end)
        elif kind == "open" and tag == "br":
            self.builder.hard_break(self.role)
        elif kind == "open" and tag in ("img", "input"):
            self.builder.protect(start, end, "x")

    def _skip(self, token: _Token, end: int) -> None:
        if token.tag == self._skipping[0].tag and token.kind == "open":
            self._skipping.append(token)
        elif token.tag == self._skipping[0].tag and token.kind == "close":
            start = self._skipping.pop().start
            if not self._skipping and token.tag in _WORDS:
                self.builder.protect(start, end, _MARKUP.sub("", self.builder.source[start:end]) or "x")

    def _read_boundary(self, kind: str, tag: str) -> None:
        self.builder.finish(self.role)
        self._in_word_list = False
        if kind == "open" and tag not in _BLOCKS:
            if tag in _ROLES and self._open and self._open[-1][0] == tag:  # `</li>` and `</td>` are optional.
                self._open.pop()
            self._open.append((tag, _ROLES.get(tag, self.role)))
        elif kind == "close" and any(name == tag for name, _ in self._open[-4:]):
            while self._open.pop()[0] != tag:
                pass

    def _read_text(self, start: int, end: int) -> None:
        builder = self.builder
        if broken := _TAG_START.search(builder.source, start, end):
            end = broken.start()
        for match in _TEXT.finditer(builder.source, start, end):
            after_space = match.start() == start and builder.last_character == " " and not match["entity"]
            if match.lastgroup or after_space:
                builder.add(start, match.start())
                start = match.end()
            if match["entity"]:
                builder.entity(*match.span())
            elif match["space"] and not after_space:
                builder.stand_in(" ", *match.span())
        builder.add(start, end)
