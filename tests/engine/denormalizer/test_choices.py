import pytest

from esmena.engine.denormalizer.choices import spellings
from esmena.engine.lexicon.table import Entry, Form


@pytest.mark.parametrize(
    ("word", "may"), [("teachers", True), ("companies", False), ("taxes", False), ("dishes", False)]
)
def test_only_a_plural_in_plain_s_may_be_a_possessive(word, may):
    entry = Entry((Form(word, 4.5, True),), 0, 0, "")
    assert spellings(word, entry, "en") == [word, *[f"{word[:-1]}'s"] * may]
