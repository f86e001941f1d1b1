"""SRT and WebVTT. A block is a speaker's turn, across as many cues as it lasts."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from esmena.engine.documents.builder import BlockBuilder
from esmena.engine.documents.lines import line_spans
from esmena.engine.documents.model import Document, Role
from esmena.engine.documents.speech import LABEL, LONG_PAUSE, TIME, add_speech, seconds, speakers_among

_TIMING = re.compile(rf"\s*({TIME})\s*-+>\s*({TIME})")
_OPENING = re.compile(
    r"(?:\s|</?[A-Za-z][^<>\n]*>|\{[^{}\n]*\}|&lrm;|&rlm;|(?P<dash>[-–—‐](?![-\d])|>>+|(?:&gt;){2,}))*"
)
_VOICE = re.compile(r"<v[ .]([^<>\n]*)>")
_NOT_A_CUE = re.compile(r"(?:NOTE|STYLE|REGION|WEBVTT)(?:\s|$)")
_TAG = re.compile(r"<[^<>\n]*>")
_ROLLING = 0.3
_LYRIC = re.compile("[♪♫]")


class _CueLine(NamedTuple):
    start: int
    end: int
    after_pause: bool


def read_srt(text: str) -> Document:
    return _read(BlockBuilder(text), blank_ends_cue=False)


def read_vtt(text: str) -> Document:
    return _read(BlockBuilder(text, escaped=True), blank_ends_cue=True)


def _read(builder: BlockBuilder, *, blank_ends_cue: bool) -> Document:
    text = builder.source
    lines = [(line, _OPENING.match(text, line.start, line.end)) for line in _cue_lines(text, blank_ends_cue)]
    labels = [opening and LABEL.match(text, opening.end(), line.end) for line, opening in lines]
    speakers = speakers_among([label["name"] for label in labels if label], len(lines))
    speaker, role = None, Role.PROSE
    repeats = _rolled_lines(text, [line for line, _ in lines])
    for (line, opening), label, repeated in zip(lines, labels, repeats, strict=True):
        assert opening
        start, name = opening.end(), speaker
        if label and label["name"] in speakers:
            start, name = label.end(), label["name"]
        elif voice := _VOICE.search(opening[0]):
            name = voice[1]
        if repeated:
            again = BlockBuilder(text, escaped=builder.escaped)
            add_speech(again, start, line.end)
            again.finish()
            for echo in again.blocks:
                builder.echo(echo)
            continue
        next_role = Role.HEADING if _LYRIC.search(text, start, line.end) else Role.PROSE
        if line.after_pause or opening["dash"] or name != speaker or next_role is not role:
            builder.finish(role)
        speaker, role = name, next_role
        for voice in _VOICE.finditer(text, start, line.end):
            add_speech(builder, start, voice.start())
            builder.finish(role)
            start, speaker = voice.end(), voice[1]
        add_speech(builder, start, line.end)
    builder.finish(role)
    return Document(text, tuple(builder.blocks))


def _rolled_lines(text: str, lines: list[_CueLine]) -> list[bool]:
    """Which only repeat the line before. Automatic captions roll, so that each line is shown in two or three cues."""
    shown = [_TAG.sub("", text[line.start : line.end]).strip() for line in lines]
    repeats = [before == speech for before, speech in zip([None, *shown], shown, strict=False)]
    return repeats if sum(repeats) >= max(2, _ROLLING * len(lines)) else [False] * len(lines)


def _cue_lines(text: str, blank_ends_cue: bool) -> Iterator[_CueLine]:
    """Whatever does not follow a timing line (numbers, names, notes, styles) is not speech.

    SRT players also show text after a stray blank line. A line of spaces can lie inside a cue, or between two.
    """
    spans = list(line_spans(text))
    timings = [_TIMING.match(text, *span) for span in spans]
    in_cue = after_pause = after_blank = False
    last_end = 0.0
    for (start, end), timing, next_timing in zip(spans, timings, [*timings[1:], None], strict=False):
        line = text[start:end].lstrip("\ufeff").strip()  # Joined files keep their byte order marks.
        is_number = line.isdigit() and (next_timing or after_blank)
        is_name_or_note = after_blank and (next_timing or _NOT_A_CUE.match(line))
        if timing:
            after_pause = after_pause or seconds(timing[1]) - last_end >= LONG_PAUSE
            in_cue, last_end = True, seconds(timing[2])
        elif (start == end and blank_ends_cue) or is_number or is_name_or_note or "-->" in line:
            in_cue = False
        elif in_cue and line:
            yield _CueLine(start, end, after_pause)
            after_pause = False
        after_blank = not line
