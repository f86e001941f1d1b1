"""The real window and jobs over a scripted corrector, in this process, answering only when the test lets it."""

import pickle
import pkgutil
import re

import pytest
from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from esmena.engine.edits import Edit, Kind
from esmena.engine.models.install import NotInstalled
from esmena.engine.user.dictionary import load_dictionary
from esmena.engine.user.settings import load_settings
from esmena.gui.editor import checker, page
from esmena.gui.editor.tabs import Tabs
from esmena.gui.engine_child import Context, Engine, failure_of
from esmena.gui.engine_client import EngineClient
from esmena.gui.preferences import Preferences
from esmena.gui.window import Window

WORDS = {
    "camion": ("camión", Kind.ACCENT, 0.95, {}),
    "marta": ("Marta", Kind.CASE, 0.99, {}),
    "tubo": ("tuvo", Kind.SPELLING, 0.6, {"alternatives": ("turbo", "a&b"), "suspicion": 0.8, "detection": 0.4}),
    "zzz": (None, Kind.SPELLING, 0.3, {"alternatives": ("paz",), "suspicion": 0.3, "detection": 0.2}),
    "erdos": ("Erdős", Kind.SPELLING, 0.9, {}),
}


class ScriptedCorrector:
    def __init__(self):
        self.requests = []
        self.missing = set()

    def check(self, text, language):
        if language in self.missing:
            raise NotInstalled("latin", 1100)

    def languages(self, blocks, lang):
        found = ("zh" if "你" in block.text else None if "bonjour" in block.text else "es" for block in blocks)
        return [language if lang == "auto" else lang for language in found]

    def check_blocks(self, requests):
        self.requests += requests
        if requests[0].language in self.missing:
            raise NotInstalled("chinese" if requests[0].language == "zh" else "latin", 400)
        return [self._check(*request) for request in requests]

    def _check(self, block, language, span):
        options, text, edits = load_settings().options, block.text, []
        for word in re.finditer(rf"\b({'|'.join(WORDS)})\b", text):
            new, kind, probability, more = WORDS[word[0]]
            edits.append(Edit(*word.span(), word[0], new, kind, probability, group=word.start(), **more))
        for question in re.finditer(r"(?<!¿)\bdonde [\w ]*?llaves(?!\?)", text):
            for place, mark in zip(question.span(), "¿?", strict=True):
                edits.append(Edit(place, place, "", mark, Kind.PUNCTUATION, 0.85, group=question.start()))
        for stop in re.finditer(r"(?<=ayer)(?: (luego)|$)", text):
            at = stop.start()
            if stop[1] or options.final_stop:
                edits.append(Edit(at, at, "", ".", Kind.PUNCTUATION, 0.7, group=at))
            if stop[1]:
                edits.append(Edit(*stop.span(1), "luego", "Luego", Kind.CASE, 0.7, group=at))
        start, end = span or (0, len(text))
        wanted = (edit for edit in edits if edit.kind in options.kinds and edit.probability > 0.7 - options.sensitivity)
        inside = [edit for edit in wanted if start <= edit.start < end + (end >= len(text))]
        return load_dictionary().apply(block, inside, language, options)


class ScriptedClient(EngineClient):
    def __init__(self):
        super().__init__()
        self.engine, self.corrector, self.held = Engine(), ScriptedCorrector(), False
        self.engine._corrector = self.corrector

    def _dispatch(self):
        QTimer.singleShot(0, self, lambda: self.held or self.answer_one())

    def answer_one(self):
        if self._waiting:
            ticket = min(self._waiting, key=lambda ticket: ticket.priority)
            self._waiting.remove(ticket)
            call = pickle.loads(pickle.dumps(ticket.call))
            try:
                value = pkgutil.resolve_name(call.job)(Context(self.engine, lambda fraction: None), *call.arguments)
            except Exception as error:
                value = failure_of(error)
            self._answer(ticket, value)

    def release(self):
        self.held = False
        for _ in self._waiting:
            self._dispatch()

    @property
    def idle(self):
        return not self._waiting


class User:
    """Drives one window."""

    def __init__(self, qtbot, client, folder):
        self.qtbot, self.client, self.folder = qtbot, client, folder
        self.window = Window(client, Preferences())
        self.window.preferences.setParent(self.window)
        with qtbot.waitActive(self.window):
            self.window.show()
            self.window.activateWindow()

    @property
    def page(self):
        return self.window.tabs.page

    @property
    def text(self):
        assert self.page.buffer.text == self.page.buffer.document.toRawText().replace("\u2029", "\n")
        return self.page.buffer.text

    @property
    def offered(self):
        return ["".join(change.text for change in found.changes()) for found in self.page.review.offered()]

    def settle(self, timeout=5000):
        self.qtbot.waitUntil(self.page.checker.is_checked, timeout=timeout)
        self.window.panel.refresh()
        self.window.status.refresh()

    def open(self, content, name="text.txt", settle=True):
        path = self.folder / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        self.window.open_files([path])
        if settle:
            self.settle()
        return path

    def type(self, text):
        self.qtbot.keyClicks(self.window.focusWidget(), text)

    def press(self, *keys):
        for key in keys:
            QTest.keySequence(self.window.focusWidget(), QKeySequence(key))

    def do(self, name):
        self.window.menus.actions[name].trigger()

    def message(self, topic):
        return (self.page.banners.shown | self.window.banners.shown)[topic].message.text()

    def answer(self, topic, choice):
        banner = (self.page.banners.shown | self.window.banners.shown)[topic]
        next(button for button in banner.buttons if button.text() == choice).click()

    def vanish(self):
        """Without closing, so nothing is asked and nothing tidied."""
        self.client.close()
        self.window.tabs.recovery.release()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        self.window = None


@pytest.fixture
def launch(qtbot, tmp_path, monkeypatch):
    for module, pause in (
        (checker, "PAUSE_MS"),
        (checker, "LULL_MS"),
        (checker, "SURVEY_PAUSE_MS"),
        (page, "DRAFT_MS"),
    ):
        monkeypatch.setattr(module, pause, 1)
    users = []

    def launch(client=None):
        users.append(User(qtbot, client or ScriptedClient(), tmp_path))
        return users[-1]

    yield launch
    for user in users:
        if user.window:
            user.vanish()


@pytest.fixture
def user(launch):
    return launch()


@pytest.fixture
def reply(monkeypatch):
    """Sets the answer to the next questions."""
    return lambda answer: monkeypatch.setattr(Tabs, "_ask", lambda *_: answer)
