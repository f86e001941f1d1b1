import marisa_trie

from esmena.engine.lexicon.misspellings import meant_by
from esmena.engine.lexicon.table import Entry, Form, Lexicon, entry_line
from esmena.trainer.data.misspellings import misspelling_entries


def word(text, zipf, valid=True, title=0.0):
    return text, Entry((Form(text, zipf, valid),), title, 0, "")


def test_only_non_words_that_are_neither_names_nor_loans_are_listed():
    words = dict(word(text, 5) for text in ("en", "serio", "mesa", "misa", "martes", "escaner", "hablar"))
    words |= dict([word("marte", 2, False, 0.9), word("scanner", 3, False)])
    rows = [("enserio", "en serio"), ("Meza", "Mesa"), ("misa", "mesa"), ("marte", "martes"), ("scanner", "escaner")]
    rows += [("hablad", "hablar"), ("xyzzy", "mesa"), ("mezas", "mesas")]
    entries = list(misspelling_entries(rows, words, lambda text: text == "hablad"))
    lexicon = Lexicon("es", marisa_trie.Trie([entry_line(*entry) for entry in entries]))
    assert len(entries) == 2 and lexicon.get("meza") is None
    assert [meant_by(lexicon, key) for key in ("enserio", "meza", "misa")] == [["en serio"], ["mesa"], []]
