import pytest

from esmena.engine.denormalizer.choices import spellings
from esmena.engine.denormalizer.gaps import Place, write
from esmena.engine.denormalizer.marks import Gap
from esmena.engine.denormalizer.pairs import pair_marks
from esmena.engine.lexicon.table import Entry, Form


@pytest.mark.parametrize(
    ("gap", "operation", "written"),
    [
        (" ", ", ", ", "),
        (" , ", ", ", ", "),
        (",", ", ", ", "),
        (". ", " ", " "),
        (", ", ". ", ". "),
        ("\r\n", ". ¿", ".\r\n¿"),
        ("\n, ", ", ", ",\n"),
        ("\u00a0", ", ", ",\u00a0"),
        (" 🙂 ", "? ", "? 🙂 "),
        ("» ", '", ', "», "),
        (" «", ': "', ": «"),
        ("» ", ", ", None),
        ("; ", ", ", None),
        ("… ", ". ", None),
        ("\u00a0, ", ", ", None),
        ("-", " ", None),
        ("’", " ", None),
        (" ", "", None),
    ],
)
def test_an_operation_keeps_what_is_the_writers(gap, operation, written):
    assert write(gap, Place.MIDDLE, operation) == written


def paired(language, *choices):
    """Each choice is a bare gap's chosen text, with the probabilities of its texts."""
    gaps = []
    for index, (chosen, probabilities) in enumerate(choices):
        typed = " " if 0 < index < len(choices) - 1 else ""
        gaps.append(Gap(index, typed, chosen, {typed: 0.0} | probabilities, probabilities.get(chosen, 1.0)))
    pair_marks(gaps, language, len(gaps) - 1)
    return gaps


def test_an_added_question_mark_gets_its_opening_where_that_is_likeliest():
    gaps = paired("es", ("", {"¿": 0.1}), (", ", {", ": 0.6, ", ¿": 0.4}), (" ", {}), ("?", {"?": 0.9, ".": 0.1}))
    assert [gap.chosen for gap in gaps] == ["", ", ¿", " ", "?"]
    assert gaps[-1].partner is gaps[1]


def test_a_doubtful_opening_with_no_closing_is_withdrawn():
    gaps = paired("es", ("¿", {"¿": 0.51}), (" ", {}), (".", {"?": 0.01, ".": 0.99}))
    assert [gap.chosen for gap in gaps] == ["", " ", "."]


def test_half_a_pair_of_quotes_or_brackets_is_withdrawn():
    gaps = paired("en", ("", {}), (' "', {' "': 0.8}), ("), ", {"), ": 0.7, ", ": 0.2}), (".", {".": 1}))
    assert [gap.chosen for gap in gaps] == ["", " ", ", ", "."]


def entry(*texts):
    return Entry(tuple(Form(text, 5, True) for text in texts), 0, 0, "")


@pytest.mark.parametrize(
    ("typed", "forms", "language", "options"),
    [
        ("sólo", ("solo",), "es", ["sólo"]),
        ("campaña", ("campaña", "campana"), "es", ["campaña"]),
        ("campana", ("campaña", "campana"), "es", ["campana", "campaña"]),
        ("anglés", ("anglès", "anglés"), "ca", ["anglés"]),
    ],
)
def test_spellings_never_undo_a_deliberate_form(typed, forms, language, options):
    assert spellings(typed, entry(*forms), language) == options
