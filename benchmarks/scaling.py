"""Time and peak memory of `esmena fix` as a whole process: on one sentence, three languages, and ten times as much.

python benchmarks/scaling.py DATA_FOLDER   # Linux
"""

import argparse
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryFile

from esmena.trainer.data.corpus import read_rows


def measure(name: str, paragraphs: list[str]) -> float:
    with TemporaryFile() as source:
        source.write("\n\n".join(paragraphs).encode())
        source.seek(0)
        start = time.perf_counter()
        child = subprocess.Popen([sys.executable, "-m", "esmena.cli", "fix"], stdin=source, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(child.pid, 0)
        seconds, words = time.perf_counter() - start, sum(len(paragraph.split()) for paragraph in paragraphs)
    if status:
        sys.exit(f"{name}: esmena fix failed")
    print(f"{name:18}{words:7,} words {seconds:7.2f} s {usage.ru_maxrss / 1024:6.0f} MB", flush=True)
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    folder = parser.parse_args().data / "eval/restore"
    texts = {code: [row[0] for row in read_rows(folder / f"{code}-mixed-test.tsv")] for code in ("es", "ca", "en")}
    subprocess.run([sys.executable, "-m", "esmena.cli", "models", "install", "latin"], check=True)
    for _ in range(3):
        measure("One sentence", ["donde dejaste las llabes"])
    mixed = [paragraph for paragraphs in texts.values() for paragraph in paragraphs[::3]]
    small, large = measure("Three languages", mixed[::10]), measure("Ten times as much", mixed)
    print(f"{large / small:.1f} times as long")


if __name__ == "__main__":
    main()
