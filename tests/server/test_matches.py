import json

import pytest

from esmena.engine.edits import Kind


def annotated(*parts):
    """Strings are text; tuples are markup, with what it stands for."""
    annotation = [
        {"text": part} if isinstance(part, str) else dict(zip(("markup", "interpretAs"), part, strict=False))
        for part in parts
    ]
    whole = "".join(part if isinstance(part, str) else part[0] for part in parts)
    return {"text": whole, "data": json.dumps({"annotation": annotation})}


def question(engine):
    engine.propose(r"(?=donde)", "¿", group=-1)
    engine.propose(r"donde", "dónde", Kind.ACCENT)
    engine.propose(r"(?<=llaves)", "?", group=-1)


def test_offsets_count_utf16_units(client):
    [match] = client.matches("🙂🙂 el camion llegó")
    assert (match["offset"], match["length"]) == (8, 6)
    assert match["context"] == {"text": "🙂🙂 el camion llegó", "offset": 8, "length": 6}


def test_offsets_survive_line_endings_and_paragraphs(client):
    assert client.offers("\ufeffUn camion.\r\n\r\n- otro camion\r\n") == [("camion", "camión")] * 2


@pytest.mark.parametrize(
    ("text", "pattern", "replacement", "offer"),
    [
        ("hola marta", r"(?<=hola)", ",", ("hola", "hola,")),
        ("hola marta", r" ", ", ", ("hola", "hola,")),
        ("pues vienes", r"(?=vienes)", "¿", ("vienes", "¿vienes")),
        ("vino (ayer) pero no", r"(?<=\))", ",", ("ayer)", "ayer),")),
        ("hola , marta", r" ,", ",", ("hola ", "hola")),
        ("holaque tal", r"(?<=hola)", " ", ("holaque", "hola que")),
        ("el cafe\u0301 no", r"(?= no)", ",", ("cafe\u0301", "cafe\u0301,")),
    ],
)
def test_a_mark_is_anchored_to_a_word(client, engine, text, pattern, replacement, offer):
    engine.propose(pattern, replacement)
    assert client.offers(text) == [offer]


def test_edits_on_one_word_are_one_match_that_also_offers_the_word_alone(client, engine):
    engine.propose(r"(?<=camion)", ",")
    assert client.offers("el camion pero no") == [("camion", "camión,", "camión")]


def test_a_stop_and_its_capital_are_one_match(client, engine):
    engine.propose(r"(?<=tarde)", ".", group=-1)
    engine.propose(r"nadie", "Nadie", Kind.CASE, group=-1)
    assert client.offers("llegamos tarde nadie abrió") == [("tarde nadie", "tarde. Nadie")]


def test_a_short_question_is_one_match(client, engine):
    question(engine)
    [offer] = client.offers("oye donde dejaste las llaves")
    assert offer[:2] == ("donde dejaste las llaves", "¿dónde dejaste las llaves?")


def test_each_end_of_a_long_question_names_the_other(client, engine):
    question(engine)
    opening, closing = client.matches("donde dejaste anoche después de volver de casa de tus padres las llaves")
    assert "“llaves?”" in opening["message"]
    assert "“¿dónde”" in closing["message"]


def test_a_misspelling_inside_a_question_keeps_its_own_choices(client, engine):
    question(engine)
    engine.propose("dejate", "dejaste", Kind.SPELLING, alternatives=("déjate",))
    assert client.offers("donde dejate las llaves")[1] == ("dejate", "dejaste", "déjate")


def test_a_doubt_offers_nothing_to_apply_and_a_faint_one_is_not_shown(client, engine):
    engine.propose("vaca", None, Kind.SPELLING, alternatives=("baca",))
    engine.propose("coche", None, Kind.SPELLING, probability=0.2)
    [match] = client.matches("la vaca del coche")
    assert match["replacements"] == []
    assert "baca" in match["message"]


def test_a_heading_sent_alone_gains_no_stop(client, engine):
    engine.propose(r"$", ".")
    assert client.matches("Resultados del estudio") == []
    [match] = client.matches("Llegamos tarde. Nadie abrió")
    assert match["rule"]["id"] == "ESMENA_FINAL_STOP"
    assert match["ignoreForIncompleteSentence"]
    assert client.matches("Llegamos tarde. Nadie abrió", disabledRules="ESMENA_FINAL_STOP") == []


def test_markup_counts_in_offsets_and_is_never_checked(client):
    request = annotated(('<a href="camion 🙂">',), "un ", "cam", "ion", ("</a><p>", "\n\n"), ("$x$", "camion"), " va")
    assert client.offers(**request) == [("camion", "camión")]


def test_no_match_covers_markup(client, engine):
    question(engine)
    offers = client.offers(**annotated("donde ", ("<b>",), "están", ("</b>",), " las llaves"))
    assert [offer[:2] for offer in offers] == [("donde", "¿dónde"), ("llaves", "llaves?")]


def test_a_word_cut_by_markup_is_mended_in_the_part_that_changes(client):
    assert client.offers(**annotated("un ", ("<b>",), "cam", ("</b>",), "ion")) == [("ion", "ión")]


def test_a_mark_after_a_formula_is_anchored_to_the_next_word(client, engine):
    engine.propose(r"(?<=Dummy0)", ",")
    assert client.offers(**annotated("si ", ("$x$", "Dummy0"), " entonces sí")) == [(" entonces", ", entonces")]


def test_a_pair_with_one_half_in_markup_is_left_out(client, engine):
    question(engine)
    request = annotated("donde están ", ("\\thing", "las llaves viejas"))
    assert client.offers(**request) == [("donde", "dónde")]


def test_a_long_paragraph_is_checked_whole_and_the_answer_stays_in_proportion(client, engine):
    engine.propose(r"$", ".")
    matches = client.matches("el camion pasa por la calle " * 300 + "fin")
    assert len(matches) == 301
    assert max(len(match["sentence"]) for match in matches) < 500
