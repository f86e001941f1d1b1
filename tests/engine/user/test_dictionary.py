import unicodedata
from itertools import pairwise

import marisa_trie
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from esmena.engine.documents.model import Block
from esmena.engine.edits import Edit, Kind, apply_edits
from esmena.engine.errors import EsmenaError
from esmena.engine.lexicon.table import Entry, Form, Lexicon, entry_line
from esmena.engine.options import Options
from esmena.engine.user import dictionary as saved
from esmena.engine.user.dictionary import Dictionary, load_dictionary

USUAL = {"rosa": (4.8, 0.5), "blanco": (5, 0.2), "la": (7.5, 0), "caixa": (5, 0.4), "que": (7.5, 0), "ana": (5, 1)}
LEXICON = Lexicon(
    "es",
    marisa_trie.Trie(
        entry_line(word, Entry((Form(word, zipf, True),), title, 0, "")) for word, (zipf, title) in USUAL.items()
    ),
)


def edit(text, marked, replacement, kind=Kind.SPELLING, group=None):
    """`marked` is some of the text, with the edit's span in square brackets."""
    before, original, after = marked.replace("]", "[").split("[")
    start = text.index(before + original + after) + len(before)
    return Edit(start, start + len(original), original, replacement, kind, 0.9, group=start if group is None else group)


def applied(text, entries, *proposed, language="es", **options):
    block = text if isinstance(text, Block) else Block(text)
    dictionary = Dictionary(replacements=entries) if isinstance(entries, dict) else Dictionary(words=tuple(entries))
    edits = [edit(block.text, *arguments) for arguments in proposed]
    return dictionary.apply(block, edits, language, Options(**options), LEXICON)


def fixed(text, entries, *proposed, **options):
    return apply_edits(getattr(text, "text", text), applied(text, entries, *proposed, **options))


@pytest.mark.parametrize(
    ("entry", "text", "expected"),
    [
        ("Puigdollers", "con puigdollers, ayer", "con Puigdollers, ayer"),
        ("Puigdollers", "PUIGDOLLERS y puigdollersa", "PUIGDOLLERS y puigdollersa"),
        ("Güell", "guell, Guell y GUELL", "Güell, Güell y GÜELL"),
        ("Gödel", "según godel", "según Gödel"),
        ("Paral·lel", "al parallel", "al Paral·lel"),
        ("Mònica", "con Mónica", "con Mónica"),
        ("iPhone", "Iphone o iphone", "iPhone o iPhone"),
        ("kubectl", "Kubectl va", "Kubectl va"),
        ("Ana", "con ana", "con Ana"),
        ("Rosa", "una rosa", "una rosa"),
        ("La Caixa", "obre la caixa", "obre la caixa"),
        ("Rosa Blanco", "con rosa\nblanco", "con Rosa\nBlanco"),
        ("l'Hospitalet", "a l’hospitalet", "a l’Hospitalet"),
        ("Oyelaran", "oyelaran's book", "Oyelaran's book"),
        ("Isn", "it isn't", "it isn't"),
        ("PyTorch", "我们用pytorch跑", "我们用PyTorch跑"),
        ("Puigdollers", "puigdollers@example.org `puigdollers`", "puigdollers@example.org `puigdollers`"),
        ("Puigdollers", "puig\u00addollers", "Puig\u00addollers"),
        ("Güell", "gu\u0308ell", "Gu\u0308ell"),
    ],
)
def test_entries_teach_capitals_and_accents(entry, text, expected):
    assert fixed(text, [entry]) == expected


def test_an_entry_overrules_the_model():
    assert fixed("con puigdollers", ["Puigdollers"], ("[puigdollers]", "puig dólares")) == "con Puigdollers"
    assert applied("con Puigdollers", ["Puigdollers"], ("[Puigdollers]", None)) == []
    assert applied("这家店叫食全食美。", ["食全食美"], ("叫[食]", "十")) == []
    assert applied("食全食美味", ["食全食美", "美味"], ("[味]", "位")) == []


def test_the_model_still_decides_an_ordinary_word():
    assert fixed("con rosa", ["Rosa"], ("[rosa]", "Rosa", Kind.CASE)) == "con Rosa"


def test_marks_go_around_an_entry_but_not_inside_it():
    proposed = [("[]ana", "¿"), ("ana[ ]", ", "), ("puig[]", "?")]
    assert fixed("ana puig", ["Ana Puig"], *proposed) == "¿Ana Puig?"


