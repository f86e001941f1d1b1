"""What the user can do with a page's suggestions."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal

from esmena.engine.documents import Format, Role
from esmena.engine.edits import Kind
from esmena.gui.editor.offsets import Change, Shift, Span, changed_text, whole_words
from esmena.gui.editor.page import Page
from esmena.gui.editor.suggestions import Suggestion
from esmena.gui.editor.wording import number
from esmena.gui.engine_client import EngineClient
from esmena.gui.preferences import Preferences
lazy from esmena.engine.user.dictionary import add_words
lazy from esmena.gui.editor.compare import Comparison


class Commands(QObject):
    said = Signal(str)

    def __init__(self, page: Page, client: EngineClient, preferences: Preferences) -> None:
        super().__init__(page)
        self._page, self._client, self._preferences = page, client, preferences
        self._review, self._view, self._buffer = page.review, page.view, page.buffer
        self._last_accepted: tuple[int, str, Shift] | None = None
        page.card.chosen.connect(page.review.accept)
        page.card.dismissed.connect(lambda suggestion: page.review.dismiss([suggestion]))
        page.card.ignored.connect(self.ignore)
        page.card.learned.connect(self.learn)
        page.review.accepted.connect(self._accepted)
        page.view.refused.connect(self._refuse)

    def show(self, suggestion: Suggestion | None) -> None:
        if suggestion and self._page.checker.suggestions.holds(suggestion):
            self._view.go_to(suggestion.start)
            self._review.select(suggestion)
            self._page.card.present(suggestion)

    def step(self, forward: bool = True) -> None:
        self.show(self._review.step(self._view.caret, forward))

    def accept(self, alternative: int = 0) -> None:
        if suggestion := self._target():
            choices = [None, *suggestion.main.edit.alternatives]
            if alternative < len(choices) and (alternative or not suggestion.is_doubt):
                self._moving_on(suggestion, partial(self._review.accept, suggestion, choices[alternative]))

    def dismiss(self) -> None:
        if suggestion := self._target():
            self._moving_on(suggestion, partial(self._review.dismiss, [suggestion]))

    def accept_identical(self) -> None:
        if suggestion := self._target():
            self._review.accept_identical(suggestion)

    def dismiss_identical(self) -> None:
        if suggestion := self._target():
            self._moving_on(suggestion, partial(self._review.dismiss_identical, suggestion))

    def accept_kind(self, kind: Kind | None) -> None:
        self._review.accept_all(lambda suggestion: kind in (None, suggestion.kind))

    def accept_selection(self) -> None:
        self._review.accept_all(span=self._view.selection)

    def accept_above(self, probability: float) -> None:
        self._review.accept_all(lambda suggestion: suggestion.probability >= probability)

    def ignore(self, suggestion: Suggestion | None = None) -> None:
        if suggestion := suggestion or self._target():
            self._page.checker.ignore(suggestion)
            self._review.dismiss([suggestion])

    def learn(self, suggestion: Suggestion | None = None) -> None:
        """Adds the suggestion's word, or else the selection, or else the word at the caret."""
        text, (start, end) = self._buffer.text, self._view.selection
        if suggestion := suggestion or (self._target() if start == end else None):
            word = suggestion.word(text)
        else:
            word = text[start:end] or text[slice(*whole_words(text, start, end))]
        if not word.strip():
            self.said.emit(self.tr("Select the word or phrase to add."))
        elif self._preferences.attempt(partial(add_words, word)):
            self.said.emit(self.tr("Added to your dictionary: {}").format(word))

    def compare(self) -> None:
        """Shows what accepting all would do; right after accepting many, what that did."""
        if self._last_accepted and self._last_accepted[0] == self._buffer.revision:
            self._open_comparison(*self._last_accepted[1:], None)
        else:
            self._review.when_checked(self._compare_pending)

    def _compare_pending(self) -> None:
        self._open_comparison(self._buffer.text, self._pending(), partial(self.accept_kind, None))

    def _open_comparison(self, text: str, shift: Shift, accept: Callable[[], None] | None) -> None:
        dialog = Comparison(self._page, text, shift, self._view.font(), accept)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.open()

    @property
    def can_break_paragraphs(self) -> bool:
        return self._page.storage.file.format in (Format.PLAIN, Format.MARKDOWN)

    def break_paragraphs(self) -> None:
        """A bare transcript has its sentences only in the suggestions, so the breaks are sought in the fixed text."""
        self._review.when_checked(self._ask_for_breaks)

    def _ask_for_breaks(self) -> None:
        shift, (low, high), text = self._pending(), self._view.selection, self._buffer.text
        extents = self._page.checker.extents
        walls = [
            (shift.left(extent.start), shift.right(extent.end), extent.language or "en")
            for extent in (extents.touching(low, high) if low < high else extents.items)
            if extent.role == Role.PROSE and not text.startswith(">", text.rfind("\n", 0, extent.start) + 1)
        ]
        self._client.run(
            "esmena.gui.editor.paragraphs:find_breaks",
            changed_text(text, shift.changes),
            walls,
            on_result=partial(self._break_at, self._buffer.revision, shift.inverse(text)),
            on_failure=lambda failure: self.said.emit(failure.message),
        )

    def _break_at(self, revision: int, back: Shift, gaps: list[Span]) -> None:
        if revision != self._buffer.revision:
            return
        text, marks = self._buffer.text, self._page.checker.suggestions.touching
        breaks, needed = [], set()
        for gap in gaps:
            start, end = back.left(gap[0]), back.left(gap[1])
            if text.count("\n", start, end) > 1:  # The outline is from before the last breaks.
                continue
            near = [mark for mark in marks(start, end) if not (mark.owner.dismissed or mark.owner.is_doubt)]
            if text[start:end].strip() == "" and all(mark.end <= start or mark.start >= end for mark in near):
                breaks.append(Change(start, end, "\n\n"))
                needed |= {mark.owner for mark in near if mark.owner.kind in (Kind.PUNCTUATION, Kind.CASE)}
        self._review.apply(list(needed), [change for suggestion in needed for change in suggestion.changes()] + breaks)
        self._last_accepted = None
        self.said.emit(self.tr("Paragraph breaks added: {}").format(number(len(breaks))))

    def _pending(self) -> Shift:
        marks = (mark for mark in self._page.checker.suggestions.marks if not mark.owner.dismissed)
        return Shift([Change(m.start, m.end, m.edit.replacement) for m in marks if m.edit.replacement is not None])

    def _target(self) -> Suggestion | None:
        return self._page.card.suggestion or self._review.current or self._review.at(self._view.caret)

    def _moving_on(self, suggestion: Suggestion, action: Callable[[], None]) -> None:
        """Someone who is going through the suggestions gets the next; someone who is writing keeps their place."""
        reviewing = suggestion is self._page.card.suggestion and suggestion is self._review.current
        start = suggestion.start
        action()
        if reviewing or not self._view.hasFocus():
            self._review.select(None)
            self.show(self._review.step(start))

    def _accepted(self, before: str, shift: Shift, count: int) -> None:
        self._last_accepted = (self._buffer.revision, before, shift) if count > 1 else None
        if count and self._preferences.saved.keep_corrections:
            self._page.checker.record(before, shift)
        if count != 1:
            self.said.emit(self.tr("Suggestions accepted: {}").format(number(count)))

    def _refuse(self) -> None:
        self.said.emit(self.tr("This document's paragraphs are locked: edit the text inside them."))
