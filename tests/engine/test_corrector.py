"""The shipped models, through the public interface."""

import subprocess
import sys
import textwrap
import unicodedata
from contextvars import copy_context
from itertools import pairwise

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from esmena.engine.architectures import Request
from esmena.engine.documents import Block, read_text
from esmena.engine.edits import Kind, apply_edits
from esmena.engine.interruption import interruption
from esmena.engine.options import Options
from esmena.engine.user.dictionary import add_words

RESTORING = Options(kinds=frozenset({Kind.CASE, Kind.ACCENT, Kind.PUNCTUATION, Kind.SPACING}))
TOKENS = [
    *"el camion llego ayer que donde esta Maria ONU porla nino tubo recivir l'avia dona dont its teh the a".split(),  # noqa: SIM905
    *(
        "camio\u0301n",
        "arrenda\u00admiento",
        "1.250,75",
        "el21",
        "https://example.org/camion",
        "`x y`",
        "İß",
        "你",
        "%",
    ),
]
SEPARATORS = [" "] * 12 + [
    ", ",
    ". ",
    " , ",
    "\n",
    "\r\n",
    "\n\n",
    "\u00a0",
    " 🙂 ",
    " «",
    "» ",
    "’",
    "-",
    "… ",
    "? ",
    "  ",
    "",
]
texts = st.lists(st.tuples(st.sampled_from(TOKENS), st.sampled_from(SEPARATORS)), max_size=14).map(
    lambda pairs: "".join(token + separator for token, separator in pairs)
)
languages = st.sampled_from(["es", "ca", "en"])
seeded = settings(derandomize=True, max_examples=100, deadline=None, suppress_health_check=list(HealthCheck))


def letters(text):
    return [x for x in unicodedata.normalize("NFD", text).lower() if x.isalnum()]


@seeded
@given(st.one_of(texts, st.text(max_size=30)), languages)
def test_the_edits_of_check_give_the_text_of_fix(corrector, text, language):
    edits = corrector.check(text, language)
    assert apply_edits(text, edits) == corrector.fix(text, language)
    assert all(one.end <= other.start for one, other in pairwise(edits))
    for edit in edits:
        assert text[edit.start : edit.end] == edit.original != edit.replacement
        assert 0 <= edit.probability <= 1


@seeded
@given(st.one_of(texts, st.text(max_size=30)), languages, st.sampled_from([None, 0.05]))
def test_restoring_keeps_every_letter_digit_and_character_of_the_writer(corrector, text, language, threshold):
    fixed = corrector.fix(text, language, Options(kinds=RESTORING.kinds, min_probability=threshold))
    assert letters(fixed) == letters(text)
    for kept in ("\n", "\r", "\u00a0", "\u00ad", "🙂", "…", "1.250,75", "https://example.org/camion", "`x y`"):
        assert fixed.count(kept) == text.count(kept)
    assert all(fixed.count(mark) >= text.count(mark) for mark in "«»’-?")


@pytest.mark.parametrize(
    ("text", "fixed"),
    [
        ("", ""),
        ("cuantos años tiene tu hermano", "¿Cuántos años tiene tu hermano?"),
        ("el tren llego tarde a la estacion de sevilla\n", "El tren llegó tarde a la estación de Sevilla.\n"),
        ("la meva mare treballa a l'hospital de girona", "La meva mare treballa a l'hospital de Girona."),
        ("where did you put my keys", "Where did you put my keys?"),
        ("i didnt see john in paris last friday", "I didn't see John in Paris last Friday."),
        ("he paid $ 5 for a map of the u s last week", "He paid $5 for a map of the U.S. last week."),
        ("La senora compro una cabana en la montana.", "La señora compró una cabaña en la montaña."),
        ("Los alumnos llegarontarde , como siempre.", "Los alumnos llegaron tarde, como siempre."),
        ("Nesesito hablar con el director mañana.", "Necesito hablar con el director mañana."),
        ("She beleives that the the answer is wrong.", "She believes that the answer is wrong."),
        ('She called it " a fine idea " and left .', 'She called it "a fine idea" and left.'),
        ("Lo llamó « un buen plan » y se fue.", "Lo llamó «un buen plan» y se fue."),
        ("nbc said that john mcfarlane had left", "NBC said that John McFarlane had left."),
        ("THe train leaves at noon.", "The train leaves at noon."),
        ("la parametrizacion de la tokenizacion es lenta", "La parametrización de la tokenización es lenta."),
        ("El domingo vamos a botar en las elecciones.", "El domingo vamos a votar en las elecciones."),
        ("I would like a peace of cake.", "I would like a piece of cake."),
        ("He hurt him self during the earth quake.", "He hurt himself during the earthquake."),
        ("El vice presidente y la co directora firmaron.", "El vicepresidente y la codirectora firmaron."),
        ("El partido termino anoche a las once.", "El partido terminó anoche a las once."),
        ("ayudame con las maletas", "Ayúdame con las maletas."),
        ("We spent alot of time there.", "We spent a lot of time there."),
        ("Vam parlar de la economia del país.", "Vam parlar de l'economia del país."),
        ("El home que vam veure viu a prop d aquest poble.", "L'home que vam veure viu a prop d'aquest poble."),
        ("manana viene Hélène Dupré con su tio", "Mañana viene Hélène Dupré con su tío."),
        ("Vinieron padres y hijos, siete o ocho.", "Vinieron padres e hijos, siete u ocho."),
        ("Vaig anar a el metge per el mal de cap.", "Vaig anar al metge pel mal de cap."),
        ("It took a hour to find an lawyer.", "It took an hour to find a lawyer."),
        ("Ho farem despresd'un any, al'escola.", "Ho farem després d'un any, a l'escola."),
        ("El govern ha aprobat la nova llei.", "El govern ha aprovat la nova llei."),
    ],
)
def test_it_corrects(corrector, text, fixed):
    assert corrector.fix(text).replace("Govern", "govern") == fixed


