import random

import pytest
from PySide6.QtCore import QMimeData, Qt, QTimer
from PySide6.QtGui import QInputMethodEvent, QInputMethodQueryEvent
from PySide6.QtWidgets import QApplication

from esmena.gui import blinking
from esmena.gui.editor.offsets import Change
from esmena.gui.engine_wire import Failure

FILLER = "una frase que no tiene nada de nada. "


def compose(user, preedit, commit=""):
    event = QInputMethodEvent(preedit, [])
    event.setCommitString(commit)
    QApplication.sendEvent(user.page.view, event)


def test_nothing_is_proposed_for_the_word_being_typed(user):
    user.type("marta y el camion")
    user.settle()
    assert user.offered == ["Marta"]
    user.type(" ")
    user.settle()
    assert user.offered == ["Marta", "camión"]


def test_no_stop_for_a_sentence_still_being_typed(user):
    user.type("vino ayer ")
    user.settle()
    assert user.offered == []
    user.press("Return")
    user.settle()
    assert user.offered == ["."]


def test_pasted_text_is_not_held_back(user):
    data = QMimeData()
    data.setText("🙂🙂 el\u00a0camion\r\n\r\nayer")
    user.page.view.insertFromMimeData(data)
    user.settle()
    assert user.offered == ["camión", "."]
    user.do("accept_all")
    assert user.text == "🙂🙂 el\u00a0camión\n\nayer."


def test_composition_survives_arriving_results(user):
    user.client.held = True
    user.type("el camion de marta")
    user.page.view.go_to(2)
    compose(user, "nihao")
    user.client.release()
    user.settle()
    user.page.view.viewport().repaint()
    assert user.page.view.textCursor().block().layout().preeditAreaText() == "nihao"
    assert user.text == "el camion de marta"
    compose(user, "", " 好")
    user.settle()
    assert (user.text, user.offered) == ("el 好 camion de marta", ["camión", "Marta"])


def test_a_dead_key_works_while_the_card_is_open(user):
    user.open("marta")
    user.press("F8")
    assert user.page.card.isVisible() and user.page.view.hasFocus()
    compose(user, "´")
    compose(user, "", "é")
    assert user.text == "émarta"


def test_the_caret_comes_first_then_the_screen_then_the_rest(user):
    user.client.held = True
    user.open("".join(f"{number} marta {FILLER}\n\n" for number in range(300)), settle=False)
    user.client.release()
    user.settle()
    user.client.held = True
    user.page.view.go_to(user.text.index("200 "))
    user.page.checker.check_again()
    user.client.corrector.requests.clear()
    assert user.page.checker.unchecked.within(*user.page.view.visible_span())
    user.client.release()
    user.settle()
    order = [int(request.block.text.split()[0]) for request in user.client.corrector.requests]
    assert 200 in order[:5]
    assert order.index(196) < order.index(260) < order.index(0)


def test_accept_all_waits_for_unchecked_text(user):
    user.client.held = True
    user.open(f"camion {FILLER * 300}\n\ncamion", settle=False)
    user.client.answer_one()
    assert user.offered == ["camión"]
    user.do("accept_all")
    assert "camión" not in user.text and "Checking" in user.message("waiting")
    user.client.release()
    user.qtbot.waitUntil(lambda: user.text.count("camión") == 2)
    assert not user.page.banners.shown


def test_a_result_for_older_text_is_never_applied(user):
    user.client.held = True
    user.open("camion grande", settle=False)
    user.do("accept_all")
    user.type("un")
    user.client.release()
    user.settle()
    assert (user.text, user.offered, user.page.review.waiting) == ("uncamion grande", [], False)


def test_opening_a_code_fence_withdraws_suggestions_far_below(user):
    user.open(f"inicio\n\n{FILLER * 100}\n\ncamion", "a.md")
    assert user.offered == ["camión"]
    user.type("```")
    user.press("Return")
    user.do("accept_all")
    user.qtbot.waitUntil(lambda: not user.page.review.waiting)
    assert user.offered == [] and "camión" not in user.text


def test_pairs_stay_whole_across_the_pieces_of_a_long_paragraph(user):
    user.open("donde dejaste todas aquellas viejas y pesadas llaves si vino ayer luego y " * 120)
    assert user.offered == ["¿?", ".Luego"] * 120


def test_typing_in_a_long_paragraph_asks_only_about_its_surroundings(user):
    user.open(FILLER * 600)
    user.page.view.go_to(len(FILLER) * 300)
    user.client.corrector.requests.clear()
    user.type("camion ")
    user.settle()
    assert user.offered == ["camión"]
    assert sum(end - start for _, _, (start, end) in user.client.corrector.requests) < 1500


