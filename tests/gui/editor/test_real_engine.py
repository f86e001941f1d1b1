"""The main flow through the real engine process and models."""

import psutil

from esmena.gui.engine_client import EngineClient

PATIENCE = 90_000


def test_typing_accepting_and_saving_across_a_crash(launch, corrector):
    user = launch(EngineClient())
    path = user.open("", settle=False)
    user.type("ayer vimos un camion en la calle y nadie sabe donde esta ")
    user.settle(PATIENCE)
    assert "camión" in user.offered

    psutil.Process(user.client.process_id()).kill()
    user.press("Return", "Return")
    user.type("hola marta donde dejaste las llaves")
    user.press("Ctrl+Shift+Return")
    user.qtbot.waitUntil(lambda: not user.page.review.waiting, timeout=PATIENCE)
    user.press("Ctrl+S")
    saved = path.read_text()
    assert "un camión" in saved and "dónde dejaste" in saved.lower()
    assert saved.count("¿") == saved.count("?")
