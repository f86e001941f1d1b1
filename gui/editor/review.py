"""Going through one text's suggestions: which are offered, which is current, accepting and dismissing."""

from collections.abc import Callable, Iterable, Sequence

from PySide6.QtCore import QObject, Signal

from esmena.engine.edits import Kind
from esmena.gui.editor.buffer import Buffer
from esmena.gui.editor.checker import Checker
from esmena.gui.editor.offsets import Change, Shift, Span, whole_words
from esmena.gui.editor.suggestions import Suggestion

STOPS = frozenset(".?!…。？！")


class Review(QObject):
    changed = Signal()
    current_changed = Signal()
    waiting_changed = Signal()
    accepted = Signal(str, Shift, int)
    """The text before, the changes, and how many suggestions they were."""

    def __init__(self, buffer: Buffer, checker: Checker) -> None:
        super().__init__(buffer)
        self.buffer, self.checker = buffer, checker
        self.current: Suggestion | None = None
        self.kind: Kind | None = None
        """Narrows the list, and the steps through it."""
        self.typing_at: int | None = None
        self._command: Callable[[], None] | None = None
        buffer.changed.connect(self._follow)
        checker.updated.connect(self._update)

    def set_typing(self, position: int | None) -> None:
        if position != self.typing_at:
            self.typing_at = position
            self.changed.emit()

    def held_back(self) -> set[Suggestion]:
        """What would interrupt: anything for the word being typed, and a stop for the unfinished sentence."""
        if (caret := self.typing_at) is None:
            return set()
        text, marks = self.buffer.text, self.checker.suggestions.touching
        start, end = whole_words(text, caret, caret)
        if start == end and text[caret - 1 : caret].strip():  # A Chinese character, or a mark such as `l'`.
            start = whole_words(text, caret - 1, caret - 1)[0]
        held = {mark.owner for mark in marks(start, end)} if start < end else set()
        recent = text[max(0, caret - 80) : caret]
        last = caret - len(recent) + len(recent.rstrip(" \t,"))
        stops = (mark for mark in marks(last, caret) if STOPS.intersection(mark.edit.replacement or ""))
        return held | {mark.owner for mark in stops}

    def offered(self) -> list[Suggestion]:
        held, suggestions = self.held_back(), self.checker.suggestions.open()
        return [suggestion for suggestion in suggestions if suggestion not in held] if held else suggestions

    def at(self, position: int) -> Suggestion | None:
        held = self.held_back()
        marks = self.checker.suggestions.touching(position, position)
        found = [mark for mark in marks if not mark.owner.dismissed and mark.owner not in held]
        found.sort(key=lambda mark: mark.start < mark.end)  # An insertion has no other place to be picked at.
        return found[0].owner if found else None

    def select(self, suggestion: Suggestion | None) -> None:
        if suggestion is not self.current:
            self.current = suggestion
            self.current_changed.emit()

    def step(self, caret: int, forward: bool = True) -> Suggestion | None:
        self.set_typing(None)
        listed = [suggestion for suggestion in self.offered() if self.kind in (None, suggestion.kind)]
        if not listed:
            self.select(None)
        elif self.current in listed:
            self.select(listed[(listed.index(self.current) + (1 if forward else -1)) % len(listed)])
        elif forward:
            self.select(next((found for found in listed if found.start >= caret), listed[0]))
        else:
            self.select(next((found for found in reversed(listed) if found.start < caret), listed[-1]))
        return self.current

    def accept(self, suggestion: Suggestion, alternative: str | None = None) -> None:
        if self.checker.suggestions.holds(suggestion):
            self.apply([suggestion], suggestion.changes(alternative))

    def dismiss(self, suggestions: Iterable[Suggestion]) -> None:
        for suggestion in suggestions:
            suggestion.dismissed = True
        self._update()

    def dismiss_identical(self, suggestion: Suggestion) -> None:
        self.checker.suggestions.unwanted.add(suggestion.signature(self.buffer.text))
        self.dismiss(filter(self._identical_to(suggestion), self.checker.suggestions.open()))

    def restore_dismissed(self) -> None:
        self.checker.suggestions.unwanted.clear()
        for mark in self.checker.suggestions.marks:
            mark.owner.dismissed = False
        self.checker.check_again()

    def accept_identical(self, suggestion: Suggestion) -> None:
        self.accept_all(self._identical_to(suggestion))

    def accept_all(self, wanted: Callable[[Suggestion], bool] | None = None, span: Span | None = None) -> None:
        def accept() -> None:
            start, end = self.checker.awaited or self.checker.everything
            inside = (found for found in self.checker.suggestions.open() if start <= found.start and found.end < end)
            chosen = [found for found in filter(wanted, inside) if not found.is_doubt]
            self.apply(chosen, [change for found in chosen for change in found.changes()])

        self.when_checked(accept, span and (span[0], span[1] + 1))

    def apply(self, suggestions: Sequence[Suggestion], changes: list[Change]) -> None:
        before = self.buffer.text
        changes.sort(key=lambda change: (change.start, change.end))
        if changes:
            self.checker.suggestions.discard(set(suggestions))
            self.buffer.replace(changes, accepted=True)
            self.checker.recount(before, (changes[0].start, changes[-1].end))
        self.accepted.emit(before, Shift(changes), len(suggestions))

    @property
    def waiting(self) -> bool:
        return self._command is not None

    def when_checked(self, command: Callable[[], None], span: Span | None = None) -> None:
        """Runs the command once the text is checked, unless the user types first or checking fails."""
        self.set_typing(None)
        self._command, self.checker.awaited = command, span or self.checker.everything
        self._update()
        if self.waiting:
            self.checker.advance()
            self.waiting_changed.emit()

    def stop_waiting(self) -> None:
        self._command = self.checker.awaited = None
        self.waiting_changed.emit()

    def _identical_to(self, suggestion: Suggestion) -> Callable[[Suggestion], bool]:
        signature = suggestion.signature(self.buffer.text)
        return lambda other: other.kind == suggestion.kind and other.signature(self.buffer.text) == signature

    def _follow(self, shift: Shift, accepted: bool) -> None:
        if accepted:
            self.set_typing(None)
        elif self._command:
            self.stop_waiting()

    def _update(self) -> None:
        if self.current and not self.checker.suggestions.holds(self.current):
            self.select(None)
        if (command := self._command) and self.checker.is_checked(self.checker.awaited):
            self._command = None
            command()
            self.stop_waiting()
        elif command and self.checker.failure:
            self.stop_waiting()
            self.checker.failed.emit(self.checker.failure)  # Its first message may be long closed.
        self.changed.emit()
