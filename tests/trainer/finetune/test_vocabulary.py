import marisa_trie
import pytest

from esmena.engine.lexicon.table import Entry, Form, Lexicon, entry_line
from esmena.engine.text.letters import fold
from esmena.trainer.finetune.compare import verdict
from esmena.trainer.finetune.vocabulary import Vocabulary, without_typos
from esmena.trainer.reports import Comparison, Score

KNOWN = {"la": 7.5, "de": 7.8, "llei": 5.0, "rescissió": 3.2, "contracte": 4.6, "regula": 4.0, "vidal": 3.5}


def learn(*texts):
    lines = [entry_line(fold(x), Entry((Form(x, zipf, True),), 0.1, 0, "")) for x, zipf in KNOWN.items()]
    vocabulary = Vocabulary(Lexicon("ca", marisa_trie.Trie(lines)), texts)
    typos = vocabulary.typos()
    entries = vocabulary.entries(typos)
    return typos, entries, vocabulary.telling(entries, phrases := vocabulary.phrases(texts, entries)) | phrases


def test_new_words_come_with_their_accents_and_capitals():
    _, entries, telling = learn(*["La Llei regula la fal·lerística de BOPA, de Vidal."] * 9, "La hapaxia.")
    assert entries["falleristica"].forms[0].text == "fal·lerística" and entries["falleristica"].valid
    assert entries["bopa"].upper > 0.8 and 0.5 < entries["llei"].title < 0.9 and "hapaxia" not in entries
    assert {"fal·lerística", "BOPA", "Vidal"} <= set(telling.values()) and "regula" not in telling


def test_typos_are_not_learned_however_often_they_come():
    right = ["La emfiteusi de Puigdollers."] * 20
    typos, entries, _ = learn(*right, *["La rescissio de cotnracte, la emfitesui de Puigdolers."] * 4)
    assert typos == {"rescissio", "cotnracte", "emfitesui", "puigdolers"}
    assert entries.keys() == {"la", "de", "emfiteusi", "puigdollers"}
    assert without_typos("La llei regula. La rescissio falla. La llei.", typos) == "La llei regula. La llei."


def test_capitals_that_depend_on_a_phrase_are_learned_and_its_words_listed():
    found = learn(*["La llei regula la Llei Vidal, de llei regula, de llei de contracte."] * 200)[2]
    assert found["^llei vidal"].title > 0.7 and found["llei"] == "llei"


def test_an_address_teaches_no_word():
    assert "secretclient" not in learn(*["La llei de https://secretclient.example/a."] * 5)[1]


@pytest.mark.parametrize(
    ("field", "general", "expected"),
    [
        ((75, 2), (69, 2.5), "won"),
        ((70.2, 2), (72, 2), "no-gain"),
        ((80, 2), (68, 2), "worse-elsewhere"),
        ((80, 2), (70, 3.5), "more-alarms"),
    ],
)
def test_only_a_winner_is_recommended(field, general, expected):
    assert verdict(*(Comparison(Score(70, 2), Score(*after), 4000) for after in (field, general))) == expected
