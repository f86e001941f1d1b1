"""Spanish, Catalan and English: BART restores, Soft-Masked BERT respells, and BART judges respelled text again."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np

from esmena.engine.architectures import Request
from esmena.engine.denormalizer.bart import Bart, compile_bart
from esmena.engine.denormalizer.draft import Draft, Drafter
from esmena.engine.denormalizer.restore import restore
from esmena.engine.documents.model import Role
from esmena.engine.edits import Edit, Kind, apply_edits
from esmena.engine.lexicon.bigrams import Bigrams
from esmena.engine.lexicon.compiled import language_files, open_lexicon
from esmena.engine.lexicon.slips import Slips
from esmena.engine.models.bundle import WEIGHTS, Bundle
from esmena.engine.models.compile import backbone_config, backbone_weights, read_weights
from esmena.engine.models.outliers import tame_outliers
from esmena.engine.models.process import load_ctranslate2
from esmena.engine.options import Options
from esmena.engine.speller.detector import Floats
from esmena.engine.speller.latin.candidates import Proposer
from esmena.engine.speller.latin.encoder import compile_speller
from esmena.engine.speller.latin.evidence import Suspect, Witness
from esmena.engine.speller.latin.merge import Respelling
from esmena.engine.speller.latin.neighbours import Neighbours, build_index
from esmena.engine.speller.latin.speller import Calibration, Speller
from esmena.engine.text.excerpts import Excerpt, excerpt
from esmena.engine.text.pieces import END, START, Pieces
from esmena.engine.text.windows import POSITIONS, stretches

_SAMPLE = "El consejo aprobó ayer el plan, i la gent ho sap. It is not what they wanted"
_PAIRED_WORDS = 12
"""Judged on each side of a span, so that a mark in it can find its other half."""
_EDGE = 5
"""Pieces read beyond those words, which are themselves the span's context."""
_RESPELLED_WORDS = 2
"""On each side of a span: a fix may reach into it."""
_SWAYED_WORDS = 6
"""On each side of a respelled word, judged again."""


def compile_bundle(bundle: Bundle, backbone: Path, output: Path) -> None:
    trained, config = read_weights(bundle.folder / WEIGHTS), backbone_config(backbone)
    encoder, pieces = backbone_weights(backbone, trained), Pieces(backbone)
    rows, sample = pieces.rows(), [START, *(row for word in _SAMPLE.split() for row in pieces.encode(f" {word}")), END]
    encoder["words"] = encoder.pop("embeddings.word_embeddings.weight")[rows]
    positions = encoder["embeddings.position_embeddings.weight"][2 : 2 + POSITIONS]
    encoder["positions"] = positions + encoder["embeddings.token_type_embeddings.weight"][0]
    embedded = encoder["words"][np.searchsorted(rows, sample)] + encoder["positions"][: len(sample)]
    tame_outliers(encoder, trained["norm_means"], embedded, config["num_attention_heads"])
    compile_bart(config, encoder, trained, rows, output / "bart")
    compile_speller(config, encoder, trained, rows, output / "speller")
    pieces.save_served(output)
    for language in bundle.manifest.languages:
        np.save(output / f"neighbours-{language}.npy", build_index(open_lexicon(bundle, language)))


@dataclass
class _Text:
    request: Request
    excerpt: Excerpt
    draft: Draft
    judged: range


class FirstPass(NamedTuple):
    text: _Text
    outputs: Floats
    suspects: list[Suspect]


