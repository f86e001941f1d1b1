from esmena.engine.user.corrections import (
    corrected_pairs,
    corrections_file,
    erase_corrections,
    load_corrections,
    record,
)
from esmena.engine.user.settings import update_settings


def test_nothing_is_kept_unless_the_user_turns_it_on():
    record("camion", "camión", "es")
    assert not corrections_file().exists()


def test_corrections_in_one_paragraph_make_one_pair_and_can_be_erased():
    update_settings(keep_corrections=True)
    record("el camion", "el camión", "es")
    record("teh end", "the end", "en")
    record("el camión", "El camión.", "es")
    assert corrected_pairs("es") == [("el camion", "El camión.")]
    erase_corrections({load_corrections()[1]})
    assert len(load_corrections()) == 2 and b"teh" not in corrections_file().read_bytes()
    erase_corrections()
    assert not corrections_file().exists()


def test_of_a_long_paragraph_only_the_changed_stretch_is_kept():
    update_settings(keep_corrections=True)
    record("uno " * 2000 + "camion" + " dos" * 2000, "uno " * 2000 + "camión" + " dos" * 2000, "es")
    [(before, after)] = corrected_pairs()
    assert len(before) < 1000 and set(before.split()) == {"uno", "camion", "dos"}
    assert after == before.replace("camion", "camión")


def test_the_first_format_is_read_past_a_cut_line_and_a_newer_one_is_kept():
    corrections_file().parent.mkdir(parents=True)
    lines = ['{"before":"a', '{"before":"a","after":"b","language":"es","day":"2027-01-04","format":1}', '{"format":2}']
    corrections_file().write_text("\n".join(lines))
    assert corrected_pairs() == [("a", "b")]
    erase_corrections(set(load_corrections()))
    assert corrections_file().read_text() == lines[2]
