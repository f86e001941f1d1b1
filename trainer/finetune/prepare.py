"""Turn a user's files into an ordinary recipe run: a data folder, a recipe and a parent with the field's lexicon."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import msgspec

from esmena.engine import Corrector
from esmena.engine.errors import EsmenaError
from esmena.engine.lexicon.compiled import language_files, open_lexicon
from esmena.engine.lexicon.table import Entry
from esmena.engine.models.backbones import local_backbone
from esmena.engine.models.bundle import Bundle, write_manifest
from esmena.engine.models.learned import add_words
from esmena.engine.models.store import DEFAULTS, find_bundle
from esmena.trainer.evaluation import spread
from esmena.trainer.finetune import replay
from esmena.trainer.finetune.corpus import Corpus, Section, count_words, gather, is_prose
from esmena.trainer.finetune.damage import damage_all
from esmena.trainer.finetune.vocabulary import Vocabulary, without_typos
from esmena.trainer.launch import probe_device
from esmena.trainer.recipe_files import Fields, merged, overridden, read_fields
from esmena.trainer.reports import LEAST_WORDS, Survey
from esmena.trainer.runs import DEFAULT_MINUTES, Machines, Order, Run, Setup, can_train

HELD_OUT = "held-out.tsv"
_GRADED = "graded.tsv"
FIELD_SHARE = 0.78
MOST_PASSES, LEAST_STEPS = 12, 40
"""A small field is not worth the whole budget: after that many passes over it, the model only learns it by heart."""
_PIECES_A_WORD = 1.4
_GUESSED_SPEED = {"cpu": 600, "mps": 2000, "cuda": 8000}
"""Pieces a second, only for the estimate."""
_GPU_BATCH = 4
_TASKS_INTRODUCTION = 0.5


def parent_of(order: Order, language: str) -> Bundle:
    parent = find_bundle(order.parent or DEFAULTS[language])
    if language not in parent.manifest.languages or parent.manifest.architecture == "text_to_text":
        raise EsmenaError(f"the model {parent.name} cannot be taught a field in {language}")
    parent.verify()
    return parent


class Preparation:
    """Building it only reads; `write` fills the run's folder."""

    def __init__(self, order: Order, machines: Machines) -> None:
        self._order = order
        with ThreadPoolExecutor(1) as pool:  # Importing torch takes as long as reading.
            probing = pool.submit(probe_device, machines.device) if can_train() else None
            self._corpus = corpus = gather(order, Corrector())
            self.survey = survey = Survey(files=corpus.files, language=corpus.language, duplicates=corpus.duplicates)
            self._entries: dict[str, Entry] = {}
            self._telling: dict[str, str] = {}
            if corpus.trained:
                self._study(corpus)
            survey.device = probing.result() if probing else None
        survey.held_out_words = sum(map(count_words, corpus.held_out))
        survey.words = sum(map(count_words, corpus.trained)) + survey.held_out_words
        survey.pairs = sum(use.pairs for use in corpus.files)
        if not survey.device:
            survey.problem = "no-device" if probing else "no-torch"
        elif survey.words < LEAST_WORDS or not survey.held_out_words:
            survey.problem = "too-little" if survey.words or survey.pairs else "no-data"
        else:
            self._recipe = self._planned(survey.device.kind, machines.processes)

    def _study(self, corpus: Corpus) -> None:
        survey, language = self.survey, corpus.language
        self._parent = parent = parent_of(self._order, language)
        if (backbone := parent.manifest.backbone) and not local_backbone(backbone):
            survey.download_megabytes = backbone.megabytes
        if language != "zh":
            lexicon = open_lexicon(parent, language)
            vocabulary = Vocabulary(lexicon, (x.text for section in corpus.trained for x in section))
            typos = vocabulary.typos()
            self._entries = vocabulary.entries(typos)
            survey.typos, survey.new_words = len(typos), sum(lexicon.get(key) is None for key in self._entries)
            corpus.trained = [_cleaned(section, typos) for section in corpus.trained]
            corpus.held_out = [_cleaned(section, typos) for section in corpus.held_out]
            phrases = vocabulary.phrases((x.text for section in corpus.trained for x in section), self._entries)
            self._telling = vocabulary.telling(self._entries, phrases)
            self._entries |= phrases
        paragraphs = [x for section in corpus.trained for x in section]
        shown = spread([x for x in paragraphs if 12 <= x.words <= 40] or paragraphs, 3)
        pairs = damage_all([(x.wrong or x.text, x.text) for x in shown], parent, language, self._order.teach)
        survey.preview = [(wrong[:400], right[:400]) for wrong, right in pairs]

    def _planned(self, device: str, processes: int) -> Fields:
        order, survey, chinese = self._order, self.survey, self._corpus.language == "zh"
        recipe = read_fields(order.recipe or f"finetune-{'chinese' if chinese else order.teach}")
        batch = recipe.get("schedule", {}).get("batch_pieces", 900) * (1 if device == "cpu" else _GPU_BATCH)
        most_pieces = MOST_PASSES * survey.words * _PIECES_A_WORD / FIELD_SHARE
        steps = order.steps or max(LEAST_STEPS, round(most_pieces / batch / processes))
        minutes = order.minutes or (0 if order.steps else DEFAULT_MINUTES)
        survey.enough_minutes, survey.budget_minutes = steps * batch / _GUESSED_SPEED[device] / 60, minutes
        recipe = merged(recipe, {"schedule": {"steps": steps, "minutes": minutes, "batch_pieces": batch}})
        expected = min(steps * batch, minutes * 60 * _GUESSED_SPEED[device] or steps * batch)
        self._graded = pieces = max(batch, round(expected / 4))
        return overridden(merged(recipe, _curriculum(order.curriculum, chinese, recipe, pieces)), order.overrides)

    def write(self, run: Run) -> Setup:
        language, data, parent = self._corpus.language, run.folder / "data", run.folder / "parent"
        shutil.copytree(replay.FOLDER / language, data / language, copy_function=shutil.copyfile)
        (data / language).chmod(0o700)
        held_out = [f"{x.wrong or x.text}\t{x.text}" for section in self._corpus.held_out for x in section]
        (data / HELD_OUT).write_bytes("\n".join(held_out).encode())
        self._copy_parent(parent)
        return Setup(
            merged(_write_data(self._corpus, data, self._graded), self._recipe), str(data), str(parent), language
        )

    def _copy_parent(self, folder: Path) -> None:
        """For this language alone: the others go on with the model that they use."""
        language, manifest = self._corpus.language, self._parent.manifest
        others = {name for code in manifest.languages if code != language for name in language_files(code)}
        folder.mkdir()
        for name in self._parent.checksums.keys() - others:
            shutil.copyfile(self._parent.folder / name, folder / name)
        if self._entries:
            add_words(folder, language, self._entries, self._telling)
        write_manifest(folder, msgspec.structs.replace(manifest, languages=(language,)))


