import random

import numpy as np
import pytest

from esmena.engine.chinese.tables import ITSELF, OTHER, SEEN, SHAPE, SOUND, UNRELATED, Sound
from esmena.engine.chinese.tokens import Tokenizer
from esmena.trainer.chinese.examples import Damage, Maker, pair_passages, prose_passages, read_pairs
from esmena.trainer.chinese.noise import habits

pytest.importorskip("pypinyin")
from esmena.trainer.chinese.shapes import FONT, UNIHAN, likeness
from esmena.trainer.chinese.tables import build_tables

VOCABULARY = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "。", *"在再载站赞我们們他她己已经权利力全家"]


@pytest.fixture(scope="module")
def tables(tmp_path_factory):
    lists = tmp_path_factory.mktemp("lists")
    for name, text in {"shape": "", "shape-close": "己\t已\n", "sound-similar": ""}.items():
        (lists / f"confusion-{name}.txt").write_text(text, "utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("esmena.trainer.chinese.tables.likeness", lambda typed, meant: np.zeros((len(typed), len(meant))))
        return build_tables(VOCABULARY, lists, [("再家", "在家"), ("我再", "我在"), ("权力", "权利")])


@pytest.mark.skipif(not (FONT.exists() and UNIHAN.exists()), reason="needs fonts-noto-cjk and unicode-data")
def test_drawn_characters_are_likest_their_look_alikes():
    meant = "体程民家我赞在权"
    assert [meant[best] for best in likeness("休珵尼", meant).argmax(1)] == list("体程民")


def make(tables, pair, count, **damage):
    maker, rng = Maker(tables, Tokenizer(VOCABULARY, tables), Damage(**damage)), random.Random(0)
    return [example for _ in range(count) for example in maker.examples(pair, rng)]


@pytest.mark.parametrize(
    ("pair", "relation"),
    [
        ("在再", Sound.SAME_TONE * SOUND + SEEN),
        ("力利", Sound.SAME_TONE * SOUND),
        ("站赞", Sound.FUZZY * SOUND),
        ("已己", Sound.NEAR * SOUND + 2 * SHAPE),
        ("他她", ITSELF),
        ("我家", UNRELATED),
    ],
)
def test_relations(tables, pair, relation):
    one, other = map(tables.characters.tolist().index, pair)
    assert tables.relations[one, other] == tables.relations[other, one] == relation


def test_a_traditional_character_is_read_as_its_simplified_form(tables):
    traditional, simplified = Tokenizer(VOCABULARY, tables).tokens("們们")
    assert "們" not in tables.characters
    assert traditional[1:] == simplified[1:]


def test_noise_swaps_characters_for_like_ones_and_leaves_the_rest(tables):
    examples = make(tables, ("站已在权利 abc。",) * 2, 200, rates=(0.2,))
    typed, right = (np.array([getattr(example, side) for example in examples]) for side in ("typed", "right"))
    assert {"".join(tables.characters[row]) for row in right} == {"站已在权利"}
    assert (typed[right == OTHER] == OTHER).all()
    relations = tables.relations[typed, right][typed != right]
    assert 120 < len(relations) < 260
    assert (relations != UNRELATED).mean() > 0.75
    assert {"".join(VOCABULARY[piece] for piece in example.pieces[1:6]) for example in examples} >= {"站己在权利"}


def test_errors_that_recur_in_real_pairs_become_habits(tables):
    pairs = [("再家", "在家")] * 3 + [("在家", "在家")] * 57 + [("权力", "权利")]
    wrong, right = map(tables.characters.tolist().index, "再在")
    assert habits(tables, pairs, boost=2) == {right: [(wrong, 0.1)]}


def test_real_errors_are_kept_but_a_change_of_pronoun_is_not_one(tables):
    (example,) = make(tables, ("她再家。", "他在家。"), 1, added_to_pairs=0)
    assert ["".join(tables.characters[side]) for side in (example.typed, example.right)] == ["她再家", "她在家"]
    assert make(tables, ("abc。", "abc。"), 1) == []


def test_passages_are_short_and_lose_no_text():
    text = "今天天气很好，我们去公园玩。" * 20 + "字" * 200
    passages = [right for _, right in prose_passages([text])]
    assert "".join(passages) == text
    assert max(map(len, passages)) <= 60


def test_only_the_stretches_with_errors_are_taken_from_pairs(tmp_path):
    clean = "字" * 35 + "。"
    (tmp_path / "pairs.tsv").write_text(
        f"{clean}我今天一直再家。\t{clean}我今天一直在家。\n好\t好\n多了字\t多字\n", "utf-8"
    )
    assert pair_passages(read_pairs(tmp_path / "pairs.tsv")) == [("我今天一直再家。", "我今天一直在家。")]
