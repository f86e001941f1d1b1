"""The int8 engine's error reduction beside that of the same model in torch fp32.

python benchmarks/parity.py FILE.tsv… [--rows N]
"""

import argparse
from pathlib import Path

from rapidfuzz.distance import Levenshtein

from esmena.engine.architectures import Model, Request
from esmena.engine.architectures.latin import load
from esmena.engine.documents import Block
from esmena.engine.edits import apply_edits
from esmena.engine.models.install import install
from esmena.engine.models.store import find_bundle
from esmena.engine.options import Options
from esmena.trainer.data.corpus import read_rows
from esmena.trainer.reference import reference_model


def reduction(model: Model, rows: list[tuple[str, str]], language: str) -> float:
    found = model.check([Request(Block(source), language) for source, _ in rows], Options())
    left = sum(
        Levenshtein.normalized_distance(apply_edits(row[0], x), row[1]) for row, x in zip(rows, found, strict=True)
    )
    return 100 * (1 - left / sum(Levenshtein.normalized_distance(*row) for row in rows))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "files", nargs="+", type=Path, help="`source<TAB>target` rows; the name starts with the language"
    )
    parser.add_argument("--rows", type=int, default=100, help="about this many, spread through each file")
    parser.add_argument("--model", default="latin")
    arguments = parser.parse_args()
    bundle = find_bundle(arguments.model)
    models = {"int8": load(bundle, install(bundle)), "torch": reference_model(bundle, install(bundle))}
    for path in arguments.files:
        rows = read_rows(path)
        rows = rows[:: max(1, len(rows) // arguments.rows)]
        print(
            path.name,
            *(f"{name} {reduction(model, rows, path.name[:2]):.2f}" for name, model in models.items()),
            flush=True,
        )


if __name__ == "__main__":
    main()
