import re
import unicodedata

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from unicode_rbnf import FormatPurpose, RbnfEngine

from esmena.engine.documents.model import Block, Run
from esmena.engine.edits import Edit, Kind, apply_edits
from esmena.engine.numbers import number_edits
from esmena.engine.text.letters import unaccent

LANGUAGES = ("es", "ca", "en")
SPELLERS = {language: RbnfEngine.for_language(language) for language in LANGUAGES}
seeded = settings(derandomize=True, deadline=None, max_examples=150, database=None)

WRITTEN = """
es | veintitrés coma cinco por ciento | 23,5 %
es | una de ellas trajo veintitrés cajas | una de ellas trajo 23 cajas
es | subió un cinco por ciento | subió un 5 %
es | Treinta y dos personas | 32 personas
es | treinta y una casas | 31 casas
es | cero coma cero cinco | 0,05
es | tres coma catorce | 3,14
es | la versión dos punto cero | la versión 2.0
es | veinticinco mil trescientos votos | 25\u00a0300 votos
es | dos coma cinco millones de personas | 2,5 millones de personas
es | dos mil quinientos millones | 2500 millones
es | tres millones de euros | 3 millones de euros
es | cuesta doce euros con cincuenta | cuesta 12,50 €
es | un euro con cinco céntimos | 1,05 €
es | veinte euros con quince amigos | 20 € con 15 amigos
es | mil euros | 1000 €
es | cinco dólares | 5 dólares
es | el tres de mayo de mil novecientos ochenta y cuatro | el 3 de mayo de 1984
es | en el siglo diecinueve | en el siglo XIX
es | a las tres y media | a las 3:30
es | a las cinco menos cuarto | a las 4:45
es | son las catorce treinta y cinco | son las 14:35
es | a las ocho de la tarde | a las 8 de la tarde
es | la vigésima tercera edición | la 23.ª edición
es | el vigésimo primer día | el 21.er día
es | entre treinta y cuarenta | entre 30 y 40
es | entre treinta y cinco y cuarenta | entre 35 y 40
es | de cinco a quince | de 5 a 15
es | once, doce y trece | 11, 12 y 13
ca | vint-i-tres coma cinc per cent | 23,5 %
ca | vint i tres caixes | 23 caixes
ca | dues-centes trenta-quatre pàgines | 234 pàgines
ca | uns deu mil habitants | uns 10.000 habitants
ca | l'u per cent | l'1 %
ca | l'onze de setembre de mil set-cents catorze | l'11 de setembre de 1714
ca | el nou d'octubre | el 9 d'octubre
ca | huitanta euros amb vint cèntims | 80,20 €
ca | a les tres i mitja | a les 3:30
ca | el vint-i-cinquè aniversari | el 25è aniversari
ca | la vintena edició | la 20a edició
ca | al segle vint-i-u | al segle XXI
en | twenty-three point five percent | 23.5%
en | three point one four one | 3.141
en | a hundred and twenty people | 120 people
en | two thousand five hundred people | 2,500 people
en | twenty five hundred | 2,500
en | between one hundred and two hundred | between 100 and 200
en | five to ten percent | 5 to 10%
en | twelve dollars and fifty cents | $12.50
en | a twenty dollar bill | a $20 bill
en | two point five million dollars | $2.5 million
en | it weighs twenty pounds | it weighs 20 pounds
en | three pounds fifty pence | £3.50
en | in nineteen eighty four | in 1984
en | since nineteen oh five | since 1905
en | in two thousand and five | in 2005
en | nineteen hundred and five | 1905
en | the nineteen sixties | the 1960s
en | on March third twenty twenty one | on March 3, 2021
en | on May first | on May 1
en | in June twenty twenty | in June 2020
en | the twenty second of June | the 22nd of June
en | the twenty first century | the 21st century
en | the first twenty people | the first 20 people
en | for twenty seconds | for 20 seconds
en | at three thirty | at 3:30
en | seven oh five p.m. | 7:05 p.m.
en | nine o'clock | 9 o'clock
en | at a quarter to one | at 12:45
en | half past three | 3:30
en | TWENTY THREE BOXES | 23 BOXES
"""

