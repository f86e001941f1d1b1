"""Plain text, whose paragraphs, lists, code and speakers show only in the shape of its lines."""

import re
from dataclasses import dataclass, field
from itertools import groupby

from esmena.engine.documents.builder import BlockBuilder
from esmena.engine.documents.lines import MARKER, Line, ends_sentence, read_chunks
from esmena.engine.documents.model import Block, Document, Role, Run
from esmena.engine.documents.roles import infer_roles, is_salutation
from esmena.engine.documents.speech import COLOUR_CODE, TIME, add_speech
from esmena.engine.documents.transcripts import Cue, find_cues
from esmena.engine.text.protected import Span
lazy from esmena.engine.documents.subtitles import read_srt, read_vtt

_SUBTITLES = re.compile(rf"\ufeff?(?:(?P<vtt>WEBVTT\b)|\s*\d+\s*\n{TIME} *--> )")
_RULE = re.compile(r"([-=_*~#] ?){3,}|--")
_HASHES = re.compile(r"#{1,6} +")
_MAIL_HEADER = re.compile(
    r"(?:From|To|Cc|CC|Bcc|Date|Sent|De|Para|Per a|Fecha|Data|Enviado(?: el)?|(?P<subject>Subject|Asunto|Assumpte)): +"
)
_CODE = re.compile(
    r"(?:\$|>>>) \w|#!/|#include\b|(?:def|class) \w+[(:]|import [\w.]+(?: as \w+)?$|from [\w.]+ import "
    r"|(?:(?:const|let|var) )?[\w.\[\]]+ [-+]?= \S|[{}\])]+[;,]?$|.*(?:\) ?\{|\w\(\S{0,100}\);)$"
)
_CODE_SIGNS = re.compile(r"[={}<>|\\_*]|\w\(|^(?:#|//|[A-Z]{2,} [a-z])| --?[a-z]")
_CELL = re.compile(r"[^\s|](?:[^\s|]| {1,2}(?=[^\s|]))*")
_COLUMNS = re.compile(r"\S {3,}\S")
_NOTE = re.compile(rf"(?P<colour>{COLOUR_CODE})|\[(?:[^\W\d]+(?: [^\W\d]+)?|{TIME})\]|\({TIME}\)")
_LINKING_WORD = re.compile(r"(?:,|(?<!\S)(?:de|del|el|la|los|las|els|les|y|con|amb|para|per|en|the|of|and|an))$")


@dataclass
class _Paragraph:
    spans: list[Span]
    role: Role | None = None
    """None until the paragraphs around it decide."""
    spoken: bool = False
    lines: list[Line] = field(default_factory=list)


def read_lines(text: str) -> Document:
    found = re.finditer(r"\S.*", text)
    return Document(text, tuple(Block(match[0].rstrip(), runs=(Run(0, match.start()),)) for match in found))


def read_plain(text: str) -> Document:
    if subtitles := _SUBTITLES.match(text[:200]):
        return read_vtt(text) if subtitles["vtt"] else read_srt(text)
    return read_prose(BlockBuilder(text), read_chunks(text))


def read_prose(builder: BlockBuilder, chunks: list[list[Line]]) -> Document:
    settled: list[bool] = []
    for paragraph in _Reader(chunks).paragraphs:
        paragraph.role = (paragraph.lines[0].role if paragraph.lines else None) or paragraph.role
        for start, end in paragraph.spans:
            (add_speech if paragraph.spoken else _add_prose)(builder, start, end)
        builder.finish(paragraph.role or Role.PROSE)
        settled += [paragraph.role is not None] * (len(builder.blocks) - len(settled))
    blocks = zip(builder.blocks, infer_roles(builder.blocks), settled, strict=True)
    return Document(builder.source, tuple(block if known else inferred for block, inferred, known in blocks))


def _add_prose(builder: BlockBuilder, start: int, end: int) -> None:
    for note in _NOTE.finditer(builder.source, start, end):
        builder.add(start, note.start())
        if not note["colour"]:
            builder.protect(*note.span())
        start = note.end()
    builder.add(start, end)
    builder.line_break()


