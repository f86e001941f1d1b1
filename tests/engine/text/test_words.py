import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from esmena.engine.text.excerpts import excerpt, parts
from esmena.engine.text.letters import recase, respell
from esmena.engine.text.windows import MARGIN, windows
from esmena.engine.text.words import find_words


@pytest.mark.parametrize(
    "thing",
    [
        "https://example.org/camion?a=1",
        "www.camion.es/mas",
        "ana.garcia+x@example.org",
        "@roca_2021",
        "#anonuevo",
        "notas.final.txt",
        "/usr/local/camion",
        "~/mas/camion",
        r"C:\Users\maria",
        "src/camion/main.py",
        "loadUserPrefs()",
        "snake_case",
        "`git commit, por favor`",
        "[[Vidal2019Maps]]",
        "{nombre}",
        "--dry-run",
        "x=camion",
        "1.250,75",
        "12:30",
        "2020-01-04",
        "-5",
        ":)",
    ],
)
def test_what_is_not_prose_is_one_frozen_word(thing):
    assert [(word.typed, word.frozen) for word in find_words(f"mira {thing} ahora")] == [
        ("mira", False),
        (thing, True),
        ("ahora", False),
    ]


def test_the_mark_after_an_address_is_not_part_of_it():
    assert [word.typed for word in find_words("(en https://example.org/a).")] == ["en", "https://example.org/a"]


def test_words_are_read_through_soft_hyphens_and_decomposed_accents():
    assert [word.typed for word in find_words("col·le\u00adga camio\u0301n")] == ["col·lega", "camión"]


def test_respelling_keeps_soft_hyphens():
    assert respell("ca\u00admion", "Camión") == "Ca\u00admión"


def test_recasing_steps_over_apostrophes():
    assert recase("mcdonald's", "McDonalds") == "McDonald's"


@settings(derandomize=True, max_examples=200)
@given(st.lists(st.integers(1, 14), min_size=1, max_size=600))
def test_windows_judge_each_word_once_with_context_and_fit(costs):
    found = list(windows(costs, 186))
    assert [index for window in found for index in window.judged] == list(range(len(costs)))
    for read, judged in found:
        assert sum(costs[index] for index in read) <= 186
        assert read.start < judged.start or judged.start == 0
        assert read.stop > judged.stop or judged.stop == len(costs)
        assert sum(costs[read.start : judged.start]) <= MARGIN


def test_parts_cover_a_long_text_and_excerpts_hold_whole_words():
    text = "una palabra. Otra, " * 3000
    spans = list(parts(text))
    assert len(spans) > 3
    assert "".join(text[start:end] for start, end in spans) == text
    assert set(excerpt(text, (), spans[1]).text.split()) == {"una", "palabra.", "Otra,"}
