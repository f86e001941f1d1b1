import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from esmena.engine.documents import Format, read_text
from esmena.engine.edits import Edit, Kind, apply_edits

TEXT_FORMATS = [format for format in Format if not format.is_office]
CUES = "1\n00:00:01,000 --> 00:00:02,000\n{}\n\n2\n00:00:02,000 --> 00:00:03,000\n{}\n"


def locate(source, *changes, format=Format.HTML, **fields):
    [block] = read_text(source, format).blocks
    edits = [
        Edit(start, end, block.text[start:end], new, Kind.SPELLING, 1, **{"group": start} | fields)
        for start, end, new in changes
    ]
    return block.locate(edits)


@pytest.mark.parametrize(
    ("source", "change", "expected"),
    [
        ("<b>ca</b>mi<i>on</i>", (0, 6, "Camión"), "<b>Ca</b>mi<i>ón</i>"),
        ("<b>hola</b> <i>donde</i>", (4, 5, ", ¿"), "<b>hola,</b> <i>¿donde</i>"),
        ("<b>hola</b> <i>donde</i>", (4, 4, ","), "<b>hola,</b> <i>donde</i>"),
        ("<b>hola</b> <i>donde</i>", (5, 5, "¿"), "<b>hola</b> <i>¿donde</i>"),
        ("<b>hola</b><i>donde</i>", (4, 4, ", ¿"), "<b>hola, </b><i>¿donde</i>"),
        ("vila <b>de</b> cans", (0, 12, "Viladecans"), "Vila<b>de</b>cans"),
        ("&eacute;l vino", (0, 2, "Él"), "Él vino"),
        ("cami&oacute;n", (0, 6, "Camión"), "Cami&oacute;n"),
        ("mi caf&eacute;", (7, 7, "."), "mi caf&eacute;."),
        ("hola\n  , tu", (4, 5, ""), "hola, tu"),
        ("att", (0, 3, "<AT&T>"), "&lt;AT&amp;T&gt;"),
    ],
)
def test_edits_keep_markup(source, change, expected):
    assert apply_edits(source, locate(source, change)) == expected


def test_marks_part_at_a_cue_boundary():
    source = CUES.format("<i>hola</i>", "<i>donde</i>")
    edits = locate(source, (4, 5, ",\n¿"), format=Format.SRT)
    assert apply_edits(source, edits) == CUES.format("<i>hola,</i>", "<i>¿donde</i>")


def test_a_group_that_would_move_a_word_to_another_cue_is_dropped_whole():
    source = CUES.format("viu a vila", "de cans")
    changes = (0, 3, "Viu"), (6, 18, "Viladecans")
    assert [edit.replacement for edit in locate(source, *changes, format=Format.SRT)] == ["Viu"]
    assert locate(source, *changes, format=Format.SRT, group=7) == []


def test_alternatives_follow_a_split_word_when_they_change_the_same_part():
    [edit] = locate("<b>t</b>ubo", (0, 4, "tuvo"), alternatives=("cubo", "tuba"))
    assert (edit.original, edit.replacement, edit.alternatives) == ("ubo", "uvo", ("uba",))


def test_a_doubt_shades_the_longest_part_of_a_split_word():
    [edit] = locate("<b>t</b>ubo", (0, 4, None))
    assert (edit.start, edit.original, edit.replacement) == (8, "ubo", None)


def test_a_document_crosses_processes():
    document = read_text("<p>a &amp; b</p>", Format.HTML)
    assert pickle.loads(pickle.dumps(document)) == document


FRAGMENTS = [
    *[
        "camion",
        "donde",
        "Llego",
        "é",
        "🙂",
        " ",
        " ",
        "\n",
        "\n\n",
        "\r\n",
        "\t",
        "    ",
        ".",
        ":",
        "\u00a0",
        "\ufeff",
    ],
    *["- ", "> ", "# ", "1. ", "*", "**", "`", "```", "\\", "[", "]", "(u)", "|", "$", "![", "[^1]", "---"],
    *["<b>", "</b>", "<br>", "<a>", "</a>", "<p>", "<", "&amp;", "&", "<code>", "</code>", "<!--", "<v A>", "♪"],
    *["ANA: ", "[00:01] ", "\n00:01.000 --> 00:02.000\n"],
]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=25).map("".join))
def test_any_text_gives_edits_that_fit_it_and_keep_its_markup(edits_of, text):
    for format in TEXT_FORMATS:
        document = read_text(text, format)
        fixed = apply_edits(text, edits_of(document))
        assert all(block.text == block.text.strip() != "" for block in document.blocks)
        assert [c for c in fixed if c in "<>*`[]|\n\r"] == [c for c in text if c in "<>*`[]|\n\r"]