KEPT = """
es | una de ellas | mil gracias | un millón de gracias | las mil y una noches | tengo tres hijos | no tengo un euro
es | cada dos por tres | sigue en sus trece | cien por cien | el segundo cuarto | la vigésima parte | los años ochenta
es | tiene cuarenta y una hija | entre treinta y cinco | veinte o treinta mil | treinta cuarenta | doce con cincuenta
es | seis cuarenta y cinco veinte | veinte y cinco | dos cientos treinta | 20 mil quinientos | Alfonso trece
es | en dos mil tres personas murieron | ganó veinte millones dos años después | de los tres mil, doscientos votaron
es | la Guerra de los Treinta Años | las dos menos cuarto | entre las tres y veinte | uno coma dos coma treinta
es | abre veinte.txt o `treinta` | veinte por cien mil habitantes | mil millones
ca | una d'elles | mil gràcies | un pis nou | tinc set | em deu mil euros | déu n'hi do | deu ser tard
ca | una vintena de persones | la primera quinzena | la quarantena | a dos quarts de dotze | tretze són tretze
en | no one | one of them | thanks a million | a thousand times | we met in room two forty five | fifty fifty
en | at one point two people left | we may first ask | a twenty second delay | twenty first graders | one twentieth
en | two or three hundred | several hundred and twenty | it costs nineteen ninety nine | in twenty thirty minutes
en | point five percent | twenty four seven | catch twenty-two | the eleventh hour | a hundred dollar bill
en | which one am I | Ocean's Eleven | twenty to one | a twenty-year-old | one thousand, two hundred and five
en | between one hundred and fifty | June twenty two thousand five | four oh four | twenty oh five three
"""


def rows(table):
    return [line.split(" | ") for line in table.strip().splitlines()]


def write(text, language, edits=()):
    return apply_edits(text, number_edits(Block(text), edits, language))


def edit(text, original, replacement, kind, group=None):
    start = text.index(original)
    return Edit(start, start + len(original), original, replacement, kind, 0.9, group=start if group is None else group)


def mark(text, word, replacement):
    end = text.index(word) + len(word)
    return Edit(end, end, "", replacement, Kind.PUNCTUATION, 0.9, group=end)


@pytest.mark.parametrize(("language", "spoken", "written"), rows(WRITTEN))
def test_spoken_numbers_follow_the_written_convention(language, spoken, written):
    assert write(spoken, language) == written
    assert write(written, language) == written
    assert unaccent(write(unaccent(spoken), language)) == unaccent(written)
    assert unicodedata.normalize("NFC", write(unicodedata.normalize("NFD", spoken), language)) == written


@pytest.mark.parametrize(("language", "text"), [(row[0], text) for row in rows(KEPT) for text in row[1:]])
def test_articles_idioms_small_counts_and_ambiguous_readings_stay(language, text):
    assert write(text, language) == text


def test_other_languages_keep_their_edits():
    given_edits = [edit("以经", "以", "已", Kind.SPELLING)]
    assert number_edits(Block("以经"), given_edits, "zh") == given_edits


def test_a_number_replaces_the_edits_inside_it_and_has_its_own_group():
    text = "veintitres camion"
    edits = [
        Edit(0, 0, "", "¿", Kind.PUNCTUATION, 0.9),
        edit(text, "veintitres", "Veintitrés", Kind.ACCENT),
        edit(text, "camion", "camión", Kind.ACCENT),
    ]
    merged = number_edits(Block(text), edits, "es")
    assert apply_edits(text, merged) == "¿23 camión"
    assert [each.kind for each in merged] == [Kind.PUNCTUATION, Kind.NUMBER, Kind.ACCENT]
    assert len({each.group for each in merged}) == 3


def test_a_proposed_mark_separates_neighbours():
    text = "eran treinta cuarenta vinieron luego"
    assert write(text, "es", [mark(text, "treinta", ".")]) == "eran 30. 40 vinieron luego"


def test_a_proposed_mark_inside_a_number_leaves_it_in_words():
    text = "eran dos mil veinte se fueron"
    assert write(text, "es", [mark(text, "mil", ".")]) == "eran dos mil. veinte se fueron"


def test_a_misspelled_number_word_leaves_the_whole_number_in_words():
    text = "dosientos treinta"
    assert write(text, "es", [edit(text, "dosientos", "doscientos", Kind.SPELLING)]) == "doscientos treinta"


