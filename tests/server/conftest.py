import re

import pytest
import requests

from esmena.engine.edits import Edit, Kind
from esmena.server import start


class ScriptedCorrector:
    """Stands in for the models where a test needs exact edits, or to hold the engine still."""

    def __init__(self):
        self.script = []
        self.options = []
        self.before_check = lambda requests: None

    def propose(self, pattern, replacement, kind=Kind.PUNCTUATION, probability=0.9, **fields):
        self.script.append((pattern, replacement, kind, probability, fields))

    def languages(self, blocks, lang="auto"):
        return [lang if lang != "auto" else None if "bonjour" in block.text else "es" for block in blocks]

    def check_blocks(self, requests, options=None):
        self.before_check(requests)
        self.options.append(options)
        return [self._edits(request, options) for request in requests]

    def _edits(self, request, options):
        start, end = request.span or (0, len(request.block.text))
        end += end == len(request.block.text)
        edits = [
            Edit(
                *found.span(), found[0], replacement, kind, probability, **{"group": found.start() * 9 + index} | fields
            )
            for index, (pattern, replacement, kind, probability, fields) in enumerate(self.script)
            for found in re.finditer(pattern, request.block.text)
            if kind in options.kinds and start <= found.start() < end
        ]
        return sorted(edits, key=lambda edit: (edit.start, edit.end))


class Client:
    def __init__(self, server):
        self.server = server

    def send(self, method="POST", path="check", **arguments):
        with requests.Session() as session:
            session.trust_env = False
            return session.request(method, f"{self.server.url}/{path}", timeout=60, **arguments)

    def post(self, text=None, headers=None, **fields):
        return self.send(data={"text": text, "language": "es"} | fields, headers=headers)

    def matches(self, text=None, **fields):
        response = self.post(text, **fields)
        assert response.status_code == 200, response.text
        return response.json()["matches"]

    def offers(self, text, **fields):
        """Each match's text, cut out as a UTF-16 client would, and its replacements."""
        units = text.encode("utf-16-le")
        return [
            (
                units[2 * match["offset"] : 2 * (match["offset"] + match["length"])].decode("utf-16-le"),
                *(replacement["value"] for replacement in match["replacements"]),
            )
            for match in self.matches(None if "data" in fields else text, **fields)
        ]


@pytest.fixture
def serve(monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    servers = []

    def serve(corrector, **arguments):
        servers.append(start(corrector, 0, **{"deadline": 50} | arguments))
        return Client(servers[-1])

    yield serve
    for server in servers:
        server.stop()


@pytest.fixture
def engine():
    engine = ScriptedCorrector()
    engine.propose(r"\bcamion\b", "camión", Kind.ACCENT)
    return engine


@pytest.fixture
def client(serve, engine):
    return serve(engine)
