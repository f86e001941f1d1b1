"""One clipboard correction from start to end, and the way back to the original."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from esmena.engine.errors import EsmenaError
from esmena.engine.user.settings import load_settings, take_notices
from esmena.gui.clipboard.content import Clipboard, Content, LeftAlone, WriteRefused, on_wayland
from esmena.gui.clipboard.job import Correction
from esmena.gui.clipboard.popup import Offer, Popup
from esmena.gui.clipboard.single_instance import Caller, SingleInstance
from esmena.gui.engine_client import EngineClient
from esmena.gui.engine_wire import Failure
from esmena.gui.install_process import InstallProcess

JOB = "esmena.gui.clipboard.job:correct"


class Task(NamedTuple):
    start: Callable[[], None]
    caller: Caller | None


class Done(NamedTuple):
    original: Content
    result: Content
    correction: Correction


class ClipboardFixer(QObject):
    """Tasks run one at a time. The original is kept in memory until the next correction."""

    finished = Signal(bool, str)
    """Whether the task went well, and what the user was told."""

    def __init__(self, client: EngineClient, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.popup = Popup()
        self.clipboard = Clipboard(self)
        self._client = client
        self._tasks: deque[Task] = deque()
        self._last: Done | None = None

    @property
    def busy(self) -> bool:
        return bool(self._tasks)

    @property
    def can_restore(self) -> bool:
        return self._last is not None

    def serve(self, instance: SingleInstance) -> None:
        instance.commands.update(clip=self.correct, restore=self.restore)

    def correct(self, caller: Caller | None = None) -> None:
        if caller or len(self._tasks) < 2:  # A shortcut held down repeats.
            self._queue(Task(self._read, caller))

    def restore(self, caller: Caller | None = None) -> None:
        if caller and not self._last and not self.busy:
            caller.decline()  # Another process may have made the correction.
        else:
            self._queue(Task(self._restore, caller))

    def _queue(self, task: Task) -> None:
        self._tasks.append(task)
        if len(self._tasks) == 1:
            self._reach_clipboard(task.start)

    def _reach_clipboard(self, step: Callable[[], None]) -> None:
        def attempt() -> None:
            try:
                step()
            except LeftAlone as reason:
                self._finish(True, str(reason))
            except WriteRefused as error:
                offer = Offer(self.tr("Try again"), lambda: self._queue(Task(step, None)), default=True)
                self._finish(False, str(error), offer=offer)
            except EsmenaError as error:
                self._finish(False, str(error))
            except Exception as error:
                self._finish(False, f"{type(error).__name__}: {error}")  # Or later tasks would wait for ever.
                raise

        def give_up() -> None:
            self._finish(False, self.tr("This desktop lets only the active window use the clipboard. Nothing changed."))

        # Reading spins the event loop, so it must not start inside a socket's or a process's signal.
        if on_wayland():
            self.popup.when_focused(attempt, give_up)
        else:
            QTimer.singleShot(0, self, attempt)

    def _read(self) -> None:
        self._check(self.clipboard.read_correctable())

    def _check(self, content: Content, installed: frozenset[str] = frozenset()) -> None:
        self.popup.show_working(self.tr("Correcting the clipboard…"))
        self._client.run(
            JOB,
            content.text,
            content.html,
            load_settings().language,
            on_result=lambda correction: self._reach_clipboard(partial(self._write, content, correction)),
            on_failure=partial(self._failed, content, installed),
        )

    def _failed(self, content: Content, installed: frozenset[str], failure: Failure) -> None:
        name = failure.missing_model
        if name is None or name in installed:
            self._finish(False, failure.message)
            return
        install = partial(self._install, name, content, installed)
        if self._tasks[0].caller or not failure.megabytes:
            install()
            return
        message = self.tr("This language needs a model that is not installed yet.")
        label = self.tr("Download {megabytes} MB").format(megabytes=failure.megabytes)
        self._finish(False, message, offer=Offer(label, lambda: self._queue(Task(install, None))))

    def _install(self, name: str, content: Content, installed: frozenset[str]) -> None:
        told = set()

        def report(message: str, fraction: float | None) -> None:
            self.popup.show_working(message, fraction)
            if message not in told and (caller := self._tasks[0].caller):
                told.add(message)
                caller.notify(message)

        installer = InstallProcess(name, self)
        installer.progressed.connect(report)
        installer.failed.connect(lambda message: self._finish(False, message))
        installer.succeeded.connect(lambda: self._reach_clipboard(partial(self._check, content, installed | {name})))
        installer.start()

    def _write(self, content: Content, correction: Correction) -> None:
        earlier = self._last if self._last and self._last.result == content else None
        if correction.edits:
            original = self.clipboard.if_still(content, with_others=True)
            if original is None:
                raise LeftAlone(self.tr("You copied something else meanwhile, and it was kept."))
            result = Content(correction.text, correction.html)
            self._last = Done(earlier.original if earlier else original, result, correction)
            self.clipboard.write(result)
            message = self.tr("Clipboard corrected. Changes: {count}").format(count=len(correction.edits))
        else:
            message = self.tr("Nothing to correct.")
        if correction.skipped:
            message += "\n" + self.tr("Text in other languages was left as it is.")
        if self._last and (correction.edits or earlier):
            self._finish(True, message, self._last.correction, Offer(self.tr("Restore original"), self.restore))
        else:
            self._finish(True, message)

    def _restore(self, *, overwrite: bool = False) -> None:
        if self._last is None:
            raise EsmenaError(self.tr("There is no correction to undo."))
        if overwrite or self.clipboard.if_still(self._last.result):
            self.clipboard.write(self._last.original)
            self._last = None
            self._finish(True, self.tr("The original is back on the clipboard."))
        else:
            anyway = Task(partial(self._restore, overwrite=True), None)
            offer = Offer(self.tr("Restore anyway"), lambda: self._queue(anyway))
            self._finish(False, self.tr("You have copied something else since, and it was kept."), offer=offer)

    def _finish(self, ok: bool, message: str, shown: Correction | None = None, offer: Offer | None = None) -> None:
        for notice in take_notices():
            template = self.tr("{file} was damaged, so Esmena starts without it. It is kept as {copy}.")
            message += "\n" + template.format(file=notice.damaged, copy=notice.kept_as.name)
        if caller := self._tasks.popleft().caller:
            caller.answer(ok, message)
        self.popup.show_outcome(message, shown, offer, stay=not ok)
        if self._tasks:
            self._reach_clipboard(self._tasks[0].start)
        self.finished.emit(ok, message)
