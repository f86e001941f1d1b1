import os
import socket
from http.client import HTTPConnection

import psutil
import pytest

from esmena.gui.engine_client import EngineClient, Priority
from esmena.gui.niceness import CHECKING

JOBS = """
import os, time
from esmena.engine.errors import EsmenaError
from esmena.engine.interruption import interruption

def echo(context, value):
    print("noise on standard output")
    return value

def refuse(context):
    raise EsmenaError("no")

def die(context):
    os._exit(1)

def until_interrupted(context):
    context.progress(0)
    while True:
        interruption.get()()
        time.sleep(0.01)

def forever(context):
    while True:
        context.progress(0.5)
        time.sleep(0.01)
"""


@pytest.fixture
def client(qtbot, tmp_path, monkeypatch):
    (tmp_path / "jobs.py").write_text(JOBS)
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(filter(None, [str(tmp_path), os.environ.get("PYTHONPATH")])))
    client = EngineClient()
    yield client
    client.close()


@pytest.mark.parametrize("job", ["forever", "until_interrupted"])
def test_priorities_cancelling_and_large_replies(client, qtbot, job):
    results, progress = [], []
    endless = client.run(f"jobs:{job}", priority=Priority.BACKGROUND, on_progress=progress.append)
    for priority in (Priority.BACKGROUND, Priority.CARET, Priority.NOW):
        client.run("jobs:echo", [priority, "x" * 300_000], priority=priority, on_result=lambda x: results.append(x[0]))
    qtbot.waitUntil(lambda: bool(progress and results), timeout=30_000)
    client.cancel(endless)
    qtbot.waitUntil(lambda: results == [Priority.NOW, Priority.CARET, Priority.BACKGROUND])


@pytest.mark.skipif(os.name == "nt", reason="Windows has no niceness")
def test_the_window_comes_before_its_engine(client):
    client.run("jobs:echo", 1)
    assert psutil.Process(client.process_id()).nice() == min(19, os.nice(0) + CHECKING)


def test_failures_and_crashes_are_answered_and_the_child_comes_back(client, qtbot):
    answers = []
    for job, *arguments in (["refuse"], ["die"], ["echo", "back"]):
        client.run(
            f"jobs:{job}", *arguments, priority=Priority.CARET, on_result=answers.append, on_failure=answers.append
        )
    qtbot.waitUntil(lambda: len(answers) == 3, timeout=30_000)
    assert (answers[0].message, answers[0].crashed, answers[1].crashed, answers[2]) == ("no", False, True, "back")
    child = client.process_id()
    client.close()
    assert not psutil.pid_exists(child)


def test_the_server_runs_in_the_child_and_comes_back_with_it(client, qtbot):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with qtbot.waitSignal(client.server_failed, timeout=30_000):
            client.start_server(port)
    for step in (lambda: client.start_server(port), client.restart):
        step()
        qtbot.waitUntil(lambda: client.server_port == port, timeout=30_000)
        connection = HTTPConnection("127.0.0.1", port, timeout=30)
        connection.request("GET", "/v2/languages")
        assert connection.getresponse().status == 200
        connection.close()
    client.stop_server()
    qtbot.waitUntil(lambda: client.server_port is None)
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", port))
