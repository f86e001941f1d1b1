"""Do probabilities mean what they say? Expected calibration error in ten bins, and a reliability plot.

    python benchmarks/calibration.py DATA_FOLDER [--words N] [--plot FILE.png]   # the plot needs the `plots` extra

Every suggestion above 10% counts, applied by default or not. One is right if, applied alone, it brings the text nearer
to the target by its whole size.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Levenshtein

from esmena.engine import Corrector
from esmena.engine.architectures import Request
from esmena.engine.documents import Block
from esmena.engine.edits import Kind, apply_edits
from esmena.engine.options import Options
from esmena.trainer.data.corpus import read_rows

LETTERS = frozenset({Kind.ACCENT, Kind.SPELLING})
SETS = {
    "Letters": (LETTERS, [f"errors/{name}-dev" for name in ("es-cowsl2h-ortho", "en-jfleg-ortho", "en-ewt")]),
    "Other kinds": (
        frozenset(Kind) - LETTERS,
        [f"restore/{language}-{noise}-dev" for language in ("es", "ca", "en") for noise in ("mixed", "clean")],
    ),
}
_SPARSER = 5
"""Letter edits are rare, so their files are sampled this many times as densely."""
_STYLES = str.maketrans("«»“”‘’", '""""\'\'')


def outcomes(corrector: Corrector, path: Path, kinds: frozenset[Kind], words: int) -> Iterator[tuple[float, bool]]:
    rows = read_rows(path)
    rows = rows[:: max(1, sum(len(source.split()) for source, _ in rows) // words)]
    requests = [Request(Block(source), path.name[:2]) for source, _ in rows]

    def distance(one: str, other: str) -> int:
        return Levenshtein.distance(
            one, other, processor=str.lower if kinds == LETTERS else lambda x: x.translate(_STYLES)
        )

    for (source, target), edits in zip(
        rows, corrector.check_blocks(requests, Options(min_probability=0.1)), strict=True
    ):
        for edit in edits:
            if edit.kind in kinds and edit.replacement is not None:
                gain = distance(source, target) - distance(apply_edits(source, [edit]), target)
                yield edit.probability, gain >= distance(edit.original, edit.replacement)


def binned(found: list[tuple[float, bool]]) -> NDArray[np.float64]:
    """For each bin that has any: the count, the mean probability and the share that was right."""
    values = np.array(found, float)
    bins = np.minimum(values[:, 0] * 10, 9).astype(int)
    return np.array([[(bins == x).sum(), *values[bins == x].mean(0)] for x in np.unique(bins)])


def plot(curves: dict[str, NDArray[np.float64]], path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure((4.6, 4.4), dpi=110, layout="tight")
    axes = figure.add_subplot(xlabel="Stated probability", ylabel="Share that was right", xlim=(0, 1), ylim=(0, 1))
    axes.plot([0, 1], [0, 1], ":", color="grey")
    for (name, bins), marker in zip(curves.items(), "os", strict=True):
        axes.plot(bins[:, 1], bins[:, 2], marker=marker, label=name)
    axes.legend()
    figure.savefig(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--words", type=int, default=4000, help="about this many from each file")
    parser.add_argument("--plot", type=Path)
    arguments = parser.parse_args()
    corrector, curves = Corrector(), {}
    for name, (kinds, files) in SETS.items():
        paths = (arguments.data / f"eval/{file}.tsv" for file in files)
        words = arguments.words * (_SPARSER if kinds == LETTERS else 1)
        bins = curves[name] = binned([x for path in paths for x in outcomes(corrector, path, kinds, words)])
        error = np.average(abs(bins[:, 1] - bins[:, 2]), weights=bins[:, 0])
        print(f"{name}: {bins[:, 0].sum():.0f} suggestions, expected calibration error {error:.3f}")
    if arguments.plot:
        plot(curves, arguments.plot)


if __name__ == "__main__":
    main()
