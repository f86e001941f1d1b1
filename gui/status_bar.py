"""The status bar: progress, word count, format and language."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QCheckBox, QComboBox, QStatusBar

from esmena.engine.documents import Format
from esmena.gui.editor.offsets import count_words
from esmena.gui.editor.page import Page
from esmena.gui.editor.wording import LANGUAGE_NAMES, number, percent
from esmena.gui.preferences import Preferences
from esmena.gui.widgets import announce, button, label

MESSAGE_MS = 6000


class StatusBar(QStatusBar):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__(sizeGripEnabled=False)
        self._preferences = preferences
        self._page: Page | None = None
        self.progress, self.words, self.format = label(), label(), label()
        self.mend = button(self.tr("Install the model…"), lambda: None, "quiet")
        self.track = QCheckBox(self.tr("Save as tracked changes"))
        self.track.clicked.connect(self._set_tracking)
        self.language = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.language.setAccessibleName(self.tr("Language of the text"))
        self.language.setToolTip(self.language.accessibleName())
        for code, name in {"auto": self.tr("Detect language"), **LANGUAGE_NAMES}.items():
            self.language.addItem(name, code)
        self.language.activated.connect(lambda: preferences.change(language=self.language.currentData()))
        for widget in (self.mend, self.progress, self.words, self.format, self.track, self.language):
            self.addPermanentWidget(widget)
        self.setContentsMargins(8, 2, 8, 2)
        self._soon = QTimer(self, singleShot=True, interval=200)
        self._soon.timeout.connect(self.refresh)
        preferences.changed.connect(self.refresh)

    def attach(self, page: Page) -> None:
        self._page = page
        self.refresh()

    def say(self, message: str) -> None:
        self.showMessage(message, MESSAGE_MS)
        announce(self, message)

    def schedule(self) -> None:
        if not self._soon.isActive():
            self._soon.start()

    def refresh(self) -> None:
        self.language.setCurrentIndex(self.language.findData(self._preferences.saved.language))
        if not (page := self._page):
            return
        checker, file, (start, end) = page.checker, page.storage.file, page.view.selection
        words = self.tr("Words: {}").format(number(checker.words))
        if start < end:
            selected = min(checker.words, count_words(page.buffer.text[start:end]))
            words = self.tr("Words: {} of {}").format(number(selected), number(checker.words))
        self.words.setText(words)
        self.progress.setText(self._progress(page))
        self.mend.setVisible(checker.missing is not None)
        details = self.tr("paragraphs locked") if file.locked else (file.encoding or "").upper()
        name = {Format.PLAIN: self.tr("Plain text"), Format.MARKDOWN: "Markdown"}.get(file.format, file.format.upper())
        self.format.setText(f"{name} · {details}")
        self.track.setVisible(file.format == Format.DOCX)
        self.track.setChecked(page.storage.track)

    def _progress(self, page: Page) -> str:
        checker = page.checker
        if checker.failure or checker.missing:
            return self.tr("Not checked")
        if page.buffer.text and checker.unchecked.size() and not (page.review.typing_at and checker.progress > 0.99):
            return self.tr("Checking… {}").format(percent(min(checker.progress, 0.99)))
        return ""

    def _set_tracking(self, track: bool) -> None:
        if self._page:
            self._page.storage.track = track
