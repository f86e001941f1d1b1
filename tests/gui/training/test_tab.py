import msgspec
import psutil
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from esmena.engine.models.learned import learned_words
from esmena.engine.models.manage import assign_models, models_in_use, unfinished_runs
from esmena.engine.models.store import find_bundle, model_folders
from esmena.engine.user.corrections import load_corrections, record
from esmena.gui.engine_client import EngineClient
from esmena.gui.training import setup_page, tab
from esmena.gui.training.dialogs import CorrectionsDialog, WordsDialog
from esmena.gui.training.marked import versions
from esmena.gui.training.tab import TrainingTab
from esmena.trainer.reports import Device, FileUse, Survey
from esmena.trainer.runs import Order, Run

from ...trainer.runs.tiny import NAME, esmena

PATIENCE = 300_000


@pytest.fixture
def trainer(qtbot):
    qtbot.addWidget(widget := TrainingTab())
    widget.show()
    return widget


def test_from_choosing_files_to_a_changed_suggestion(tiny, tiny_home, launch, qtbot, monkeypatch, tmp_path):
    def wait(condition):
        qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)

    def suggestions():
        user.do("mode")
        user.settle(PATIENCE)
        offered = user.offered
        user.do("mode")
        return offered

    assign_models({"ca": "tiny"})
    esmena(tiny_home, "models", "install", "tiny")
    user = launch(EngineClient())
    user.open("aquesta setmana ho ha dit el govern de zarquenopolis a tots els ciutadans", settle=False)
    user.do("mode")
    assert NAME not in suggestions()
    trainer = user.window.trainer
    setup, progress, result = trainer.setup, trainer.progress, trainer.result
    assert not setup.start_button.isEnabled()

    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tiny / "field"))
    setup.sources.add_folder_button.click()
    setup.parent_model.setCurrentText("tiny")
    setup.name.setText("town")
    setup.minutes.setValue(0.1)
    wait(setup.start_button.isEnabled)
    assert setup.sources.files.topLevelItem(0).childCount() == 12
    assert "Català" in setup.summary.text() and NAME in setup.preview.toPlainText()

    setup.start_button.click()
    wait(lambda: progress.loss.series)
    progress.pause_button.click()
    wait(progress.resume_button.isVisible)
    assert not progress.problem.text() and Run.named("town").checkpoint.exists()
    progress.resume_button.click()
    wait(result.isVisible)
    assert len(progress.held_out.series["Score"]) > 1 and "→" in result.figures[0][1].text()

    with qtbot.waitSignal(trainer.model_changed, timeout=PATIENCE):
        result.use_button.click()
    assert NAME in suggestions()
    with qtbot.waitSignal(trainer.model_changed):
        result.back_button.click()
    assert models_in_use()["ca"] == "tiny" and NAME not in suggestions()

    def untick_the_name(dialog):
        dialog.list.findItems(NAME, Qt.MatchFlag.MatchExactly)[0].setCheckState(Qt.CheckState.Unchecked)
        return 1

    monkeypatch.setattr(WordsDialog, "exec", untick_the_name)
    for dialog in ("getSaveFileName", "getOpenFileName"):
        monkeypatch.setattr(QFileDialog, dialog, lambda *_, **__: (str(tmp_path / "town.esmena"), ""))
    trainer.shelf.list.setCurrentItem(trainer.shelf.list.findItems("town", Qt.MatchFlag.MatchStartsWith)[0])
    for action in (trainer.shelf.export_button, trainer.shelf.import_button):
        action.click()
        wait(lambda: not trainer.shelf.command.running)
    kept, shared = ({word.text for word in learned_words(find_bundle(name).folder)} for name in ("town", "town-2"))
    assert kept - shared == {NAME}


def test_a_killed_run_is_offered_again_and_can_be_cancelled(qtbot, monkeypatch, tmp_path):
    run = Run.named("law")
    run.folder.mkdir(parents=True)
    run.save(Order(name="law", paths=(str(tmp_path),)))
    run.log.write_text('{"event": "step", "step": 1, "progress": 0.1, "loss": 2, "competence": 0.5, "admitted": 0.4}')
    qtbot.addWidget(trainer := TrainingTab())
    trainer.show()
    progress = trainer.progress
    assert progress.resume_button.isVisible() and len(progress.curriculum.series) == 2

    progress.resume_button.click()
    qtbot.waitUntil(lambda: trainer.command.process_id() > 0)
    monkeypatch.setattr(tab, "confirm", lambda *_: False)
    assert not trainer.can_close()
    psutil.Process(trainer.command.process_id()).kill()
    qtbot.waitUntil(progress.resume_button.isVisible)
    assert "unexpectedly" in progress.problem.text() and unfinished_runs() == ["law"]

    monkeypatch.setattr(tab, "confirm", lambda *_: True)
    progress.cancel_button.click()
    qtbot.waitUntil(lambda: not trainer.shelf.command.running, timeout=PATIENCE)
    assert not run.folder.exists() and trainer.setup.isVisible() and trainer.can_close()


