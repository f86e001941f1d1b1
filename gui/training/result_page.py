"""After a run: before and after, and whether to use the new model."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from esmena.gui.training.marked import versions
from esmena.gui.training.parts import card, number, text_pane, title_label
from esmena.gui.widgets import announce, button, column, label, row
from esmena.trainer.reports import Result


class ResultPage(QWidget):
    use_asked, back_asked, left = Signal(), Signal(), Signal()

    def __init__(self) -> None:
        super().__init__()
        self.name = ""
        self.title, self.verdict, self.state = title_label(), label(wrap=True), label(style="muted", wrap=True)
        self.figures = [[label(wrap=True) for _ in range(3)] for _ in range(2)]
        self.samples = text_pane(self.tr("Examples from your held-out text"))
        self.use_button = button("", self.use_asked.emit)
        self.back_button = button(self.tr("Go back to the previous model"), self.back_asked.emit)
        grid = QGridLayout()
        grid.setVerticalSpacing(8)
        headers = [
            label(x, "muted", wrap=True)
            for x in ("", self.tr("Errors removed"), self.tr("False alarms in 1,000 words"))
        ]
        for line, cells in enumerate((headers, *self.figures)):
            for place, cell in enumerate(cells):
                grid.addWidget(cell, line, place)
        self._cards = card(self.tr("Before → after"), grid), card(self.samples.accessibleName(), self.samples)
        layout = column(self, self.title, self.verdict, self._cards[0], margin=20, spacing=12)
        layout.addWidget(self._cards[1], 100)
        again = button(self.tr("Train another"), self.left.emit)
        layout.addLayout(row(again, None, self.state, self.back_button, self.use_button, spacing=10))
        layout.addStretch(1)

    def show_result(self, result: Result) -> None:
        self.name = result.name
        verdicts = {
            "won": self.tr("Recommended: it is better on your text and no worse elsewhere."),
            "no-gain": self.tr("Not recommended: it is no better on your text. More text or more time may help."),
            "worse-elsewhere": self.tr("Not recommended: it is better on your text, but worse on general text."),
            "more-alarms": self.tr("Not recommended: it is better on your text, but changes more text that was right."),
            None: self.tr("Score it with “esmena evaluate” before you rely on it."),
        }
        self.title.setText(self.tr("{} is trained").format(result.name))
        self.verdict.setText(verdicts[result.verdict])
        names = self.tr("Your held-out text ({} words)"), self.tr("General text ({} words)")
        for cells, name, both in zip(self.figures, names, (result.field, result.general), strict=True):
            if both:
                cells[0].setText(name.format(number(both.words)))
                cells[1].setText(" → ".join(f"{number(x.reduction, 1)}%" for x in (both.before, both.after)))
                cells[2].setText(" → ".join(number(x.false_alarms, 1) for x in (both.before, both.after)))
        kinds = self.tr("Typed"), self.tr("Before"), self.tr("After"), self.tr("Right")
        tables = (
            versions(x.target, *zip(kinds, (x.source, x.before, x.after, x.target), strict=True))
            for x in result.samples
        )
        self.samples.setHtml("".join(tables))
        self._cards[0].setVisible(result.field is not None)
        self._cards[1].setVisible(bool(result.samples))
        won = result.verdict == "won"
        self.use_button.setText(self.tr("Use it anyway") if result.verdict and not won else self.tr("Use this model"))
        self.use_button.setObjectName("primary" if won else "")
        self.use_button.style().polish(self.use_button)
        announce(self, self.verdict.text())

    def show_use(self, in_use: bool) -> None:
        self.state.setText(self.tr("The editor is using it.") if in_use else "")
        self.use_button.setVisible(not in_use)
        self.back_button.setVisible(in_use)