def _cleaned(section: Section, typos: set[str]) -> Section:
    cleaned = (x if x.wrong else replace(x, text=without_typos(x.text, typos)) for x in section)
    return [paragraph for paragraph in cleaned if paragraph.text]


def _curriculum(name: str, chinese: bool, recipe: Fields, pieces: int) -> Fields:
    """`pieces` is the size of the set that a curriculum of difficulty grades."""
    if name == "tasks" and chinese:
        raise EsmenaError("the curriculum of tasks is for Spanish, Catalan and English; choose another")
    if name in ("none", "tasks"):
        return {"mix": {"introduction": _TASKS_INTRODUCTION}} if name == "tasks" else {}
    if chinese:
        return {"curriculum": {"pairs": [f"zh/{_GRADED}"], "errors_only": False, "plan": {"kind": name}}}
    return {"curriculum": {"pieces": pieces, "every": 2, "mix": recipe.get("mix", {}), "plan": {"kind": name}}}


def _write_data(corpus: Corpus, data: Path, graded_pieces: int) -> Fields:
    """The recipe's tables of files."""
    language, tables = corpus.language, {}

    def write(name: str, text: str) -> str:
        (data / language / name).write_bytes(text.encode())
        return f"{language}/{name}"

    def prose(sections: list[Section]) -> str:
        parts = ("\n".join(x.text for x in section if not x.wrong or is_prose(x.text)) for section in sections)
        return "\n\n".join(filter(None, parts))

    general = (1 - FIELD_SHARE) * (1 if language == "zh" else 0.75)
    tables["prose"] = {f"{language}/{replay.PROSE}": general}
    if text := prose(corpus.trained):
        tables["prose"][write("field.txt", text)] = FIELD_SHARE
    pairs = [x for section in corpus.trained for x in section if x.wrong]
    share = max(0.1, 0.5 * count_words(pairs) / sum(map(count_words, corpus.trained)))
    # Only a right side that is whole sentences is trusted for its marks and capitals.
    for table, marks in (("pairs", True), ("spelling_pairs", False)):
        if rows := [f"{x.wrong}\t{x.text}" for x in pairs if (language == "zh" or is_prose(x.text)) == marks]:
            tables[table] = {write(f"{table}.tsv", "\n".join(rows)): share * len(rows) / len(pairs)}
    held_out = write("held-out.txt", "\n\n".join("\n".join(x.text for x in part) for part in corpus.held_out))
    if language == "zh":
        every = [x for section in corpus.trained for x in section]
        graded = spread(every, max(1, len(every) * graded_pieces // count_words(every)))
        write(_GRADED, "\n".join(f"{x.wrong or x.text}\t{x.text}" for x in graded))
        return {**tables, "held_out": [held_out]}
    misspellings = write("misspellings.tsv", "\n".join(map("\t".join, corpus.misspellings)))
    sentences = {f"{language}/{replay.SENTENCES}": 1 - FIELD_SHARE - general}
    return {**tables, "sentences": sentences, "misspellings": [misspellings], "held_out": [held_out]}
