"""The trainer tab: set up a run, follow it, and see what came of it."""

from PySide6.QtCore import QCoreApplication, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from esmena.engine.errors import EsmenaError
from esmena.engine.models.manage import unfinished_runs
from esmena.engine.models.store import model_folders
from esmena.gui.training.command import Command
from esmena.gui.training.parts import confirm, say
from esmena.gui.training.progress_page import ProgressPage
from esmena.gui.training.result_page import ResultPage
from esmena.gui.training.setup_page import SetupPage
from esmena.gui.training.shelf import Shelf
from esmena.gui.widgets import row
from esmena.trainer.reports import Event, Result
from esmena.trainer.runs import Run

_SHELF_WIDTH = 240


class TrainingTab(QWidget):
    model_changed = Signal()
    """Another model is now in use, so earlier suggestions are out of date."""

    def __init__(self) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self._name, self._cancelling = "", False
        self.command = Command(self)
        self.setup, self.progress, self.result, self.shelf = SetupPage(), ProgressPage(), ResultPage(), Shelf()
        self.pages = QStackedWidget()
        for page in (self.setup, self.progress, self.result):
            self.pages.addWidget(page)
        self.shelf.setFixedWidth(_SHELF_WIDTH)
        layout = row(self.pages, self.shelf, spacing=0)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        self._connect()
        if unfinished := unfinished_runs():
            self._open(unfinished[-1])

    def _connect(self) -> None:
        self.setup.started.connect(self._start)
        self.command.reported.connect(self._follow)
        self.command.succeeded.connect(self._stopped)
        self.command.paused.connect(self._stopped)
        self.command.failed.connect(self._stopped)
        self.progress.pause_asked.connect(self._pause)
        self.progress.resume_asked.connect(self._resume)
        self.progress.cancel_asked.connect(self._cancel)
        self.result.use_asked.connect(lambda: self.shelf.use(self.result.name))
        self.result.back_asked.connect(lambda: self.shelf.go_back(self.result.name))
        for left in (self.progress.left, self.result.left):
            left.connect(lambda: self.pages.setCurrentWidget(self.setup))
        self.shelf.opened.connect(self._open)
        self.shelf.changed.connect(self._models_changed)
        self.shelf.use_changed.connect(self.model_changed)
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self._let_go)

    def can_close(self) -> bool:
        if self.command.running:
            question = self.tr("Training is going on. If you close now it is paused, and you can resume it later.")
            if not confirm(self, question, self.tr("Pause and close"), self.tr("Keep training")):
                return False
            self._let_go()
            self._stopped()
        return True

    def showEvent(self, event: QShowEvent) -> None:
        self.shelf.refresh()  # The command line may have changed the models.

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if self.pages.currentWidget() is self.setup and any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.setup.add_dropped([url.toLocalFile() for url in event.mimeData().urls()])

    def _let_go(self) -> None:
        self.setup.stop()
        self.command.abandon()
        self.shelf.command.abandon()

    def _start(self, name: str, arguments: list[str]) -> None:
        self._name = self.shelf.training = name
        self._cancelling = False
        self.progress.begin(name, Run.named(name).history() if name in unfinished_runs() else [])
        self.pages.setCurrentWidget(self.progress)
        self.progress.setFocus()
        self.command.start(["train", "--json", "--while-input-open", *arguments])
        self.shelf.refresh()

    def _resume(self) -> None:
        self._start(self._name, [f"--resume={self._name}", f"--device={self.setup.device.currentData()}"])

    def _follow(self, event: Event) -> None:
        if event["event"] == "started":  # A kill may have undone the last steps that were plotted.
            self.progress.replay([x for x in Run.named(self._name).history() if x["step"] <= event["step"]])
        self.progress.show_event(event)

    def _pause(self) -> None:
        self.progress.show_pausing()
        self.command.pause()

    def _cancel(self) -> None:
        question = self.tr("Stop training {} and erase what it has learned?").format(self._name)
        if confirm(self, question, self.tr("Erase"), self.tr("Keep it")):
            self._cancelling = True
            self.command.abandon()
            self._stopped()

    def _stopped(self, problem: str = "") -> None:
        name, self.shelf.training = self._name, ""
        exists = name in (*model_folders(), *unfinished_runs())
        if self._cancelling or not exists:
            self._cancelling = False
            self.pages.setCurrentWidget(self.setup)
            if exists:
                self.shelf.remove(name)
        elif name in model_folders():
            self._open(name)
        else:
            self.progress.show_stopped(problem)
        self.shelf.refresh()
        if problem and not exists:
            say(self.setup.notice, problem)

    def _open(self, name: str) -> None:
        self._name = name
        try:
            run = Run.named(name)
            if name in model_folders():
                self.result.show_result(run.result() or Result(name=name))
                self.result.show_use(name in self.shelf.in_use.values())
                self.pages.setCurrentWidget(self.result)
            else:
                self.progress.begin(name, run.history())
                self.progress.show_stopped()
                self.pages.setCurrentWidget(self.progress)
        except (EsmenaError, OSError) as error:
            say(self.shelf.message, str(error))

    def _models_changed(self) -> None:
        self.setup.refresh()
        self.result.show_use(self.result.name in self.shelf.in_use.values())
        if not self.command.running and self._name not in (*model_folders(), *unfinished_runs()):
            self.pages.setCurrentWidget(self.setup)
