"""Find and replace."""

import re
from collections.abc import Sequence
from unicodedata import normalize

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QFrame, QGridLayout, QWidget

from esmena.gui.editor.offsets import HAN, Change, Span
from esmena.gui.editor.view import EditorView
from esmena.gui.editor.wording import number
from esmena.gui.widgets import button, field, icon_button, label, row


class FindBar(QFrame):
    def __init__(self, view: EditorView) -> None:
        super().__init__()
        self.setObjectName("bar")
        self._view, self._buffer = view, view.buffer
        self.query, self.replacement = field(self.tr("Find")), field(self.tr("Replace with"))
        self.match_case, self.whole_words = QCheckBox(self.tr("Match case")), QCheckBox(self.tr("Whole words"))
        self.count = label(style="muted")
        self._replacing: list[QWidget] = [
            self.replacement,
            button(self.tr("Replace"), self.replace),
            button(self.tr("Replace all"), self.replace_all),
        ]
        previous = icon_button("chevron-up", self.tr("Find previous"), lambda: self.step(forward=False))
        following = icon_button("chevron-down", self.tr("Find next"), self.step)
        close = icon_button("x", self.tr("Close"), self.put_away)
        grid = QGridLayout(self)
        grid.setContentsMargins(12, 7, 8, 7)
        grid.addWidget(self.query, 0, 0)
        grid.addLayout(row(previous, following, self.match_case, self.whole_words, None, self.count, close), 0, 1)
        grid.addWidget(self.replacement, 1, 0)
        grid.addLayout(row(*self._replacing[1:], None), 1, 1)
        self.setTabOrder(self.query, self.replacement)
        self._recount = QTimer(self, singleShot=True, interval=150)
        self._recount.timeout.connect(self._show_count)
        for signal in (self.query.textChanged, self.match_case.toggled, self.whole_words.toggled):
            signal.connect(lambda: self.step(again=True))
        self._buffer.changed.connect(lambda: self._recount.start() if self.isVisible() else None)
        view.matches = self._visible_matches
        self.hide()

    def present(self, *, replacing: bool) -> None:
        selected = self._buffer.text[slice(*self._view.selection)]
        for widget in self._replacing:
            widget.setVisible(replacing)
        self.show()
        if selected and "\n" not in selected and not self._selected_match():
            self.query.setText(selected)
        self.query.selectAll()
        self.query.setFocus()
        self._recount.start()
        self._view.viewport().update()

    def put_away(self) -> None:
        self.hide()
        self._view.setFocus()
        self._view.viewport().update()

    def step(self, forward: bool = True, *, again: bool = False) -> None:
        """With `again`, the present match counts."""
        text, (start, end), pattern = self._buffer.text, self._view.selection, self._pattern()
        if forward:
            found = pattern.search(text, start if again else end) or pattern.search(text)
        else:
            matches = list(pattern.finditer(text))
            found = next(reversed([match for match in matches if match.start() < start] or matches), None)
        if found:
            self._view.go_to(*found.span())
        self._recount.start()
        self._view.viewport().update()

    def replace(self) -> None:
        if self._selected_match():
            start, end = self._view.selection
            self._buffer.replace([Change(start, end, self._replacement())])
            self._view.go_to(start + len(self._replacement()))
        self.step()

    def replace_all(self) -> None:
        new = self._replacement()
        changes = [Change(*match.span(), new) for match in self._pattern().finditer(self._buffer.text)]
        self._buffer.replace(changes)
        self._recount.stop()
        self.count.setText(self.tr("Replaced: {}").format(number(len(changes))))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif self.replacement.hasFocus():
            self.replace()
        else:
            self.step(forward=not event.modifiers() & Qt.KeyboardModifier.ShiftModifier)

    def _replacement(self) -> str:
        return " ".join(self.replacement.text().splitlines())

    def _pattern(self) -> re.Pattern[str]:
        """Never matches a line break, which a locked document could not lose. Accents match composed or not."""
        query = " ".join(self.query.text().splitlines())
        forms = "|".join(re.escape(normalize(form, query)) for form in ("NFD", "NFC")) if query else "(?!)"
        letter = rf"[^\W{HAN}]" if self.whole_words.isChecked() else "(?!)"
        pattern = rf"(?<!{letter})(?:{forms}|{re.escape(query) or '(?!)'})(?!{letter}|[\u0300-\u036f])"
        return re.compile(pattern, 0 if self.match_case.isChecked() else re.IGNORECASE)

    def _selected_match(self) -> bool:
        start, end = self._view.selection
        found = self._pattern().match(self._buffer.text, start)
        return found is not None and found.end() == end

    def _visible_matches(self, visible: Span) -> Sequence[Span]:
        return (
            [match.span() for match in self._pattern().finditer(self._buffer.text, *visible)]
            if self.isVisible()
            else ()
        )

    def _show_count(self) -> None:
        count = len(self._pattern().findall(self._buffer.text))
        self.count.setText(self.tr("Found: {}").format(number(count)) if self.query.text() else "")
