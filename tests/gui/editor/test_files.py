import errno
import io
import zipfile

import docx
import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from esmena.engine.user.paths import data_folder

Answer = QMessageBox.StandardButton


def word_file(*paragraphs):
    document, stream = docx.Document(), io.BytesIO()
    for text in paragraphs:
        document.add_paragraph().add_run(text).bold = True
    document.save(stream)
    return stream.getvalue()


def kill(user):
    user.qtbot.waitUntil(lambda: any((data_folder() / "recovery").glob("*.json")))
    user.qtbot.wait(20)
    user.vanish()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_saving_changes_only_what_was_accepted(user, encoding):
    text = "La niña pequeña vio\u00a0el camion.\r\n\r\nDespués se fue a España.\nAdiós.\r"
    path = user.open(text.encode(encoding))
    user.press("Ctrl+S")
    assert path.read_bytes() == text.encode(encoding)
    user.do("accept_all")
    assert user.window.isWindowModified()
    user.press("Ctrl+S")
    assert path.read_bytes() == text.replace("camion", "camión").encode(encoding)
    assert not user.window.isWindowModified()


def test_characters_that_qt_would_break_on_survive(user):
    path = user.open("uno\u2029dos\u2028tres \ufdd0 camion")
    user.do("accept_all")
    user.do("save")
    assert path.read_text() == "uno\u2029dos\u2028tres \ufdd0 camión"


def test_subtitles_keep_their_times_and_tags(user):
    text = "1\n00:00:01,000 --> 00:00:02,000\n<i>marta</i> vino\n\n2\n00:00:02,000 --> 00:00:03,000\nayer\n"
    path = user.open(text, "a.srt")
    user.do("accept_all")
    user.do("save")
    assert path.read_text() == text.replace("marta", "Marta").replace("ayer", "ayer.")
    assert user.window.status.words.text() == "Words: 3"
    assert not user.window.menus.actions["paragraphs"].isEnabled()


def test_an_encoding_too_narrow_offers_utf8(user):
    data = "La niña pequeña de erdos está en España.".encode("cp1252")
    path = user.open(data)
    user.do("accept_all")
    user.do("save")
    assert path.read_bytes() == data
    user.answer("saving", "Save as UTF-8")
    assert path.read_text() == "La niña pequeña de Erdős está en España."


def test_a_page_saved_as_utf8_overrules_the_encoding_that_it_declares(user):
    page = '<meta charset="windows-1252"><p>hola</p>'
    path = user.open(page, "page.html")
    user.page.set_text(page.replace("hola", "Erdős"))
    user.do("save")
    user.answer("saving", "Save as UTF-8")
    assert path.read_bytes() == page.replace("hola", "Erdős").encode("utf-8-sig")


def test_the_tab_of_a_deleted_file_does_not_close_unasked(user, reply):
    path = user.open("hola")
    path.unlink()
    reply(Answer.Save)
    assert user.window.tabs.close_page(user.page)
    assert path.read_text() == "hola"


def test_a_read_only_file_or_full_disk_keeps_the_text(user, monkeypatch, reply):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = user.open("hola")
    user.type("x")
    path.chmod(0o444)
    user.do("save")
    assert "read-only" in user.message("saving")
    path.chmod(0o644)
    monkeypatch.setattr("os.fsync", full)
    reply(Answer.Save)
    assert not user.window.close()
    assert "No space left" in user.message("saving")
    assert (path.read_text(), user.text, user.page.unsaved) == ("hola", "xhola", True)


def test_a_file_changed_on_disk_is_not_overwritten_unasked(user):
    path = user.open("hola")
    user.type("x")
    path.write_text("adeu")
    user.do("save")
    assert path.read_text() == "adeu"
    user.answer("saving", "Reload")
    assert (user.text, user.page.unsaved) == ("adeu", False)
    user.press("Ctrl+Z")
    path.write_text("otra")
    user.page.look_at_disk()
    user.answer("disk", "Keep my version")
    user.do("save")
    user.answer("saving", "Overwrite")
    assert path.read_text() == "xhola"


def test_unsaved_work_is_offered_after_a_kill(launch):
    first = launch()
    path = first.open(b"hola\r\n")
    first.type("x")
    first.do("new")
    first.type("sin nombre")
    first.qtbot.wait(20)
    first.window.tabs.recovery.flush()
    second = launch()
    assert not second.window.tabs.offer_recovery()  # The first is still running.
    kill(first)
    path.write_text("cambiado")
    assert second.window.tabs.offer_recovery()
    second.answer("recovery", "Restore")
    pages = {page.buffer.text: page for page in second.window.tabs.pages()}
    assert set(pages) == {"xhola\n", "sin nombre"}
    assert not second.window.tabs.save(pages["xhola\n"])
    pages["xhola\n"].save(path, overwrite=True)
    assert path.read_bytes() == b"xhola\r\n"
    second.vanish()
    assert [orphan.draft.text for orphan in launch().window.tabs.recovery.orphans()] == ["sin nombre"]


