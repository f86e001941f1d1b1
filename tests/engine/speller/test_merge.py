from esmena.engine.edits import Edit, Kind, apply_edits
from esmena.engine.speller.latin.merge import Respelling


def edit(start, original, replacement, kind=Kind.SPELLING, group=None, **more):
    return Edit(
        start, start + len(original), original, replacement, kind, 0.9, group=start if group is None else group, **more
    )


def test_edits_of_the_respelled_text_fold_into_the_spellings():
    text = "si tanvienn va el el tio"
    respelling = Respelling([edit(3, "tanvienn", "tambien", alternatives=("tan bien",)), edit(15, "el ", "")])
    assert apply_edits(text, respelling.fixes) == "si tambien va el tio"
    restored = [
        edit(2, "", ".", Kind.PUNCTUATION),
        edit(3, "tambien", "También", Kind.ACCENT, group=2),
        edit(17, "tio", "tío", Kind.ACCENT),
    ]
    stop, word, doubled, accent = merged = respelling.merge(restored)
    assert apply_edits(text, merged) == "si. También va el tío"
    assert (word.original, word.alternatives) == ("tanvienn", ("Tan bien",))
    assert stop.group == word.group != doubled.group != accent.group


def test_a_doubt_shades_an_edit_of_the_same_word_or_stands_alone():
    doubts = [edit(0, "zorg", None, suspicion=0.7), edit(5, "blick", None, suspicion=0.8)]
    capital, doubt = Respelling(doubts).merge([edit(0, "zorg", "Zorg", Kind.CASE)])
    assert (capital.replacement, capital.suspicion, doubt.replacement) == ("Zorg", 0.7, None)
