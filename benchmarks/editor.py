"""The editor's responsiveness with the real models, in a long document and in one long paragraph.

    python benchmarks/editor.py TEXT_FOLDER

The folder holds running text in one language, a paragraph a line, as `*.txt` or `*.txt.xz`. Run it on an
idle machine, on a display or under Xvfb; QT_QPA_PLATFORM=offscreen also paints. It exits with 1 if a target is missed.
"""

import argparse
import gc
import itertools
import lzma
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
import unicodedata
from collections.abc import Callable, Iterator
from pathlib import Path

import psutil
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from esmena.engine.user.paths import cache_folder
from esmena.gui.blinking import REST_MS
from esmena.gui.editor.page import Page
from esmena.gui.engine_client import EngineClient
from esmena.gui.preferences import Preferences
from esmena.gui.window import Window

KEY_SECONDS = (0.06, 0.22)
TICK_MS = 2
# Runs `esmena`, types a key as soon as the start-up's own work is over, and reports once that is on screen.
LAUNCH = """
import os, sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from esmena.cli.main import main

def type_a_key():
    from PySide6.QtTest import QTest
    [window] = [widget for widget in QApplication.topLevelWidgets() if widget.inherits("QMainWindow")]
    QTest.qWaitForWindowExposed(window)
    QTest.keyClicks(window.focusWidget(), "a")
    window.repaint()
    print(window.tabs.page.buffer.text, flush=True)
    window.tabs.page.view.undo()
    QApplication.exit()

run = QApplication.exec
QApplication.exec = lambda app: (QTimer.singleShot(0, type_a_key), run())[1]
main([])
"""

Figure = tuple[str, float, float]
"""Name, measure and target, in milliseconds."""


def bare_lines(folder: Path) -> Iterator[str]:
    """As a transcript has them: no capitals, accents or marks."""
    files = sorted([*folder.glob("*.txt"), *folder.glob("*.txt.xz")])
    if not files:
        sys.exit(f"{folder} holds no .txt file")
    for path in itertools.cycle(files):
        with (lzma.open if path.suffix == ".xz" else open)(path, "rt", encoding="utf-8") as lines:
            for line in lines:
                plain = re.sub("[\u0300\u0301]", "", unicodedata.normalize("NFD", line.lower()))
                if len(words := re.findall(r"\w+", unicodedata.normalize("NFC", plain))) >= 20:
                    yield " ".join(words)


def take(lines: Iterator[str], words: int, joint: str) -> str:
    taken = []
    while words > 0:
        taken.append(next(lines))
        words -= taken[-1].count(" ") + 1
    return joint.join(taken)


