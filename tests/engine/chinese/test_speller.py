import subprocess
import sys

import pytest

from esmena.engine.architectures import Request
from esmena.engine.chinese.network import POSITIONS
from esmena.engine.chinese.passages import cut_passages
from esmena.engine.documents.model import Block
from esmena.engine.edits import Kind, apply_edits
from esmena.engine.options import Options

WRONG, RIGHT = "这个问提很难回答。", "这个问题很难回答。"


@pytest.fixture
def check(chinese_model):
    def check(text, span=None, protected=(), **options):
        return chinese_model.check([Request(Block(text, protected=protected), "zh", span)], Options(**options))[0]

    return check


def test_an_edit_carries_its_probabilities(check):
    (edit,) = check(WRONG)
    assert (edit.start, edit.original, edit.replacement, edit.kind) == (3, "提", "题", Kind.SPELLING)
    assert 0.8 < edit.probability <= edit.suspicion <= 1
    assert 0 < edit.detection < 1


@pytest.mark.parametrize("before", ["😀 𠮷 ", "Cafe\u0301 v2.0，", "\ufeff“好”……\r\n", "１２３\u3000"])
def test_offsets_survive_what_is_not_chinese(check, before):
    assert apply_edits(before + WRONG, check(before + WRONG)) == before + RIGHT


def test_a_line_break_inside_a_word_is_read_through(check):
    assert [edit.replacement for edit in check("这个问\n提很难回答。")] == ["题"]


@pytest.mark.parametrize(
    "text",
    [
        "",
        " \n",
        "teh 123",
        RIGHT,
        "张晓彤和欧阳锦程昨天去了杭州。",
        "我們明天在圖書館見面，然後一起吃飯。",
        "妳看著牠做甚么？",
        "我们在网路上订了去义大利的机票。",
        "王珵和李燚今天没有来上课。",
        "山里还有獴和鼩鼱。",
        "我妈妈说他很累。",
        "变量 `问提` 没有定义。",
    ],
)
def test_what_is_right_or_the_writers_choice_stays(check, text):
    assert apply_edits(text, check(text)) == text


def test_traditional_text_gains_no_simplified_character(check):
    text = "這個問提很難回答，我們以經討論過了。"
    assert apply_edits(text, check(text)) == text.replace("以", "已")


def test_a_character_that_only_looks_alike_is_mended(check):
    text = "每天锻炼身休对健康有好处。"
    assert apply_edits(text, check(text)) == text.replace("休", "体")


def test_a_character_that_bert_cannot_read_is_mended_where_a_like_one_is_expected(check):
    (edit,) = check("在学习的过珵中，我们遇到了很多困难。")
    assert (edit.original, edit.replacement, edit.detection) == ("珵", "程", None)
    assert check("在學習的過珵中，我們遇到了很多困難。") == []


def test_a_protected_stretch_stays(check):
    assert check(WRONG, protected=((2, 4),)) == []


def test_options_only_filter_the_cached_scores(check, chinese_model, monkeypatch):
    (edit,) = check(WRONG)
    monkeypatch.setattr(chinese_model.network, "read", None)
    assert check(WRONG, kinds=frozenset({Kind.CASE})) == []
    assert check(WRONG, min_probability=1) == []
    (doubt,) = check(WRONG, verbatim=True)
    assert (doubt.replacement, doubt.alternatives[0], doubt.probability) == (None, "题", edit.suspicion)


def test_sensitivity_moves_how_much_is_reported(check):
    text = "他做在那里看数，心里想着名天的是，觉的很不安。老师说作文要写的长一点，我门都不原意。"
    low, high = ({edit.start for edit in check(text, sensitivity=level)} for level in (0, 1))
    assert low < high


def test_both_characters_of_a_word_are_one_group(check):
    first, second = check("请大家遵守交通归责，注意安全。", min_probability=0.2)
    assert (first.replacement, second.replacement, first.group, second.group) == ("规", "则", 7, 7)


def test_errors_are_found_all_along_a_text_with_no_full_stop(check):
    text = "今天的天气很好，老师说这个问提很难回答，" * 9
    assert apply_edits(text, check(text)) == text.replace("提", "题")


def test_a_span_gives_the_same_edits_as_the_whole(check):
    text = "今天的天气很好，老师说这个问提很难回答。" * 200
    assert check(text, span=(2000, 2040)) == [edit for edit in check(text) if 2000 <= edit.start < 2040] != []


@pytest.mark.parametrize("text", ["字" * 1000, "好。" * 500, ("字" * 130 + "！”") * 5, "字 word " * 300])
def test_passages_fit_and_judge_each_character_once(chinese_model, text):
    cuts = list(cut_passages(Block(text), (0, len(text)), chinese_model.network.tokenizer))
    judged = [starts[at] for passage, starts in cuts for at in passage.judged if passage.characters[at]]
    assert judged == [offset for offset, character in enumerate(text) if character in "字好"]
    assert max(len(passage) for passage, _ in cuts) <= POSITIONS


def test_the_speller_imports_no_torch():
    code = "import sys, esmena.engine.architectures.chinese; sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
