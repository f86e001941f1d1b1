"""General text, trained on beside a user's so that the model forgets nothing, and more to check that it did not.

To sample it again: python -m esmena.trainer.finetune.replay DATA/text resources/replay
"""

import lzma
import random
import sys
from pathlib import Path

from esmena import resources
from esmena.trainer.data.corpus import read_lines
from esmena.trainer.evaluation import words_of
from esmena.trainer.finetune.corpus import is_prose

FOLDER = Path(resources.__file__).parent / "replay"
PROSE, SENTENCES, CHECK = "prose.txt.xz", "sentences.txt.xz", "check.txt.xz"
_CHECK_SHARE, _RUN = 0.08, 3
_WORDS = {
    "es": {PROSE: {"ancora-train": 70_000, "wikipedia": 35_000}, SENTENCES: {"tatoeba": 20_000}},
    "ca": {
        PROSE: {"globalvoices": 50_000, "wikipedia": 50_000},
        SENTENCES: {"newswire-sentences": 22_000, "questions-chat-sentences": 12_000},
    },
    "en": {PROSE: {"wikinews": 50_000, "onestop-news": 25_000, "wikipedia": 30_000}, SENTENCES: {"tatoeba": 20_000}},
    "zh": {PROSE: {"wikipedia-cmrc2018": 50_000, "dialogue-kdconv": 30_000, "tatoeba": 50_000}},
}


def _sample(path: Path, words: int, run: int) -> list[str]:
    """Runs of neighbouring paragraphs."""
    lines, taken = read_lines(path), []
    starts = list(range(0, len(lines), run))
    random.Random(0).shuffle(starts)
    for start in starts:
        if all(map(is_prose, part := lines[start : start + run])):
            taken.append("\n".join(part))
            if (words := words - len(words_of(taken[-1]))) <= 0:
                break
    return taken


def build(texts: Path, output: Path) -> None:
    for language, files in _WORDS.items():
        written: dict[str, list[str]] = {name: [] for name in (*files, CHECK)}
        for name, sources in files.items():
            for source, words in sources.items():
                run = _RUN if name == PROSE and language != "zh" else 1
                parts = _sample(texts / language / f"{source}.txt.xz", words, run)
                checked = int(len(parts) * _CHECK_SHARE) if name == PROSE else 0
                written[CHECK] += parts[:checked]
                written[name] += parts[checked:]
        (output / language).mkdir(parents=True, exist_ok=True)
        for name, parts in written.items():
            (output / language / name).write_bytes(lzma.compress("\n\n".join(parts).encode()))


if __name__ == "__main__":
    build(*map(Path, sys.argv[1:]))