def test_a_lower_case_entry_takes_only_a_sentences_first_capital():
    capital = ("[kubectl]", "Kubectl", Kind.CASE, 1)
    assert fixed("kubectl va", ["kubectl"], capital) == "Kubectl va"
    assert fixed("usa kubectl", ["kubectl"], capital) == "usa kubectl"
    edits = applied("bien kubectl va", ["kubectl"], ("bien[]", ".", Kind.PUNCTUATION, 1), capital)
    assert [(edit.replacement, edit.group) for edit in edits] == [(".", 1), ("Kubectl", 1)]
    assert fixed("iphone va", ["iPhone"], ("[iphone]", "Iphone", Kind.CASE)) == "iPhone va"


def test_a_group_that_would_split_an_entry_goes_whole():
    question = [("[]vino", "¿", Kind.PUNCTUATION, 0), ("Ana[]", "?", Kind.PUNCTUATION, 0)]
    assert applied("vino Ana Puig", ["Ana Puig"], *question) == []


def test_new_edits_do_not_join_a_neighbours_group():
    mark, name = applied("puigdollers vino", ["Puigdollers"], ("[]puigdollers", "¿", Kind.PUNCTUATION))
    assert mark.group != name.group


@pytest.mark.parametrize(
    ("kinds", "expected"), [({Kind.CASE}, "Guell"), ({Kind.ACCENT}, "güell"), ({Kind.SPELLING}, "guell")]
)
def test_restoring_obeys_the_kinds(kinds, expected):
    assert fixed("guell", ["Güell"], kinds=frozenset(kinds)) == expected


@pytest.mark.parametrize(
    ("wrong", "right", "text", "expected"),
    [
        ("vila de cans", "Viladecans", "a vila de cans o Vila de Cans", "a Viladecans o Viladecans"),
        ("vila de cans", "Viladecans", "a viladecans", "a Viladecans"),
        ("teh", "the", "Teh cat, TEH dog, tehran, teh-x", "The cat, THE dog, tehran, teh-x"),
        ("US", "USA", "tell us in the US", "tell us in the USA"),
        ("año", "curso", "ano", "ano"),
        ("Barça", "FC Barça", "el Barça y el FC Barça", "el FC Barça y el FC Barça"),
        ("登陆", "登录", "请登陆网站", "请登录网站"),
        ("teh", "the", "https://example.org/teh", "https://example.org/teh"),
    ],
)
def test_replacements(wrong, right, text, expected):
    assert fixed(text, {wrong: right}) == expected


def test_a_replacement_takes_the_sentences_capital_and_leaves_ordinary_words_to_the_model():
    assert fixed("q pasa", {"q": "que"}, ("[q]", "Q", Kind.CASE)) == "Que pasa"
    assert fixed("y que", {"q": "que"}, ("[que]", "qué", Kind.ACCENT)) == "y qué"


@pytest.mark.parametrize("options", [{"verbatim": True}, {"kinds": frozenset({Kind.CASE})}])
def test_options_can_forbid_replacements(options):
    assert applied("teh cat", {"teh": "the"}, **options) == []


def test_protected_stretches_and_line_breaks_are_respected():
    assert applied(Block("guell", protected=((0, 5),)), ["Güell"]) == []
    assert applied(Block("teh", protected=((0, 3),)), {"teh": "the"}) == []
    assert applied("vila de\ncans", {"vila de cans": "Viladecans"}) == []
    assert fixed("san cu\ngat", {"san cu gat": "Sant Cu Gat"}) == "Sant Cu\nGat"


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.sampled_from(["ana", "puig", "Ana", "teh", "食", "美", " ", " ", "\n", ",", "'", "🙂", "\u0301"])))
def test_edits_never_overlap_and_a_second_pass_finds_nothing(parts):
    dictionary = Dictionary(words=("Ana Puig", "Puig Ana", "食美"), replacements={"teh": "the", "puig teh": "PT"})
    text = "".join(parts)
    commas = [Edit(at, at, "", ",", Kind.PUNCTUATION, 0.9, group=at) for at in range(0, len(text), 3)]
    edits = dictionary.apply(Block(text), commas, "es", Options())
    assert all(first.end <= second.start for first, second in pairwise(edits))
    assert all(edit.original == text[edit.start : edit.end] != edit.replacement for edit in edits)
    once = apply_edits(text, dictionary.apply(Block(text), [], "es", Options()))
    assert dictionary.apply(Block(once), [], "es", Options()) == []


