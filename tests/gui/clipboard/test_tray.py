import runpy
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QUrl
from PySide6.QtGui import QClipboard, QImage
from PySide6.QtWidgets import QWidget

from esmena.engine.edits import Edit, Kind, apply_edits
from esmena.engine.user.settings import load_settings, update_settings
from esmena.gui.clipboard import content, fixer
from esmena.gui.clipboard.job import carried_over
from esmena.gui.clipboard.tray import install_tray
from esmena.gui.engine_wire import Failure

Client = runpy.run_path(str(Path(__file__).with_name("scripted.py")))["Client"]


class Desk:
    def __init__(self, app, qtbot):
        self.qtbot, self.clipboard, self.client, self.window = qtbot, app.clipboard(), Client(), QWidget()
        self.tray = install_tray(app, self.client, self.window)
        self.popup = self.tray.fixer.popup

    def copy(self, text, **formats):
        data = QMimeData()
        data.setText(text)
        for name, value in formats.items():
            data.setData(name, value.encode())
        self.clipboard.setMimeData(data)

    def do(self, action):
        with self.qtbot.waitSignal(self.tray.fixer.finished) as finished:
            action()
        return tuple(finished.args)

    def correct(self):
        return self.do(self.tray.correct_action.trigger)

    def start_correcting(self):
        self.client.paused = True
        with self.qtbot.waitSignal(self.client.asked):
            self.tray.correct_action.trigger()


@pytest.fixture
def open_desk(qapp, qtbot):
    desks = []

    def open_desk():
        desks.append(Desk(qapp, qtbot))
        qapp.processEvents()
        return desks[-1]

    yield open_desk
    qapp.clipboard().clear()
    for desk in desks:
        desk.tray.close()
        desk.window.close()
        desk.tray.deleteLater()


@pytest.fixture
def desk(open_desk):
    return open_desk()


def test_a_correction_is_shown_and_one_click_restores(desk):
    desk.copy("hola\r\n\r\nel camion 🙂\r\n")
    assert not desk.tray.restore_action.isEnabled()
    assert desk.correct() == (True, "Clipboard corrected. Changes: 2")
    assert desk.clipboard.text() == "Hola\r\n\r\nel camión 🙂\r\n"
    assert desk.popup.isVisible() and desk.tray.restore_action.isEnabled()
    assert "el camioncamión 🙂" in desk.popup.changes.toPlainText()
    desk.do(desk.popup.button.click)
    assert desk.clipboard.text() == "hola\r\n\r\nel camion 🙂\r\n"


def test_correcting_twice_keeps_the_first_original(desk):
    desk.copy("el camion")
    desk.correct()
    assert desk.correct() == (True, "Nothing to correct.")
    desk.do(desk.popup.button.click)
    assert desk.clipboard.text() == "el camion"


def test_copied_markup_stays_text_and_fenced_code_stays_as_it_is(desk):
    desk.copy("<b>x</b> camion\n\n```\nel camion\n```")
    desk.correct()
    assert desk.clipboard.text() == "<b>x</b> camión\n\n```\nel camion\n```"
    assert desk.popup.changes.toPlainText().startswith("<b>x</b>")


def test_nothing_is_read_unasked_or_kept_on_disk(desk, home):
    desk.copy("el camion de Zanzibar")
    desk.qtbot.wait(10)
    assert desk.client.calls == []
    desk.correct()
    files = [path for path in home.rglob("*") if path.is_file()]
    assert files and not any(b"Zanzibar" in path.read_bytes() for path in files)


def test_rich_text_keeps_its_formatting_and_restores_every_format(desk):
    html = '<p>el <b title="camion">cami<i>on</i></b> y <code>camion</code></p>'
    desk.copy("el camion y camion", **{"text/html": html, "text/rtf": r"{\rtf1 el camion}"})
    desk.correct()
    data = desk.clipboard.mimeData()
    assert data.html() == html.replace("<i>on", "<i>ón")
    assert data.text() == "el camión y camion"
    assert not data.hasFormat("text/rtf")
    desk.do(desk.tray.restore_action.trigger)
    data = desk.clipboard.mimeData()
    assert (data.html(), data.data("text/rtf").data()) == (html, rb"{\rtf1 el camion}")


def test_edits_follow_their_words_into_the_plain_text():
    prose = "vienes hoy\npan y sal"
    marks = [(0, 0, "¿", 0), (10, 10, "?", 0), (14, 15, ", ", 1), (20, 20, ".", 2), (11, 11, "«", 2)]
    edits = [Edit(a, b, prose[a:b], new, Kind.PUNCTUATION, 1, group=group) for a, b, new, group in marks]
    plain = "1.\tvienes  hoy\r\n\r\n• pan y azúcar"
    assert apply_edits(plain, carried_over(edits, prose, plain)) == "1.\t¿vienes  hoy?\r\n\r\n• pan, y azúcar"


