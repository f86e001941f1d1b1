import pytest

from esmena.trainer.evaluation import Row, changes, score_sentences, score_text


@pytest.mark.parametrize(
    ("source", "result", "kinds"),
    [
        ("hola marta donde vas", "Hola, Marta, ¿dónde vas?", "accent case case comma comma question question"),
        ("elcamion", "el camión", "accent spacing"),
        ("la onu", "la ONU", "case"),
        ("a ver echo eso", "a ver hecho eso", "spelling"),
        ("el cas es", "el caso es", "spelling"),
        ("el ccaso es", "el caso es", "spelling"),
        ("el casoo es", "el caso, es", "comma spelling"),
        ("el xcaso es", "el caso es", "spelling"),
        ("vino tarde", "vino tarde", ""),
        ("", ".", "stop"),
    ],
)
def test_changes_are_counted_by_kind(source, result, kinds):
    assert sorted(change.kind for change in changes(source, result)) == kinds.split()


def test_reduction_precision_recall_and_false_alarms():
    rows = [
        Row("el camion va", "El camión va", "el camión, va"),
        Row("Dijo «sí» hoy.", "Dijo «sí» hoy.", 'Dijo "sí" hoy.'),
    ]
    figures = score_text(rows)
    assert figures["character_reduction"] == pytest.approx(100 * (1 - (2 / 13) / (2 / 12)))
    assert figures["token_reduction"] == pytest.approx(100 * (1 - (2 / 4) / (2 / 3)))
    assert (figures["accent.f1"], figures["case.recall"], figures["all.precision"]) == (100, 0, 50)
    assert figures["false_alarms"] == 0
    assert score_text([Row("a b c d", "a b c d", "a, b c d")]) == {"false_alarms": 250}


def test_sentence_measures_strict_and_lenient():
    fixed, located, missed = Row("甲乙", "甲丙", "甲丙"), Row("甲乙", "甲丙", "甲丁"), Row("甲乙", "甲丙", "甲乙")
    figures = score_sentences([fixed, located, missed, Row("甲", "甲", "乙"), Row("甲", "甲", "甲")])
    expected = {
        "correction.strict.precision": 100 / 3,
        "correction.lenient.precision": 50,
        "correction.lenient.f1": 40,
        "correction.strict.accuracy": 40,
        "detection.strict.recall": 200 / 3,
        "detection.strict.accuracy": 60,
        "right_sentences_changed": 50,
    }
    assert {name: figures[name] for name in expected} == pytest.approx(expected)
