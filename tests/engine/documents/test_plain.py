import textwrap

import pytest

from esmena.engine.documents import Format, read_text
from esmena.engine.edits import apply_edits

BARE = "ayer fuimos al mercado con mi madre y compramos fruta para toda la semana porque no quedaba nada en casa"


def blocks(text, format=Format.PLAIN):
    return [(block.text, block.role) for block in read_text(text, format).blocks]


def prose(*texts):
    return [(text, "prose") for text in texts]


@pytest.mark.parametrize("line", ["donde dejaste las llaves", "El camion llego ayer", "Hola Marta", "gracias"])
def test_a_lone_line_is_prose(line):
    assert blocks(line + "\n") == prose(line)


@pytest.mark.parametrize("width", [40, 60, 72, 80, 100])
def test_a_hard_wrapped_paragraph_is_one_block(width):
    paragraphs = [textwrap.fill(text, width) for text in (f"{BARE} {BARE} {BARE}", BARE, "nada mas")]
    assert blocks("\n\n".join(paragraphs)) == prose(*paragraphs)


@pytest.mark.parametrize("start", ["- ", "12. ", "a ) ", "10:30 ", "dijo: "])
def test_a_wrapped_line_may_start_like_a_list_item(start):
    text = f"{textwrap.wrap(BARE, 72)[0]} semana\n{start}y nada mas"
    assert blocks(text) == prose(text)


def test_a_sentence_that_visibly_goes_on_joins_ragged_lines():
    text = "El camión llegó ayer\na Madrid\ncon toda la carga."
    assert blocks(text) == prose(text)


@pytest.mark.parametrize(
    "lines",
    [
        ["hola que tal", "donde dejaste las llaves del coche", "no las veo", "ya voy"],
        ["Demà tancarem l'oficina.", "Mañana cerraremos la oficina."],
        [f"{BARE} {BARE}", f"{BARE} {BARE}", BARE],
    ],
)
def test_separate_lines_stay_apart(lines):
    assert blocks("\n".join(lines)) == prose(*lines)


def test_headings_and_clauses():
    text = "Obligaciones del inquilino\n\nEl inquilino se obliga a:\n\na) pagar la renta;\nb) cuidar\n   el local.\n"
    assert blocks(text) == [
        ("Obligaciones del inquilino", "heading"),
        ("El inquilino se obliga a:", "prose"),
        ("pagar la renta;", "item"),
        ("cuidar\nel local.", "item"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Ana Vidal\nC/ Mayor, 12\n08001 Barcelona\n\nBarcelona, 3 de mayo de 2024\n\nEstimado señor Roca:\n\n"
        "Le envío el contrato.\n\nUn saludo,\nAna Vidal\nJefa de ventas\n",
        "From: ana camion\nSubject: Envío de mayo\n\nHi Tom,\n\nIt arrived.\n\nBest regards,\nAna\n--\nSales team\n",
        "Informe\n=======\n\n1. Alcance\n\n- uno\n- dos\n\n# Notas\n",
        "Leche\nPan integral\nHuevos\n",
        "Nombre: Ana Vidal\nCiudad: Girona\n",
        "Nota: esto es importante.\n\nNota: y esto también.\n",
        "Producto\tPrecio final\nManzanas rojas\t12\n",
        "Ejecuta:\n\n    pip install camion\n    echo llego\n\n```\ndonde camion\n\nllego\n```\n",
        "$ ls camion\nx = camion(1)\n",
        "09:00 Apertura del acto\n10:30 Pausa para el café\n",
        "[musica]\n",
    ],
)
def test_right_text_gains_nothing(fix, text):
    assert fix(text) == text


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_quoted_mail_keeps_its_prefixes(fix, ending):
    text = "> el camion llego a la\n> tienda\n>> donde estas\nya voy\n".replace("\n", ending)
    assert fix(text) == "> El camión llegó a la\n> tienda.\n>> ¿Dónde estas?\nYa voy.\n".replace("\n", ending)


def test_an_indented_first_line_is_not_code():
    assert blocks(f"\t{BARE}\n\tEl camion llego.\nfin") == prose(BARE, "El camion llego.", "fin")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ANA: donde esta\nLuis Roca: ya llego", "ANA: ¿Dónde esta?\nLuis Roca: Ya llegó."),
        ("ana: donde esta\nluis: ya llego", "ana: ¿Dónde esta?\nluis: Ya llegó."),
        (
            "[00:00:01] Ana: el camion\n[00:00:03] llego [risas] ayer\n[00:00:05] Luis: bien",
            "[00:00:01] Ana: El camión\n[00:00:03] llegó [risas] ayer.\n[00:00:05] Luis: Bien.",
        ),
        ("0:01\nel camion\n0:03\nllego ayer\n2:00\nfin", "0:01\nEl camión\n0:03\nllegó ayer.\n2:00\nFin."),
        (
            "[00:00.000 --> 00:02.000]  el camion\n[00:02.000 --> 00:04.000]  llego",
            "[00:00.000 --> 00:02.000]  El camión\n[00:02.000 --> 00:04.000]  llegó.",
        ),
        ("Ana Vidal  0:03\nya voy\n\nSpeaker 2  0:05\nbien", "Ana Vidal  0:03\nYa voy.\n\nSpeaker 2  0:05\nBien."),
        (
            "12/03/24, 10:15 - Ana: ya voy\n12/03/24, 10:15 - Ana: donde estas",
            "12/03/24, 10:15 - Ana: Ya voy.\n12/03/24, 10:15 - Ana: ¿Dónde estas?",
        ),
        (
            "\u200e[12/03/24, 10:15:02] ~ camion 🙂: ya voy\n12/03/24, 10:15 - +34 600 11 22 33: donde estas",
            "\u200e[12/03/24, 10:15:02] ~ camion 🙂: Ya voy.\n12/03/24, 10:15 - +34 600 11 22 33: ¿Dónde estas?",
        ),
        ("ANA: ya [suena el\ncamion] llego", "ANA: Ya [suena el\ncamion] llegó."),
        ("WEBVTT\n\n00:01.000 --> 00:02.000\nya voy", "WEBVTT\n\n00:01.000 --> 00:02.000\nYa voy."),
    ],
)
def test_transcripts_keep_times_and_speakers(fix, text, expected):
    assert fix(text) == expected


def test_lines_split_only_at_line_feeds():
    assert blocks("- uno\u2028dos\x0ctres\r\n\n    Titulo\n", Format.LINES) == prose("- uno\u2028dos\x0ctres", "Titulo")


def test_tildes_between_scenes_hide_no_text(fix):
    template = "{}\n\n~~~\n\n{}\n\n~~~\ncamion\n~~~\n\n{}\n"
    assert fix(template.format("uno", "dos", "tres")) == template.format("Uno.", "Dos.", "Tres.")


@pytest.mark.parametrize("start", ["", "[00:00:01] "])
def test_colour_codes_are_read_through_and_kept(start, edits_of):
    text = start + "el \x1b[38;5;71mcamion\x1b[0m llego tarde"
    assert blocks(text) == prose("el camion llego tarde")
    assert apply_edits(text, edits_of(read_text(text))) == start + "El \x1b[38;5;71mcamión\x1b[0m llegó tarde."
