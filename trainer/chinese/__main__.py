"""The two steps of making a Chinese model that are not training. Both rewrite the bundle in FOLDER."""

import argparse
from pathlib import Path

import msgspec

from esmena.engine.architectures import chinese
from esmena.engine.chinese.tokens import read_vocabulary
from esmena.engine.models.bundle import Bundle, write_manifest
from esmena.engine.models.install import install
from esmena.trainer.chinese.calibration import calibrate
from esmena.trainer.chinese.examples import read_pairs
from esmena.trainer.evaluation import spread
lazy from esmena.trainer.chinese.tables import build_tables


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m esmena.trainer.chinese", description=__doc__)
    parser.add_argument("step", choices=("tables", "calibrate"))
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    parser.add_argument("pairs", type=Path, nargs="+", help="wrong<TAB>right files; for tables, beside the lists")
    parser.add_argument("--limit", type=int, help="rows of each file, spread evenly through it")
    options = parser.parse_args()
    bundle = Bundle.open(options.folder)
    pairs = [row for path in options.pairs for row in spread(read_pairs(path), options.limit)]
    compiled, settings = install(bundle), bundle.manifest.settings
    if options.step == "tables":
        build_tables(read_vocabulary(compiled), options.pairs[0].parent, pairs).save(bundle.folder)
    else:
        settings = settings | {"calibration": calibrate(chinese.load(bundle, compiled), pairs)}
    write_manifest(bundle.folder, msgspec.structs.replace(bundle.manifest, settings=settings))


if __name__ == "__main__":
    main()
