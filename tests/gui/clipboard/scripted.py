"""An engine whose answers and timing a test decides. As a script: a tray on a real display, stepped by its input."""

import pkgutil
import re
import sys
from types import SimpleNamespace

from PySide6.QtCore import QObject, QSocketNotifier, QTimer, Signal
from PySide6.QtWidgets import QApplication, QWidget

from esmena.engine.edits import Edit, Kind
from esmena.gui.clipboard.single_instance import claim
from esmena.gui.clipboard.tray import install_tray

FIXES = {"camion": "camión", "hola": "Hola", "que": "qué"}


class Corrector:
    def check_document(self, document, *_):
        edits = [edit for block in document.blocks for edit in block.locate(self.edits(block))]
        return SimpleNamespace(edits=edits, skipped=[])

    def edits(self, block):
        return [
            Edit(*word.span(), word[0], FIXES[word[0]], Kind.SPELLING, 0.9, group=word.start())
            for word in re.finditer(r"\w+", block.text)
            if word[0] in FIXES and not any(start <= word.start() < end for start, end in block.protected)
        ]


class Client(QObject):
    server_failed = Signal(str)
    asked = Signal()

    def __init__(self):
        super().__init__()
        self.paused, self.calls, self.server_port = False, [], None

    def run(self, job, *arguments, on_result, on_failure):
        self.calls.append(SimpleNamespace(job=job, arguments=arguments, on_result=on_result, on_failure=on_failure))
        self.asked.emit()
        if not self.paused:
            QTimer.singleShot(0, self.answer)

    def answer(self):
        call = self.calls[-1]
        context = SimpleNamespace(corrector=Corrector(), progress=lambda fraction: None)
        call.on_result(pkgutil.resolve_name(call.job)(context, *call.arguments))

    def start_server(self, port, on_started=lambda: None):
        self.server_port = port
        on_started()

    def stop_server(self):
        self.server_port = None


def main():
    app, client = QApplication([]), Client()
    app.setQuitOnLastWindowClosed(False)
    window = QWidget()
    claim(app)
    tray = install_tray(app, client, window)
    client.asked.connect(lambda: client.paused and print("asked", flush=True))
    tray.fixer.finished.connect(lambda ok, message: print("finished", flush=True))
    client.paused = "paused" in sys.argv
    steps = {"answer\n": client.answer, "quit\n": tray.quit, "": app.quit}
    notifier = QSocketNotifier(sys.stdin.fileno(), QSocketNotifier.Type.Read)
    notifier.activated.connect(lambda: steps[sys.stdin.readline()]())
    QTimer.singleShot(0, lambda: print("shortcut" if tray.shortcut.active else "no shortcut", flush=True))
    app.exec()


if __name__ == "__main__":
    main()