def wait(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    loop.exec()


def wait_until(done: Callable[[], object], page: Page) -> None:
    while not done():
        if failure := page.checker.failure or page.checker.missing:
            sys.exit(failure.message)
        wait(TICK_MS / 1000)


def launch(runs: int) -> Iterator[Figure]:
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        with subprocess.Popen([sys.executable, "-c", LAUNCH], stdout=subprocess.PIPE) as process:
            assert process.stdout and process.stdout.readline().strip() == b"a"
            times.append(time.perf_counter() - start)
    yield "launch to first key on screen, median", 1000 * statistics.median(times), 1500


def typing(page: Page, lines: Iterator[str], bursts: int) -> Iterator[Figure]:
    """Types at random places while the rest of the text is still being checked."""
    chance, ticks, delays = random.Random(0), [], []
    pulse = QTimer(interval=TICK_MS, timerType=Qt.TimerType.PreciseTimer)
    pulse.timeout.connect(lambda: ticks.append(time.perf_counter()))
    pulse.start()
    for burst in range(bursts):
        spaced = burst % 2  # People pause both before a word's space and after it.
        page.view.go_to(page.buffer.text.find(" ", chance.randrange(len(page.buffer.text) - 200)) + spaced)
        wait(0.3)
        words = " ".join([word for word in next(lines).split() if word.isascii()][: chance.randint(1, 4)])
        phrase = f"{words} " if spaced else f" {words}"
        for key in phrase:
            wait(chance.uniform(*KEY_SECONDS))
            paused = time.perf_counter()
            QTest.keyClicks(page.view, key)
        typed = page.view.caret - len(phrase), page.view.caret
        wait_until(lambda typed=typed: not page.checker.unchecked.within(*typed), page)  # type: ignore[misc]
        page.view.viewport().repaint()
        delays.append(time.perf_counter() - paused)
        wait(chance.uniform(0.2, 2.0))
    pulse.stop()
    yield "longest block of the GUI thread", 1000 * max(b - a for a, b in itertools.pairwise(ticks)), 50
    yield "pause to underlines, 95th percentile", 1000 * statistics.quantiles(delays, n=20, method="inclusive")[-1], 300


def accepting(page: Page, edits: int) -> Iterator[Figure]:
    marks, checker = page.checker.suggestions.marks, page.checker

    def span() -> tuple[int, int]:
        fixes = [mark for mark in marks if mark.edit.replacement is not None]
        return 0, fixes[edits].end + 200 if len(fixes) > edits else len(page.buffer.text)

    checker.awaited = checker.everything
    checker.advance()
    while not checker.is_checked(chosen := span()):
        wait_until(lambda: wait(0.5) or True, page)  # type: ignore[func-returns-value]
    counts: list[int] = []
    page.review.accepted.connect(lambda _, shift, __: counts.append(len(shift.changes)))
    start = time.perf_counter()
    page.review.accept_all(span=(0, chosen[1] - 1))
    page.window().repaint()
    yield f"accepting {counts[0]:,} edits", 1000 * (time.perf_counter() - start), 2000


def idle(window: Window, seconds: float) -> Iterator[Figure]:
    wait_until(window.tabs.page.checker.is_checked, window.tabs.page)
    wait(REST_MS / 1000 + 1)
    processes = [psutil.Process(), psutil.Process(window.client.process_id())]
    before = sum(sum(process.cpu_times()[:2]) for process in processes)
    wait(seconds)
    after = sum(sum(process.cpu_times()[:2]) for process in processes)
    yield f"processor time in {seconds:g} idle seconds, both processes", 1000 * (after - before), 20


def measure(arguments: argparse.Namespace, home: Path) -> Iterator[Figure]:
    yield from launch(arguments.launches)
    QApplication([])
    lines, client = bare_lines(arguments.folder), EngineClient()
    window = Window(client, Preferences())
    window.show()
    window.activateWindow()
    gc.freeze()  # As the application does.
    texts = {"document": (arguments.words, "\n\n"), "paragraph": (arguments.paragraph_words, " ")}
    try:
        for name, (words, joint) in texts.items():
            (path := home / f"{name}.txt").write_text(take(lines, words, joint), encoding="utf-8")
            window.open_files([path])
            page = window.tabs.page
            wait_until(lambda page=page: page.checker.suggestions.marks, page)  # type: ignore[misc]
            parts = (typing(page, lines, arguments.bursts), accepting(page, arguments.edits))
            yield from ((f"{words:,}-word {name}: {what}", *rest) for what, *rest in itertools.chain(*parts))
        yield from idle(window, arguments.idle)
    finally:
        window.tabs.recovery.release()
        client.close()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    sizes = {"words": 100_000, "paragraph-words": 10_000, "bursts": 40, "edits": 5000, "launches": 5, "idle": 10}
    for name, size in sizes.items():
        parser.add_argument(f"--{name}", type=int, default=size)
    arguments, missed = parser.parse_args(), False
    with tempfile.TemporaryDirectory() as home:
        Path(home, "cache").symlink_to(cache_folder(), target_is_directory=True)
        os.environ["ESMENA_HOME"] = home
        for name, milliseconds, target in measure(arguments, Path(home)):
            missed |= milliseconds >= target
            print(f"{name:76} {milliseconds:6.0f} ms  (target {target:.0f})", flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
