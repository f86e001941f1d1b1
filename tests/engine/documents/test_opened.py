import pytest

from esmena.engine.documents import open_bytes, open_file
from esmena.engine.documents.opened import TEXT_LIMIT
from esmena.engine.errors import EsmenaError


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("bom", "encoding"),
    [("", "utf-8"), ("\ufeff", "utf-8"), ("\ufeff", "utf-16-le"), ("\ufeff", "utf-16-be"), ("", "cp1252")],
)
def test_a_file_is_saved_as_it_came(edits_of, bom, encoding, ending):
    def saved(text):
        return (bom + text.replace("\n", ending)).encode(encoding)

    file = open_bytes(saved("el año pasado\n\nllego el camion\n"), "a.txt")
    assert file.text == "el año pasado\n\nllego el camion\n"
    assert file.with_edits([]) == file.data
    assert file.with_edits(edits_of(file.document)) == saved("El año pasado.\n\nLlegó el camión.\n")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [("año\n", "cp1252"), ("¿¿¿???", "utf-8"), ("我以经知道了。", "gb18030"), ("", "utf-8"), ("a\fb", "utf-8")],
)
def test_short_texts_are_read(text, encoding):
    assert open_bytes(text.encode(encoding), "a.txt").text == text


def test_the_encoding_is_judged_on_the_whole_file():
    text = "nada que ver\n" * 20_000 + "el niño llegó"
    assert open_bytes(text.encode("cp1252"), "a.txt").text == text


def test_ascii_counts_as_utf8():
    assert open_bytes(b"camion", "a.txt").with_text("camión") == "camión".encode()


def test_mixed_endings_stay_with_their_lines():
    file = open_bytes(b"a\r\nb\nc\r\nd", "a.txt")
    assert file.with_text("A\nB\nC\nD") == b"A\r\nB\nC\r\nD"
    assert file.with_text("new\na\nb\nc\nd") == b"new\r\na\r\nb\nc\r\nd"
    assert [file.file_offset(offset) for offset in (1, 2, 4, 6)] == [1, 3, 5, 8]


def test_a_character_that_the_encoding_lacks_is_named():
    with pytest.raises(EsmenaError, match=r"ascii, cannot hold 'ó' \(line 2\)"):
        open_bytes(b"el\ncamion", "a.txt", "ascii").with_text("el\ncamión")


@pytest.mark.parametrize(
    ("data", "encoding", "message"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1", None, "binary"),
        (bytes(range(256)) * 4, None, "binary"),
        (b"hola\0que tal", "utf-8", "binary"),
        (b"{\\rtf1 hola}", None, "DOCX or ODT"),
        (b"un\na\xf1o", "utf-8", r"not valid utf-8 text \(line 2\)"),
        ("el niño llegó ayer. ".encode() * 30 + b"a\xf1o", None, "mixes UTF-8"),
        (b"hola", "klingon", "not a known"),
        (b"hola", "base64", "not a known"),
    ],
)
def test_what_is_not_text_is_refused(data, encoding, message):
    with pytest.raises(EsmenaError, match=message):
        open_bytes(data, "a.txt", encoding)


def test_a_file_past_the_limit_is_refused(tmp_path):
    with (tmp_path / "a.txt").open("wb") as file:
        file.truncate(TEXT_LIMIT + 1)
    with pytest.raises(EsmenaError, match="limit of 32 MB"):
        open_file(tmp_path / "a.txt")


@pytest.mark.parametrize("encoding", ["windows-1252", "ISO-8859-1", "utf-8"])
def test_an_ascii_web_page_gains_accents_in_the_encoding_it_declares(encoding):
    page = f'<meta http-equiv=Content-Type content="text/html; charset={encoding}"><p>a&ntilde;o del camión'
    assert open_bytes(page.replace("ó", "o").encode(), "a.html").with_text(page) == page.encode(encoding)


def test_a_stray_control_character_from_a_pdf_is_kept_as_text():
    data = b"el arrenda\x02miento" + b" de la casa" * 20
    assert open_bytes(data, "a.txt").with_edits([]) == data
