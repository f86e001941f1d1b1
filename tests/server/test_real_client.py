"""language_tool_python, a client that we did not write, against the real models."""

import language_tool_python
import pytest
from language_tool_python.exceptions import LanguageToolError

from esmena.server.query import MAX_CHARACTERS


@pytest.fixture
def connect(serve, corrector):
    port = serve(corrector).server.port
    return lambda language: language_tool_python.LanguageTool(language, remote_server=f"http://127.0.0.1:{port}")


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("es", "hola marta donde dejaste las llaves"),
        ("auto", "🙂🙂 ayer llego el camion de la mudanza pero no habia nadie en casa"),
        ("ca-ES", "dema anirem a barcelona amb la meva germana"),
        ("en-US", "we arrived in london on monday nobody was there\n\nwhere did you leave the keys"),
    ],
)
def test_applying_every_match_gives_the_engines_own_correction(connect, corrector, language, text):
    assert connect(language).correct(text) == corrector.fix(text, lang=language.split("-")[0]) != text


def test_matches_read_as_languagetools_do(connect):
    tool = connect("es")
    text = "🙂🙂 El camion llegó ayer."
    [match] = tool.check(text)
    assert text[match.offset : match.offset + match.error_length] == "camion"
    assert (match.replacements[0], match.category, match.rule_issue_type) == ("camión", "TYPOS", "misspelling")
    tool.disable_spellchecking()
    assert tool.check(text) == []


def test_numbers_can_be_turned_on_by_rule(connect):
    tool = connect("es")
    text = "Los precios subieron un veintitrés coma cinco por ciento."
    assert "23,5" not in tool.correct(text)
    tool.enabled_rules = {"ESMENA_NUMBER"}
    assert "23,5 %" in tool.correct(text)


def test_a_refusal_reaches_the_user(connect):
    with pytest.raises(LanguageToolError, match="exceeds the limit"):
        connect("es").check("a " * MAX_CHARACTERS)