def test_an_ignored_suggestion_stays_ignored_when_its_passage_moves_and_is_corrected(home):
    saved.ignore("el camion llego", edit("el camion llego", "[camion]", "camión"))
    text = "Sí. El camion, llegó y un camion salió"
    same, other = edit(text, "El [camion]", "camión"), edit(text, "un [camion]", "camión")
    partner = edit(text, "salió[]", ".", group=same.group)
    assert load_dictionary().apply(Block(text), [same, other, partner], "es", Options()) == [other]
    assert "camion" not in (home / "config" / "dictionary.json").read_text()
    assert saved.clear_ignored().apply(Block(text), [same], "es", Options()) == [same]


def test_adding_and_removing():
    saved.add_words(" Ana  Puig ", unicodedata.normalize("NFD", "Güell"), "Güell")
    saved.add_replacement("teh", "the")
    assert load_dictionary() == Dictionary(words=("Ana Puig", "Güell"), replacements={"teh": "the"})
    saved.remove_words("Güell")
    assert saved.remove_replacements("teh") == Dictionary(words=("Ana Puig",))


@pytest.mark.parametrize("entry", [" ", "x" * 101, "a\x00b"])
def test_a_bad_entry_is_refused(entry):
    with pytest.raises(EsmenaError, match="dictionary entry"):
        saved.add_words("fine", entry)
    assert load_dictionary().words == ()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252", "gb18030"])
@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "Núria Güell\r\nPuig, S.A.\r\n\r\nvila de cans -> Viladecans\r\n"),
        ("a.txt", 'Núria Güell\t\r\n"Puig, S.A."\t\r\nvila de cans\tViladecans'),
        ("a.csv", 'Núria Güell,\r\n"Puig, S.A.",\r\n,\r\nvila de cans,Viladecans\r\n'),
        ("a.CSV", "Núria Güell;\r\nPuig, S.A.;\r\nvila de cans;Viladecans\r\n"),
    ],
)
def test_import_reads_files_as_people_save_them(tmp_path, name, content, encoding):
    name_in_script = "食全食美饭店" if encoding == "gb18030" else "Núria Güell"
    (tmp_path / name).write_bytes(content.replace("Núria Güell", name_in_script).encode(encoding))
    assert saved.import_dictionary(tmp_path / name) == 3
    expected = Dictionary(words=(name_in_script, "Puig, S.A."), replacements={"vila de cans": "Viladecans"})
    assert load_dictionary() == expected


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"one\na,b,c\n", "line 2"), (b'one\n"two\n', "line 2"), (b"PK\x03\x04\x00\x00", "binary"), (None, "cannot read")],
)
def test_a_bad_file_imports_nothing(tmp_path, data, cause):
    if data:
        (tmp_path / "a.csv").write_bytes(data)
    with pytest.raises(EsmenaError, match=cause):
        saved.import_dictionary(tmp_path / "a.csv")
    assert load_dictionary().words == ()


@pytest.mark.parametrize("name", ["a.txt", "a.csv"])
def test_export_and_import_agree_and_write_no_formula(tmp_path, name):
    words = ("食全食美", '"Sí"; no, quizá', "=SUM(A1)", "'-x", "'s-Hertogenbosch", "a → b")
    saved.add_words(*words)
    before = saved.add_replacement("x", "@y")
    saved.export_dictionary(tmp_path / name)
    assert "'=SUM" in (tmp_path / name).read_text(encoding="utf-8")
    saved.remove_words(*words)
    saved.remove_replacements("x")
    saved.import_dictionary(tmp_path / name)
    assert load_dictionary() == before


@pytest.mark.parametrize("rows", ["wrong,right\nteh,the", "\nIncorrecto;Correcto\nteh;the"])
def test_a_header_row_is_not_a_replacement(tmp_path, rows):
    (tmp_path / "a.csv").write_text(rows)
    assert saved.import_dictionary(tmp_path / "a.csv") == 1
    assert load_dictionary().replacements == {"teh": "the"}


@pytest.mark.parametrize("name", ["a.txt", "a.csv"])
def test_a_replacement_that_looks_like_a_header_survives_export(tmp_path, name):
    before = saved.add_replacement("wrong", "right")
    saved.export_dictionary(tmp_path / name)
    saved.remove_replacements("wrong")
    saved.import_dictionary(tmp_path / name)
    assert load_dictionary() == before