def surveyed(trainer, **fields):
    survey = Survey(**{"files": [], "language": "es", "words": 9000, "device": Device("cpu", "CPU", "no")} | fields)
    trainer.setup._surveyed({"event": "survey", **msgspec.to_builtins(survey)})


def test_problems_are_explained_before_start(trainer):
    setup = trainer.setup
    surveyed(trainer, words=40, problem="too-little", files=[FileUse("/a/scan.pdf", skipped="no-text")])
    assert "40" in setup.notice.text() and not setup.start_button.isEnabled()
    assert "scan" in setup.sources.files.topLevelItem(0).text(1)
    surveyed(trainer, device=Device("cpu", "CPU", "no", "RTX 4060"))
    assert "RTX 4060" in setup.notice.text() and "pip install" in setup.notice.text() and setup.start_button.isEnabled()
    setup.name.setText("Latin")
    assert not setup.start_button.isEnabled()


def test_a_curriculum_that_chinese_lacks_is_refused_before_start(trainer):
    surveyed(trainer, language="zh")
    trainer.setup.curriculum.setCurrentIndex(trainer.setup.curriculum.findData("tasks"))
    assert "Chinese" in trainer.setup.notice.text() and not trainer.setup.start_button.isEnabled()


def test_the_cards_sit_side_by_side_where_they_fit(trainer, qapp):
    data, options = trainer.setup._cards
    for width, beside in ((1120, True), (660, False)):
        trainer.resize(width, 620)
        for _ in range(3):
            qapp.processEvents()
        assert (data.y() == options.y()) == beside


def test_taking_a_file_out_of_a_folder_brings_in_none_that_was_skipped(trainer, tmp_path):
    sources = trainer.setup.sources
    sources.add([str(tmp_path)])
    trainer.setup.stop()
    used = [FileUse(str(tmp_path / name), "es", 900) for name in ("a.txt", "b.txt")]
    surveyed(trainer, files=[*used, FileUse(str(tmp_path / "mail.log"), skipped="format")])
    sources.files.topLevelItem(0).child(0).setSelected(True)
    sources.remove_button.click()
    trainer.setup.stop()
    assert sources.paths == [str(tmp_path / "b.txt")]


def test_a_recipe_shows_its_device_and_an_unused_card(trainer, qtbot, monkeypatch, tmp_path):
    setup, asked = trainer.setup, []
    monkeypatch.setattr(setup._surveying, "start", asked.extend)
    setup.mode_button.click()
    setup.recipe.data.setText(str(tmp_path))
    qtbot.waitUntil(lambda: "--dry-run" in asked)
    surveyed(trainer, language="", words=0, device=Device("cpu", "CPU", "no", "RTX 4060"))
    assert "RTX 4060" in setup.notice.text() and "CPU" in setup.estimate.text() and setup.start_button.isEnabled()


def test_files_dropped_on_the_recipe_page_are_shown(trainer, tmp_path):
    trainer.setup.mode_button.click()
    trainer.setup.add_dropped([str(tmp_path)])
    trainer.setup.stop()
    assert trainer.setup.sources.files.isVisible()


def test_nothing_is_downloaded_without_asking(trainer, monkeypatch):
    questions = []
    monkeypatch.setattr(setup_page, "confirm", lambda parent, question, *_: questions.append(question))
    surveyed(trainer, download_megabytes=412)
    trainer.setup.start_button.click()
    assert "412" in questions[0] and not trainer.command.running


def test_without_torch_the_tab_says_how_to_add_it(qtbot, monkeypatch):
    monkeypatch.setattr(setup_page, "can_train", lambda: False)
    qtbot.addWidget(trainer := TrainingTab())
    assert "pip install torch" in trainer.setup.notice.text()


def test_a_recipe_starts_from_the_same_page(trainer, monkeypatch, tmp_path):
    started = []
    monkeypatch.setattr(setup_page, "confirm", lambda *_: True)
    monkeypatch.setattr(trainer.command, "start", started.extend)
    trainer.setup.mode_button.click()
    trainer.setup.recipe.data.setText(str(tmp_path))
    trainer.setup.start_button.click()
    assert f"--data={tmp_path}" in started and not any(x.startswith(("--minutes", "--teach")) for x in started)


def test_bundled_models_cannot_be_removed(trainer):
    trainer.shelf.list.setCurrentRow(0)
    assert trainer.shelf.selected in model_folders() and not trainer.shelf.remove_button.isEnabled()


def test_corrections_are_turned_on_viewed_and_erased(trainer):
    CorrectionsDialog(trainer).keep.click()
    record("camion", "camión", "es")
    record("avion", "avión", "es")
    dialog = CorrectionsDialog(trainer)
    assert dialog.keep.isChecked() and dialog.list.topLevelItem(0).text(2) == "avión"
    dialog.list.topLevelItem(0).setSelected(True)
    dialog.erase_button.click()
    assert [correction.after for correction in load_corrections()] == ["camión"]


def test_a_users_markup_stays_text(qapp):
    assert "<img" not in versions("<img src=a>", ("Typed", "<img src=b>"))