@pytest.mark.parametrize(
    ("text", "formats", "ok", "told"),
    [
        ("camion", {"x-kde-passwordManagerHint": "secret"}, True, "password manager"),
        ("camion", {'application/x-qt-windows-mime;value="Clipboard Viewer Ignore"': ""}, True, "password manager"),
        ("camion", {"image/png": "…"}, True, "image"),
        ("camion", {"text/uri-list": QUrl.fromLocalFile("/camion").toString()}, True, "files"),
        (" \n", {}, True, "no text"),
        ("camion", {"text/rtf": r"{\rtf1\b camion}"}, False, "formatting"),
        ("camion " * (content.MAX_TEXT // 6), {}, False, "too long"),
    ],
    ids=range(7),
)
def test_what_is_not_for_correcting_never_reaches_the_engine(desk, text, formats, ok, told):
    desk.copy(text, **formats)
    outcome = desk.correct()
    assert outcome[0] == ok and told in outcome[1]
    assert (desk.client.calls, desk.clipboard.text()) == ([], text)


@pytest.mark.parametrize("image", [False, True])
def test_a_copy_made_meanwhile_is_kept(desk, image):
    desk.copy("hola que tal")
    desk.start_correcting()
    if image:
        desk.clipboard.setImage(QImage(2, 2, QImage.Format.Format_Mono))
    else:
        desk.copy("otra cosa")
    assert "something else" in desk.do(desk.client.answer)[1]
    assert desk.clipboard.mimeData().hasImage() if image else desk.clipboard.text() == "otra cosa"


def test_restoring_over_a_newer_copy_takes_a_second_click(desk):
    desk.copy("el camion")
    desk.correct()
    desk.copy("otra cosa")
    assert not desk.do(desk.popup.button.click)[0]
    assert desk.clipboard.text() == "otra cosa"
    desk.do(desk.popup.button.click)
    assert desk.clipboard.text() == "el camion"


def test_an_engine_failure_is_reported_and_the_next_request_works(desk):
    desk.copy("el camion")
    desk.start_correcting()
    assert desk.do(lambda: desk.client.calls[0].on_failure(Failure("out of memory"))) == (False, "out of memory")
    assert desk.clipboard.text() == "el camion"
    desk.client.paused = False
    assert desk.correct()[0]


def test_a_download_waits_for_consent_and_its_failure_is_reported(desk):
    desk.copy("el camion")
    desk.start_correcting()
    desk.do(lambda: desk.client.calls[0].on_failure(Failure("not installed", "absent", 392)))
    assert "392 MB" in desk.popup.button.text() and not desk.tray.fixer.busy
    with desk.qtbot.waitSignal(desk.tray.fixer.finished, timeout=30_000) as finished:
        desk.popup.button.click()
    assert not finished.args[0] and "absent" in finished.args[1]


def test_a_write_that_the_system_ignores_is_not_called_a_success(desk, monkeypatch):
    desk.copy("el camion")
    monkeypatch.setattr(QClipboard, "setMimeData", lambda *_: None)
    assert desk.correct() == (False, "The system did not let Esmena write to the clipboard.")
    assert desk.clipboard.text() == "el camion"


def test_where_the_clipboard_needs_the_focus_a_window_asks_for_it(desk, monkeypatch):
    monkeypatch.setattr(fixer, "on_wayland", lambda: True)
    desk.copy("el camion")
    assert desk.correct()[0]
    assert desk.popup.isActiveWindow() and desk.clipboard.text() == "el camión"


def test_a_damaged_settings_file_is_mentioned(desk, home):
    (home / "config" / "settings.json").write_text("{")
    desk.copy("el camion")
    assert "settings.damaged-" in desk.correct()[1]


def test_without_a_shortcut_it_says_so_once_and_gives_a_command(open_desk):
    desk = open_desk()
    assert desk.popup.isVisible() and "shortcut" in desk.popup.message.text()
    dialog = desk.tray.open_preferences()
    assert "shortcut" in dialog.problem.text() and dialog.command.text().endswith(" clip")
    dialog.reject()
    assert not open_desk().popup.isVisible()


def test_the_server_is_off_until_switched_on_and_then_remembered(open_desk):
    first = open_desk()
    assert first.client.server_port is None
    first.tray.server_action.trigger()
    second = open_desk()
    assert second.client.server_port == 8081 and second.tray.server_action.isChecked()
    dialog = second.tray.open_preferences()
    dialog.port.setValue(8099)
    dialog.accept()
    assert second.client.server_port == load_settings().server_port == 8099
    second.tray.server_action.trigger()
    assert (second.client.server_port, load_settings().server) == (None, False)


def test_a_server_that_cannot_listen_is_shown_as_off(open_desk):
    update_settings(server=True)
    desk = open_desk()
    desk.client.server_failed.emit("port 8081 is in use")
    assert not desk.tray.server_action.isChecked() and "8081 is in use" in desk.popup.message.text()


def test_quit_lets_the_window_refuse(desk, qapp, monkeypatch):
    quits = []
    monkeypatch.setattr(qapp, "quit", lambda: quits.append(True))
    desk.tray.show_action.trigger()
    assert desk.window.isVisible()
    desk.window.closeEvent = lambda event: event.ignore()
    desk.tray.quit_action.trigger()
    assert quits == []
    desk.window.closeEvent = lambda event: event.accept()
    desk.tray.quit_action.trigger()
    assert quits == [True]
