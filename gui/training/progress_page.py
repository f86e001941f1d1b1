"""During a run: how far it has come, in words and plots."""

import math

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from esmena.gui.training.parts import card, notice, number, say, thin_bar, title_label
from esmena.gui.training.plot import Plot
from esmena.gui.widgets import announce, button, column, label, row
from esmena.trainer.data.noise import TASKS
from esmena.trainer.reports import Event

_TICKS = 1000


class ProgressPage(QWidget):
    pause_asked, resume_asked, cancel_asked, left = Signal(), Signal(), Signal(), Signal()

    def __init__(self) -> None:
        super().__init__()
        self._device, self._done, self._pausing = "", 0.0, False
        self.title, self.status, self.problem = title_label(), label(style="muted", wrap=True), notice()
        self.bar = thin_bar(self.tr("Progress"))
        titles = self.tr("Loss (lower is better)"), self.tr("Held-out score (higher is better)"), self.tr("Curriculum")
        self.loss, self.held_out, self.curriculum = plots = [Plot(*x) for x in zip(titles, (3, 1, 0), strict=True)]
        self.pause_button = button(self.tr("Pause"), self.pause_asked.emit)
        self.resume_button = button(self.tr("Resume"), self.resume_asked.emit, "primary")
        self.cancel_button = button(self.tr("Cancel and erase…"), self.cancel_asked.emit)
        self.leave_button = button(self.tr("Keep for later"), self.left.emit)
        grid = QGridLayout()
        grid.setSpacing(12)
        for title, plot, place in zip(titles, plots, ((0, 0, 1, 2), (1, 0, 1, 1), (1, 1, 1, 1)), strict=True):
            grid.addWidget(card(title, plot), *place)
        layout = column(self, self.title, self.bar, self.status, self.problem, margin=20, spacing=12)
        layout.addLayout(grid, 1)
        layout.addLayout(row(self.cancel_button, None, self.leave_button, self.pause_button, self.resume_button))

    def begin(self, name: str, history: list[Event]) -> None:
        self.title.setText(self.tr("Training {}").format(name))
        self._done, self._pausing = 0, False
        self.replay(history)
        self._wait(self.tr("Starting…"))
        self._set_running(True)
        say(self.problem, "")

    def replay(self, history: list[Event]) -> None:
        for plot in (self.loss, self.held_out, self.curriculum):
            plot.empty_text = ""
            plot.clear()
        for event in history:
            self._plot(event)

    def show_event(self, event: Event) -> None:
        stages = {
            "reading": self.tr("Reading the files…"),
            "loading": self.tr("Loading the model…"),
            "compiling": self.tr("Compiling the new model…"),
            "comparing": self.tr("Comparing before and after…"),
        }
        if event["event"] == "stage":
            self._wait(stages[event["stage"]], event.get("fraction"))
        elif event["event"] == "progress":
            self._wait(self.tr("Downloading the backbone…"), event["fraction"])
        elif event["event"] == "started":
            self._device = event["device"]
        elif event["event"] == "step":
            self._plot(event)
            status = self.tr("About {minutes} min of training left · {speed} tokens a second on {device}")
            left = math.ceil(event["seconds"] * (1 / event["progress"] - 1) / 60)
            speed = number(event["pieces"] / event["seconds"])
            self._wait(status.format(minutes=number(left), speed=speed, device=self._device), event["progress"])

    def show_pausing(self) -> None:
        self._wait(self.tr("Saving…"))
        self._pausing = True
        self.pause_button.setEnabled(False)

    def show_stopped(self, problem: str = "") -> None:
        self._pausing = False
        self._wait(
            self.tr("Stopped. It can go on from where it was last saved.") if problem else self.tr("Paused."),
            self._done,
        )
        self._set_running(False)
        say(self.problem, problem)
        announce(self, problem or self.status.text())

    def _set_running(self, running: bool) -> None:
        self.pause_button.setEnabled(running)
        self.pause_button.setVisible(running)
        self.resume_button.setVisible(not running)
        self.leave_button.setVisible(not running)
        self.setFocusProxy(self.pause_button if running else self.resume_button)
        if self.isVisible():
            self.setFocus()

    def _wait(self, status: str, done: float | None = None) -> None:
        if not self._pausing:
            self.status.setText(status)
            self.bar.setRange(0, 0 if done is None else _TICKS)
            self.bar.setValue(round(_TICKS * (done or 0)))

    def _plot(self, event: Event) -> None:
        self._done = done = event["progress"]
        self.held_out.empty_text = self.tr("This recipe holds out no text.")
        self.curriculum.empty_text = self.tr("Every example is used from the start.")
        shown = (
            ("loss", self.loss, self.tr("Loss"), 1),
            ("held_out", self.held_out, self.tr("Score"), 1),
            ("stage", self.curriculum, self.tr("Tasks in use"), 1),
            ("competence", self.curriculum, self.tr("Competence %"), 100),
            ("admitted", self.curriculum, self.tr("Data admitted %"), 100),
        )
        for figure, plot, name, scale in shown:
            if figure in event:
                plot.add(name, done, scale * event[figure])
        if "stage" in event or "competence" in event:
            self.curriculum.limits = (0, len(TASKS) + 1 if "stage" in event else 100)
