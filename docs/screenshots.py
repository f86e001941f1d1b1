"""Writes the window's pictures into docs/images, with the real models: `xvfb-run python docs/screenshots.py`."""

import os
import sys
import tempfile
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from esmena.engine.user.paths import cache_folder
from esmena.gui.editor.sample import SAMPLES
from esmena.gui.engine_client import EngineClient
from esmena.gui.preferences import Preferences
from esmena.gui.window import Window

TRANSCRIPT = """\
[00:00:04] Entrevistadora: buenos dias elena gracias por venir cuando empezaste a trabajar en la biblioteca

[00:00:11] Elena: empece en septiembre de 2009 justo despues de terminar la carrera en granada al principio solo \
ordenaba los libros pero poco a poco me fui encargando tambien de las actividades para niños

[00:00:29] Entrevistadora: y que es lo que mas ha cambiado desde entonces

[00:00:33] Elena: casi todo antes la gente venia a buscar informacion y ahora viene a buscar un sitio tranquilo \
tenemos menos prestamos pero la sala esta siempre llena sobre todo en epoca de examenes

[00:00:52] Entrevistadora: cuantas personas trabajais alli

[00:00:55] Elena: somos cuatro y los sabados nos ayuda un chico de la universidad que se llama andres
"""


def wait(milliseconds: int) -> None:
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def shoot(widget: QWidget, path: Path) -> None:
    wait(400)
    widget.grab().save(str(path))


def show(window: Window, path: Path, text: str) -> None:
    path.write_text(text, encoding="utf-8")
    window.open_files([path])
    checker = window.tabs.page.checker
    while not checker.is_checked():
        if failure := checker.failure or checker.missing:
            sys.exit(failure.message)
        wait(100)


def main(images: Path, home: Path) -> None:
    app = QApplication([])
    app.setFont(QFont("Noto Sans", 10))
    client, preferences = EngineClient(), Preferences()
    window = Window(client, preferences)
    window.resize(1120, 712)
    window.show()
    try:
        preferences.change(theme="light")
        show(window, home / "notes.txt", "\n\n".join(SAMPLES[language] for language in ("es", "ca", "en")))
        offered = window.tabs.page.review.offered()
        window.commands.show(max(reversed(offered), key=lambda found: (found.main.edit.suspicion or 0) > 0.5))
        shoot(window, images / "editor-light.png")
        preferences.change(theme="dark")
        show(window, home / "entrevista.txt", TRANSCRIPT)
        shoot(window, images / "editor-dark.png")
        preferences.change(theme="light")
        window.commands.compare()
        shoot(window.findChildren(QDialog)[-1], images / "before-and-after.png")
    finally:
        client.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "cache").symlink_to(cache_folder(), target_is_directory=True)
        os.environ["ESMENA_HOME"] = folder
        main(Path(__file__).parent / "images", Path(folder))
