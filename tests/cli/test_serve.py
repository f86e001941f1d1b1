import re
import socket
import subprocess
import sys

import requests

from esmena.cli.main import main


def test_serve_answers_until_it_is_ended_and_prints_no_text(corrector, monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    command = [sys.executable, "-m", "esmena.cli", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/v2", process.stderr.readline())[0]
            answer = requests.get(f"{url}/check", {"text": "El camion llegó ayer.", "language": "es"}, timeout=60)
        finally:
            process.terminate()
        assert process.communicate() == ("", "")
    assert answer.json()["matches"][0]["replacements"][0]["value"] == "camión"


def test_a_taken_port_is_one_clear_line(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["serve", "--port", str(port)]) == 2
    assert capsys.readouterr().err.startswith(f"esmena: cannot listen on port {port}: another program")
