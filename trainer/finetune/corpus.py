"""Choose what to learn from: well-written paragraphs in one language, each once, with some held out."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from zlib import crc32

import regex

from esmena.engine import Corrector
from esmena.engine.documents import Block
from esmena.engine.errors import EsmenaError
from esmena.engine.text.letters import fold
from esmena.engine.user.corrections import corrected_pairs, corrections_file
from esmena.trainer.evaluation import Pair, spread, words_of
from esmena.trainer.finetune.reading import READABLE, TABLES, Paragraph, find_files, read_paragraphs, suffix_of, tidy
from esmena.trainer.reports import LEAST_WORDS, FileUse
from esmena.trainer.runs import Order

Section = list[Paragraph]
MOST_WORDS = 3_000_000
HELD_OUT_WORDS, HELD_OUT_SHARE, MOST_HELD_OUT = 8000, 0.12, 0.25
_SHINGLE, _REPEATED = 6, 0.8
_SAMPLED = 12
_ENDED = regex.compile(r"""[.?!:…。？！][)"'»”’」』）]*$""")
_MARKS = regex.compile(r"[.,;:?!。，？！；：]")
_HAN = regex.compile(r"\p{Han}")
_SHINGLED = regex.compile(r"\p{Han}|[\p{L}--\p{Han}]+", regex.V1)


@dataclass
class Corpus:
    files: list[FileUse]
    language: str = ""
    trained: list[Section] = field(default_factory=list)
    held_out: list[Section] = field(default_factory=list)
    misspellings: list[Pair] = field(default_factory=list)
    """Pairs of single words."""
    duplicates: int = 0


def count_words(section: Section) -> int:
    return sum(paragraph.words for paragraph in section)


def is_prose(text: str) -> bool:
    """Whole sentences with their marks: not a heading, a fragment, a flattened table or a bare transcript."""
    # Han has no case, so one acronym would make a Chinese paragraph count as capitals.
    cased_well = not (text[:1].islower() or text.isupper()) or _HAN.search(text, 0, 20) is not None
    ended = _ENDED.search(text[-12:]) is not None and cased_well
    words = words_of(text) if ended else []
    numbers = sum(word[-1].isdigit() for word in words)
    return 3 <= len(words) <= 70 * len(_MARKS.findall(text)) and numbers <= 4 + 0.12 * len(words)


def gather(order: Order, corrector: Corrector) -> Corpus:
    corpus = Corpus([])
    read = [(use, _with_languages(found, corrector)) for use, found in _read(order, corpus.files)]
    amounts = [Counter[str]() for _ in read]
    for amount, (_, labelled) in zip(amounts, read, strict=True):
        for paragraph, language in labelled:
            amount[language] += paragraph.words
    ours = [language for language, _ in sum(amounts, Counter()).most_common() if language]
    corpus.language = order.language if order.language != "auto" else ours[0] if ours else ""
    seen: set[object] = set()
    documents = []
    for amount, (use, labelled) in zip(amounts, read, strict=True):
        # Errors and single words mislead the detector, so a table in no clear language is taken at its word.
        assumed = [(x, language or (corpus.language if x.wrong else "")) for x, language in labelled]
        own = [x for x, language in assumed if language and language == corpus.language]
        fresh = [paragraph for paragraph in own if _is_new(paragraph, seen)]
        corpus.duplicates += len(own) - len(fresh)
        corpus.misspellings += [(x.wrong, x.text) for x in fresh if x.wrong and x.words == 1]
        documents.append([x for x in fresh if x.words > 1])
        use.language = corpus.language if own else amount.most_common(1)[0][0]
        use.words, use.pairs = count_words(documents[-1]), sum(x.wrong is not None for x in fresh)
        use.skipped = None if fresh else "duplicate" if own else "language"
    corpus.trained, corpus.held_out = _hold_out([document for document in documents if document])
    return corpus


