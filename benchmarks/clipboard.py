"""Time `esmena clip` from launch to exit on 100 words, cold and then warm. Needs Xvfb and xclip.

python benchmarks/clipboard.py DATA_FOLDER

It runs on a display and with settings of its own. Every text is new, so none is answered from the cache.
"""

import argparse
import math
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from esmena.engine.user.paths import cache_folder
from esmena.gui.clipboard.channel import WINDOW, ask

WORDS = 100
TARGET_SECONDS = 0.5
ESMENA = [sys.executable, "-m", "esmena.cli"]
XCLIP = ["xclip", "-selection", "clipboard"]


@contextmanager
def running(command: list[str]) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        try:
            yield process
        finally:
            process.terminate()


def paste() -> str:
    return subprocess.run([*XCLIP, "-o"], capture_output=True, encoding="utf-8").stdout


def seconds_to_correct(text: str) -> float:
    subprocess.run(XCLIP, input=text.encode(), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
    while paste() != text:
        time.sleep(0.01)
    start = time.perf_counter()
    done = subprocess.run([*ESMENA, "clip"], capture_output=True, text=True)
    seconds = time.perf_counter() - start
    if done.returncode or paste() in ("", text):
        sys.exit(f"the clipboard was not corrected: {done.stderr}")
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--language", choices=("es", "ca", "en"), default="es")
    parser.add_argument("--runs", type=int, default=30)
    parser.add_argument("--window", action="store_true", help="have a running window answer")
    options = parser.parse_args()
    rows = (options.data / f"eval/restore/{options.language}-normalize-dev.tsv").read_text("utf-8").splitlines()
    words = [word for row in rows for word in row.split("\t")[0].split()]
    texts = [" ".join(words[start : start + WORDS]) for start in range(0, len(words) - WORDS, WORDS)]
    subprocess.run([*ESMENA, "models", "install", "latin"], check=True)

    with ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        (home / "cache").symlink_to(cache_folder().absolute())
        server = stack.enter_context(running(["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset"]))
        assert server.stdout
        os.environ.pop("WAYLAND_DISPLAY", None)
        os.environ.update(DISPLAY=f":{server.stdout.readline().strip()}", QT_QPA_PLATFORM="xcb", ESMENA_HOME=str(home))
        if options.window:
            window = stack.enter_context(running(ESMENA))
            while not ask(WINDOW, "open", files=[]):
                if window.poll() is not None:
                    sys.exit("the window did not start")
                time.sleep(0.1)
        first, *warm = map(seconds_to_correct, texts[: options.runs + 1])

    slow = sorted(warm)[math.ceil(0.95 * len(warm)) - 1]
    print(f"first: {first:.2f} s")
    print(f"warm, {len(warm)} runs: median {statistics.median(warm):.3f} s, 95th percentile {slow:.3f} s")
    print(f"target {TARGET_SECONDS} s: {'met' if slow < TARGET_SECONDS else 'missed'}")


if __name__ == "__main__":
    main()
