"""Fit the weights that turn the word speller's evidence into probabilities, on errors that it was not trained on.

It rewrites the manifest in FOLDER.
"""

import argparse
import random
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, repeat
from pathlib import Path

import msgspec

from esmena.engine.architectures import Request, latin
from esmena.engine.documents.model import Block
from esmena.engine.models.bundle import Bundle, write_manifest
from esmena.engine.models.install import install
from esmena.engine.speller.latin.candidates import OTHER_MISTAKE, Proposer
from esmena.engine.speller.latin.evidence import FEATURES, UNCALIBRATED
from esmena.engine.text.words import find_words
from esmena.trainer.data.corpus import read_rows
from esmena.trainer.data.labels import right_edges, right_spelling
from esmena.trainer.data.typos import from_pair
from esmena.trainer.evaluation import spread
from esmena.trainer.regression import KEEP, Case, fit

_MISLABELLED = 0.01
"""Annotators leave misspellings unmarked, and mend grammar along with them."""
Rows = Sequence[tuple[str, str]]


def calibrate(model: latin.LatinModel, files: Sequence[tuple[str, Rows]]) -> dict[str, float]:
    """Each file is a language and its rows."""
    return fit([case for file in files for case in _cases(model, *file)], FEATURES, UNCALIBRATED, _MISLABELLED)


def confused(proposer: Proposer, texts: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Each text with one real word for another, which the corpora of real errors seldom mark."""
    rng = random.Random(0)
    for text in texts:
        words = [word for word in find_words(text) if word.typed.islower() and text[word.start - 1].isspace()]
        if swaps := [(word, other) for word in words for other in proposer.confusions(word.typed)]:
            # The shortest words are in every sentence, and would be all the errors.
            [(word, other)] = rng.choices(swaps, [min(len(word.typed), 4) ** 3 for word, _ in swaps])
            yield text[: word.start] + other + text[word.end :], text


def _cases(model: latin.LatinModel, language: str, pairs: Rows) -> Iterator[Case]:
    for number, read in model.first_pass([Request(Block(wrong), language) for wrong, _ in pairs]).items():
        target = from_pair(*pairs[number])
        if (edges := right_edges(read.text.draft, target.text)) is None:
            continue
        starts, ends = edges[1:-1:2], edges[2::2]
        for suspect in read.suspects:
            words, answer = suspect.unit.words, right_spelling(suspect.unit, starts, ends, target)
            answers = {answer - OTHER_MISTAKE} if answer >= OTHER_MISTAKE else set()
            # Keeping a word that only lost a space is right too: the denormalizer splits it.
            if not any(x.start < ends[words[-1]] and starts[words[0]] < x.end for x in target.mistakes):
                answers.add(KEEP)
            if answers:
                yield Case(suspect.features, answers)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m esmena.trainer.calibrate_latin", description=__doc__)
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    parser.add_argument("files", type=Path, nargs="+", help="wrong<TAB>right rows; each name starts with its language")
    parser.add_argument("--limit", type=int, nargs="+", default=[], help="rows of each file in turn; 0 takes all")
    parser.add_argument("--confuse", type=Path, nargs="+", default=[], help="files whose right sides get a sound-alike")
    options = parser.parse_args()
    bundle = Bundle.open(options.folder)
    model = latin.load(bundle, install(bundle))
    limited = zip(options.files, chain(options.limit, repeat(0)), strict=False)
    files = [(path.name[:2], spread(read_rows(path), limit)) for path, limit in limited]
    for path in options.confuse:
        texts = (right for _, right in read_rows(path))
        files.append((path.name[:2], list(confused(model.witness(path.name[:2]).proposer, texts))))
    weights, settings = calibrate(model, files), bundle.manifest.settings
    settings = settings | {"speller": settings.get("speller", {}) | {"weights": weights}}
    write_manifest(bundle.folder, msgspec.structs.replace(bundle.manifest, settings=settings))


if __name__ == "__main__":
    main()