def _read(order: Order, uses: list[FileUse]) -> Iterator[tuple[FileUse, Section]]:
    """The files that have something usable; every file is added to `uses`."""
    if order.corrections:
        pairs = corrected_pairs(None if order.language == "auto" else order.language)
        uses.append(FileUse(str(corrections_file()), skipped=None if pairs else "no-pairs"))
        if pairs:
            yield uses[-1], [Paragraph(tidy(right), tidy(wrong)) for wrong, right in pairs]
    words = 0
    for path in find_files(order.paths):
        uses.append(use := FileUse(str(path)))
        if words >= MOST_WORDS:
            use.skipped = "enough"
        elif suffix_of(path) not in READABLE and str(path) not in order.paths:
            use.skipped = "format"
        elif usable := _usable(path, use):
            if (count := count_words(usable)) > MOST_WORDS:
                usable = usable[: max(1, len(usable) * MOST_WORDS // count)]
            words += count
            yield use, usable


def _usable(path: Path, use: FileUse) -> Section:
    try:
        found = read_paragraphs(path)
    except EsmenaError as error:
        use.skipped, use.detail = "unreadable", str(error).replace(str(path), path.name)
        return []
    usable, opens = [], False
    for paragraph in found:
        opens |= paragraph.opens_section
        if paragraph.wrong or (is_prose(paragraph.text) and not paragraph.is_heading):
            paragraph.opens_section, opens = opens, False
            usable.append(paragraph)
    if not usable:
        bare = any(paragraph.words > 70 for paragraph in found)
        nothing = "no-pairs" if suffix_of(path) in TABLES else "no-text"
        use.skipped = "unpunctuated" if bare else "no-prose" if found else nothing  # type: ignore[assignment]
    return usable


def _with_languages(paragraphs: Section, corrector: Corrector) -> list[tuple[Paragraph, str]]:
    """A sample settles a file in one language; only a mixed one is read paragraph by paragraph."""

    def languages(some: Section) -> list[str]:
        return [language or "" for language in corrector.languages([Block(x.text) for x in some])]

    sampled = set(languages(spread(paragraphs, max(_SAMPLED, len(paragraphs) // 50))))
    found = [*sampled] * len(paragraphs) if len(sampled) == 1 else languages(paragraphs)
    return list(zip(paragraphs, found, strict=True))


def _is_new(paragraph: Paragraph, seen: set[object]) -> bool:
    """Not if most of its runs of words have been met: templates differ only in a name or a number."""
    if paragraph.wrong:
        shingles = {hash((paragraph.wrong, paragraph.text))}
    else:
        words = _SHINGLED.findall(fold(paragraph.text))
        shingles = {hash((*words[start : start + _SHINGLE],)) for start in range(max(1, len(words) - _SHINGLE + 1))}
    is_new = len(shingles & seen) < _REPEATED * len(shingles)
    seen.update(shingles if is_new else ())
    return is_new


def _sections(document: Section, total: int) -> Iterator[Section]:
    """Cut at headings and blank lines, and anywhere if there are none."""
    section: Section = []
    words = 0
    for paragraph in document:
        if words >= (min(200, total / 30) if paragraph.opens_section else total / 15):
            yield section
            section, words = [], 0
        section.append(paragraph)
        words += paragraph.words
    yield section


def _hold_out(documents: list[Section]) -> tuple[list[Section], list[Section]]:
    """Whole documents, if some are small enough to spare; else sections."""
    total = sum(map(count_words, documents))
    wanted = min(HELD_OUT_WORDS, HELD_OUT_SHARE * total)
    # A table is no document: holding it out whole would leave none of its errors to learn from.
    kept = {id(document[0]) for document in documents if document[0].wrong}
    documents = [
        part
        for whole in documents
        for part in (_sections(whole, max(count_words(whole), LEAST_WORDS)) if whole[0].wrong else [whole])
    ]
    held: set[int] = set()
    sections = [part for document in documents for part in _sections(document, total)]
    for parts in (documents, sections) if sum(not x[0].wrong for x in documents) > 1 else (sections,):
        held, words = set(), 0
        for index in sorted(range(len(parts)), key=lambda index: crc32(parts[index][0].text.encode())):
            size = count_words(parts[index])
            spare = id(parts[index][0]) not in kept and words + size <= MOST_HELD_OUT * total
            if spare and (words < wanted or (len(held) < 3 and size <= wanted)):
                held.add(index)
                words += size
        if words >= wanted / 2:
            break
    trained = [part for index, part in enumerate(parts) if index not in held]
    met = {paragraph.text for part in trained for paragraph in part}
    return trained, [[x for x in parts[index] if x.text not in met] for index in sorted(held)]
