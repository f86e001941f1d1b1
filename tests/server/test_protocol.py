import json
import logging
import socket

import psutil
import pytest

from esmena.engine.edits import Kind
from esmena.engine.errors import EsmenaError
from esmena.engine.models.install import NotInstalled
from esmena.engine.user.settings import update_options
from esmena.server import start
from esmena.server.listener import MAX_BODY
from esmena.server.query import MAX_CHARACTERS

EXTENSION = "moz-extension://0f2c1a6e-1111-4222-8333-444455556666"


def test_get_post_and_data_agree(client):
    posted = client.post("un camion", level="picky", useragent="test").json()
    assert posted["warnings"] == {"incompleteResults": False}
    assert posted["sentenceRanges"] == [[0, 9]]
    assert client.send("GET", params={"text": "un camion", "language": "es"}).json() == posted
    assert client.post(data=json.dumps({"text": "un camion", "metaData": {}})).json() == posted


@pytest.mark.parametrize("text", ["", " \n", "123"])
def test_a_text_with_no_words_has_no_matches(client, text):
    assert client.matches(text, language="auto") == []


def test_the_unescaped_text_of_libreoffice_7_4_keeps_its_offsets(client):
    text = "Gil & Hijos pagó el 50%de a%20b + el camion"
    response = client.send(data=f"text={text}&language=es-ES".encode(), headers={"User-Agent": ""})
    assert [match["offset"] for match in response.json()["matches"]] == [text.index("camion")]


def test_every_listed_language_is_accepted(client):
    listed = client.send("GET", "languages").json()
    assert {each["code"] for each in listed} == {"es", "ca", "en", "zh"}
    for each in listed:
        answer = client.post("x", language=each["longCode"]).json()["language"]
        assert (answer["code"], answer["name"]) == (each["longCode"], each["name"])


@pytest.mark.parametrize(
    ("fields", "code", "variants"),
    [
        ({"language": "es-CO"}, "es-CO", set()),
        ({"language": "es-AR"}, "es-AR", {"voseo"}),
        ({"language": "ca-ES-valencia"}, "ca-ES-valencia", {"valencian"}),
        ({"language": "en_gb"}, "en-GB", {"british"}),
        ({"language": "auto"}, "es", set()),
        ({"language": "auto", "preferredVariants": "de-DE,es-AR"}, "es-AR", {"voseo"}),
    ],
)
def test_regional_codes_choose_variants(client, engine, fields, code, variants):
    assert client.post("un camion", **fields).json()["language"]["detectedLanguage"]["code"] == code
    assert engine.options[-1].variants == variants


def test_auto_leaves_other_languages_alone(client):
    assert len(client.matches("bonjour le camion.\n\nun camion.", language="auto")) == 1


@pytest.mark.parametrize(
    ("fields", "rules"),
    [
        ({}, ["CASE", "ACCENT"]),
        ({"disabledRules": "ESMENA_CASE,WHITESPACE_RULE"}, ["ACCENT"]),
        ({"disabledCategories": "TYPOS"}, ["CASE"]),
        ({"disabledCategories": "TYPOS", "enabledRules": "ESMENA_ACCENT"}, ["CASE", "ACCENT"]),
        ({"enabledOnly": "true", "enabledCategories": "CASING,STYLE"}, ["CASE"]),
        ({"enabledOnly": "true", "enabledRules": "ESMENA_NUMBER"}, ["NUMBER"]),
        ({"mode": "allButTextLevelOnly"}, ["CASE", "ACCENT"]),
        ({"mode": "textLevelOnly"}, []),
    ],
)
def test_filters(client, engine, fields, rules):
    engine.propose("ana", "Ana", Kind.CASE)
    engine.propose("veinte", "20", Kind.NUMBER)
    found = client.matches("ana lleva el camion veinte", **fields)
    assert [match["rule"]["id"].removeprefix("ESMENA_") for match in found] == rules


