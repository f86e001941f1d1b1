"""The editor's work in the engine process. A job returns None when a restart has lost what it was told before."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import regex

from esmena.engine.architectures import Request
from esmena.engine.documents import Block, Format, OpenFile, open_bytes, read_text
from esmena.engine.edits import Edit
from esmena.engine.models.install import NotInstalled
from esmena.engine.user import corrections, dictionary
from esmena.gui.editor.offsets import Span, count_words
from esmena.gui.editor.protocol import Checked, Excerpt, Outline, Source, Surveyed
from esmena.gui.engine_child import Context, failure_of

WHOLE_BLOCK = 200
"""Characters. Part of a shorter block costs as much as all of it."""
SMALL_TEXT = 20_000
PRIOR_BLOCKS = 3
PAIR_REACH = 120
_PAIRS = (("¿", "?"), ("¡", "!"), ("«", "»"), ("“", "”"), ("(", ")"))
_WORD_END, _WORD_END_BEFORE = regex.compile(r"(?<=\w)\W"), regex.compile(r"(?r)(?<=\w)\W")


@dataclass
class Known:
    """What the process keeps of one open text."""

    file: OpenFile | None
    language: str
    languages: dict[str, str | None] = field(default_factory=dict)
    """By the text of each block in the last survey."""
    survey: tuple[int, Sequence[Block], Sequence[str | None]] = (-1, (), ())
    prior: Sequence[Block] = ()

    def read(self, text: str, format: Format) -> Sequence[Block]:
        return (self.file.read(text) if self.file else read_text(text, format)).blocks


def _known(context: Context, source: Source) -> Known | None:
    known: Known | None = context.engine.state.get(source.key)
    if known is None or known.language != source.language:
        file = known.file if known else None
        if file is None and source.format.is_office:
            if source.data is None:
                return None
            file = open_bytes(source.data, source.key, format=source.format)
        known = context.engine.state[source.key] = Known(file, source.language)
    return known


def _languages(context: Context, known: Known, blocks: Sequence[Block], prior: Sequence[Block]) -> list[str | None]:
    """Detects only what is new, beside a few other blocks that speak for the document."""
    cached = known.languages
    new = [block for block in blocks if block.text not in cached]
    texts = {block.text for block in new}
    asked = [*new, *(block for block in prior if block.text not in texts)] if new else []
    found = dict(zip((block.text for block in asked), context.corrector.languages(asked, known.language), strict=True))
    return [cached[block.text] if block.text in cached else found[block.text] for block in blocks]


def _longest(blocks: Sequence[Block]) -> list[Block]:
    return sorted(blocks, key=lambda block: len(block.text))[-PRIOR_BLOCKS:]


def _outline(blocks: Sequence[Block], languages: Sequence[str | None], offset: int = 0) -> Outline:
    pairs = zip(blocks, languages, strict=True)
    return [(block.span[0] + offset, block.span[1] + offset, block.role.value, language) for block, language in pairs]


def _reach(blocks: Sequence[Block], span: Span) -> slice:
    first = bisect_left(blocks, span[0], key=lambda block: block.span[1])
    return slice(first, bisect_left(blocks, span[1], key=lambda block: block.span[0]))


def _block_offset(block: Block, position: int) -> int:
    if position > block.span[1]:
        return len(block.text) + 1
    index = bisect_right(block.runs, position, key=lambda run: run.source) - 1
    if index < 0:
        return 0
    limit = block.runs[index + 1].offset if index + 1 < len(block.runs) else len(block.text)
    return min(limit, block.runs[index].offset + position - block.runs[index].source)


def _at_word_ends(text: str, span: Span) -> Span:
    """So that a stop stays with the capital after it."""
    before = _WORD_END_BEFORE.search(text, max(0, span[0] - PAIR_REACH), span[0] + 1)
    after = _WORD_END.search(text, span[1], span[1] + PAIR_REACH)
    return before.start() if before else span[0], after.start() if after else min(span[1], len(text))


def _with_whole_groups(context: Context, request: Request, edits: list[Edit]) -> list[Edit]:
    """Asks again, more widely, when the span has parted a `¿` from its `?`."""
    if request.span is None or not edits:
        return edits
    text, (start, end) = request.block.text, request.span
    added = "".join(edit.replacement or "" for edit in edits) + text[edits[-1].end : end]
    is_open = end < len(text) and any(added.rfind(first) > added.rfind(last) for first, last in _PAIRS)
    wider = (min(start, *(edit.group for edit in edits)), end + PAIR_REACH * is_open)
    if wider == request.span:
        return edits
    [again] = context.corrector.check_blocks([request._replace(span=_at_word_ends(text, wider))])
    groups = {edit.group for edit in again if start <= edit.start < end + (end == len(text))}
    return [edit for edit in again if edit.group in groups]


def _check(
    context: Context, blocks: Sequence[Block], languages: Sequence[str | None], span: Span, offset: int
) -> Checked:
    start, end = span
    requests = []
    for block, language in zip(blocks, languages, strict=True):
        part = (_block_offset(block, span[0]), _block_offset(block, span[1]))
        if block.echoes:  # A span that starts in a repeated line needs the edits of its original.
            part = block.text.rfind("\n", 0, max(0, part[0] - 1)) + 1, part[1]
        whole = language is None or len(block.text) <= WHOLE_BLOCK or part == (0, len(block.text) + 1)
        if whole:
            start, end = min(start, block.span[0]), max(end, block.span[1] + 1)
        if language:
            requests.append(Request(block, language, None if whole else _at_word_ends(block.text, part)))
    edits: list[Edit] = []
    groups: dict[tuple[int, int], int] = {}
    missing, unreached = None, []
    for language in dict.fromkeys(request.language for request in requests):
        batch = [request for request in requests if request.language == language]
        try:
            results = context.corrector.check_blocks(batch)
        except NotInstalled as error:  # The other languages need not wait for it.
            missing = failure_of(error)
            unreached += [(request.block.span[0] + offset, request.block.span[1] + offset) for request in batch]
            continue
        for request, result in zip(batch, results, strict=True):
            for edit in request.block.locate(_with_whole_groups(context, request, result)):
                group = groups.setdefault((id(request.block), edit.group), len(groups))
                edits.append(replace(edit, start=edit.start + offset, end=edit.end + offset, group=group))
    edits.sort(key=lambda edit: (edit.start, edit.end))
    outline = _outline(blocks, languages, offset)
    return Checked((start + offset, end + offset), edits, outline, missing, tuple(unreached))


def survey(context: Context, source: Source, revision: int, text: str) -> Surveyed | None:
    """Parses the whole text, and keeps it for `check_surveyed`."""
    if (known := _known(context, source)) is None:
        return None
    blocks = known.read(text, source.format)
    known.prior = _longest(blocks)
    if len(text) < SMALL_TEXT:
        languages = context.corrector.languages(blocks, source.language)
    else:
        languages = _languages(context, known, blocks, known.prior)
    known.languages = {block.text: language for block, language in zip(blocks, languages, strict=True)}
    known.survey = (revision, blocks, languages)
    return Surveyed(_outline(blocks, languages), sum(count_words(block.text) for block in blocks))


def check_surveyed(context: Context, source: Source, revision: int, span: Span) -> Checked | None:
    if (known := _known(context, source)) is None:
        return None
    surveyed, blocks, languages = known.survey
    reach = _reach(blocks, span)
    return _check(context, blocks[reach], languages[reach], span, 0) if surveyed == revision else None


def check_excerpt(context: Context, source: Source, excerpt: Excerpt, span: Span) -> Checked | None:
    """Answers at once after typing, without parsing the whole text. The next survey bears it out or undoes it."""
    if (known := _known(context, source)) is None:
        return None
    span = (span[0] - excerpt.start, span[1] - excerpt.start)
    around = known.read(excerpt.text, source.format)
    blocks = around[_reach(around, span)]
    languages = _languages(context, known, blocks, known.prior or _longest(around))
    return _check(context, blocks, languages, span, excerpt.start)


def ignore(context: Context, source: Source, excerpt: Excerpt, edit: Edit) -> None:
    """The dictionary knows an edit by its neighbours in the block, where there is no markup."""
    known = _known(context, source)
    start, end = edit.start - excerpt.start, edit.end - excerpt.start
    blocks = known.read(excerpt.text, source.format) if known else ()
    for block in blocks[_reach(blocks, (start, start + 1))][-1:]:
        dictionary.ignore(block.text, replace(edit, start=_block_offset(block, start), end=_block_offset(block, end)))


def record(context: Context, source: Source, before: str, after: str) -> None:
    """Paragraph by paragraph, without their markup."""
    if (known := _known(context, source)) is None:
        return
    old, new = known.read(before, source.format), known.read(after, source.format)
    if len(old) == len(new):
        pairs = [(one, other) for one, other in zip(old, new, strict=True) if one.text != other.text]
        languages = _languages(context, known, [one for one, _ in pairs], known.prior)
        for (one, other), language in zip(pairs, languages, strict=True):
            if language:
                corrections.record(one.text, other.text, language)


def warm_up(context: Context, language: str) -> None:
    """Loads the usual model before it is needed, or finds that it is missing."""
    context.corrector.check("你好" if language == "zh" else "hola", "es" if language == "auto" else language)


def forget(context: Context, key: str) -> None:
    context.engine.state.pop(key, None)
