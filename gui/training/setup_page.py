"""Before a run: what to learn from and how, and what that would come to."""

import msgspec
from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QDoubleSpinBox, QFormLayout, QScrollArea, QWidget

from esmena.engine.models.manage import free_name, is_taken, is_valid_name
from esmena.engine.models.store import DEFAULTS, SHIPPED, model_folders
from esmena.gui.training.command import Command
from esmena.gui.training.marked import versions
from esmena.gui.training.parts import (
    LANGUAGE_NAMES,
    card,
    choices,
    confirm,
    notice,
    number,
    offer,
    say,
    text_pane,
    title_label,
)
from esmena.gui.training.recipe_form import RecipeForm
from esmena.gui.training.sources import Sources
from esmena.gui.widgets import button, column, field, label, row
from esmena.trainer.reports import LEAST_WORDS, Event, Survey
from esmena.trainer.runs import DEFAULT_MINUTES, can_train, cuda_commands, torch_command

_SETTLE_MILLISECONDS = 300
_AROUND_CARDS = 70
"""Pixels of margins, spacing and scroll bar."""


class SetupPage(QWidget):
    started = Signal(str, list)
    """The model's name, and the arguments of `esmena train`."""

    def __init__(self) -> None:
        super().__init__()
        self.survey: Survey | None = None
        self._failure, self._can_train = "", can_train()
        self._surveying = Command(self)
        self._settle = QTimer(self, singleShot=True, interval=_SETTLE_MILLISECONDS)
        self.title, self.sources, self.recipe = title_label(), Sources(), RecipeForm()
        self.mode_button = button("", self._switch_mode, "quiet")
        self.summary, self.notice, self.estimate = label(wrap=True), notice(), label(style="muted", wrap=True)
        self.preview = text_pane(self.tr("Practice examples"))
        self.start_button = button(self.tr("Start"), self._start, "primary")
        self._teaching = True
        self._lay_out(self._options())
        self.sources.changed.connect(self._look_again)
        self.recipe.changed.connect(self._look_again)
        for box in (self.language, self.teach, self.parent_model, self.device):
            box.currentIndexChanged.connect(self._look_again)
        for signal in (self.minutes.valueChanged, self.name.textChanged, self.curriculum.currentIndexChanged):
            signal.connect(self._show)
        self._settle.timeout.connect(self._look)
        self._surveying.reported.connect(self._surveyed)
        self._surveying.failed.connect(self._survey_failed)
        self.refresh()

    def _options(self) -> QFormLayout:
        self.language = choices({"auto": self.tr("Detect"), **LANGUAGE_NAMES})
        self.teach = choices(
            {
                "both": self.tr("Both"),
                "denormalizer": self.tr("Marks and capitals"),
                "speller": self.tr("Spelling"),
            }
        )
        self.curriculum = choices(
            {
                "none": self.tr("None"),
                "tasks": self.tr("Tasks, easiest first"),
                "self-supervised": self.tr("Self-supervised"),
                "norm": self.tr("Norm-based"),
                "uncertainty": self.tr("Uncertainty-aware"),
            }
        )
        self.device = choices({"auto": self.tr("The fastest"), "cuda": "CUDA", "mps": "Apple MPS", "cpu": "CPU"})
        self.parent_model, self.name = choices({}), field(self.tr("Name"))
        self.minutes = QDoubleSpinBox(decimals=1, minimum=0.1, maximum=99999, singleStep=5, suffix=" min")
        self.minutes.setValue(DEFAULT_MINUTES)
        self._form = form = QFormLayout()
        form.addRow(self.tr("Name"), self.name)
        form.addRow(self.tr("Time"), self.minutes)
        form.addRow(self.tr("Language"), self.language)
        form.addRow(self.tr("Teach"), self.teach)
        form.addRow(self.tr("Curriculum"), self.curriculum)
        form.addRow(self.tr("Start from"), self.parent_model)
        form.addRow(self.tr("Device"), self.device)
        return form

    def _lay_out(self, options: QFormLayout) -> None:
        """The cards scroll, so that Start is always in sight."""
        cards, self._middle = QWidget(), QBoxLayout(QBoxLayout.Direction.LeftToRight)
        self._cards = card(self.tr("Data"), self.sources, self.recipe), card(self.tr("Training"), options)
        self._middle.addWidget(self._cards[0], 1)
        self._middle.addWidget(self._cards[1])
        self._preview_card = card(self.tr("What it will learn from"), self.summary, self.preview)
        inside = column(cards, spacing=12)
        inside.addLayout(self._middle)
        inside.addWidget(self._preview_card, 1)
        inside.addStretch()
        scrolled = QScrollArea(widgetResizable=True)
        scrolled.setFrameShape(QScrollArea.Shape.NoFrame)
        scrolled.setWidget(cards)
        heading, ending = row(self.title, self.mode_button), row(self.estimate, self.start_button)
        for line in (heading, ending):
            line.setStretch(0, 1)
        layout = column(self, margin=20, spacing=12)
        layout.addLayout(heading)
        layout.addWidget(scrolled, 1)
        layout.addWidget(self.notice)
        layout.addLayout(ending)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """Side by side wherever they fit, which leaves the preview in sight."""
        narrow = self.width() < _AROUND_CARDS + sum(part.minimumSizeHint().width() for part in self._cards)
        self._middle.setDirection(QBoxLayout.Direction.TopToBottom if narrow else QBoxLayout.Direction.LeftToRight)

    def refresh(self) -> None:
        """After the models on this machine have changed."""
        own = {name: name for name, folder in model_folders().items() if folder.parent != SHIPPED}
        bundled = {name: name for name in dict.fromkeys(DEFAULTS.values()) if not self._teaching}
        default = self.tr("The bundled model") if self._teaching else self.tr("The backbone")
        offer(self.parent_model, {"": default, **bundled, **own})
        if not self.name.text() or is_taken(self.name.text()):
            self.name.setText(free_name(self.name.text() or self.tr("my-field")))
        self._show()

    def add_dropped(self, paths: list[str]) -> None:
        if not self._teaching:
            self._switch_mode()
        self.sources.add(paths)

    def stop(self) -> None:
        self._settle.stop()
        self._surveying.abandon()

    def _switch_mode(self) -> None:
        self._teaching = not self._teaching
        self.minutes.setMinimum(0.1 if self._teaching else 0)
        self.minutes.setSpecialValueText("" if self._teaching else self.tr("The recipe's"))
        self.minutes.setValue(DEFAULT_MINUTES if self._teaching else 0)
        self.refresh()
        self._look_again()

    def _arguments(self) -> list[str]:
        given = {"device": self.device.currentData(), "parent": self.parent_model.currentData()}
        if self._teaching:
            given |= {"lang": self.language.currentData(), "teach": self.teach.currentData()}
        options = [f"--{name}={value}" for name, value in given.items() if value]
        if not self._teaching:
            return [*options, *self.recipe.arguments()]
        return [*options, *["--corrections"] * self.sources.corrections.isChecked(), *self.sources.paths]

    def _has_data(self) -> bool:
        if not self._teaching:
            return self.recipe.is_complete()
        return bool(self.sources.paths or self.sources.corrections.isChecked())

    def _look_again(self) -> None:
        self.stop()
        self.survey, self._failure = None, ""
        self.sources.show_uses([])
        if self._has_data():
            self._settle.start()
        self._show()

    def _look(self) -> None:
        self._surveying.start(["train", "--json", "--dry-run", *self._arguments()])

    def _surveyed(self, event: Event) -> None:
        if event["event"] == "survey":
            self.survey = survey = msgspec.convert(event, Survey)
            self.sources.show_uses(survey.files)
            practice, right = self.tr("Practice"), self.tr("Right")
            self.preview.setHtml("".join(versions(x, (practice, wrong), (right, x)) for wrong, x in survey.preview))
            self._show()

    def _survey_failed(self, message: str) -> None:
        self._failure = "" if self.survey and self.survey.problem else message
        self._show()

    def _show(self) -> None:
        teaching, survey = self._teaching, self.survey
        self.title.setText(self.tr("Teach Esmena your field") if teaching else self.tr("Run a recipe"))
        self.mode_button.setText(self.tr("Run a paper's recipe…") if teaching else self.tr("Teach my field…"))
        self.sources.setVisible(teaching)
        self.recipe.setVisible(not teaching)
        for box in (self.language, self.teach, self.curriculum):
            self._form.setRowVisible(box, teaching)
        self.teach.setEnabled(not survey or survey.language != "zh")
        self._preview_card.setVisible(bool(survey and survey.preview))
        if survey and survey.language:
            summary = self.tr(
                "{language}. Words: {words}, of which {held_out} are held out to judge the result. New words: {new}. "
                "Left out: repeated paragraphs, {repeated}; likely typos, {typos}."
            )
            counts = {"words": survey.words, "held_out": survey.held_out_words, "new": survey.new_words}
            counts |= {"repeated": survey.duplicates, "typos": survey.typos}
            shown = {name: number(count) for name, count in counts.items()}
            self.summary.setText(summary.format(language=LANGUAGE_NAMES[survey.language], **shown))
        problem = self._problem()
        say(self.notice, "\n\n".join(filter(None, (problem, self._card_advice()))))
        self.estimate.setText("" if problem else self._estimate())
        self.start_button.setEnabled(not problem and (survey is not None if teaching else self.recipe.is_complete()))
        self._arrange()

    def _problem(self) -> str:
        survey, name = self.survey, self.name.text().strip()
        if not self._can_train:
            advice = self.tr("Training needs PyTorch. Run this in a terminal, then open Esmena again:")
            return f"{advice}\n{torch_command()}"
        if not is_valid_name(name):
            return self.tr("Name the model with letters, digits and hyphens, without spaces.")
        if is_taken(name):
            return self.tr("There is already a model or a run named {}.").format(name)
        if survey and survey.language == "zh" and self.curriculum.currentData() == "tasks":
            return self.tr("The curriculum of tasks is not for Chinese. Choose another.")
        too_little = self.tr("Too little text. Usable words: {}. It takes at least {}, in several paragraphs.")
        problems = {
            "no-device": self.tr("PyTorch finds no such device on this computer."),
            "no-data": self.tr("None of the files has well-written text, or wrong and right pairs, to learn from."),
            "too-little": too_little.format(number(survey.words if survey else 0), number(LEAST_WORDS)),
        }
        return problems.get(survey.problem or "", "") if survey and not self._failure else self._failure

    def _card_advice(self) -> str:
        if not (self.survey and self.survey.device and self.survey.device.unused_card):
            return ""
        advice = self.tr("This PyTorch cannot use your {}, so training will be slow. To mend that, run:")
        return "\n".join((advice.format(self.survey.device.unused_card), *cuda_commands()))

    def _estimate(self) -> str:
        if not self._teaching:
            return f"{self.tr('Device')}: {self.survey.device.name}" if self.survey and self.survey.device else ""
        if self.survey and self.survey.device:
            estimate = self.tr("About {minutes} min on {device}. You can go on writing meanwhile.")
            return estimate.format(minutes=self.survey.estimate(self.minutes.value()), device=self.survey.device.name)
        return self.tr("Reading the files…") if self._has_data() else ""

    def _start(self) -> None:
        question = ""
        if not self._teaching:
            question = self.tr("If the recipe's backbone is not on this computer, it is downloaded from Hugging Face.")
        elif self.survey and (megabytes := self.survey.download_megabytes):
            question = self.tr("Training needs a download of {} MB from Hugging Face, once.").format(number(megabytes))
        if question and not confirm(self, question, self.tr("Start"), self.tr("Cancel")):
            return
        self.stop()
        name = self.name.text().strip()
        options = [f"--name={name}", *[f"--minutes={self.minutes.value()}"] * (self.minutes.value() > 0)]
        options += [f"--curriculum={self.curriculum.currentData()}"] * self._teaching
        self.started.emit(name, [*options, *self._arguments()])