def test_saved_settings_apply_at_once(client):
    assert client.matches("un camion")
    update_options(kinds=frozenset({Kind.CASE}))
    assert client.matches("un camion") == []


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("language=es", "'text' or 'data'"),
        ("text=a", "'language'"),
        ("text=a&data={}&language=es", "not both"),
        ("text=a&language=fr", "'fr'"),
        ("text=cami%F3n&language=es", "UTF-8"),
        ("text=a&language=es&mode=fast", "'mode'"),
        ("text=a&language=es&enabledOnly=true", "enabledOnly"),
        ("text=a&language=es&enabledOnly=true&enabledRules=A&disabledRules=B", "enabledOnly"),
        ("language=es&data={", "JSON"),
        ("language=es&data=[]", "JSON"),
        ("language=es&data={}", "'annotation'"),
        ('language=es&data={"annotation":[{"text":1}]}', "annotation[0].text"),
        ('language=es&data={"annotation":[{"text":"a","markup":"b"}]}', "'markup'"),
        ('{"text": "a", "language": "es"}', "form-encoded"),
    ],
)
def test_a_malformed_request_is_told_why(client, body, cause):
    response = client.send(data=body)
    assert response.status_code == 400
    assert response.headers["Content-Type"].startswith("text/plain")
    assert cause in response.text


def test_oversized_and_unknown_requests(client, engine):
    response = client.post("a" * (MAX_CHARACTERS + 1))
    assert (response.status_code, str(MAX_CHARACTERS) in response.text) == (413, True)
    with socket.create_connection(("127.0.0.1", client.server.port)) as connection:
        connection.sendall(
            f"POST /v2/check HTTP/1.1\r\nHost: localhost\r\nContent-Length: {MAX_BODY + 1}\r\n\r\n".encode()
        )
        assert b" 413 " in connection.recv(100)
    assert client.send("GET", "words").status_code == 404
    assert client.send("DELETE").status_code == 405
    assert engine.options == []


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.org"},
        {"Host": "localhost.example.org:8081"},
        {"Origin": "https://example.org"},
        {"Origin": "http://localhost:3000"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
def test_web_pages_are_refused(client, engine, headers):
    for response in (client.post("un camion", headers), client.send("OPTIONS", headers=headers)):
        assert response.status_code == 403
        assert "Access-Control-Allow-Origin" not in response.headers
    assert engine.options == []


@pytest.mark.parametrize("origin", [EXTENSION, "chrome-extension://abcdefghijklmnopabcdefghijklmnop"])
def test_extensions_are_admitted(client, origin):
    headers = {"Origin": origin, "Host": "localhost:8081", "Sec-Fetch-Site": "cross-site"}
    responses = client.send("OPTIONS", headers=headers), client.post("a", headers), client.post(None, headers)
    assert [response.status_code for response in responses] == [200, 200, 400]
    assert {response.headers["Access-Control-Allow-Origin"] for response in responses} == {origin}


def test_no_text_is_logged_even_on_failure(client, engine, caplog, capfd):
    def fail(requests):
        raise KeyError(requests[0].block.text)

    caplog.set_level(logging.DEBUG)
    caplog.set_level(logging.ERROR, "urllib3")
    caplog.handler.setLevel(logging.DEBUG)
    client.send("GET", params={"text": "confidencial", "language": "es"})
    engine.before_check = fail
    response = client.post("confidencial")
    assert response.status_code == 500
    assert "KeyError" in caplog.text
    assert "confidencial" not in caplog.text + response.text + "".join(capfd.readouterr())
    engine.before_check = lambda requests: None
    assert client.matches("un camion")


def test_a_missing_model_is_an_error_that_says_what_to_do(serve, engine):
    def fail(requests):
        raise NotInstalled("chinese", 392)

    engine.before_check = fail
    response = serve(engine).post("文", language="zh")
    assert (response.status_code, "esmena models install chinese" in response.text) == (503, True)
    assert "fetching chinese" in serve(engine, on_missing="fetching {}".format).post("文", language="zh").text


def test_a_taken_port_is_named_and_a_stopped_server_frees_it(client, engine):
    port = client.server.port
    with pytest.raises(EsmenaError, match=f"port {port}: another program"):
        start(engine, port)
    client.matches("un camion")
    client.server.stop()
    start(engine, port).stop()
    with pytest.raises(EsmenaError, match="70000"):
        start(engine, 70000)


def test_it_listens_on_the_loopback_address_only(client):
    listening = [each.laddr for each in psutil.Process().net_connections() if each.status == psutil.CONN_LISTEN]
    assert [address.ip for address in listening if address.port == client.server.port] == ["127.0.0.1"]