@pytest.mark.parametrize(
    "text",
    [
        "Sigui d el diàmetre del cercle.",
        "Sea a el primer término de la sucesión.",
        "Sólo éste me dijo: «No vuelvas».",
        "Sóc de València i parle anglés.",
        "Va portar-la endavant sense ajuda.",
        "The colour of the theatre is grey.",
        "They theorise that it was really really cold.",
        "We flew to Bora Bora and then to Pago Pago.",
        "The IDs of the NGOs are kept by the DoD.",
        "Si nos desencarcelaseis, lo celebraríamos.",
        "Ayer vimos a Lebron en la televisión.",
        "El tubo que compramos ayer no sirve.",
        "They hope for peace of mind.",
        "Llamame cuando llegues.",
        "La història de la ema és llarga, i la variable t és el temps.",
        "El eje y indica los kilos de cobre y hierro.",
        "Ho vaig llegir a El Periódico.",
        "If a equals b, an heir pays a euro for an nth share of a unit.",
        "Digue-li que vingui demà, i digue'm què et respon.",
        "Porta-l'hi demà, i dona-me'n dos.",
        "Mañana termino el informe.",
        "Esta tarde llamo al banco y confirmo la cita del jueves.",
        "El contrato lo firmo el lunes.",
        "La sonata en re menor empieza cuando la semi termina.",
        "El co-fundador habló con las exrepúblicas y los antivacunas.",
        "We saw a black bird near the green house.",
        "Vos sabés que te quiero mucho.",
        "Véase la pág. siguiente y el cap. tercero del manual.",
        "Querida Ana:\n\nLlegaremos el martes por la tarde.\n\nUn saludo,\nMarta\n",
        "CAPÍTULO PRIMERO DE LAS DISPOSICIONES GENERALES\n\nEsta ley entra en vigor mañana.\n",
        "THE SOFTWARE IS PROVIDED AS IS, WITHOUT WARRANTY OF ANY KIND.",
    ],
)
def test_right_text_stays(corrector, text):
    assert corrector.fix(text) == text


def test_a_question_opens_after_its_label(corrector):
    assert corrector.fix("Pregunta: donde has dejado las llaves") == "Pregunta: ¿dónde has dejado las llaves?"


def test_marks_that_belong_together_share_a_group(corrector):
    edits = corrector.check("cuantos años tiene tu hermano")
    opening, closing = (edit for edit in edits if edit.kind is Kind.PUNCTUATION)
    assert opening.group == closing.group
    stop, capital = corrector.check("I went out this morning it was cold.", options=Options(min_probability=0.5))
    assert (stop.replacement, capital.replacement, stop.group) == (".", "It", capital.group)


def test_a_misspelled_word_gets_its_capital_and_accent_in_one_edit(corrector):
    [edit] = [x for x in corrector.check("tanbien vendrá mi hermano a la fiesta.", "es") if x.start < 7]
    assert (edit.replacement, edit.kind) == ("También", Kind.SPELLING)
    assert edit.suspicion >= edit.probability
    assert 0 < edit.detection < 1


def test_text_far_from_a_respelled_word_is_restored_as_without_it(corrector):
    rest = "ayer visitamos malaga con mi tio y despues comimos en un restaurante del puerto con unos amigos de cadiz"
    right, wrong = (corrector.fix(f"{word} contarte que {rest}", "es") for word in ("necesito", "nesesitoo"))
    assert wrong.startswith("Necesito") and wrong.endswith("Cádiz.") and letters(wrong) == letters(right)


