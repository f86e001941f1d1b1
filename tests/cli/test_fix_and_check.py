import io
import json
import re
import subprocess
import sys
from types import SimpleNamespace

import docx
import pytest

from esmena.cli.main import main
from esmena.engine.edits import Edit, Kind
from esmena.engine.errors import EsmenaError
from esmena.engine.options import Options
from esmena.engine.user.settings import update_settings


class ScriptedCorrector:
    """Knows one word, and takes `bonjour` for another language."""

    def __init__(self, model=None, progress=None):
        pass

    def check_document(self, document, lang, options, progress):
        edits = [
            edit
            for block in document.blocks
            for word in re.finditer("camion", block.text)
            for edit in block.locate([Edit(*word.span(), "camion", "camión", Kind.ACCENT, 0.9, language="es")])
            if edit.kind in options.kinds
        ]
        skipped = [block.span for block in document.blocks if "bonjour" in block.text]
        return SimpleNamespace(edits=edits, skipped=skipped)


@pytest.fixture
def esmena(monkeypatch, capsysbinary, tmp_path):
    monkeypatch.setattr("esmena.cli.inputs.Corrector", ScriptedCorrector)
    monkeypatch.chdir(tmp_path)

    def run(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        status = main(list(arguments))
        out, err = capsysbinary.readouterr()
        return status, out.decode(), err.decode()

    return run


@pytest.fixture
def note(tmp_path):
    (tmp_path / "a.txt").write_bytes(b"el camion\r\n")
    return tmp_path / "a.txt"


@pytest.mark.parametrize("text", ["", "\n", "el camion", "el camion\n", "el camion\r\n\r\n", "\ufeffcamion"])
def test_fix_prints_the_text_with_its_own_line_endings(esmena, text):
    assert esmena("fix", stdin=text.encode()) == (0, text.replace("camion", "camión"), "")


def test_lines_mode_reads_every_line_as_prose(esmena):
    assert esmena("fix", "--lines", stdin=b"```\ncamion\n\na\rb\n")[1] == "```\ncamión\n\na\rb\n"


def test_in_place_keeps_the_encoding_and_every_original(esmena, note):
    first, second = "año del camion\r\n".encode("cp1252"), b"otro camion"
    note.write_bytes(first)
    note.chmod(0o600)
    assert esmena("fix", "--in-place", "a.txt")[:2] == (0, "")
    assert note.read_bytes() == "año del camión\r\n".encode("cp1252")
    esmena("fix", "--in-place", "a.txt")
    note.write_bytes(second)
    esmena("fix", "--in-place", "a.txt")
    assert {path.name: path.read_bytes() for path in note.parent.glob("*.bak")} == {
        "a.txt.bak": first,
        "a.txt.2.bak": second,
    }
    assert note.with_name("a.txt.bak").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--in-place", "--encoding", "ascii", "a.txt"], "cannot hold 'ó'"),
        (["--in-place"], "needs a file"),
        (["a.txt", "--output", "a.txt"], "would overwrite the input"),
        (["a.txt", "--output", "new/../a.txt"], "would overwrite the input"),
        (["a.txt", "--output", "."], "would overwrite the input"),
        (["a.txt", "--output", "a.docx"], "does not convert"),
        (["a.txt", "--output", "a.txt/b.txt"], "cannot write"),
        (["missing.txt"], "cannot read missing.txt"),
    ],
)
def test_a_refusal_is_one_line_and_writes_nothing(esmena, note, arguments, message):
    status, out, err = esmena("fix", *arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err
    assert (list(note.parent.iterdir()), note.read_bytes()) == ([note], b"el camion\r\n")


@pytest.mark.parametrize("link", ["symlink_to", "hardlink_to"])
def test_output_does_not_overwrite_an_input_by_another_name(esmena, note, link):
    getattr(note.with_name("b.txt"), link)(note)
    assert esmena("fix", "a.txt", "--output", "b.txt")[0] == 2


def test_a_read_only_file_is_left_with_no_backup(esmena, note):
    note.chmod(0o444)
    status, _, err = esmena("fix", "--in-place", "a.txt")
    assert (status, "read-only" in err, list(note.parent.iterdir())) == (2, True, [note])


def test_a_file_that_changes_meanwhile_is_not_overwritten(esmena, note, monkeypatch):
    check = ScriptedCorrector.check_document
    monkeypatch.setattr(ScriptedCorrector, "check_document", lambda *given: note.write_text("newer") and check(*given))
    assert esmena("fix", "--in-place", "a.txt")[0] == 2
    assert note.read_text() == "newer"


def test_a_folder_yields_known_formats_and_goes_on_past_a_bad_file(esmena, note, tmp_path):
    for name in ("a.docx", "b.md", "sub/c.TXT", "d.py", ".e.txt", ".git/f.txt", "~$g.docx"):
        (tmp_path / "in" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "in" / name).write_text("camion")
    (tmp_path / "in/link.txt").symlink_to(note)
    (tmp_path / "in/loop").symlink_to(tmp_path)
    status, _, err = esmena("fix", "in", "--output", "out")
    written = {path.relative_to(tmp_path).as_posix(): path.read_text("utf-8") for path in tmp_path.glob("out/**/*.*")}
    assert (status, written) == (2, {"out/b.md": "camión", "out/sub/c.TXT": "camión"})
    assert "a.docx is damaged" in err
    assert "[3/3]" in err


def test_damaged_markup_is_named_and_does_not_stop_the_rest(esmena, note, tmp_path, monkeypatch):
    def damaged(text):
        raise EsmenaError("the HTML is damaged at line 1")

    monkeypatch.setattr("esmena.engine.documents.html.read_html", damaged)
    (tmp_path / "a.html").write_text("<![camion]>")
    status, out, err = esmena("fix", "a.html", "a.txt")
    assert (status, out) == (2, "el camión\r\n")
    assert "a.html: the HTML is damaged" in err


def test_an_entry_that_cannot_be_examined_does_not_stop_the_rest(esmena, note, monkeypatch):
    monkeypatch.setattr("os.walk", lambda top, onerror: [(".", [], ["a" * 300 + ".txt", "a.txt"])])
    status, out, err = esmena("fix", ".")
    assert (status, out, "cannot read" in err) == (2, "el camión\r\n", True)


@pytest.mark.parametrize("name", ["b.md", "b.pdf", "b.odt"])
def test_a_docx_is_not_saved_under_another_format_s_name(esmena, tmp_path, name):
    docx.Document().save(tmp_path / "a.docx")
    status, _, err = esmena("fix", "a.docx", "--output", name)
    assert (status, "does not convert" in err, (tmp_path / name).exists()) == (2, True, False)


def test_two_inputs_cannot_share_an_output(esmena, note, tmp_path):
    (tmp_path / "sub").mkdir()
    (tmp_path / "sub/a.txt").write_text("camion")
    assert "would both be saved" in esmena("fix", "a.txt", "sub/a.txt", "--output", "out")[2]


def test_a_failure_of_the_models_ends_the_command(esmena, note, monkeypatch):
    def fail(*given):
        raise EsmenaError("the model is damaged")

    monkeypatch.setattr(ScriptedCorrector, "check_document", fail)
    assert esmena("fix", "a.txt") == (2, "", "esmena: the model is damaged\n")


def test_a_docx_can_be_saved_with_tracked_changes(esmena, tmp_path):
    document = docx.Document()
    document.add_paragraph("el camion")
    document.save(tmp_path / "a.docx")
    assert esmena("fix", "a.docx", "--track-changes", "--output", "b.docx")[0] == 0
    assert docx.Document(tmp_path / "b.docx").element.xpath("//w:delText/text()") == ["camion"]
    assert esmena("fix", "b.docx")[1] == "el camión"


def test_diff(esmena):
    marker = "\n\\ No newline at end of file\n"
    expected = f"--- -\n+++ -\n@@ -2,4 +2,4 @@\n b\n c\n d\n-camion{marker}+camión{marker}"
    assert esmena("fix", "--diff", stdin=b"a\nb\nc\nd\ncamion")[1] == expected
    assert esmena("fix", "--diff", stdin=b"a\n")[1] == ""


def test_skipped_paragraphs_are_reported(esmena):
    assert "skipped 1 paragraph in another language, at line 3" in esmena("fix", stdin=b"hola\n\nbonjour\n")[2]


def test_json_counts_the_code_points_of_the_file(esmena, note):
    note.write_bytes("uno\r\n🙂 camion".encode())
    status, out, _ = esmena("check", "a.txt", "--format", "json")
    place = {"file": "a.txt", "start": 7, "end": 13, "line": 2, "column": 3}
    change = {"original": "camion", "replacement": "camión", "alternatives": [], "kind": "accent"}
    rest = {"probability": 0.9, "detection": None, "group": 0, "language": "es"}
    assert (status, json.loads(out)) == (1, [place | change | rest])


def test_check_tells_by_its_status(esmena, note):
    assert esmena("check", "--format", "json", stdin=b"bien") == (0, "[]\n", "")
    assert esmena("check", "a.txt") == (1, "a.txt:1:4: accent: camion → camión (90%)\n", "")
    assert esmena("check", "missing.txt", "a.txt")[0] == 2


def test_the_command_line_overrides_the_saved_kinds(esmena, note):
    assert esmena("check", "a.txt", "--skip", "accent,case")[0] == 0
    update_settings(options=Options(kinds=frozenset({Kind.CASE})))
    assert esmena("check", "a.txt")[0] == 0
    assert esmena("check", "a.txt", "--only", "accent")[0] == 1


@pytest.mark.parametrize("option", [["--only", "grammar"], ["--min-probability", "80"], ["--min-probability", "nan"]])
def test_a_bad_option_is_refused(esmena, option):
    with pytest.raises(SystemExit, match="2"):
        esmena("check", *option)


def test_the_real_models_correct_standard_input(corrector):
    command = [sys.executable, "-m", "esmena.cli", "fix"]
    done = subprocess.run(command, input=b"donde dejaste las llaves\n", capture_output=True, check=True)
    assert done.stdout.decode() == "¿Dónde dejaste las llaves?\n"
