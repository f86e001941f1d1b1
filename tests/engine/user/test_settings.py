import json
import subprocess
import sys

import pytest

from esmena.engine.edits import Kind
from esmena.engine.errors import EsmenaError
from esmena.engine.user.settings import Settings, load_settings, take_notices, update_options, update_settings


@pytest.fixture
def file(home):
    (home / "config").mkdir()
    return home / "config" / "settings.json"


def test_reading_the_defaults_writes_nothing(home):
    assert load_settings() == Settings()
    assert not (home / "config").exists()


def test_changes_add_up_and_are_saved(file):
    update_settings(language="ca", window={"recent": ["año\udce9.txt"]})
    update_options(kinds=frozenset({Kind.CASE}))
    update_options(verbatim=True)
    file.write_bytes(file.read_bytes() + b"\n")
    saved = load_settings()
    assert (saved.language, saved.window) == ("ca", {"recent": ["año\udce9.txt"]})
    assert (saved.options.kinds, saved.options.verbatim) == ({Kind.CASE}, True)


def test_the_same_object_comes_back_until_the_file_changes(file):
    assert update_settings(language="ca") is load_settings() is load_settings()
    file.write_text('{"format": 1, "language": "es"}')
    assert load_settings().language == "es"
    file.unlink()
    assert load_settings() == Settings()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_notepad_is_read(file, encoding):
    file.write_bytes('{"format": 1,\r\n"theme": "dark"}\r\n'.encode(encoding))
    assert load_settings().theme == "dark"


def test_unknown_fields_are_kept(file):
    file.write_text('{"format": 1, "font": "Serif", "options": {"quotes": "angled"}}')
    update_options(sensitivity=0.25)
    saved = json.loads(file.read_text())
    assert (saved["font"], saved["options"]["quotes"], saved["options"]["sensitivity"]) == ("Serif", "angled", 0.25)


@pytest.mark.parametrize("touch", [load_settings, lambda: update_settings(theme="dark")])
@pytest.mark.parametrize(
    "damage", [b"", b'{"format": 1, "lang', b"[]", b"\xff\x00\xfe", b'{"format": 1, "language": "fr"}', b"[" * 9999]
)
def test_a_damaged_file_is_set_aside_and_reported_once(file, caplog, damage, touch):
    file.write_bytes(damage)
    assert touch().language == "auto"
    [notice] = take_notices()
    assert (notice.damaged, notice.kept_as.read_bytes()) == (file, damage)
    assert notice.kept_as.name in caplog.text
    assert take_notices() == []


def test_a_second_damaged_file_does_not_replace_the_first(file):
    for damage in ("one", "two"):
        file.write_text(damage)
        load_settings()
    assert [notice.kept_as.read_text() for notice in take_notices()] == ["one", "two"]


def test_a_newer_file_is_read_where_possible_and_never_written(file):
    file.write_text(newer := '{"format": 2, "language": "ca"}')
    assert load_settings().language == "ca"
    with pytest.raises(EsmenaError, match="newer Esmena"):
        update_settings(language="es")
    assert file.read_text() == newer
    file.write_text(newer := '{"format": 2, "language": ["ca", "es"]}')
    with pytest.raises(EsmenaError, match="newer Esmena"):
        load_settings()
    assert file.read_text() == newer


@pytest.mark.parametrize("change", [{"language": "fr"}, {"server_port": 0}, {"window": {"x": object()}}, {"colour": 1}])
def test_an_invalid_change_is_refused(change):
    saved = update_settings(theme="dark")
    with pytest.raises(EsmenaError, match="cannot save the settings"):
        update_settings(**change)
    assert load_settings() == saved


def test_an_unusable_folder_gives_a_clear_error(home):
    (home / "config").write_text("a file in the way")
    with pytest.raises(EsmenaError, match=r"cannot save .*settings\.json"):
        update_settings(theme="dark")


def test_processes_writing_at_once_lose_nothing():
    script = """
from msgspec.structs import replace
from esmena.engine.user.settings import change_settings
for _ in range(15):
    change_settings(lambda saved: replace(saved, window={"count": saved.window.get("count", 0) + 1}))
"""
    writers = [subprocess.Popen([sys.executable, "-c", script]) for _ in range(3)]
    assert [writer.wait() for writer in writers] == [0, 0, 0]
    assert load_settings().window == {"count": 45}
