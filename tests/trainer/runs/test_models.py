import io
import json
import shutil
import zipfile

import pytest

from esmena.cli.main import main
from esmena.engine import Corrector
from esmena.engine.lexicon.table import read_lines
from esmena.engine.models.bundle import Bundle
from esmena.engine.models.install import compiled_folder
from esmena.engine.models.learned import LEARNED, Word, learned_words
from esmena.engine.models.manage import models_in_use
from esmena.engine.models.store import find_bundle, model_folders

from .tiny import NAME

TYPED = "ho diu el govern de zarquenopolis"


def test_use_reaches_a_running_corrector_and_goes_back(town):
    corrector = Corrector()
    assert main(["models", "use", "tiny"]) == 0 and NAME not in corrector.fix(TYPED, "ca")
    assert main(["models", "use", "town"]) == 0 and NAME in corrector.fix(TYPED, "ca")
    assert (models_in_use()["ca"], models_in_use()["es"]) == ("town", "latin")
    assert main(["models", "use", "town", "--lang=es"]) == 2
    assert main(["models", "use", "latin"]) == 0 and models_in_use()["ca"] == "latin"


def test_a_model_outlives_its_parent(town):
    shutil.rmtree(town.with_name("tiny"))
    assert NAME in Corrector("town").fix(TYPED, "ca")


def test_removing_erases_the_run_and_the_compiled_copies(town, tiny_home):
    shared = (tiny_home / "cache").resolve()
    (tiny_home / "cache").unlink()
    shutil.copytree(shared, tiny_home / "cache", ignore=shutil.ignore_patterns("backbones"))
    bundle = Bundle.open(town)
    trie = tiny_home / "cache" / "lexicons" / f"{bundle.checksums['lexicon-ca.tsv.xz'][:20]}.trie"
    own = [town, tiny_home / "data" / "training" / "town", compiled_folder(bundle), trie]
    assert main(["models", "use", "town"]) == 0 and all(path.exists() for path in own)
    assert main(["models", "remove", "town"]) == 0
    assert not any(path.exists() for path in own) and compiled_folder(find_bundle("tiny")).exists()
    assert models_in_use()["ca"] == "latin"


@pytest.mark.parametrize("name", ["latin", "absent", "..", "../models/tiny"])
def test_only_the_users_own_models_can_be_removed(name, tiny_home):
    assert main(["models", "remove", name]) == 2 and {"latin", "tiny"} <= set(model_folders())


def test_export_and_import_give_the_same_model(town, tmp_path):
    file = str(tmp_path / "my town.esmena")
    assert main(["models", "export", "town", file, "--keep-words"]) == 0
    assert main(["models", "export", "town", file, "--keep-words"]) == 2
    assert main(["models", "import", file]) == 0 and main(["models", "import", file]) == 2
    assert find_bundle("my-town").digest == find_bundle("town").digest


@pytest.mark.parametrize(("options", "answer"), [(["--without", NAME], ""), ([], "zarquenopolis\n"), ([], "")])
def test_a_learned_word_can_be_left_out_and_stays_home_unless_asked(
    options, answer, town, tmp_path, monkeypatch, capsys
):
    typed = io.StringIO(answer)
    typed.isatty = lambda: bool(answer)
    monkeypatch.setattr("sys.stdin", typed)
    assert main(["models", "export", "town", str(tmp_path / "copy.esmena"), *options]) == 0
    assert options or NAME in capsys.readouterr().err
    assert main(["models", "import", str(tmp_path / "copy.esmena")]) == 0
    copy = find_bundle("copy").folder
    assert not any(
        "zarquen" in line for line in (*read_lines(copy / "lexicon-ca.tsv.xz"), (copy / LEARNED).read_text("utf-8"))
    )
    assert len(learned_words(copy)) == (len(learned_words(town)) - 1 if options or answer else 0)
    assert NAME in [word.text for word in learned_words(town)]


@pytest.mark.parametrize(
    "change",
    [
        {"../outside.json": b"{}"},
        {"run.py": b"print()"},
        {"extra.json": b"{}"},
        {"weights.safetensors": b"cut"},
        {"manifest.json": b"{"},
        {"manifest.json": json.dumps({"format": 2}).encode()},
        None,
    ],
)
def test_a_file_that_is_no_model_is_refused_and_leaves_nothing(change, tiny_home, tmp_path, capsys):
    models, file = tiny_home / "data" / "models", tmp_path / "bad.esmena"
    file.write_text("hello")
    if change:
        with zipfile.ZipFile(file, "w") as archive:
            for name, data in ({x.name: x.read_bytes() for x in (models / "tiny").iterdir()} | change).items():
                archive.writestr(name, data)
    assert main(["models", "import", str(file)]) == 2 and len(capsys.readouterr().err.splitlines()) == 1
    assert [path.name for path in models.iterdir()] == ["tiny"]


def test_the_first_format_of_learned_words_is_still_read(tmp_path):
    (tmp_path / LEARNED).write_text('{"format":1,"words":[{"text":"BOPA","language":"ca","before":""}]}')
    assert learned_words(tmp_path) == [Word("BOPA", "ca", "")]


def test_evaluate_scores_pairs_and_damaged_text(tiny, tiny_home, tmp_path, capsys):
    (tmp_path / "pairs.tsv").write_text("tambe ho diu el govern\tTambé ho diu el govern.\r\n", "utf-16")
    files = [str(tmp_path / "pairs.tsv"), str(tiny / "field" / "acta-5.txt")]
    assert main(["evaluate", *files, "--model=tiny", "--limit=4", "--json"]) == 0
    lines = {line["task"]: line for line in map(json.loads, capsys.readouterr().out.splitlines())}
    assert len(lines) == 13 and "false_alarms" in lines["clean"]
    assert lines[None]["accent.recall"] == 100 and lines["remove_all_accents"]["accent.recall"] > 50
    (tmp_path / "pairs.tsv").write_text("a\tb\nno tab\n")
    assert main(["evaluate", files[0]]) == 2 and "line 2" in capsys.readouterr().err
