"""The tables that are counted from corpora, read back as the engine reads them."""

import math

import marisa_trie
import pytest

from esmena.engine.lexicon.bigrams import Bigrams, write_bigrams
from esmena.engine.lexicon.endings import by_ending, ending_entries
from esmena.engine.lexicon.slips import UNSEEN, Slips, write_slips
from esmena.engine.lexicon.table import Entry, Form, Lexicon, entry_line
from esmena.engine.text.letters import fold
from esmena.trainer.data.bigrams import bigram_counts
from esmena.trainer.data.slips import slip_costs

FILLER = "x " * 500


def test_pairs_are_counted_through_marks_but_not_through_lines_or_in_one_place_alone():
    text = f"A mí, me\ngusta sólo. {FILLER} a mí me\ngusta solo. Río Seco, Río Seco"
    counts = bigram_counts([text], "es")
    assert (counts["a mí"], counts["mí me"], counts["gusta solo"], counts["río"]) == (2, 2, 2, 2)
    assert not {"me gusta", "río seco", "sólo"} & counts.keys()


def test_affinity_is_the_smoothed_ratio_to_chance(tmp_path):
    write_bigrams(tmp_path / "b.npz", {"": 1024, "a": 64, "mí": 16, "mi": 128, "a mí": 8})
    bigrams = Bigrams(tmp_path / "b.npz")
    assert bigrams.affinity(["a"], ["mí"]) == pytest.approx(math.log(8.7 / 1.7))
    assert bigrams.affinity(["a"], ["mi"]) == pytest.approx(math.log(0.7 / 8.7))
    assert bigrams.affinity(["a"], ["mi", "mí"]) == pytest.approx(math.log(8.7 / 9.7))
    assert bigrams.affinity(["a"], ["unknown"]) == bigrams.affinity([], ["mi"]) == 0


def test_a_slip_that_people_make_costs_less_than_one_that_they_do_not(tmp_path):
    rows = [("foto", "photo"), ("fase", "phase"), ("grafic", "graphic"), ("elefant", "elephant")] * 5
    write_slips(tmp_path / "s.xz", slip_costs([rows]))
    slips = Slips(tmp_path / "s.xz")
    assert slips.cost("dolphin", "dolfin") == pytest.approx(math.log(40 / 19.3), abs=0.05)
    assert slips.cost("dolphin", "dolphim") == UNSEEN
    assert slips.cost("dolphin", "dolphin") == 0


def test_a_bundle_without_the_tables_has_no_opinion(tmp_path):
    assert Bigrams(tmp_path / "none.npz").affinity(["a"], ["mí"]) == 0
    assert Slips(tmp_path / "none.xz").cost("photo", "foto") == 2 * UNSEEN


def test_an_unknown_word_takes_the_accent_that_its_ending_always_has():
    stems = [f"pro{a}{b}" for a in "bcdfg" for b in ("al", "el", "il", "ol", "ul", "ar")]
    texts = [stem + ending for stem in stems for ending in ("ación", "ería", "eria")]
    words = {text: Entry((Form(text, 3, True),), 0, 0, "") for text in texts}
    lexicon = Lexicon("es", marisa_trie.Trie([entry_line(fold(key), x) for key, x in ending_entries(words)]))
    assert by_ending(lexicon, "tokenizacion").forms == (Form("tokenización", 1, False),)
    assert [by_ending(lexicon, word) for word in ("Tokenizacion", "tokenizeria", "nacion")] == [None] * 3


def test_dictionaries_are_spelled_out_with_their_affixes_and_pronouns(tmp_path):
    from esmena.trainer.data.inflections import Dictionaries

    affixes = "SET UTF-8\nFORBIDDENWORD Z\nSFX A Y 2\nSFX A r ndo ar\nSFX A ar a/S ar\nSFX S Y 1\nSFX S 0 s a\n"
    (tmp_path / "es.aff").write_text(affixes + "PFX R Y 1\nPFX R 0 re .\n", "utf-8")
    (tmp_path / "es.dic").write_text("3\nmirar/AR\nver/A\nbeer/Z\n", "utf-8")
    dictionaries = Dictionaries([tmp_path / "es.dic"])
    forms = {"mirar", "mirando", "mira", "miras"}
    assert dictionaries.words == {"ver", *forms, *(f"re{form}" for form in forms)}
    tried = ["míralo", "mirándote", "mirárselo", "mirálo", "mirárlo", "tómalo"]
    assert list(filter(dictionaries.has_pronouns, tried)) == tried[:3]