@pytest.mark.parametrize("name", ["a.txt", "a.md"])
def test_any_editing_ends_as_a_fresh_check_would(user, name):
    chance = random.Random(1)
    pieces = ["camion", "marta", " ", " ", "\n\n", "🙂", "ayer", " luego ", "\n```\n", "# ", FILLER * 9]
    user.open(" ".join(chance.choices(pieces, k=80)), name)
    for _ in range(120):
        start = chance.randrange(len(user.text) + 1)
        span = start, min(len(user.text), start + chance.choice([0, 0, 1, 9]))
        match chance.randrange(6):
            case 0:
                user.page.view.undo()
            case 1:
                user.page.buffer.replace([Change(*span, chance.choice(pieces))])
            case 2:
                user.qtbot.wait(3)
            case 3 if found := [found for found in user.page.review.offered() if found.kind != "punctuation"]:
                user.page.review.accept(chance.choice(found))
            case _:
                user.page.buffer.cursor(*span).insertText(chance.choice(pieces))
        marks = user.page.checker.suggestions.marks
        assert all(user.text[mark.start : mark.end] == mark.edit.original for mark in marks)
    user.type(" ")
    user.page.review.set_typing(None)
    user.settle()
    edited = [found.changes() for found in user.page.review.offered()]
    user.open(user.text, f"fresh-{name}")
    assert edited == [found.changes() for found in user.page.review.offered()] != []


def test_other_languages_are_left_and_said_to_be(user):
    user.open("bonjour camion")
    assert user.offered == []
    assert "No text in a language" in user.window.panel.empty.text()


def test_a_missing_model_holds_up_only_its_own_language(user):
    user.client.corrector.missing = {"zh"}
    user.open("你好\n\nel camion")
    assert user.offered == ["camión"]
    assert user.window.installer.isVisible() and "Chinese" in user.window.installer.title.text()
    assert user.window.status.progress.text() == "Not checked"


def test_a_crash_is_retried_and_then_reported(user):
    user.open("el camion")
    user.qtbot.waitUntil(lambda: user.client.idle)
    user.client.held = True
    user.page.checker.check_again()
    for _ in range(3):
        user.client._answer(user.client._waiting.pop(), Failure("it stopped", crashed=True))
    assert "it stopped" in user.message("engine")
    user.answer("engine", "Try again")
    user.client.release()
    user.settle()
    assert user.offered == ["camión"]


def test_an_input_method_is_told_where_the_caret_is(user):
    user.window.resize(1600, 600)
    user.type("hola ")
    compose(user, "nihao")
    view, query = user.page.view, Qt.InputMethodQuery.ImCursorRectangle
    QApplication.sendEvent(view, event := QInputMethodQueryEvent(query))
    caret = view.viewport().mapTo(view, view.cursorRect().center())
    assert view.viewport().x() > 100
    assert event.value(query).adjusted(-2, 0, 2, 0).contains(caret)


def test_a_mark_after_emoji_and_a_soft_hyphen_is_at_its_word(user):
    user.open("🙂🙂 el\u00ad camion llegó")
    user.press("F8")
    assert (user.page.view.caret, user.page.view.textCursor().position()) == (7, 9)


def test_undo_parts_an_accepted_stop_from_the_typing_around_it(user):
    user.type("vino ayer")
    user.settle()
    user.do("accept_all")
    user.type(" y")
    for left in ("vino ayer.", "vino ayer"):
        user.press("Ctrl+Z")
        assert user.text == left
    user.do("redo")
    assert user.text == "vino ayer."


def test_undo_parts_a_paste_from_the_typing_around_it(user):
    data = QMimeData()
    data.setText("dos")
    user.type("uno ")
    user.page.view.insertFromMimeData(data)
    user.type(" tres")
    for left in ("uno dos", "uno "):
        user.press("Ctrl+Z")
        assert user.text == left
    for selection in ((1, 3), (3, 1)):
        user.page.view.go_to(*selection)
        user.page.view.insertFromMimeData(data)
        assert (user.text, user.page.view.caret) == ("udos ", 4)
        user.press("Ctrl+Z")


def test_at_rest_no_timer_runs_and_a_closed_tab_leaves_nothing_in_the_engine(launch, monkeypatch):
    monkeypatch.setattr(blinking, "REST_MS", 1)
    user = launch()
    user.type("el camion de marta ")
    user.settle()
    user.qtbot.waitUntil(lambda: not any(timer.isActive() for timer in user.window.findChildren(QTimer)))
    assert user.client.idle and QApplication.cursorFlashTime() == 0
    [key] = user.client.engine.state
    user.page.buffer.document.setModified(False)
    user.do("close")
    user.qtbot.waitUntil(lambda: key not in user.client.engine.state)


def test_accepting_all_after_a_failure_says_why_it_cannot(user):
    user.open("el camion")
    user.client.corrector.check_blocks = lambda requests: (user.folder / "no model").read_bytes()
    user.type("y ")
    user.qtbot.waitUntil(lambda: "engine" in user.window.banners.shown)
    user.window.banners.clear("engine")
    user.do("accept_all")
    assert "no model" in user.message("engine")
    assert user.text == "y el camion"
