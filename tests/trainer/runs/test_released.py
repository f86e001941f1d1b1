"""`released/FORMAT/` keeps a tiny model of each architecture as that format stored it. Never write them again.

The Chinese one knows five characters, and the text-to-text one a sentence. The Latin one has only its lexicon: its
large matrices are zeros, so that it packs small.
"""

import json
import shutil
from pathlib import Path

import pytest

from esmena.cli.main import main
from esmena.engine.architectures import Request, architecture_of
from esmena.engine.documents import Block
from esmena.engine.edits import apply_edits
from esmena.engine.models.bundle import FORMAT, WEIGHTS, Bundle, write_manifest
from esmena.engine.models.install import install
from esmena.engine.models.learned import learned_words
from esmena.engine.models.manage import models_in_use
from esmena.engine.models.store import find_bundle, model_folders
from esmena.engine.models.transfer import export_model, import_model
from esmena.engine.options import Options
from esmena.trainer.data.corpus import read_lines
from esmena.trainer.finetune import prepare, replay
from esmena.trainer.reports import Device

RELEASED = Path(__file__).parent / "released"


@pytest.fixture
def installed(home, tmp_path):
    (home / "cache").unlink()  # Their compiled copies are not worth keeping.

    def installed(architecture, format=1):
        shutil.unpack_archive(RELEASED / str(format) / "backbones.zip", tmp_path / "backbones")
        bundle = import_model(RELEASED / str(format) / f"{architecture}.esmena", "old")
        return bundle, install(bundle, source=tmp_path / "backbones")

    return installed


@pytest.mark.parametrize("format", range(1, FORMAT + 1))
@pytest.mark.parametrize(
    ("architecture", "typed", "right"),
    [
        ("latin", "El camion llego a madrid.", "El camión llegó a Madrid."),
        ("text_to_text", "el camion llego a madrid", "El camión llegó a Madrid."),
        ("chinese", "我再家", "我在家"),
    ],
)
def test_a_model_of_each_released_format_still_corrects(format, architecture, typed, right, installed):
    bundle, compiled = installed(architecture, format)
    request = Request(Block(typed), bundle.manifest.languages[0])
    assert apply_edits(typed, architecture_of(bundle).load(bundle, compiled).check([request], Options())[0]) == right
    assert [word.text for word in learned_words(bundle.folder)] == ["Madrid"] * (architecture == "latin")


def test_a_chinese_field_is_learned_compared_and_used(installed, tmp_path, monkeypatch, capsys):
    parent, _ = installed("chinese")
    monkeypatch.setattr(prepare, "probe_device", lambda wanted: Device("cpu", "CPU", "no"))
    lines = [x for x in read_lines(replay.FOLDER / "zh" / replay.PROSE) if "在" in x and len(x) < 60][:90]
    (field := tmp_path / "field").mkdir()
    for number in range(6):
        (field / f"{number}.txt").write_text("\n\n".join(lines[number:60:6]), "utf-8")
    (field / "pairs.tsv").write_text("\n".join(f"{x.replace('在', '再')}\t{x}" for x in lines[60:]), "utf-8")
    options = ["--lang=zh", "--parent=old", "--name=field", "--steps=4", "--curriculum=self-supervised", "--json"]
    assert main(["train", str(field), *options, "--set=schedule.batch_pieces=100"]) == 0

    events = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    survey, steps, result = events[1], [x for x in events if x["event"] == "step"], events[-1]
    assert survey["pairs"] > 20 and not any(use["skipped"] for use in survey["files"])
    assert ["competence" in step for step in steps] == [True, False] * 2 and 0 < steps[-1]["held_out"] <= 100
    assert result["field"]["words"] and result["general"]["words"] and result["verdict"]
    assert find_bundle("field").checksums[WEIGHTS] != parent.checksums[WEIGHTS]
    assert main(["models", "use", "field"]) == 0 and models_in_use()["zh"] == "field"


def test_training_goes_on_from_a_model_of_another_rank(installed, tmp_path):
    parent, _ = installed("latin")
    (tmp_path / "es").mkdir()
    (tmp_path / "es" / "text.txt").write_text("El camión llegó a Madrid.", "utf-8")
    options = ["--parent=old", "--name=new", "--steps=1", "--set=schedule.batch_pieces=60", "--device=cpu"]
    recipe = ["--recipe=finetune-both", f"--data={tmp_path}", '--set=prose."es/text.txt"=1']
    assert main(["train", *recipe, *options]) == 0
    assert find_bundle("new").checksums[WEIGHTS] != parent.checksums[WEIGHTS]


def test_a_second_download_is_imported_under_a_usable_name(tmp_path):
    file = shutil.copy(RELEASED / "1" / "chinese.esmena", tmp_path / "law (1).esmena")
    assert main(["models", "import", str(file)]) == 0 and "law-1" in model_folders()


@pytest.mark.parametrize("missing", [WEIGHTS, "lexicon-es.tsv.xz"])
def test_a_model_that_lacks_a_part_is_not_imported(missing, tmp_path, capsys):
    shutil.unpack_archive(RELEASED / "1" / "latin.esmena", folder := tmp_path / "part", "zip")
    (folder / missing).unlink()
    write_manifest(folder, Bundle.open(folder).manifest)
    export_model(Bundle.open(folder), tmp_path / "part.esmena")
    assert main(["models", "import", str(tmp_path / "part.esmena")]) == 2
    assert missing in capsys.readouterr().err and "part" not in model_folders()
