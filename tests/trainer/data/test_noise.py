import random
import unicodedata

import pytest

from esmena.engine.denormalizer.draft import Drafter
from esmena.engine.denormalizer.gaps import OPERATIONS
from esmena.engine.lexicon.compiled import open_lexicon
from esmena.engine.models.install import install
from esmena.engine.models.store import find_bundle
from esmena.engine.speller.latin.candidates import FIRST_CANDIDATE, Proposer
from esmena.engine.speller.latin.neighbours import Neighbours
from esmena.engine.text.pieces import Pieces
from esmena.trainer.curricula.tasks import Mix, admitted, damage
from esmena.trainer.data import noise
from esmena.trainer.data.labels import examples
from esmena.trainer.data.typos import Typist, from_pair

TEXT = "Sí, Núria pagó 3,5 euros. ¿Qué año (más o menos) fue?"


def letters(text):
    return [x for x in unicodedata.normalize("NFD", text).lower() if x.isalnum()]


@pytest.mark.parametrize(
    ("task", "damaged"),
    [
        ("lowercase", "sí, núria pagó 3,5 euros. ¿qué año (más o menos) fue?"),
        ("remove_uppercase", "sí, núria pagó 3,5 euros. ¿qué año (más o menos) fue?"),
        ("remove_all_accents", "Si, Nuria pago 3,5 euros. ¿Que año (mas o menos) fue?"),
        ("remove_accents", "Si, Nuria pago 3,5 euros. ¿Que año (mas o menos) fue?"),
        ("change_accents", "Sì, Nùria pagò 3,5 euros. ¿Què año (màs o menos) fue?"),
        ("remove_spaces", "Sí,Núriapagó3,5euros.¿Quéaño(másomenos)fue?"),
        ("normalize_space_tokenized", "Sí , Núria pagó 3,5 euros . ¿ Qué año ( más o menos ) fue ?"),
        ("join_sentences", "Sí, Núria pagó 3,5 euros ¿qué año (más o menos) fue?"),
        ("remove_punctuation", "Sí Núria pagó 3,5 euros Qué año más o menos fue"),
        ("normalize", "si nuria pago 3,5 euros que año mas o menos fue"),
    ],
)
def test_each_task_at_full_rate(task, damaged):
    assert noise.TASKS[task][0](TEXT, 1, random.Random(0)) == damaged


def test_add_accents_puts_one_on_each_word_without_any():
    assert noise.add_accents("sol más", 1, random.Random(0)) in ("sól más", "sòl más")


def test_tasks_are_admitted_in_order_and_normalize_comes_last_and_alone():
    mix = Mix(introduction=0.5)
    assert admitted(mix, 0) == ["lowercase"]
    assert admitted(mix, 0.11) == ["lowercase", "remove_uppercase", "remove_all_accents"]
    assert "normalize" not in admitted(mix, 0.49)
    assert len(admitted(mix, 0.5)) == 11
    rng = random.Random(0)
    assert noise.apply_tasks(TEXT, list(noise.TASKS), rng) == noise.normalize(TEXT, 1, rng)


@pytest.mark.parametrize("kind", ["mixed", "normalize", "slips", "recognised"])
def test_no_damage_changes_a_letter(kind):
    damaged = {damage(TEXT, kind, Mix(), 1, random.Random(seed)) for seed in range(200)}
    assert len(damaged) > 1
    assert all(letters(text) == letters(TEXT) for text in damaged)


@pytest.fixture
def spanish(corrector):
    bundle = find_bundle("latin")
    drafter = Drafter(open_lexicon(bundle, "es"), Pieces(install(bundle)))
    return drafter, Proposer(drafter, Neighbours.open(drafter.lexicon, install(bundle) / "neighbours-es.npy"))


def test_labels_name_the_right_marks_forms_and_spellings(spanish):
    drafter, proposer = spanish
    source = "ana tubo sueño conmiedo salio"
    [example] = examples(
        drafter.draft(source), from_pair(source, "Ana tuvo sueño. Con miedo, salió."), OPERATIONS, proposer
    )
    assert [x for x in (OPERATIONS[index] for index in example.operations) if x[0] != "<"] == [". ", " ", ", ", "."]
    assert {"Ana", "Con", "salió"} <= {choice.options[answer] for _, choice, answer in example.choices}
    units = zip(example.passage.units, example.spellings, strict=True)
    assert [(unit.typed, unit.candidates[x - FIRST_CANDIDATE].text) for unit, x in units if x > 0] == [("tubo", "tuvo")]


def test_a_typist_records_how_to_undo_each_mistake(spanish):
    text = "Mi hermano había llevado a ver la nueva exposición porque también quería hacerlo."
    for seed in range(100):
        misspelt = Typist("es", spanish[1], []).misspell(text, 0.5, random.Random(seed))
        restored = misspelt.text
        for start, end, right in reversed(misspelt.mistakes):
            restored = restored[:start] + right + restored[end:]
        assert restored == text != misspelt.text or not misspelt.mistakes
