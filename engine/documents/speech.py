"""What subtitles and transcripts share: times, speakers, sounds, and sentences that run across cues."""

import re
from collections import Counter
from collections.abc import Sequence

from esmena.engine.documents.builder import ENTITY, BlockBuilder

LONG_PAUSE = 3.0
"""Seconds of silence that end a sentence."""

TIME = r"\d{1,3}:\d\d(?::\d\d)?(?:[.,]\d{1,3})?"
LABEL = re.compile(
    rf"(?P<name>\[[^\]\n]{{1,40}}\]|[^\W\d_][\w.'’-]{{0,29}}(?: [\w.'’#-]{{1,30}}){{0,3}})"
    rf"(?P<time> ?[(\[]{TIME}[)\]])?(?:</\w+>)*(?::(?:</\w+>)*(?:[ \t]+|$)|：)"
)
_NUMBERED_SPEAKER = re.compile(r"(?i)(?:speaker|hablante|orador|locutor|parlant|persona|spk|s)[ _]?(?:\d+|[a-z]\b)")
_NAME_PARTICLES = {"de", "del", "la", "i", "y", "van", "von", "da"}
_NOT_A_NAME = re.compile(
    r"(?i)not[ae]s?|nb|p\.?[ds]\.?|av[ií]so?|atenci[oó]n?|importante?|warning|caution|tip|todo|error"
    r"|ejemplo|exemple|example|fuente|font|source|resum(?:en)?|summary|update|conclusi[oó]n?"
)
_LONGEST_SOUND = 200
_BRACKETED = re.compile(rf"\[[^\[\]]{{0,{_LONGEST_SOUND}}}\]")
_SOUND = rf"{_BRACKETED.pattern}|\((?:[^()a-z\d\n]{{2,40}}|{TIME})\)|[♪♫]+"
COLOUR_CODE = r"\x1b\[[\d;]{0,40}[mK]"
"""A terminal's, left in a saved log or a recogniser's output."""
_TAG = rf"{COLOUR_CODE}|<rt>[^<\n]*</rt>|</?[A-Za-z][^<>\n]*>|<{TIME}>|\{{[^{{}}\n]*\}}"
# A sound takes the space before it along, so that the words around it keep just one.
_HIDDEN = re.compile(rf" ?(?:{_SOUND})(?!\w)|{_SOUND}|{_TAG}|(?P<entity>{ENTITY})")
_WHOLE_SOUND = re.compile(rf"(?:{_TAG})*(?:\([^()\n]*\)|\*[^*\n]*\*)(?:{_TAG})*\s*")


def seconds(time: str) -> float:
    total = 0.0
    for part in time.replace(",", ".").split(":"):
        total = total * 60 + float(part)
    return total


def speakers_among(names: Sequence[str], lines: int) -> set[str]:
    """Which of the words before a colon name speakers, rather than begin a sentence."""
    counts = Counter(name for name in names if not _NOT_A_NAME.fullmatch(name))
    dialogue = counts.total() >= max(2, 0.3 * lines)
    speakers = set()
    for name, count in counts.items():
        proper = all(not word[0].islower() or word in _NAME_PARTICLES for word in name.split()) and not name.islower()
        sure = name.isupper() or name[0] == "[" or _NUMBERED_SPEAKER.fullmatch(name)
        if sure or (proper and count > 1) or (dialogue and (proper or " " not in name)):
            speakers.add(name)
    return speakers


def add_speech(builder: BlockBuilder, start: int, end: int) -> None:
    """One line of speech, without its tags and sounds."""
    if _WHOLE_SOUND.fullmatch(builder.source, start, end):
        return
    if sound := _sound_across(builder.source, start):
        start = min(sound.end(), end)
    if sound := _sound_across(builder.source, end):
        end = max(sound.start(), start)
    for match in _HIDDEN.finditer(builder.source, start, end):
        builder.add(start, match.start())
        if match["entity"]:
            builder.entity(*match.span())
        start = match.end()
    builder.add(start, end)
    builder.line_break()


def _sound_across(text: str, position: int) -> re.Match[str] | None:
    """A long description of a sound is broken over lines like any other text."""
    opening = text.rfind("[", max(position - _LONGEST_SOUND - 1, 0), position)
    sound = _BRACKETED.match(text, opening) if opening >= 0 else None
    return sound if sound and sound.end() > position else None
