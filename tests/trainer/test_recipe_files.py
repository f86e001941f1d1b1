import pytest

from esmena.trainer.recipe_files import overridden, shipped_recipes
from esmena.trainer.recipes import read_recipe


@pytest.mark.parametrize(
    ("written", "value"),
    [("norm", "norm"), ('"norm"', "norm"), ("self-supervised", "self-supervised"), ("false", False), ("5e-4", 5e-4)],
)
def test_an_override_takes_a_word_with_or_without_quotes(written, value):
    assert overridden({"plan": {"c0": 1}}, [f"plan.kind={written}"]) == {"plan": {"c0": 1, "kind": value}}


@pytest.mark.parametrize("name", shipped_recipes())
def test_every_shipped_recipe_is_valid(name):
    assert read_recipe(name).schedule.batch_pieces
