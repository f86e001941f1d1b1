import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible, QFont, QFontMetricsF
from PySide6.QtWidgets import QAbstractButton, QAbstractSlider, QComboBox, QDialog, QInputDialog, QLabel, QLineEdit

from esmena.engine.edits import Kind
from esmena.engine.user.dictionary import add_replacement
from esmena.engine.user.settings import load_settings, update_options
from esmena.gui.editor.suggestion_list import elided

TEXT = "marta tubo un camion, donde dejaste las llaves zzz y el camion ayer"


def test_everything_works_from_the_keyboard(user):
    user.open(TEXT)
    user.press("F8", "Ctrl+Return", "Ctrl+1", "Ctrl+D", "Ctrl+Return")
    assert user.text == "Marta turbo un camion, ¿donde dejaste las llaves? zzz y el camion ayer"
    user.press("Ctrl+Return")  # A doubt has nothing to accept.
    user.press("Shift+F8", "Ctrl+Return")
    assert user.text.endswith("zzz y el camion ayer.")


def test_the_list_takes_the_same_decisions(user):
    user.open(TEXT)
    user.press("F6", "Return", "1", "Del", "Down", "1")
    assert user.text == "Marta turbo un camion, donde dejaste las llaves paz y el camion ayer"


def test_accept_all_is_one_undo_step_and_keeps_dismissals(user):
    user.open(TEXT)
    user.press("F8", "F8", "Ctrl+D", "Ctrl+Shift+Return")
    assert user.text == "Marta tubo un camión, ¿donde dejaste las llaves? zzz y el camión ayer."
    user.press("Ctrl+Z")
    user.settle()
    assert user.text == TEXT
    assert user.offered == ["Marta", "camión", "¿?", "", "camión", "."]
    user.do("undismiss")
    assert "tuvo" in user.offered


def test_accepting_by_kind_selection_probability_and_likeness(user, monkeypatch):
    monkeypatch.setattr(QInputDialog, "getInt", lambda *_: (90, True))
    user.open(TEXT)
    for action, caret, expected in (
        ("accept_case", (0, 0), TEXT.replace("marta", "Marta")),
        ("accept_above", (0, 0), TEXT.replace("marta", "Marta").replace("camion", "camión")),
        ("accept_identical", (16, 16), TEXT.replace("camion", "camión")),
        ("accept_selection", (6, 30), TEXT.replace("tubo un camion", "tuvo un camión")),  # Half a question stays.
    ):
        user.page.view.go_to(*caret)
        user.do(action)
        assert user.text == expected
        user.press("Ctrl+Z")
        user.settle()
        assert user.text == TEXT


def test_dismissing_identical_ones_covers_those_written_later(user):
    user.open("camion y camion y marta")
    user.do("dismiss_identical")
    user.page.view.go_to(len(user.text))
    user.type(" camion ")
    user.settle()
    assert user.offered == ["Marta"]


def test_a_dismissal_outlasts_a_check_that_does_not_repeat_it(user):
    user.open("camion y marta")
    user.press("F8", "Ctrl+D")
    for _ in range(2):
        user.do("kinds_accent")
        user.settle()
    assert user.offered == ["Marta"]


def test_a_chip_filters_the_list_and_its_button(user):
    user.open(TEXT)
    panel = user.window.panel
    panel.chips[Kind.ACCENT].click()
    assert [row.kind for row in panel.list.items.rows] == [Kind.ACCENT] * 2
    assert panel.list.items.index(0).data() == "Missing accent: camión, 95%"
    panel.accept_all.click()
    assert user.text == TEXT.replace("camion", "camión")


@pytest.mark.parametrize("key", ["Ctrl+Return", "Ctrl+D"])
def test_a_decision_leaves_its_neighbours_alone(user, key):
    user.open(TEXT)
    others, asked = user.page.review.offered()[1:], len(user.client.corrector.requests)
    user.press("F8", key)
    user.qtbot.wait(30)
    assert user.page.review.offered() == others
    assert len(user.client.corrector.requests) == asked


def test_hovering_shows_the_figures_and_alternatives(user):
    user.open(TEXT)
    view, card = user.page.view, user.page.card
    user.qtbot.mouseMove(view.viewport(), view.area_of(user.page.review.offered()[1]).center())
    user.qtbot.waitUntil(card.isVisible)
    figures = "".join(label.text() for label in card.findChildren(QLabel))
    assert all(part in figures for part in ("Misspelling", "wrong: 80%", "alone: 40%", "right: 60%"))
    next(button for button in card.findChildren(QAbstractButton) if button.text() == "2  a&&b").click()
    assert user.text.startswith("marta a&b un")
    assert not card.isVisible()


def test_the_shade_follows_the_suspicion(user):
    user.open("bien zzz tubo")
    view = user.page.view
    image = view.viewport().grab().toImage()
    corners = (next(view.boxes(start, start + 3)).area.topLeft().toPoint() + QPoint(4, 1) for start in (0, 5, 9))
    plain, faint, strong = (image.pixelColor(corner).blue() for corner in corners)
    assert plain > faint > strong