class LatinModel:
    def __init__(self, bundle: Bundle, compiled: Path) -> None:
        self._bundle, self._compiled = bundle, compiled
        self._operations = tuple(bundle.manifest.settings["operations"])
        calibration = msgspec.convert(bundle.manifest.settings.get("speller", {}), Calibration)
        load_ctranslate2()  # Before the threads, which would otherwise both change the environment.
        with ThreadPoolExecutor() as pool:  # Loading is most of the time that one sentence takes.
            bart = pool.submit(Bart, compiled / "bart", len(self._operations))
            speller = pool.submit(Speller, compiled / "speller", calibration)
            self._pieces = Pieces(compiled)
        self.bart, self.speller = bart.result(), speller.result()
        self.drafter, self.witness = cache(self._drafter), cache(self._witness)

    def _drafter(self, language: str) -> Drafter:
        bigrams = Bigrams(self._bundle.folder / language_files(language).bigrams)
        return Drafter(open_lexicon(self._bundle, language), self._pieces, bigrams)

    def _witness(self, language: str) -> Witness:
        drafter = self.drafter(language)
        neighbours = Neighbours.open(drafter.lexicon, self._compiled / f"neighbours-{language}.npy")
        return Witness(Proposer(drafter, neighbours), Slips(self._bundle.folder / language_files(language).slips))

    def _read(self, request: Request, part: Excerpt) -> _Text:
        draft = self.drafter(request.language).draft(
            part.text, part.protected, request.block.role is Role.PROSE and part.whole
        )
        return _Text(request, part, draft, draft.words_in(part.span, _PAIRED_WORDS))

    def first_pass(self, requests: Sequence[Request], spelling: bool = True) -> dict[int, FirstPass]:
        """By the number of each request that has words."""
        read = (self._read(x, excerpt(x.block.text, x.block.protected, x.span)) for x in requests)
        texts = {number: text for number, text in enumerate(read) if text.judged}
        outputs = self.bart.outputs([(x.draft, x.judged) for x in texts.values()], _EDGE)
        suspects: list[list[Suspect]] = [[] for _ in texts]
        if spelling:
            suspects = self.speller.suspects(list(map(self._for_speller, texts.values(), outputs, strict=True)))
        return dict(zip(texts, map(FirstPass, texts.values(), outputs, suspects, strict=True), strict=True))

    def check(self, requests: Sequence[Request], options: Options) -> list[list[Edit]]:
        first_pass = self.first_pass(requests, Kind.SPELLING in options.kinds)
        texts = {number: x.text for number, x in first_pass.items()}
        outputs = {number: x.outputs for number, x in first_pass.items()}
        respellings = {
            number: Respelling(self.speller.edits(x.text.draft, x.suspects, options))
            for number, x in first_pass.items()
        }
        again = {n: self._respelled(texts[n], x) for n, x in respellings.items() if x.fixes}
        stale: list[tuple[int, range]] = []
        for number, text in again.items():
            outputs[number], changed = _carried_over(texts[number], text, respellings[number], outputs[number])
            stale += [(number, stretch) for stretch in stretches(changed)]
        for (number, stretch), rows in zip(
            stale, self.bart.outputs([(again[n].draft, x) for n, x in stale]), strict=True
        ):
            first = stretch.start - again[number].judged.start
            outputs[number][first : first + len(rows)] = rows
        results: list[list[Edit]] = [[] for _ in requests]
        for number, original in texts.items():
            text = again.get(number, original)
            edits = restore(
                text.draft, text.judged, outputs[number], self._operations, text.request.block.role, options
            )
            results[number] = original.excerpt.locate(respellings[number].merge(edits))
        return results

    def _for_speller(self, text: _Text, outputs: Floats) -> tuple[Draft, Witness, range, Floats]:
        words = text.draft.words_in(text.excerpt.span, _RESPELLED_WORDS)
        return text.draft, self.witness(text.draft.language), words, outputs[words.start - text.judged.start :, -1]

    def _respelled(self, text: _Text, respelling: Respelling) -> _Text:
        part = text.excerpt
        span, *protected = (
            (respelling.forward(start), respelling.forward(end)) for start, end in (part.span, *part.protected)
        )
        return self._read(
            text.request,
            replace(part, text=apply_edits(part.text, respelling.fixes), span=span, protected=tuple(protected)),
        )


def _carried_over(old: _Text, new: _Text, respelling: Respelling, outputs: Floats) -> tuple[Floats, list[int]]:
    """The first pass's rows, moved to the respelled text, and the words that must be judged again."""
    words = enumerate(old.draft.words[old.judged.start : old.judged.stop])
    row_of = {(respelling.forward(word.start), word.typed): row for row, word in words}
    rows = {index: row_of.get((new.draft.words[index].start, new.draft.words[index].typed)) for index in new.judged}
    changed = {index for index, row in rows.items() if row is None}
    for fix in respelling.fixes:
        span = respelling.forward(fix.start), respelling.forward(fix.end)
        changed.update(index for index in new.draft.words_in(span, _SWAYED_WORDS) if index in new.judged)
    return outputs[[*(row or 0 for row in rows.values()), -1]], sorted(changed)


def load(bundle: Bundle, compiled: Path) -> LatinModel:
    return LatinModel(bundle, compiled)
