import re

import pytest

from esmena.engine.documents import Format, Role, read_text
from esmena.engine.edits import Edit, Kind, apply_edits

WORDS = {"camion": "camión", "llego": "llegó", "donde": "dónde", "rescision": "rescisión", "tubo": "tuvo"}


def scripted_edits(block):
    """Edits of the engine's shapes: a few words, the first capital, and the end marks that the role allows."""
    text = block.text
    question = text.startswith("donde") and block.role is Role.PROSE
    if question:
        yield Edit(0, 0, "", "¿", Kind.PUNCTUATION, 1, group=-1)
    for word in re.finditer(r"\w+", text):
        new = WORDS.get(word[0], word[0])
        if word.start() == 0 and block.role is not Role.ITEM:
            new = new[0].upper() + new[1:]
        if new != word[0] and not any(start <= word.start() < end for start, end in block.protected):
            yield Edit(*word.span(), word[0], new, Kind.ACCENT, 1, group=word.start())
    if block.role is Role.PROSE and text[-1] not in ".?!:":
        yield Edit(len(text), len(text), "", "?" if question else ".", Kind.PUNCTUATION, 1, group=-1)


@pytest.fixture(scope="session")
def edits_of():
    return lambda document: [edit for block in document.blocks for edit in block.locate(scripted_edits(block))]


@pytest.fixture(scope="session")
def fix(edits_of):
    return lambda text, format=Format.PLAIN: apply_edits(text, edits_of(read_text(text, format)))
