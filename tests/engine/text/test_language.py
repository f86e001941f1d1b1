import pytest

from esmena.engine import Corrector
from esmena.engine.documents import Block
from esmena.engine.errors import EsmenaError
from esmena.engine.text.identifier import open_identifier

SPANISH = "El ayuntamiento abrirá la piscina el próximo lunes si el tiempo lo permite."
FOREIGN = [
    "Il treno per Milano parte alle otto e arriva prima di mezzogiorno.",
    "domani andiamo al mare con la nonna e poi torniamo a casa",
    "amanha vamos a praia com os meninos e depois voltamos para casa",
    "je ne sais pas si nous pourrons venir demain soir",
    "wir haben gestern lange auf den zug gewartet",
    "O concello aprobou onte as novas axudas para os veciños que traballan no mar.",
    "DOMANI ANDIAMO AL MARE CON LA NONNA E POI TORNIAMO A CASA",
    "gaur goizean mendira joan gara lagunekin",
    "Завтра мы поедем в город.",
    "明日は東京に行きます。",
    "12 345 — 🙂",
]


def languages(*texts, lang="auto"):
    return Corrector().languages([Block(text) for text in texts], lang)


@pytest.mark.parametrize(
    ("text", "language"),
    [
        (SPANISH, "es"),
        ("la familia tiene una historia dificil", "es"),
        ("la familia te una historia molt dificil", "ca"),
        ("hola que tal", "es"),
        ("bon dia", "ca"),
        ("thanks a lot", "en"),
        ("I definately recieved yuor mesage this morning", "en"),
        ("Los usuarios pueden iniciar sesión con OAuth o con un token de API.", "es"),
        ("我们明天用 Python 写。", "zh"),
        *((text, None) for text in FOREIGN),
    ],
)
def test_each_text_alone(text, language):
    assert languages(text) == [language]


def test_a_short_paragraph_follows_the_document():
    catalan = "Demà al matí anirem a veure els avis i després dinarem plegats."
    assert languages(catalan, "La historia", "Puigdollers") == ["ca"] * 3
    assert languages(SPANISH, "La historia", "Ana") == ["es"] * 3
    assert languages(FOREIGN[0], "la casa") == [None, None]


def test_a_chosen_language_holds_within_its_script():
    assert languages(FOREIGN[0], "你好", "Привет", lang="ca") == ["ca", None, None]


def test_a_damaged_or_unwritable_cache_gives_the_same_guess(home):
    (home / "cache").unlink()
    (home / "cache").write_text("not a folder")
    assert open_identifier()(FOREIGN[3]) == "fr"
    (home / "cache").unlink()
    assert open_identifier()(FOREIGN[3]) == "fr"
    largest = max((home / "cache").rglob("*.npy"), key=lambda path: path.stat().st_size)
    largest.write_bytes(b"")
    assert [open_identifier()(FOREIGN[4]) for _ in range(2)] == ["de", "de"]
    assert largest.stat().st_size


def test_an_unknown_language_is_refused():
    with pytest.raises(EsmenaError, match="unknown language 'fr'"):
        languages("oui", lang="fr")