def test_closing_asks_and_leaves_no_copy(user, reply, monkeypatch, tmp_path):
    user.type("hola")
    user.qtbot.wait(20)
    reply(Answer.Cancel)
    assert not user.window.close()
    reply(Answer.Save)
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "new.md"), ""))
    assert user.window.close()
    assert (tmp_path / "new.md").read_text() == "hola"
    assert not list((data_folder() / "recovery").glob("*-*"))


def test_a_word_document_keeps_its_paragraphs(user):
    user.open(word_file("el camion", "de marta"), "a.docx")
    view, data = user.page.view, QMimeData()
    view.go_to(9)
    user.press("Return", "Shift+Return", "Del", "Ctrl+Del", "Right", "Backspace", "Ctrl+Backspace", "Ctrl+A", "Ctrl+X")
    user.type("x")
    data.setText("a\nb")
    view.insertFromMimeData(data)
    user.do("cut")
    assert user.text == "el camion\nde marta"
    assert "locked" in user.window.status.currentMessage()
    view.go_to(3)
    view.insertFromMimeData(data)
    assert user.text == "el a bcamion\nde marta"


@pytest.mark.parametrize("track", [False, True])
def test_a_word_document_is_saved_with_or_without_tracking(user, track):
    data = word_file("el camion", "de marta")
    path = user.open(data, "a.docx")
    user.do("save")
    assert path.read_bytes() == data
    if track:
        user.window.status.track.click()
    user.do("accept_all")
    user.do("save")
    assert (b"<w:ins " in zipfile.ZipFile(path).read("word/document.xml")) == track
    user.do("close")
    user.window.open_files([path])
    assert user.text == "el camión\nde Marta"


def test_a_word_document_is_recovered_even_if_its_file_is_gone(launch):
    first = launch()
    path = first.open(word_file("el camion"), "a.docx")
    first.do("accept_all")
    kill(first)
    path.unlink()
    second = launch()
    second.window.start()
    second.answer("recovery", "Restore")
    second.do("save")
    assert [(run.text, run.bold) for run in docx.Document(path).paragraphs[0].runs] == [("el camión", True)]


def test_reloading_a_word_document_keeps_unsaved_work_in_another_tab(user):
    path = user.open(word_file("uno"), "a.docx")
    user.type("x")
    path.write_bytes(word_file("dos", "tres"))
    user.page.look_at_disk()
    user.answer("disk", "Reload")
    assert [page.buffer.text for page in user.window.tabs.pages()] == ["dos\ntres", "xuno"]


def test_a_document_is_not_saved_under_another_format(user, tmp_path):
    user.type("hola")
    assert not user.page.save(tmp_path / "a.docx")
    assert not (tmp_path / "a.docx").exists()


def test_a_bad_file_does_not_stop_the_rest(user, tmp_path):
    (tmp_path / "image.txt").write_bytes(bytes(range(256)))
    (tmp_path / "good.txt").write_text("hola")
    user.window.open_files(tmp_path / name for name in ("missing.txt", "image.txt", "good.txt", "good.txt"))
    assert [page.name for page in user.window.tabs.pages()] == ["good.txt"]
    assert "missing.txt" in user.message("opening") and "image.txt" in user.message("opening")


def test_a_file_dropped_on_the_text_opens_and_becomes_recent(user, tmp_path):
    (path := tmp_path / "a&b.txt").write_text("hola")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    place = user.page.view.mapTo(user.window, QPointF(100, 100))
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(place, Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(user.window.windowHandle(), event)
    assert (user.page.name, user.text) == ("a&b.txt", "hola")
    user.do("close")
    user.window.menus.recent.aboutToShow.emit()
    user.window.menus.recent.actions()[0].trigger()
    assert user.page.storage.path == path


def test_undoing_restored_work_does_not_pass_for_what_is_on_disk(launch):
    first = launch()
    path = first.open("hola")
    first.type("x")
    first.do("save")
    first.type("y")
    first.page.keep_draft()
    kill(first)
    second = launch()
    second.window.tabs.offer_recovery()
    second.answer("recovery", "Restore")
    second.do("undo")
    assert (path.read_text(), second.text, second.page.unsaved) == ("xhola", "hola", True)
