import math

import numpy as np
import pytest

from esmena.engine.errors import EsmenaError
from esmena.trainer.calibrate_latin import calibrate, confused
from esmena.trainer.regression import KEEP, Case, fit


def test_a_lone_weight_becomes_the_log_odds_of_the_change():
    cases = [Case(np.ones((1, 1)), [0])] * 3000 + [Case(np.ones((1, 1)), [KEEP])] * 1000
    assert fit(cases, ["change"], {})["change"] == pytest.approx(math.log(3), abs=0.01)


def test_a_few_wrong_labels_do_not_flatten_a_sure_feature():
    cases = [Case(np.full((1, 1), 5.0), [0])] * 990 + [Case(np.full((1, 1), 5.0), [KEEP])] * 10
    assert fit(cases, ["odds"], {"odds": 1}, mislabelled=0.02)["odds"] > fit(cases, ["odds"], {"odds": 1})["odds"] + 0.3


def test_nothing_to_fit_is_an_error():
    with pytest.raises(EsmenaError, match="nothing to fit"):
        fit([], ["change"], {})


def test_the_word_speller_is_calibrated_towards_what_the_rows_say(corrector):
    model, wrong = corrector._model("en"), "We recieved the parcel."
    mended, kept = (calibrate(model, [("en", [(wrong, x)] * 50)]) for x in ("We received the parcel.", wrong))
    assert kept["unknown change"] <= mended["unknown change"] and kept != mended


def test_a_confused_row_has_one_real_word_for_another(corrector):
    rows = confused(corrector._model("es").witness("es").proposer, ["Pedro tuvo 3.", "Pedro: 3."])
    assert list(rows) == [("Pedro tubo 3.", "Pedro tuvo 3.")]