def test_kinds_filter_within_a_word(corrector):
    text = "ayer visitamos malaga con mi tio"
    assert corrector.fix(text, "es", Options(kinds=frozenset({Kind.ACCENT}))) == "ayer visitamos málaga con mi tío"
    assert corrector.fix(text, "es", Options(kinds=frozenset({Kind.CASE}))) == "Ayer visitamos Malaga con mi tio"


@pytest.mark.parametrize(
    ("text", "number"), [("Vive en el cuatro piso.", "cuatro"), ("He went back and forty.", "forty")]
)
def test_the_speller_never_changes_a_number(corrector, text, number):
    assert number in corrector.fix(text, options=Options(sensitivity=1))


def test_no_mark_follows_an_ampersand(corrector):
    text = "we sell tables chairs & the shop opens at nine"
    assert "& " in corrector.fix(text, "en", Options(min_probability=0.03))


def test_a_word_that_ends_one_bare_sentence_and_starts_the_next_is_kept(corrector):
    fixed = corrector.fix("last year we bought a lot of coffee coffee is much cheaper now", "en")
    assert fixed.lower().count("coffee") == 2


def test_an_acronym_has_a_probability_and_obeys_the_threshold(corrector):
    text = "he worked for nasa until may"
    [edit] = [x for x in corrector.check(text, "en") if x.replacement == "NASA"]
    assert edit.probability < 1
    assert "NASA" not in corrector.fix(text, "en", Options(min_probability=1))


def test_verbatim_keeps_a_doubled_word_and_chat_its_open_end(corrector):
    options = Options(verbatim=True, final_stop=False)
    assert corrector.fix("we saw the the house", "en", options) == "We saw the the house"


def test_a_variant_steers_the_accent(corrector):
    text = "l'any passat vaig estudiar frances i portugues"
    assert "portuguès" in corrector.fix(text, "ca")
    assert "portugués" in corrector.fix(text, "ca", Options(variants=frozenset({"valencian"})))


def test_voseo_keeps_its_orders_unaccented(corrector):
    assert corrector.fix("ayudame con las maletas", "es", Options(variants=frozenset({"voseo"})))[:7] == "Ayudame"


def test_the_dictionary_teaches_a_name(corrector):
    add_words("Quintanaval")
    assert "Quintanaval" in corrector.fix("ayer comimos con quintanaval en su casa", "es")


def test_a_long_text_loses_no_word_and_gains_no_stop_at_a_seam(corrector):
    sentence = "El consejo aprobó ayer el plan de obras que la empresa había presentado en el mes de marzo."
    text = " ".join([sentence] * 140)
    assert len(text) > 12_000
    assert corrector.fix(text, "es") == text
    bare = " ".join(["el consejo aprobo ayer el plan de obras"] * 60)
    fixed = corrector.fix(textwrap.fill(bare), "es")
    assert letters(fixed) == letters(bare)
    assert fixed.count("aprobó") == 60
    assert all(part.endswith("obras") for part in fixed.split(".")[:-1])


def test_a_span_gives_only_its_own_edits(corrector):
    text = "El camion llegó tarde. " * 100
    [edits] = corrector.check_blocks([Request(Block(text), "es", (1150, 1173))])
    assert [(edit.start, edit.replacement) for edit in edits] == [(1153, "camión")]


def test_an_interrupted_check_stops_before_the_next_network_and_harms_nothing(corrector):
    text, batches = "Mi vecino nesesita otra bicicleta.", []

    def allow_one():
        batches.append(None)
        if len(batches) > 1:
            raise TimeoutError

    context = copy_context()
    context.run(interruption.set, allow_one)
    with pytest.raises(TimeoutError):
        context.run(corrector.fix, text, "es")
    assert corrector.fix(text, "es") == "Mi vecino necesita otra bicicleta."


def test_other_languages_are_reported_as_skipped(corrector):
    text = "el camion llego tarde\n\nje ne sais pas si nous pourrons venir demain soir"
    report = corrector.check_document(read_text(text))
    assert report.skipped == [(23, len(text))]
    assert {edit.language for edit in report.edits} == {"es"}
    assert max(edit.end for edit in report.edits) < 23


def test_correcting_imports_neither_torch_nor_qt(corrector):
    program = (
        "import sys; from esmena.engine import Corrector; print(Corrector().fix('I recieved it.'));"
        "print(*{'torch', 'transformers', 'PySide6'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split("\n") == ["I received it.", "", ""]