def test_only_a_typed_accent_makes_a_catalan_ordinal():
    assert write("el dotzè dia", "ca") == "el 12è dia"
    assert write("el dotze dia", "ca", [edit("el dotze dia", "dotze", "dotzè", Kind.ACCENT)]) == "el dotzè dia"


@pytest.mark.parametrize(
    "block",
    [
        Block("treinta y\ncinco"),
        Block("treinta y cinco", runs=(Run(0, 0), Run(10, 40))),
        Block("treinta y cinco", protected=((0, 15),)),
    ],
)
def test_line_breaks_markup_and_protected_text_survive(block):
    assert number_edits(block, [], "es") == []


def spellings(language, value, purpose=FormatPurpose.CARDINAL):
    spelled = SPELLERS[language].format_number(value, purpose).text_by_ruleset.values()
    return sorted({text.replace("\u00ad", "") for text in spelled})


def value_of(written, language):
    figure, scale = re.fullmatch(r"([\d.,\u00a0]+) ?(\w*)", written).groups()
    power = {"": 0, "mill": 6, "mili": 6, "bill": 9 if language == "en" else 12, "bili": 12, "tril": 12}[scale[:4]]
    return int(re.sub(r"\D", "", figure)) * 10 ** (9 if scale.startswith("miliard") else power)


# Many groups of zeros, as real numbers have.
values = st.lists(st.integers(0, 999) | st.sampled_from([0, 1, 21, 100]), min_size=1, max_size=5).map(
    lambda groups: int("".join(f"{group:03}" for group in groups))
)


@pytest.mark.parametrize("language", LANGUAGES)
@seeded
@given(value=values)
def test_independently_spelled_cardinals_come_back_with_their_value(language, value):
    for spelled in spellings(language, value):
        written = write(spelled, language)
        if written == spelled:  # Only small counts, alone or of millions, and lone hundreds and thousands.
            assert re.fullmatch(r"(\d|10)(000000(000)*)?|100|1000", str(value))
        else:
            assert value_of(written, language) == value


@pytest.mark.parametrize(
    ("language", "frame", "written"),
    [
        ("es", "{} coma {} por ciento", "{},{} %"),
        ("ca", "{} coma {} per cent", "{},{} %"),
        ("en", "{} point {} percent", "{}.{}%"),
    ],
)
@seeded
@given(whole=st.integers(0, 999), fraction=st.integers(1, 99))
def test_independently_spelled_decimals_come_back(language, frame, written, whole, fraction):
    parts = (
        SPELLERS[language].format_number(part, ruleset_names=["spellout-numbering"]).text for part in (whole, fraction)
    )
    assert write(frame.format(*parts), language) == written.format(whole, fraction)


@pytest.mark.parametrize(("language", "frame"), [("es", "la {} vez"), ("ca", "la {} jornada"), ("en", "the {} floor")])
def test_independently_spelled_ordinals_come_back(language, frame):
    for value in range(11, 100):
        for spelled in spellings(language, value, FormatPurpose.ORDINAL):
            if not spelled.endswith("s"):
                assert re.findall(r"\d+", write(frame.format(spelled), language)) == [str(value)], spelled


def test_independently_spelled_english_years_come_back():
    for year in range(1010, 2100, 7):
        for spelled in spellings("en", year, FormatPurpose.YEAR):
            assert write(f"in {spelled}", "en") == f"in {year}"


@pytest.mark.parametrize("language", LANGUAGES)
@seeded
@given(first=st.integers(2, 9999), second=st.integers(2, 9999))
def test_two_numbers_in_a_list_never_become_a_third(language, first, second):
    assume(first != second)
    text = f"{spellings(language, first)[0]}, {spellings(language, second)[0]}"
    for found in number_edits(Block(text), [], language):
        assert value_of(found.replacement, language) in (first, second)


@pytest.mark.parametrize("language", LANGUAGES)
@seeded
@given(data=st.data())
def test_any_jumble_of_number_words_gives_sound_edits(language, data):
    known = sorted({word for row in rows(WRITTEN) + rows(KEPT) if row[0] == language for word in row[1].split()})
    text = " ".join(data.draw(st.lists(st.sampled_from(known), max_size=30)))
    found = number_edits(Block(text), [], language)
    assert all(re.search(r"[\dIVX]", each.replacement) for each in found)
    assert (apply_edits(text, found) != text) == bool(found)