def test_the_context_menu_offers_the_fixes(user):
    user.open(TEXT)
    view = user.page.view
    view.customContextMenuRequested.emit(view.area_of(user.page.review.offered()[1]).center())
    menu = next(child for child in view.children() if child.inherits("QMenu"))
    assert [action.text() for action in menu.actions()[:2]] == ["tuvo", "turbo"]
    menu.actions()[1].trigger()
    menu.close()
    assert "turbo" in user.text


def test_sensitivity_and_kinds_are_saved_and_obeyed(user):
    user.open(TEXT)
    user.window.panel.slider.setValue(1)
    user.do("kinds_accent")
    user.do("chat")
    user.do("verbatim")
    user.settle()
    options = load_settings().options
    assert (options.sensitivity, options.verbatim, options.final_stop) == (0.05, True, False)
    assert user.offered == ["Marta", "¿?"]


def test_settings_changed_elsewhere_are_noticed(user):
    user.open(TEXT)
    update_options(kinds=frozenset({Kind.CASE}))
    user.qtbot.waitUntil(lambda: user.offered == ["Marta"])
    assert not user.window.menus.actions["kinds_accent"].isChecked()


def test_dictionary_and_ignore_outlive_a_restart(launch):
    first = launch()
    text = "Un título\n\ntubo *un* **camion** de marta"
    first.open(text, "a.md")
    first.press("F8", "Ctrl+L")
    first.qtbot.waitUntil(lambda: first.offered == ["camión", "Marta"])
    first.press("F8", "Ctrl+I")
    first.qtbot.waitUntil(lambda: first.client.idle)
    first.vanish()
    second = launch()
    second.open(text, "a.md")
    assert second.offered == ["Marta"]


def test_the_dictionary_dialog(user, monkeypatch, tmp_path):
    user.open("viu a vila de cans amb puigdollers")
    user.do("dictionary")
    dialog = user.window.findChild(QDialog)
    for word, right in (("Puigdollers", ""), ("vila de cans", "Viladecans")):
        dialog.word.setText(word)
        dialog.replacement.setText(right)
        user.qtbot.keyClick(dialog.word, Qt.Key.Key_Return)
    user.qtbot.waitUntil(lambda: user.offered == ["Viladecans", "Puigdollers"])
    for chooser in ("getSaveFileName", "getOpenFileName"):
        monkeypatch.setattr(f"PySide6.QtWidgets.QFileDialog.{chooser}", lambda *_: (str(tmp_path / "words.txt"), ""))
    dialog.export_file()
    dialog.list.selectAll()
    dialog.remove()
    user.qtbot.waitUntil(lambda: user.offered == [])
    dialog.import_file()
    assert dialog.list.model().rowCount() == 2


def test_before_and_after(user):
    user.open("marta vio el camion ayer\n\n" * 200)
    user.do("compare")
    dialog = user.window.findChild(QDialog)
    assert dialog.after.buffer.text == "Marta vio el camión ayer.\n\n" * 200
    dialog.before.verticalScrollBar().setValue(100)
    assert dialog.after.firstVisibleBlock().blockNumber() == dialog.before.firstVisibleBlock().blockNumber() > 0
    expected = dialog.after.buffer.text
    dialog.accept()
    assert user.text == expected
    user.do("compare")
    assert user.window.findChildren(QDialog)[-1].before.buffer.text.startswith("marta")


@pytest.mark.parametrize("joint", [" luego ", ". Luego "])
def test_a_wall_of_text_breaks_between_sentences(user, joint):
    text = joint.join(["el Sr. Roca vino a vernos con toda su familia ayer"] * 50)
    user.open(text)
    user.do("paragraphs")
    user.qtbot.waitUntil(lambda: "\n\n" in user.text)
    paragraphs = user.text.split("\n\n")
    assert all(25 <= len(paragraph.split()) <= 150 for paragraph in paragraphs)
    assert user.text.replace(".\n\nLuego ", joint) == text
    user.do("paragraphs")
    user.qtbot.waitUntil(lambda: user.client.idle)
    assert user.window.status.currentMessage() == "Paragraph breaks added: 0"
    user.press("Ctrl+Z")
    assert user.text == text


def test_every_control_has_an_accessible_name(user):
    user.open(TEXT)
    user.press("F8", "Ctrl+R")
    kinds = (QAbstractButton, QAbstractSlider, QComboBox, QLineEdit)
    controls = [control for kind in kinds for control in user.window.findChildren(kind) if control.isVisible()]
    names = {
        control: control.accessibleName() or QAccessible.queryAccessibleInterface(control).text(QAccessible.Text.Name)
        for control in controls
        if not control.inherits("QScrollBar")
    }
    assert len(names) > 25
    assert [control for control, name in names.items() if not name] == []


def test_the_word_count_follows_accepted_suggestions(user):
    add_replacement("vila de cans", "Viladecans")
    user.open("viu a vila de cans amb marta")
    user.do("accept_all")
    user.settle()
    assert (user.text, user.window.status.words.text()) == ("viu a Viladecans amb Marta", "Words: 5")


def test_the_list_cuts_its_context_between_words(qapp):
    text, font = "uno extraordinariamente dos", QFont()
    width = QFontMetricsF(font).horizontalAdvance(text)
    assert elided(text, font, width + 1) == text
    assert (elided(text, font, width / 2), elided(text, font, width / 2, left=True)) == ("uno…", "…dos")