class _Reader:
    def __init__(self, chunks: list[list[Line]]) -> None:
        self.paragraphs: list[_Paragraph] = []
        self._cues = find_cues(chunks)
        self._margin = min((line.indent for chunk in chunks for line in chunk), default=0)
        self._last_cue: Cue | None = None
        self._words_since_cue = 0
        for chunk in chunks:
            self._read(chunk)

    def _read(self, chunk: list[Line]) -> None:
        is_mail = sum(_MAIL_HEADER.match(line.text) is not None for line in chunk) > 1
        is_table = sum(_COLUMNS.search(line.text) is not None for line in chunk) > 1
        closed = _closed_sentences(chunk)
        current: _Paragraph | None = None
        in_code = in_signature = False
        for index, line in enumerate(chunk):
            following = chunk[index + 1] if index + 1 < len(chunk) else None
            cue, marker = self._cues.get(line.start), MARKER.match(line.text)
            in_code = in_code and line.indent >= self._margin + 2
            if _RULE.fullmatch(line.text):
                if current and len(current.lines) == 1 and not ends_sentence(current.lines[0].text):
                    current.role = Role.HEADING
                current, in_signature = None, line.text == "--"
            elif (header := _MAIL_HEADER.match(line.text)) and (is_mail or header["subject"]):
                if header["subject"]:
                    self._start(line, header.end(), Role.HEADING)
                current = None
            elif current and not is_table and _continues(current, line, following, cue, closed[index]):
                self._extend(current, line)
            elif in_code or (not marker and not cue and self._is_code(line)):
                current, in_code = None, True
            elif cue:
                current = self._speak(line, cue)
            elif marker:
                current = self._start(line, marker.end(), Role.ITEM)
            elif hashes := _HASHES.match(line.text):
                self._start(line, hashes.end(), Role.HEADING)
                current = None
            elif "\t" in line.text or line.text[0] == "|" or (is_table and _COLUMNS.search(line.text)):
                cells = (cell.span() for cell in _CELL.finditer(line.text))
                self.paragraphs += [_Paragraph([(line.start + a, line.start + b)], Role.HEADING) for a, b in cells]
                current = None
            elif self.paragraphs and self.paragraphs[-1].spoken and not self._words_since_cue:
                current = self._extend(self.paragraphs[-1], line)
            else:
                current = self._start(line, 0, Role.HEADING if in_signature else None)

    def _start(self, line: Line, skip: int, role: Role | None) -> _Paragraph:
        self.paragraphs.append(_Paragraph([], role))
        self._last_cue = None
        return self._extend(self.paragraphs[-1], line, skip)

    def _extend(self, paragraph: _Paragraph, line: Line, skip: int = 0) -> _Paragraph:
        paragraph.spans.append((line.start + skip, line.end))
        paragraph.lines.append(line)
        if paragraph.spoken:
            self._words_since_cue += len(line.text[skip:].split())
        return paragraph

    def _speak(self, line: Line, cue: Cue) -> _Paragraph:
        last = self._last_cue
        if last and self.paragraphs[-1].spoken and cue.follows(last, self._words_since_cue):
            cue = cue._replace(speaker=last.speaker)
        else:
            self.paragraphs.append(_Paragraph([], _spoken_role(line, cue), spoken=True))
        self._last_cue, self._words_since_cue = cue, 0
        return self._extend(self.paragraphs[-1], line, cue.length)

    def _is_code(self, line: Line) -> bool:
        if _CODE.match(line.text):
            return True
        if line.indent < 4:
            return False
        words = len(line.text.split())
        if _CODE_SIGNS.search(line.text):
            return words < 20
        return line.indent >= self._margin + 4 and line.text[0].islower() and words < 9


def _spoken_role(line: Line, cue: Cue) -> Role:
    """`Nombre: Ana Vidal` and `10:30 Pausa` look like speech, but are entries of a form or a programme."""
    words = line.text[cue.length :].split()
    if cue.speaker and cue.start is None:
        is_entry = not cue.speaker.isupper() and not any(word.islower() and len(word) > 3 for word in words)
    else:
        is_entry = not cue.speaker and re.match(r"(?:0?[6-9]|[12]\d):[0-5][05]\b(?![:.,]\d)", line.text) is not None
    return Role.HEADING if is_entry and 0 < len(words) <= 6 and not words[0].islower() else Role.PROSE


def _closed_sentences(chunk: list[Line]) -> list[bool]:
    """For each line, whether the lower-case lines from it on lead to a final mark."""
    closed: list[bool] = []
    for lower_case, group in groupby(reversed(chunk), lambda line: line.text[0].islower()):
        reached = False
        for line in group:
            reached = lower_case and (reached or ends_sentence(line.text))
            closed.append(reached)
    return closed[::-1]


def _continues(paragraph: _Paragraph, line: Line, following: Line | None, cue: Cue | None, closed: bool) -> bool:
    """Whether `line` goes on with the paragraph above it."""
    first, last = paragraph.lines[0], paragraph.lines[-1]
    if cue:
        return last.full and not paragraph.spoken and not ends_sentence(last.text) and paragraph.role is None
    if MARKER.match(line.text):
        is_list = paragraph.role is Role.ITEM or (following is not None and MARKER.match(following.text) is not None)
        return last.full and not is_list and not last.text.endswith(":")
    if paragraph.spoken:
        return paragraph.role is Role.PROSE
    if paragraph.role is Role.ITEM and line.indent > first.indent:
        return not _CODE_SIGNS.search(line.text) or last.full
    if line.indent > last.indent + 1 or "\t" in line.text:
        return False
    if last.full:
        return True
    if ends_sentence(last.text) or not line.text[0].islower() or is_salutation(last.text) or is_salutation(line.text):
        return False
    # Ragged lines join only where the sentence visibly goes on.
    return (closed and not first.text[0].islower()) or _LINKING_WORD.search(last.text[-8:]) is not None
