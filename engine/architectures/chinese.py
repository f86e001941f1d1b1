"""The Chinese speller: it swaps a character for one that sounds or looks alike, and does nothing else."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import msgspec
import numpy as np

from esmena.engine.architectures import Request
from esmena.engine.chinese.network import Network, compile_network
from esmena.engine.chinese.passages import cut_passages
from esmena.engine.chinese.suspects import Suspect, find_suspects
from esmena.engine.chinese.tables import OTHER, Tables
from esmena.engine.edits import Edit, Kind
from esmena.engine.errors import EsmenaError
from esmena.engine.models.bundle import WEIGHTS, Bundle
from esmena.engine.models.compile import read_weights
from esmena.engine.models.runtime import ScoreCache
from esmena.engine.options import Options, passes

CACHED_PASSAGES = 20_000
LEAST_ALTERNATIVE = 0.005
UNCALIBRATED = {"change": -1.0, "seen_odds": 0.5, "masked_odds": 0.5, "rare": 2.5, "rare_plausibility": 3.0}


class Settings(msgspec.Struct, frozen=True):
    calibration: dict[str, float] = msgspec.field(default_factory=UNCALIBRATED.copy)
    """A weight for each of `suspects.FEATURES`."""
    replace_from: float = 0.6
    doubt_from: float = 0.3


def compile_bundle(bundle: Bundle, backbone: Path, output: Path) -> None:
    compile_network(read_weights(bundle.folder / WEIGHTS), Tables.load(bundle.folder), backbone, output)


def load(bundle: Bundle, compiled: Path) -> ChineseModel:
    try:
        settings = msgspec.convert(bundle.manifest.settings, Settings)
    except msgspec.ValidationError as error:
        raise EsmenaError(f"the model in {bundle.folder} is damaged: {error}") from error
    return ChineseModel(Network(Tables.load(bundle.folder), compiled), settings)


class ChineseModel:
    def __init__(self, network: Network, settings: Settings) -> None:
        self.network, self.settings = network, settings
        self._cache = ScoreCache(partial(find_suspects, network), CACHED_PASSAGES)
        tables = network.tables
        self._characters: list[str] = tables.characters.tolist()
        self._regional: list[str] = tables.regional.tolist()
        self._traditional, self._simplified = (frozenset(column) for column in tables.traditional.T.tolist())
        self._simplified_only = frozenset(tables.characters[tables.simplified_only].tolist())

    def check(self, requests: Sequence[Request], options: Options) -> list[list[Edit]]:
        if Kind.SPELLING not in options.kinds:
            return [[] for _ in requests]
        checked = []
        for request, suspects in zip(requests, self.suspects(requests), strict=True):
            text = request.block.text
            barred = self._simplified if suspects and self._is_traditional(text) else frozenset()
            if barred:  # The rare characters of traditional text are mostly older or Cantonese forms.
                suspects = [(start, suspect) for start, suspect in suspects if suspect.detection is not None]
            edits = (self._edit(text, start, suspect, barred, options) for start, suspect in suspects)
            checked.append(list(_grouped(edit for edit in edits if edit)))
        return checked

    def suspects(self, requests: Sequence[Request]) -> list[list[tuple[int, Suspect]]]:
        """For each request, the suspects and their offsets."""
        spans = [request.span or (0, len(request.block.text)) for request in requests]
        cuts = [
            (index, passage, starts)
            for index, (request, span) in enumerate(zip(requests, spans, strict=True))
            for passage, starts in cut_passages(request.block, span, self.network.tokenizer)
        ]
        found: list[list[tuple[int, Suspect]]] = [[] for _ in requests]
        for (index, _, starts), suspects in zip(cuts, self._cache.get([cut[1] for cut in cuts]), strict=True):
            for suspect in suspects:
                start, (first, last) = starts[suspect.position], spans[index]
                if first <= start < last and not self._is_writers_choice(requests[index].block.text, start):
                    found[index].append((start, suspect))
        return found

    def _is_writers_choice(self, text: str, at: int) -> bool:
        regional = (word in text[max(0, at - len(word) + 1) : at + len(word)] for word in self._regional)
        return text[at] in self._traditional or any(regional)

    def _is_traditional(self, text: str) -> bool:
        present = set(text)
        return len(present & self._traditional) > len(present & self._simplified_only)

    def _edit(self, text: str, start: int, suspect: Suspect, barred: frozenset[str], options: Options) -> Edit | None:
        probabilities = suspect.probabilities(self.settings.calibration)
        suspicion = min(1.0, float(probabilities.sum()))
        ranked = {
            self._characters[candidate]: float(probabilities[index])
            for index in np.argsort(-probabilities)
            if (candidate := suspect.candidates[index]) != OTHER and probabilities[index] >= LEAST_ALTERNATIVE
        }
        offered = tuple(character for character in ranked if character not in barred)
        doubt = Edit(
            start,
            start + 1,
            text[start],
            None,
            Kind.SPELLING,
            suspicion,
            alternatives=offered,
            detection=suspect.detection,
            group=start,
            language="zh",
            suspicion=suspicion,
        )
        # Any other character makes another word, which verbatim text must not get.
        if offered and not options.verbatim and passes(options, ranked[offered[0]], self.settings.replace_from):
            return replace(doubt, replacement=offered[0], probability=ranked[offered[0]], alternatives=offered[1:])
        return doubt if passes(options, suspicion, self.settings.doubt_from) else None


def _grouped(edits: Iterable[Edit]) -> Iterator[Edit]:
    """Neighbouring replacements mend one word, so they are accepted together."""
    last = None
    for edit in edits:
        joins = last and last.replacement and edit.replacement and last.end == edit.start
        last = replace(edit, group=last.group) if last and joins else edit
        yield last
