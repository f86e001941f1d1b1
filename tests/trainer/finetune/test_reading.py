import csv
import io
import lzma
import unicodedata

import docx
import pytest

from esmena.engine import Corrector
from esmena.engine.user.corrections import record
from esmena.engine.user.settings import update_settings
from esmena.trainer.data.corpus import read_lines
from esmena.trainer.finetune import prepare, replay
from esmena.trainer.finetune.corpus import gather, is_prose
from esmena.trainer.finetune.reading import read_pairs, read_paragraphs
from esmena.trainer.reports import Device
from esmena.trainer.runs import Machines, Order

PAIRS = [('Dijo "ola", y se fue; adios', 'Dijo "hola", y se fue; adiós.'), ("el camion, rojo", "El camión rojo.")]


def prose(language, start, count):
    return [line for line in read_lines(replay.FOLDER / language / replay.PROSE) if 150 < len(line) < 500][start:][
        :count
    ]


def gathered(*paths, **options):
    return gather(Order(name="x", paths=tuple(map(str, paths)), **options), Corrector())


def pdf(pages):
    fonts = "/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>>>>>"
    kids = " ".join(f"{3 + 2 * number} 0 R" for number in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>"]
    for lines in pages:
        text = "BT /F 10 Tf 14 TL 50 800 Td " + " ".join(f"({line}) Tj T*" for line in lines) + " ET"
        objects.append(f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]{fonts}/Contents {len(objects) + 2} 0 R>>")
        objects.append(f"<</Length {len(text)}>>\nstream\n{text}\nendstream")
    body, table = "%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        table, body = f"{table}{len(body):010} 00000 n \n", f"{body}{number} 0 obj\n{content}\nendobj\n"
    trailer = f"trailer\n<</Size {len(objects) + 1}/Root 1 0 R>>\nstartxref\n{len(body)}\n%%EOF"
    return (body + table + trailer).encode("cp1252")


@pytest.mark.parametrize(
    ("suffix", "delimiter", "encoding"),
    [(".csv", ",", "utf-8-sig"), (".csv", ";", "cp1252"), (".tsv", "\t", "utf-8"), (".txt", "\t", "utf-16")],
)
def test_tables_are_read_as_spreadsheets_save_them(suffix, delimiter, encoding, tmp_path):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows([("Incorrecto", "Correcto"), *PAIRS])
    (path := tmp_path / f"pairs{suffix}").write_bytes(text.getvalue().encode(encoding))
    assert [(x.wrong, x.text) for x in read_paragraphs(path)] == PAIRS


def test_columns_are_found_by_their_likeness_and_ordered_by_their_header():
    assert read_pairs('1\t"Ola" dijo\t"Hola", dijo\n') == [('"Ola" dijo', '"Hola", dijo')]
    assert read_pairs("right,wrong\nthe house,teh house\n") == [("teh house", "the house")]
    assert read_pairs("name,town\nAnna,Girona\n") == []


def test_a_pdf_loses_its_running_heads_and_line_breaks(tmp_path):
    first = [
        "El contrato de arrendamiento se extingue por la res-",
        "cisión que acuerden las dos partes ante el notario de",
    ]
    second = ["la ciudad.", "La fianza se devuelve en el plazo de un mes desde la", "entrega de llaves."]
    (tmp_path / "a.pdf").write_bytes(pdf([["Boletín 7", *first, "1"], ["Boletín 7", *second, "2"]]))
    assert [x.text for x in read_paragraphs(tmp_path / "a.pdf")] == [
        "El contrato de arrendamiento se extingue por la rescisión que acuerden las dos partes "
        "ante el notario de la ciudad.",
        "La fianza se devuelve en el plazo de un mes desde la entrega de llaves.",
    ]


def test_every_file_is_used_or_skipped_with_its_reason(tmp_path):
    spanish, document = prose("es", 0, 16), docx.Document()
    for paragraph in spanish[8:12]:
        document.add_paragraph(paragraph)
    document.save(tmp_path / "b.docx")
    files = {
        "a.txt": "\r\n\r\n".join(spanish[:8]).encode("utf-16"),
        "c.txt.xz": lzma.compress("\n\n".join(spanish[12:]).encode()),
        "copy.md": unicodedata.normalize("NFD", "\n\n".join(x[:-1] + ", dijo." for x in spanish[:8])).encode(),
        "english.txt": "\n\n".join(prose("en", 0, 3)).encode(),
        "bare.txt": b"hola que tal " * 50,
        "list.txt": b"Pan\n\nLeche",
        "budget.txt": b"Partida 21300 (Obras), 22130 (Gas). " * 6,
        "photo.png": b"\x89PNG",
        "scan.pdf": pdf([[]]),
        "broken.pdf": b"%PDF-1.4",
        "prices.csv": b"pan,3\n",
        ".hidden.txt": b"x",
    }
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    corpus = gathered(tmp_path, tmp_path / "a.txt")
    assert corpus.language == "es" and corpus.duplicates == 8
    assert {use.path.removeprefix(str(tmp_path))[1:]: use.skipped for use in corpus.files} == {
        **dict.fromkeys(("a.txt", "b.docx", "c.txt.xz")),
        "copy.md": "duplicate",
        "english.txt": "language",
        "bare.txt": "unpunctuated",
        "list.txt": "no-prose",
        "budget.txt": "no-prose",
        "photo.png": "format",
        "scan.pdf": "no-text",
        "broken.pdf": "unreadable",
        "prices.csv": "no-pairs",
    }


@pytest.mark.parametrize("files", [1, 10])
def test_whole_documents_are_held_out_or_else_sections(files, tmp_path):
    paragraphs = prose("en", 0, 60)
    documents = [paragraphs[number::files] for number in range(files)]
    for number, document in enumerate(documents):
        (tmp_path / f"{number}.txt").write_text("\n\n".join(document), "utf-8")
    corpus = gathered(tmp_path)
    trained, held = ([x.text for part in parts for x in part] for parts in (corpus.trained, corpus.held_out))
    assert 3 <= len(held) <= 20 and sorted(trained + held) == sorted(paragraphs)
    assert files == 1 or all([x.text for x in part] in documents for part in corpus.held_out)


def test_an_acronym_does_not_make_chinese_text_capitals():
    assert is_prose("我们用 GPU 跑完了数据。") and is_prose("iPhone 已经卖完了。")
    assert not is_prose("TERMS AND CONDITIONS OF SALE.") and not is_prose("and so it ends.")


def test_a_text_without_line_breaks_is_still_shared_out(tmp_path):
    (tmp_path / "a.txt").write_text(" ".join(prose("es", 0, 40)), "utf-8")
    corpus = gathered(tmp_path)
    assert corpus.held_out and max(len(x.text) for part in corpus.trained for x in part) < 2500


def test_a_table_beside_a_long_document_is_not_held_out_whole(tmp_path):
    (tmp_path / "a.txt").write_text("\n\n".join(prose("en", 0, 40)), "utf-8")
    (tmp_path / "b.tsv").write_text("\n".join(f"{x.lower()}\t{x}" for x in prose("en", 40, 6)), "utf-8")
    assert any(x.wrong for part in gathered(tmp_path).trained for x in part)


def test_kept_corrections_are_pairs():
    update_settings(keep_corrections=True)
    record("El camion llego tarde a la ciudad.", "El camión llegó tarde a la ciudad.", "es")
    corpus = gathered(corrections=True)
    assert corpus.language == "es" and corpus.trained[0][0].wrong == "El camion llego tarde a la ciudad."


@pytest.mark.parametrize(("paragraphs", "problem"), [(0, "no-data"), (2, "too-little"), (30, None)])
def test_too_little_is_explained_and_a_small_field_gets_a_short_run(paragraphs, problem, tmp_path, monkeypatch):
    monkeypatch.setattr(prepare, "probe_device", lambda wanted: Device("cpu", "CPU", "no"))
    (tmp_path / "a.txt").write_text("\n\n".join(prose("en", 0, paragraphs)), "utf-8")
    survey = prepare.Preparation(Order(name="x", paths=(str(tmp_path),), minutes=60), Machines()).survey
    assert survey.problem == problem
    assert problem or (survey.estimate(60) < 10 and any(wrong != right for wrong, right in survey.preview))
