"""Decides what to check next: the caret, then what is visible, then the rest. One short job at a time."""

import math
import time
import uuid
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from esmena.engine.documents import OpenFile
from esmena.gui.editor.buffer import Buffer
from esmena.gui.editor.offsets import Shift, Span, Spans, count_words, whole_words
from esmena.gui.editor.outline import Extents
from esmena.gui.editor.protocol import JOBS, Checked, Source, Surveyed
from esmena.gui.editor.suggestions import Suggestion, Suggestions
from esmena.gui.engine_client import EngineClient, Priority, Ticket
from esmena.gui.engine_wire import Failure

PAUSE_MS = 60
"""Within a word. One that has just been ended is checked at once."""
LULL_MS = 450
"""A job stops only between its batches, so between two words the engine is kept free for the caret."""
SURVEY_PAUSE_MS = 500
WRITING_SECONDS = 5
# In characters. The engine reads a dozen words or more on each side of what it is asked.
BEFORE_CARET, AFTER_CARET = 45, 10
EDGE_REACH = 90
CHANGE_REACH = 400
WRITING_JOB, JOB, AWAITED_JOB = 150, 500, 4000
RETRIES = 2


class Checker(QObject):
    updated = Signal()
    failed = Signal(Failure)

    def __init__(self, client: EngineClient, buffer: Buffer, file: OpenFile, language: str) -> None:
        super().__init__(buffer)
        self.suggestions = Suggestions()
        self.extents = Extents()
        self.unchecked = Spans([(0, len(buffer.text) + 1)])
        self.unreached = Spans()
        """Text whose model is not installed."""
        self.words = count_words(buffer.text)
        self.failure: Failure | None = None
        self.missing: Failure | None = None
        """Names a model that this text needs."""
        self.caret = 0
        self.visible: Span = (0, 0)
        self.awaited: Span | None = None
        """What a command is waiting for."""
        self.active = False
        """A hidden tab is checked only when a command waits for it."""
        self._client, self._buffer, self._file, self._language = client, buffer, file, language
        self._key = uuid.uuid4().hex
        self._introduced = False
        self._surveyed: int | None = None
        self._verified = False
        """The whole text has been parsed since it was last typed in."""
        self._check: Ticket | None = None
        self._survey: Ticket | None = None
        self._crashes = 0
        self._typed_at = -math.inf
        self._pause, self._lull, self._survey_pause = self._timer(), self._timer(), self._timer()
        buffer.changed.connect(self._follow)
        client.restarted.connect(self.check_again)

    def is_checked(self, span: Span | None = None) -> bool:
        return self._verified and not self.unchecked.within(*(span or self.everything))

    @property
    def everything(self) -> Span:
        return 0, len(self._buffer.text) + 1  # A final stop starts past the last character.

    @property
    def progress(self) -> float:
        return max(0.0, 1 - self.unchecked.size() / self.everything[1])

    def check_again(self, file: OpenFile | None = None, language: str | None = None) -> None:
        """For new settings, models or format. Old suggestions stay in view until their text's turn comes."""
        self._cancel()
        if file:
            self._forget()
            self._file, self._key, self._introduced = file, uuid.uuid4().hex, False
        self._language = language or self._language
        self._surveyed, self._verified, self.failure, self._crashes = None, False, None, 0
        self.unchecked, self.unreached = Spans([self.everything]), Spans()
        self.missing = None
        self.advance()
        self.updated.emit()

    def ignore(self, suggestion: Suggestion) -> None:
        mark = suggestion.main
        excerpt = self.extents.excerpt(self._buffer.text, self._file.format, (mark.start, mark.end))
        edit = replace(mark.edit, start=mark.start, end=mark.end)
        self._client.run(f"{JOBS}:ignore", self._source(), excerpt, edit, on_failure=self.failed.emit)

    def record(self, before: str, shift: Shift) -> None:
        """Offers the changes just accepted to the user's own training data."""
        text, results = self._buffer.text, shift.results()
        after = self.extents.excerpt(text, self._file.format, (results[0][0], results[-1][1]))
        old = before[after.start : after.start + len(after.text) + len(before) - len(text)]
        self._client.run(f"{JOBS}:record", self._source(), old, after.text, priority=Priority.BACKGROUND)

    def recount(self, before: str, span: Span) -> None:
        """No survey follows accepted suggestions, though they split and join words. `span` held them in `before`."""
        text = self._buffer.text
        start, end = whole_words(before, *span)
        self.words += count_words(text[start : end + len(text) - len(before)]) - count_words(before[start:end])

    def close(self) -> None:
        self.active, self.awaited = False, None
        self._cancel()
        self._forget()

    def advance(self) -> None:
        """Starts whatever can start now."""
        if self._pause.isActive() or not (self.active or self.awaited):
            return
        if self.failure:
            if not self._survey_pause.isActive():
                self.words = count_words(self._buffer.text)
                self.updated.emit()
            return
        revision = self._buffer.revision
        surveyed = self._surveyed == revision
        if not self._check and (chosen := self._next(surveyed)):
            span, priority = chosen
            text, format = self._buffer.text, self._file.format
            self._check = self._client.run(
                f"{JOBS}:check_surveyed" if surveyed else f"{JOBS}:check_excerpt",
                self._source(),
                revision if surveyed else self.extents.excerpt(text, format, span),
                span,
                priority=priority,
                on_result=partial(self._checked, revision, surveyed),
                on_failure=self._fail,
            )
        quiet = self.awaited or not (self._survey_pause.isActive() or self._check)
        if quiet and not (surveyed or self._survey or self.is_checked()):
            self._survey = self._client.run(
                f"{JOBS}:survey",
                self._source(),
                revision,
                self._buffer.text,
                on_result=partial(self._take_survey, revision),
                on_failure=self._fail,
            )

    def _next(self, surveyed: bool) -> tuple[Span, Priority] | None:
        if self.awaited and (found := self.unchecked.within(*self.awaited)):
            return (self.extents.piece(found[0], AWAITED_JOB), Priority.VISIBLE) if surveyed else None
        if found := self.unchecked.within(self.caret - BEFORE_CARET, self.caret + AFTER_CARET):
            return (found[0][0], found[-1][1]), Priority.CARET
        if self._lull.isActive():
            return None
        size = WRITING_JOB if time.monotonic() < self._typed_at + WRITING_SECONDS else JOB
        places = [(self.visible, Priority.VISIBLE)]
        if surveyed:
            places += [((self.visible[0], self.everything[1]), Priority.BACKGROUND)]
            places += [(self.everything, Priority.BACKGROUND)]
        for place, priority in places:
            if self.active and (found := self.unchecked.within(*place)):
                start, end = self.unchecked.within(found[0][0], self.everything[1])[0]
                return self.extents.piece((start, end), size), priority
        return None

    def _follow(self, shift: Shift, accepted: bool) -> None:
        shift.move(self.extents.items)
        self.unchecked.follow(shift)
        self.unreached.follow(shift)
        if self.awaited:
            self.awaited = shift.left(self.awaited[0]), shift.right(self.awaited[1])
        if accepted:  # Its neighbours were judged along with it, and judging them again would make them flicker.
            self.suggestions.follow_accepted(shift)
        else:
            if len(shift.changes) == 1 and len(shift.changes[0].text) < BEFORE_CARET:
                self._typed_at = time.monotonic()
                self._lull.start(LULL_MS)
            self._verified = False
            self.unchecked.add(self.suggestions.follow_typed(shift, self._buffer.text))
            self.unchecked.add(self._around(span, CHANGE_REACH) for span in shift.results())
        self.unchecked.remove(self.everything[1], self.everything[1] + 2**40)
        if self._check:  # Its answer would be about the old text.
            self._client.cancel(self._check)
            self._check = None
        self._pause.start(0 if shift.changes[-1].text == " " else PAUSE_MS)
        self._survey_pause.start(SURVEY_PAUSE_MS + len(self._buffer.text) // 500)
        self.updated.emit()

    def _around(self, span: Span, reach: int) -> Span:
        """The span and its context, which ends at a blank line."""
        text = self._buffer.text
        low, high = max(0, span[0] - reach), min(len(text), span[1] + reach)
        after = text.find("\n\n", span[1], high)
        return max(low, text.rfind("\n\n", low, span[0]) + 1), (high if after < 0 else after) + 1

    def _checked(self, revision: int, surveyed: bool, result: Checked | None) -> None:
        self._check, self._introduced = None, result is not None
        if result is None:
            self._surveyed = None
        elif revision == self._buffer.revision:
            self._crashes = 0
            if not surveyed:  # A guess, even if a survey has overtaken it: the next survey has the last word.
                self._distrust(self.extents.update(result.outline, result.span))
                self._surveyed, self._verified = None, False
            self.suggestions.replace(result.span, result.edits, self._buffer.text)
            self.unchecked.remove(*result.span)
            self.unreached.remove(*result.span)
            self.unreached.add(result.unreached)
            if result.missing:
                self.missing = result.missing
                self.failed.emit(result.missing)
            self.updated.emit()
        self.advance()

    def _take_survey(self, revision: int, result: Surveyed | None) -> None:
        self._survey, self._introduced = None, result is not None
        if result and revision == self._buffer.revision:
            self._surveyed, self._verified, self.words = revision, True, result.words
            self._distrust(self.extents.update(result.outline))
            self.updated.emit()
        self.advance()

    def _distrust(self, spans: list[Span]) -> None:
        self.unchecked.add(self._around(span, EDGE_REACH) for span in spans)

    def _fail(self, failure: Failure) -> None:
        self._cancel()
        self._crashes += 1
        self._surveyed = None
        if failure.crashed and self._crashes <= RETRIES:
            self.advance()
        else:
            self.failure, self.missing = failure, failure if failure.missing_model else None
            self.failed.emit(failure)
            self.updated.emit()

    def _source(self) -> Source:
        data = self._file.data if self._file.locked and not self._introduced else None
        return Source(self._key, self._file.format, self._language, data)

    def _cancel(self) -> None:
        for ticket in filter(None, (self._check, self._survey)):
            self._client.cancel(ticket)
        self._check = self._survey = None

    def _forget(self) -> None:
        if self._introduced:
            self._client.run(f"{JOBS}:forget", self._key, priority=Priority.BACKGROUND)

    def _timer(self) -> QTimer:
        timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(self.advance)
        return timer
