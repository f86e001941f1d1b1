"""Qt's text, mirrored as a Python string."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QTextCharFormat, QTextCursor, QTextDocument
from PySide6.QtWidgets import QPlainTextDocumentLayout
from rapidfuzz.distance import Postfix, Prefix

from esmena.gui.editor.offsets import Change, Shift, Utf16, changed_text

REMEMBERED_STEPS = 20


def difference(old: str, new: str, offset: int = 0) -> Change:
    head = Prefix.similarity(old, new)
    tail = Postfix.similarity(old[head:], new[head:])
    return Change(offset + head, offset + len(old) - tail, new[head : len(new) - tail])


@contextmanager
def undo_step(cursor: QTextCursor) -> Iterator[None]:
    """Qt joins even an edit block to the typing on each side, unless something unlike typing lies between."""

    def fence() -> None:
        edge, unlike = QTextCursor(cursor), QTextCharFormat()
        unlike.setToolTip("fence")
        edge.clearSelection()
        edge.insertText("x", unlike)
        edge.deletePreviousChar()

    cursor.beginEditBlock()
    fence()
    yield
    fence()
    cursor.endEditBlock()


class Buffer(QObject):
    changed = Signal(Shift, bool)
    """The changes, and whether they are accepted suggestions."""

    def __init__(self, text: str = "", parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.document = QTextDocument(self)
        self.document.setDocumentLayout(QPlainTextDocumentLayout(self.document))
        self.document.setDocumentMargin(12)
        self.document.setPlainText(text)
        self.document.setModified(False)
        self.text = self.document.toRawText().replace("\u2029", "\n")  # toPlainText would lose no-break spaces.
        self.revision = 0
        self.units = Utf16(self.text)
        self._replacing = False
        # Qt reports the undoing of many small changes as one large one, which would lose all that lay between them.
        self._steps: dict[tuple[int, int], Sequence[Change]] = {}
        self.document.contentsChange.connect(self._follow)

    def cursor(self, start: int, end: int) -> QTextCursor:
        cursor = QTextCursor(self.document)
        cursor.setPosition(self.units.to_qt(start))
        cursor.setPosition(self.units.to_qt(end), QTextCursor.MoveMode.KeepAnchor)
        return cursor

    def replace(self, changes: Sequence[Change], *, accepted: bool = False) -> None:
        """As one undo step."""
        if not changes:
            return
        self._replacing = True
        cursor = self.cursor(changes[0].start, changes[0].start)  # Undo returns the caret here.
        with undo_step(cursor):
            for start, end, text in reversed(changes):
                cursor.setPosition(self.units.to_qt(start))
                cursor.setPosition(self.units.to_qt(end), QTextCursor.MoveMode.KeepAnchor)
                cursor.insertText(text)
            shift, old = Shift(changes), self.text
            self.text = changed_text(old, changes)
            self.units = Utf16(self.text)
            self.revision += 1
            if len(changes) > 1:
                self._remember(old, shift)
        self._replacing = False
        self.changed.emit(shift, accepted)

    def _remember(self, old: str, shift: Shift) -> None:
        self._steps[hash(self.text), hash(old)] = shift.inverse(old).changes
        self._steps[hash(old), hash(self.text)] = shift.changes
        self._steps = dict(list(self._steps.items())[-2 * REMEMBERED_STEPS :])

    def _follow(self, position: int, removed: int, added: int) -> None:
        if self._replacing:
            return
        # Qt overstates: by one at the end of the text, and by the whole paragraph for an input method.
        start, end = self.units.from_qt(position), min(self.units.from_qt(position + removed), len(self.text))
        cursor = QTextCursor(self.document)
        cursor.setPosition(position)
        cursor.setPosition(min(position + added, self.document.characterCount() - 1), QTextCursor.MoveMode.KeepAnchor)
        change = difference(self.text[start:end], cursor.selectedText().replace("\u2029", "\n"), start)
        if change.start == change.end and not change.text:
            return
        old, self.text = self.text, changed_text(self.text, [change])
        self.units.follow(change)
        self.revision += 1
        known = self._steps.get((hash(old), hash(self.text))) if self._steps else None
        self.changed.emit(Shift(known or [change]), False)
