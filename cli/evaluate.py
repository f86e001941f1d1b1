"""`esmena evaluate`: score a model through the engine that corrects."""

import argparse
import json
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from esmena.engine import Corrector
from esmena.engine.documents import Block
from esmena.engine.errors import EsmenaError
from esmena.engine.models.store import find_bundle
from esmena.engine.options import LANGUAGES, Options
from esmena.trainer.data.noise import TASKS
from esmena.trainer.evaluation import Figures, Pair, correct, damaged, score_sentences, score_text, spread
from esmena.trainer.finetune.corpus import is_prose
from esmena.trainer.finetune.reading import TABLES, open_any, read_paragraphs, suffix_of

CLEAN = "clean"
PARAGRAPHS = 100


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="+", type=Path, metavar="FILE", help="source<TAB>target lines (.tsv), or right text to damage")
    add("--model", help="a name or a folder; default: the one in use")
    add("--lang", choices=("auto", *LANGUAGES), default="auto")
    add("--task", action="append", choices=(*TASKS, CLEAN), metavar="TASK", help=f"default: {', '.join(TASKS)}, clean")
    add("--limit", type=int, help=f"rows, spread through each file; default: every pair, or {PARAGRAPHS} paragraphs")
    add("--min-probability", type=float, help="one threshold, in place of the model's own")
    add("--seed", type=int, default=0, help="of the damage")
    add("--json", action="store_true", help="one line of JSON for each file and task")


def run(arguments: argparse.Namespace) -> int:
    if (arguments.limit is not None and arguments.limit < 1) or not 0 <= (arguments.min_probability or 0) <= 1:
        raise EsmenaError("--limit must be at least 1, and --min-probability from 0 to 1")
    corrector = Corrector(arguments.model, progress=lambda message: print(message, file=sys.stderr))
    options = Options(min_probability=arguments.min_probability)
    for path, pairs in [(path, _read(path, arguments.limit)) for path in arguments.files]:
        language = _language(corrector, pairs, path) if arguments.lang == "auto" else arguments.lang
        if arguments.model and language not in find_bundle(arguments.model).manifest.languages:
            raise EsmenaError(f"the model {arguments.model} does not correct {language}, the language of {path}")
        for task, rows in _tasks(path, pairs, language, arguments):
            figures = (score_sentences if language == "zh" else score_text)(correct(corrector, rows, language, options))
            if arguments.json:
                about = {"file": str(path), "task": task, "language": language, "rows": len(rows)}
                print(json.dumps(about | {name: round(value, 2) for name, value in figures.items()}), flush=True)
            else:
                title = " ".join(filter(None, (path.name, task, f"({language}, {len(rows):,} rows)")))
                print(title, *_lines(figures), "", sep="\n", flush=True)
    return 0


def _read(path: Path, limit: int | None) -> list[Pair]:
    if suffix_of(path) == ".tsv":
        lines = [line.split("\t") for line in open_any(path).text.split("\n")]
        if bad := next((number for number, row in enumerate(lines, 1) if len(row) != 2 and row != [""]), None):
            raise EsmenaError(f"{path}, line {bad}: expected a source and a target with one tab between them")
        pairs = spread([(row[0], row[1]) for row in lines if len(row) == 2], limit)
    else:
        paragraphs = [x for x in read_paragraphs(path) if x.wrong or is_prose(x.text)]
        pairs = spread(
            [(x.wrong or x.text, x.text) for x in paragraphs], limit or (None if _is_table(path) else PARAGRAPHS)
        )
    if not pairs:
        raise EsmenaError(f"{path} has no pair or paragraph to score")
    return pairs


def _is_table(path: Path) -> bool:
    return suffix_of(path) in TABLES


def _language(corrector: Corrector, pairs: list[Pair], path: Path) -> str:
    found = Counter(corrector.languages([Block(target) for _, target in spread(pairs, 30)])).most_common(1)[0][0]
    if found is None:
        raise EsmenaError(f"{path} seems to be in none of {', '.join(LANGUAGES)}; name its language with --lang")
    return found


def _tasks(
    path: Path, pairs: list[Pair], language: str, arguments: argparse.Namespace
) -> Iterator[tuple[str | None, list[Pair]]]:
    """A table is scored as it is, unless tasks are named."""
    texts = [target for _, target in pairs]
    if _is_table(path) and not arguments.task:
        yield None, pairs
        return
    if language == "zh" and set(arguments.task or ()) - {CLEAN}:
        raise EsmenaError("the tasks damage capitals, accents and spaces; score Chinese on source<TAB>target lines")
    for task in arguments.task or ([CLEAN] if language == "zh" else [*TASKS, CLEAN]):
        rows = [(text, text) for text in texts] if task == CLEAN else damaged(texts, task, arguments.seed)
        if task == CLEAN or any(source != target for source, target in rows):
            yield task, rows


def _lines(figures: Figures) -> Iterator[str]:
    groups: defaultdict[str, list[str]] = defaultdict(list)
    for name, value in figures.items():
        group, _, measure = name.rpartition(".")
        groups[group or name].append(f"{measure} {value:5.1f}" if group else f"{value:.1f}")
    return (f"  {group.replace('_', ' ').replace('.', ', '):24}{'   '.join(cells)}" for group, cells in groups.items())
