"""The one way in: text or a document goes in, edits come out."""

import threading
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from esmena.engine.architectures import Model, Request, architecture_of
from esmena.engine.documents import Block, Document, read_text
from esmena.engine.edits import Edit, Kind, apply_edits
from esmena.engine.errors import EsmenaError
from esmena.engine.lexicon.compiled import open_lexicon
from esmena.engine.lexicon.table import Lexicon
from esmena.engine.models.bundle import Bundle
from esmena.engine.models.install import NotInstalled, install, is_installed, megabytes_to_download
from esmena.engine.models.runtime import numpy_on_one_thread
from esmena.engine.models.store import DEFAULTS, find_bundle
from esmena.engine.options import LANGUAGES, Options
from esmena.engine.text.excerpts import excerpt, parts
from esmena.engine.text.language import LATIN, find_languages
from esmena.engine.text.protected import Span
from esmena.engine.user.dictionary import load_dictionary
from esmena.engine.user.settings import load_settings
lazy from esmena.engine.numbers import number_edits

LONGEST_TEXT = 64_000_000
_CHARACTERS_AT_ONCE = 25_000


class Report(NamedTuple):
    edits: list[Edit]
    skipped: list[Span]
    """Paragraphs in other languages."""


class Corrector:
    """Cheap to build: models load when first needed. It may be shared between threads."""

    def __init__(
        self, model: str | None = None, *, download: bool = True, progress: Callable[[str], None] | None = None
    ) -> None:
        """`model` is a name or a folder. Without `download`, a model that is not ready raises `NotInstalled`."""
        self._chosen = find_bundle(model) if model else None
        self._download, self._progress = download, progress
        self._lock = threading.RLock()
        self._models: dict[str, tuple[str, Model]] = {}
        self._lexicon = cache(lambda language: open_lexicon(find_bundle(DEFAULTS[language]), language))

    def check(self, text: str, lang: str = "auto", options: Options | None = None) -> list[Edit]:
        """Sorted edits that never overlap. Without `options`, the saved ones hold."""
        if len(text) > LONGEST_TEXT:
            raise EsmenaError(f"the text is longer than the limit of {LONGEST_TEXT:,} characters")
        return self.check_document(read_text(text), lang, options).edits

    def fix(self, text: str, lang: str = "auto", options: Options | None = None) -> str:
        return apply_edits(text, self.check(text, lang, options))

    def check_document(
        self,
        document: Document,
        lang: str = "auto",
        options: Options | None = None,
        progress: Callable[[float], None] | None = None,
    ) -> Report:
        options = options or load_settings().options
        found = list(zip(document.blocks, self.languages(document.blocks, lang), strict=True))
        by_block: dict[int, list[Edit]] = defaultdict(list)
        total, done = sum(len(block.text) for block, language in found if language), 0
        for numbers, requests, size in _rounds(found):
            for number, edits in zip(numbers, self.check_blocks(requests, options), strict=True):
                so_far = by_block[number]
                so_far += [edit for edit in edits if not so_far or edit.start >= so_far[-1].end]
            if progress:
                progress((done := done + size) / max(total, 1))
        groups: dict[tuple[int, int], int] = {}
        located = (
            replace(edit, group=groups.setdefault((number, edit.group), len(groups)))
            for number, edits in by_block.items()
            for edit in document.blocks[number].locate(edits)
        )
        skipped = [block.span for block, language in found if language is None and _has_letters(block)]
        return Report(sorted(located, key=lambda edit: (edit.start, edit.end)), skipped)

    def languages(self, blocks: Sequence[Block], lang: str = "auto") -> list[str | None]:
        """None for a block in no language of ours."""
        if lang != "auto" and lang not in LANGUAGES:
            raise EsmenaError(f"unknown language {lang!r}; use auto, {', '.join(LANGUAGES)}")
        return find_languages([block.text for block in blocks], lang, self._lexicon)

    def check_blocks(self, requests: Sequence[Request], options: Options | None = None) -> list[list[Edit]]:
        """Edits against each block's own text; with a span, those that start in it."""
        options = options or load_settings().options
        results: list[list[Edit]] = [[] for _ in requests]
        by_language = defaultdict(list)
        for number, request in enumerate(requests):
            by_language[request.language].append(number)
        with self._lock:
            for language, numbers in by_language.items():
                model = self._model(language)
                with numpy_on_one_thread():
                    found = model.check([requests[number] for number in numbers], options)
                lexicon = self._lexicon(language) if language in LATIN else None
                for number, edits in zip(numbers, found, strict=True):
                    results[number] = _personalised(requests[number], edits, options, lexicon)
        return results

    def _model(self, language: str) -> Model:
        """A model that no language uses any more is let go."""
        chosen = self._chosen if self._chosen and language in self._chosen.manifest.languages else None
        bundle = chosen or find_bundle(load_settings().models.get(language, DEFAULTS[language]))
        identity = f"{bundle.folder} {bundle.manifest.files}"
        model = next((model for known, model in self._models.values() if known == identity), None) or self._load(bundle)
        self._models[language] = identity, model
        return model

    def _load(self, bundle: Bundle) -> Model:
        if not self._download and not is_installed(bundle):
            bundle.verify()
            raise NotInstalled(bundle.name, megabytes_to_download(bundle))
        say = cache(self._progress or (lambda message: None))  # Each message once.
        compiled = install(bundle, lambda message, fraction: say(message))
        try:
            return architecture_of(bundle).load(bundle, compiled)
        except (RuntimeError, ValueError, KeyError, MemoryError) as error:
            raise EsmenaError(
                f"the model {bundle.name} is damaged; delete {compiled} to compile it again: {error}"
            ) from error


def _has_letters(block: Block) -> bool:
    return any(map(str.isalpha, block.text[:2000]))


def _rounds(found: list[tuple[Block, str | None]]) -> Iterator[tuple[list[int], list[Request], int]]:
    """Enough text at a time to fill batches, and little enough to keep memory flat."""
    numbers: list[int] = []
    requests: list[Request] = []
    size = 0
    for number, (block, language) in enumerate(found):
        for start, end in parts(block.text) if language else ():
            numbers.append(number)
            requests.append(Request(block, language or "", None if end - start == len(block.text) else (start, end)))
            if (size := size + end - start) >= _CHARACTERS_AT_ONCE:
                yield numbers, requests, size
                numbers, requests, size = [], [], 0
    if requests:
        yield numbers, requests, size


def _personalised(request: Request, edits: list[Edit], options: Options, lexicon: Lexicon | None) -> list[Edit]:
    """With spoken numbers and the user's dictionary, which read only the text around the span."""
    block, language, span = request
    part = excerpt(block.text, block.protected, span)
    first, last = (
        bisect_right(block.runs, x, key=lambda run: run.offset) for x in (part.offset, part.offset + len(part.text))
    )
    runs = tuple(run._replace(offset=run.offset - part.offset) for run in block.runs[first - 1 : last])
    block, edits = Block(part.text, block.role, part.protected, runs), part.relative(edits)
    if Kind.NUMBER in options.kinds:
        edits = number_edits(block, edits, language)
    edits = load_dictionary().apply(block, edits, language, options, lexicon)
    return [replace(edit, language=language) for edit in part.locate(edits)]
