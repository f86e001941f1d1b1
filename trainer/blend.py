"""The mean of a model and of one trained on from it, with weaker adapters: training forgets what the backbone knew."""

import argparse
import shutil
from pathlib import Path

import numpy as np
from safetensors.numpy import save_file

from esmena.engine.models.bundle import WEIGHTS, Bundle, write_manifest
from esmena.engine.models.compile import read_weights


def blend(parent: Bundle, child: Bundle, output: Path, strength: float) -> None:
    one, other = (read_weights(bundle.folder / WEIGHTS) for bundle in (parent, child))
    means = {name: (one[name] + other[name]) / 2 * (strength if "lora_B" in name else 1) for name in one}
    shutil.copytree(child.folder, output, ignore=shutil.ignore_patterns("*.md"))
    save_file({name: mean.astype(np.float16) for name, mean in means.items()}, output / WEIGHTS)
    write_manifest(output, child.manifest)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m esmena.trainer.blend", description=__doc__)
    for name in ("parent", "child", "output"):
        parser.add_argument(name, type=Path, help="a folder")
    parser.add_argument("--strength", type=float, default=0.8, help="of the adapters")
    options = parser.parse_args()
    blend(Bundle.open(options.parent), Bundle.open(options.child), options.output, options.strength)


if __name__ == "__main__":
    main()
