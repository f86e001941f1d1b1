"""Clean prose: a paragraph a line, a blank line between documents."""

import lzma
import random
import unicodedata
from dataclasses import dataclass
from pathlib import Path


def read_lines(path: Path) -> list[str]:
    data = lzma.decompress(path.read_bytes()) if path.suffix == ".xz" else path.read_bytes()
    return unicodedata.normalize("NFC", data.decode("utf-8")).split("\n")


def read_rows(path: Path) -> list[tuple[str, str]]:
    """`wrong<TAB>right` lines."""
    return [(row[0], row[1]) for line in read_lines(path) if len(row := line.split("\t")) == 2]


@dataclass
class Source:
    language: str
    lines: list[str]
    share: float
    """Its share of the words trained on."""
    sentences: bool = False
    """Unrelated single sentences, joined into chat-like messages."""

    def __post_init__(self) -> None:
        self._filled = [index for index, line in enumerate(self.lines) if line]
        self._questions = [index for index in self._filled if self.lines[index].endswith("?")] or self._filled
        sample = random.Random(0)
        self.weight = self.share / sum(len(self.passage(sample).split()) for _ in range(200))

    def passage(self, rng: random.Random) -> str:
        if self.sentences:
            pools = [
                self._questions if rng.random() < 0.25 else self._filled for _ in range(rng.choice((1, 1, 2, 3, 3, 4)))
            ]
            return " ".join(self.lines[rng.choice(pool)] for pool in pools)
        index = rng.choice(self._filled)
        text, wanted = self.lines[index], rng.choice((0, 40, 70, 100))
        while text.count(" ") < wanted and (index := index + 1) < len(self.lines) and self.lines[index]:
            if text[-1] not in '.?!"»”':
                break
            text += " " + self.lines[index]
        return _first_sentences(text, 240)


def _first_sentences(text: str, words: int) -> str:
    """A very long paragraph would fill a whole batch with one topic."""
    end = text.find(". ", words * 6)
    return text if end < 0 else text[: end + 1]


def draw(sources: list[Source], rng: random.Random) -> tuple[str, str]:
    """A language and a passage in it."""
    source = rng.choices(sources, [source.weight for source in sources])[0]
    return source.language, source.passage(rng)
