import io
import re
import zipfile

import docx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree

from esmena.engine.documents import open_bytes
from esmena.engine.errors import EsmenaError

W = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
WORD_NAMES = f'xmlns:w="{W}" xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
ODF_NAMES = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "text", "style", "table", "draw")
)


def zipped(entries):
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for name, data in entries.items():
            archive.writestr(name, data, zipfile.ZIP_STORED if name == "mimetype" else zipfile.ZIP_DEFLATED)
    return output.getvalue()


def part(data, name):
    return zipfile.ZipFile(io.BytesIO(data)).read(name).decode()


def run(text, bold=False):
    return f'<w:r>{"<w:rPr><w:b/></w:rPr>" * bold}<w:t xml:space="preserve">{text}</w:t></w:r>'


def field(result):
    begin, middle, end = (f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>' for kind in ("begin", "separate", "end"))
    return f"{begin}<w:r><w:instrText>REF camion</w:instrText></w:r>{middle}{run(result)}{end}"


def word(content, **others):
    parts = {"document": f"<w:body><w:p>{content}</w:p></w:body>", **others}
    kinds = "".join(
        f'<Override PartName="/word/{name}.xml" ContentType="application/vnd.openxmlformats-officedocument.'
        f'wordprocessingml.{name.replace("document", "document.main")}+xml"/>'
        for name in parts
    )
    entries = {f"word/{name}.xml": f"<w:{name} {WORD_NAMES}>{xml}</w:{name}>" for name, xml in parts.items()}
    return open_bytes(zipped({"[Content_Types].xml": f"<Types>{kinds}</Types>", **entries}), "a.docx")


def writer(body, header=""):
    content = f"<office:body><office:text>{body}</office:text></office:body>"
    entries = {
        "mimetype": "application/vnd.oasis.opendocument.text",
        "content.xml": f"<office:document-content {ODF_NAMES}>{content}</office:document-content>",
        "styles.xml": f"<office:document-styles {ODF_NAMES}>{header}</office:document-styles>",
    }
    return open_bytes(zipped(entries), "a.odt")


def reopened(file, data):
    return open_bytes(data, file.name).text


def with_ours_rejected(data):
    root = etree.fromstring(part(data, "word/document.xml").encode())
    assert not root.xpath("//w:ins//w:ins", namespaces={"w": W})
    identifiers = root.xpath("//w:ins/@w:id | //w:del/@w:id", namespaces={"w": W})
    assert len(identifiers) == len(set(identifiers))
    return "".join(
        root.xpath("//w:t[not(ancestor::w:ins[@w:author='Esmena'])]/text() | //w:delText/text()", namespaces={"w": W})
    )


def test_a_word_document_keeps_its_formatting(edits_of):
    document = docx.Document()
    document.add_heading("el camion")
    paragraph = document.add_paragraph("el ca")
    paragraph.add_run("mion").bold = True
    document.add_comment(paragraph.add_run(" llego ayer"), "camion", author="A")
    document.add_paragraph("el camion", style="List Bullet")
    document.add_table(1, 1).cell(0, 0).text = "el camion"
    document.sections[0].header.paragraphs[0].text = "otro camion"
    document.save(original := io.BytesIO())
    file = open_bytes(original.getvalue(), "a.docx")
    assert file.with_edits([]) == original.getvalue()

    saved = file.with_edits(edits_of(file.document))
    assert reopened(file, saved) == "El camión\nEl camión llegó ayer.\nel camión\nEl camión\nOtro camión"
    runs = docx.Document(io.BytesIO(saved)).paragraphs[1].runs
    assert [(run.text, run.bold) for run in runs if run.text] == [
        ("El ca", None),
        ("mión", True),
        (" llegó ayer.", None),
    ]
    for name in ("word/comments.xml", "word/styles.xml"):
        assert part(saved, name) == part(file.data, name)


def test_fields_are_kept_and_marks_go_outside_them(edits_of):
    file = word(run("mira el ") + field("camion"))
    saved = file.with_edits(edits_of(file.document))
    assert reopened(file, saved) == "Mira el camion."
    assert re.search(r'REF camion.*"end"/><w:t[^>]*>\.<', part(saved, "word/document.xml"))


def test_marks_go_outside_a_link(edits_of):
    file = word(f"<w:hyperlink>{run('donde esta')}</w:hyperlink>")
    xml = part(file.with_edits(edits_of(file.document)), "word/document.xml")
    assert re.findall(r">([^<]+)</w:t>|(hyperlink)", xml) == [
        ("¿", ""),
        ("", "hyperlink"),
        ("Dónde esta", ""),
        ("", "hyperlink"),
        ("?", ""),
    ]


def test_notes_and_both_copies_of_a_text_box_are_corrected(edits_of):
    box = f"<w:txbxContent><w:p>{run('un camion')}</w:p></w:txbxContent>"
    both = f"<mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>"
    notes = f'<w:footnote w:type="separator"><w:p/></w:footnote><w:footnote><w:p>{run("ya llego")}</w:p></w:footnote>'
    file = word(f"<w:r><mc:AlternateContent>{both}</mc:AlternateContent></w:r>", footnotes=notes)
    saved = file.with_edits(edits_of(file.document))
    assert reopened(file, saved) == "\nUn camión.\nYa llegó."
    assert part(saved, "word/document.xml").count("Un camión.") == 2


@pytest.mark.parametrize(("tracks", "track"), [(True, None), (False, True), (True, False), (False, None)])
def test_corrections_are_tracked_when_the_document_tracks_or_when_asked(edits_of, tracks, track):
    inserted = f'<w:ins w:id="1" w:author="A">{run("la rescision ayer")}</w:ins>'
    file = word(run("firmo ") + inserted, settings="<w:trackRevisions/>" * tracks)
    saved = file.with_edits(edits_of(file.document), track=track)
    assert reopened(file, saved) == "Firmo la rescisión ayer."
    assert 'w:author="A"' in part(saved, "word/document.xml")
    tracked = tracks if track is None else track
    assert with_ours_rejected(saved) == (file.text if tracked else "Firmo la rescisión ayer.")


def test_deleted_text_is_not_shown():
    assert word(f"<w:del><w:r><w:delText>no </w:delText></w:r></w:del>{run('voy')}").text == "voy"


def test_an_edited_text_is_read_again_with_its_roles_and_fields():
    file = word(f'<w:pPr><w:pStyle w:val="Heading1"/></w:pPr>{run("ver ")}{field("tabla")}')
    [block] = file.read("mejor ver la tabla ya").blocks
    assert (block.role, block.protected) == ("heading", ((13, 18),))


@pytest.mark.parametrize(("text", "message"), [("a\nb", "cannot be added or removed"), ("a\x01", "U.0001")])
def test_what_cannot_be_saved_is_refused(text, message):
    with pytest.raises(EsmenaError, match=message):
        word(run("a")).with_text(text)


def test_an_image_outlives_its_placeholder():
    file = word(f"{run('a ')}<w:r><w:pict/></w:r>{run(' b')}")
    assert reopened(file, file.with_text("a x b")) == "a \ufffcx b"


def test_an_odt_keeps_its_structure(edits_of):
    template = (
        "<text:tracked-changes><text:p>camion</text:p></text:tracked-changes><text:h>{}</text:h>"
        '<text:p>{}<text:span text:style-name="T1">{}</text:span><text:note><text:note-citation>1</text:note-citation>'
        "<text:note-body><text:p>{}</text:p></text:note-body></text:note> de <text:title>camion</text:title>"
        "<office:annotation><text:p>camion</text:p></office:annotation> en <text:a>casa</text:a>{}</text:p>"
        "<table:table-cell><text:p>{}</text:p></table:table-cell><text:list><text:p>{}</text:p></text:list>"
    )
    before = "el camion", "el ca", "mion", "ya llego", "", "camion", "camion"
    after = "El camión", "El ca", "mión", "Ya llegó.", ".", "Camión", "camión"
    file = writer(template.format(*before), "<style:header><text:p>un camion</text:p></style:header>")
    saved = file.with_edits(edits_of(file.document))
    assert template.format(*after) in part(saved, "content.xml")
    assert "<text:p>Un camión</text:p>" in part(saved, "styles.xml")
    first = zipfile.ZipFile(io.BytesIO(saved)).infolist()[0]
    assert (first.filename, first.compress_type) == ("mimetype", zipfile.ZIP_STORED)


def test_an_emoji_takes_its_place_in_the_line(edits_of):
    emoji = (
        '<w:r><mc:AlternateContent><mc:Choice><e:symEx xmlns:e="symex"/></mc:Choice>'
        "<mc:Fallback><w:t>🙂</w:t></mc:Fallback></mc:AlternateContent></w:r>"
    )
    file = word(run("ya ") + emoji + run(" llego"))
    saved = file.with_edits(edits_of(file.document))
    assert reopened(file, saved) == "Ya \ufffc llegó."
    assert emoji in part(saved, "word/document.xml")


def test_a_note_between_spaces_is_not_a_doubled_space():
    note = '<w:r><w:rPr><w:b/></w:rPr><w:footnoteReference w:id="2"/></w:r>'
    assert word(run("ya ") + note + run(" llego") + note + run(" hoy")).text == "ya \ufffc llego hoy"


@pytest.mark.parametrize("between", ["<text:note/>", '<draw:a><draw:frame text:anchor-type="as-char"/></draw:a>'])
def test_the_space_after_a_note_or_a_linked_picture_is_kept(edits_of, between):
    file = writer(f"<text:p>ya {between} llego</text:p>")
    assert f"<text:p>Ya {between} llegó.</text:p>" in part(file.with_edits(edits_of(file.document)), "content.xml")


def test_a_placeholder_inside_another_control_is_left():
    inner = (
        f"<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent><w:p>{run('camion')}</w:p></w:sdtContent></w:sdt>"
    )
    file = word(f"</w:p><w:sdt><w:sdtContent>{inner}</w:sdtContent></w:sdt><w:p>")
    assert (file.text.strip(), file.document.blocks) == ("camion", ())


SAMPLES = [
    word(
        f"{run('el ca')}{run('mion ', bold=True)}<w:r><w:t>a</w:t><w:tab/><w:t>b</w:t><w:br/></w:r>{field('c d')}"
        f'<w:ins w:id="1" w:author="A">{run("e f")}</w:ins><w:hyperlink>{run("g")}</w:hyperlink></w:p><w:p>'
    ),
    writer(
        '<text:p> el\n ca<text:span>mion </text:span> <text:s text:c="2"/>a<text:tab/>b<text:line-break/>'
        "<text:date>c d</text:date> e <text:a>f</text:a> g</text:p><text:p/>"
    ),
]
TYPING = st.tuples(st.integers(0, 25), st.integers(0, 4), st.text("aé ,¿<\t\u2028", max_size=4))


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.sampled_from(SAMPLES), st.lists(TYPING, max_size=4), st.text("a \t", max_size=3), st.booleans())
def test_whatever_is_typed_is_saved(file, typing, second, track):
    first = file.text.split("\n")[0]
    for start, length, typed in typing:
        first = first[:start] + typed + first[start + length :]
    text = f"{first}\n{second}"
    saved = file.with_text(text, track=track)
    assert reopened(file, saved) == text
    assert file.read(text).text == text
    if track and file.name == "a.docx":
        assert with_ours_rejected(saved) == re.sub("[\t\n\u2028]", "", file.text)


@pytest.mark.parametrize("name", ["a.docx", "a.odt"])
@pytest.mark.parametrize(
    "data",
    [b"", b"not a zip", zipped({"a": "b"}), zipped({"content.xml": "<a", "[Content_Types].xml": "<a"})],
    ids=range(4),
)
def test_a_damaged_file_is_refused(name, data):
    with pytest.raises(EsmenaError, match="damaged"):
        open_bytes(data, name)


@pytest.mark.parametrize("limit", ["XML_LIMIT", "OFFICE_LIMIT"])
def test_the_limits_count_unzipped_bytes(monkeypatch, limit):
    monkeypatch.setattr(f"esmena.engine.documents.office.package.{limit}", 5000)
    with pytest.raises(EsmenaError, match="limit"):
        word(run("a" * 5000))
