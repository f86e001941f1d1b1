import json
import os
import subprocess
import sys
from collections import Counter

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from esmena.cli.main import main
from esmena.engine.user.corrections import corrected_pairs
from esmena.engine.user.paths import config_folder
from esmena.engine.user.settings import update_settings
from esmena.gui.app import prepare_environment
from esmena.gui.install_process import InstallProcess
from esmena.gui.theme import is_dark


def test_find_and_replace(user):
    user.open("Gato, gatos y 🙂 gato (a.b) cafe\u0301")
    bar = user.page.find_bar
    user.press("Ctrl+R")
    user.type("gato")
    user.press("Return", "Return")
    assert user.page.view.selection == (16, 20)
    bar.whole_words.setChecked(True)
    bar.replacement.setText(r"\1")
    bar.replace_all()
    assert user.text == "\\1, gatos y 🙂 \\1 (a.b) cafe\u0301"
    bar.query.setText("café")
    bar.replace()
    assert user.text.endswith("(a.b) \\1")
    user.press("Esc", "Ctrl+Z", "Ctrl+Z")
    assert not bar.isVisible() and user.text.startswith("Gato, gatos y 🙂 gato")


def test_the_window_remembers_itself(launch):
    first = launch()
    size = first.page.view.font().pointSizeF()
    first.window.resize(760, 520)
    for action in ("zoom_in", "language_ca", "theme_dark"):
        first.do(action)
    assert is_dark()
    first.window.close()
    first.vanish()
    second = launch()
    second.open("hola")
    assert second.window.size().toTuple() == (760, 520)
    assert second.page.view.font().pointSizeF() > size
    assert second.client.corrector.requests[-1].language == "ca"
    second.do("theme_light")
    assert not is_dark()


def test_the_theme_follows_the_system(user, monkeypatch):
    hints = QApplication.styleHints()
    for scheme in (Qt.ColorScheme.Dark, Qt.ColorScheme.Light):
        monkeypatch.setattr(hints, "colorScheme", lambda scheme=scheme: scheme)
        hints.colorSchemeChanged.emit(scheme)
        assert is_dark() == (scheme == Qt.ColorScheme.Dark)


def test_the_first_run_offers_a_sample_once(launch):
    first = launch()
    first.window.start()
    first.answer("welcome", "Try a sample")
    first.settle()
    assert first.page.checker.words > 50 and not first.page.unsaved
    second = launch()
    second.window.start()
    assert not second.window.banners.shown


def test_nothing_is_downloaded_unasked(user, monkeypatch):
    installer, started = user.window.installer, user.folder / "started"
    script = f"import pathlib, sys; p = pathlib.Path({str(started)!r}); first = not p.exists(); p.touch(); "
    script += "print('{\"fraction\": 0.5}'); sys.exit('esmena: no network' if first else 0)"
    monkeypatch.setattr(InstallProcess, "command", ("-c", script))
    user.client.corrector.missing = {"es"}
    user.window.start()
    user.qtbot.waitUntil(installer.isVisible)
    assert "1.1 GB" in installer.message.text()
    installer.later_button.click()
    user.open("el camion")
    assert not installer.isVisible() and not started.exists()
    user.window.status.mend.click()
    installer.start_button.click()
    user.qtbot.waitUntil(lambda: "no network" in installer.message.text())
    user.client.corrector.missing.clear()
    installer.start_button.click()
    user.qtbot.waitUntil(lambda: user.offered == ["camión"])
    assert not installer.isVisible()


def test_damaged_settings_are_set_aside_and_reported(launch):
    config_folder().mkdir(parents=True)
    (config_folder() / "settings.json").write_text("{oops")
    user = launch()
    user.window.start()
    assert "settings.json was damaged" in user.message("settings")
    assert [path.read_text() for path in config_folder().glob("*damaged*.json")] == ["{oops"]


def test_nonsense_in_the_remembered_state_is_harmless(launch):
    update_settings(window={"zoom": "big", "geometry": 3, "recent": None})
    user = launch()
    user.do("zoom_in")
    assert user.window.preferences.window.zoom == 1


def test_no_two_actions_share_a_shortcut(user):
    keys = Counter(key.toString() for action in user.window.menus.actions.values() for key in action.shortcuts())
    assert [key for key, count in keys.items() if count > 1] == []


def test_fcitx_falls_back_to_ibus():
    environment = {"QT_IM_MODULE": "fcitx", "DISPLAY": ":0"}
    prepare_environment(environment)
    assert environment["QT_IM_MODULE"] == "ibus"


@pytest.mark.skipif(sys.platform != "linux", reason="desktop entries are Linux's")
def test_the_desktop_entry(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert main(["edit", "--install-desktop-entry"]) == 0
    assert f'Exec="{sys.executable}" -P -m esmena.cli edit %F' in (tmp_path / "applications/esmena.desktop").read_text()
    assert (tmp_path / "icons/hicolor/scalable/apps/esmena.svg").is_file()


def test_the_window_imports_no_model_code():
    script = "import sys, json, esmena.gui.app, esmena.gui.window; print(json.dumps(list(sys.modules)))"
    loaded = json.loads(subprocess.run([sys.executable, "-c", script], capture_output=True, env=os.environ).stdout)
    assert not {"ctranslate2", "torch", "numpy", "esmena.engine.corrector"} & set(loaded)


def test_the_trainer_is_built_on_first_use_and_has_a_say_in_closing(user, monkeypatch):
    user.open("el camion")
    window = user.window
    assert window.trainer is None
    user.press("Ctrl+T")
    assert window.trainer.isVisible() and not window.menus.actions["accept_all"].isEnabled()
    with user.qtbot.waitSignal(user.client.restarted):
        window.trainer.model_changed.emit()
    monkeypatch.setattr(window.trainer, "can_close", lambda: False)
    assert not window.close()
    user.do("mode")
    user.settle()
    assert user.offered == ["camión"]


def test_corrections_are_kept_only_by_consent_and_without_markup(user):
    user.open("1\n00:00:01,000 --> 00:00:02,000\n<i>marta</i> y el camion\n", "a.srt")
    user.press("F8", "Ctrl+Return")
    user.window.preferences.change(keep_corrections=True)
    user.press("Ctrl+Return")
    user.qtbot.waitUntil(lambda: user.client.idle)
    assert corrected_pairs("es") == [("Marta y el camion", "Marta y el camión")]
