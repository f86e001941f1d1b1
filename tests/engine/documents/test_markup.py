import pytest

from esmena.engine.documents import Format


@pytest.mark.parametrize(
    "text",
    [
        "---\ntitle: camion\n---\n",
        "+++\ntitle = 'camion'\n+++\n",
        "```\ncamion\n```\n\n    camion llego\n",
        "| camion | b |\n|---|---|\n| llego | donde |\n",
        "<div>\ncamion\n</div>\n\n<!-- camion -->\n",
        "![camion](camion.png)\n\n[camion]: https://example.org 'camion'\n",
        'Un `camion`, [camion](camion "camion"), [[camion]], $camion$ y <kbd>camion</kbd>.\n',
        "::: camion\n",
        "**Objetivo:** aprender a sumar.\n\n**Objetivo:** aprender a restar.\n",
        "---\n\ntitle: camion\n---\n",
        "> [!camion]-\n> Un [camion][camion] :camion: con nota[^camion].\n",
        "Un saludo,  \nAna Vidal\n",
    ],
)
def test_markdown_that_is_not_prose_is_untouched(fix, text):
    assert fix(text, Format.MARKDOWN) == text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "\ufeff# el camion {#camion}\n\n🙂 el camion\r\nllego",
            "\ufeff# El camión {#camion}\n\n🙂 el camión\r\nllegó.",
        ),
        ("- [ ] el camion\n  - llego\n\n> el camion\n> llego", "- [ ] el camión\n  - llegó\n\n> El camión\n> llegó."),
        ("**donde** esta *el camion*", "¿**Dónde** esta *el camión*?"),
        (
            "**Ana:** donde esta eso\n**Luis**: *el camion* ya llego\n\n[00:01:02] Ana: ya lo veo",
            "**Ana:** ¿Dónde esta eso?\n**Luis**: *El camión* ya llegó.\n\n[00:01:02] Ana: Ya lo veo.",
        ),
        ("mira [el camion](a.md)", "Mira [el camion](a.md)."),
        ("mira [esto][]\n\n[esto]: a.md", "Mira [esto][].\n\n[esto]: a.md"),
        ("el camion[^1] &amp; \\*\n\n[^1]: llego ayer", "El camión[^1] &amp; \\*.\n\n[^1]: Llegó ayer."),
    ],
)
def test_markdown_prose_is_corrected(fix, text, expected):
    assert fix(text, Format.MARKDOWN) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "<h1>el camion</h1>\n<p title='camion'>\n  ya\n  llego\n</p>",
            "<h1>El camión</h1>\n<p title='camion'>\n  Ya\n  llegó.\n</p>",
        ),
        ("<ul><li><p>camion<li>llego</ul>ya voy", "<ul><li><p>camión<li>llegó</ul>Ya voy."),
        ("<table><tr><td>camion</td></tr></table>", "<table><tr><td>Camión</td></tr></table>"),
        (
            "<style>camion{}</style><pre>camion</pre>usa <code>camion</code>",
            "<style>camion{}</style><pre>camion</pre>Usa <code>camion</code>.",
        ),
        (
            "<!--StartFragment-->ve <a href='camion'>al camion</a><!--EndFragment-->",
            "<!--StartFragment-->Ve <a href='camion'>al camión</a>.<!--EndFragment-->",
        ),
        ("ya voy<br>donde estas<br/>", "Ya voy.<br>¿Dónde estas?<br/>"),
        ("El camion<br>llego ayer.", "El camión<br>llegó ayer."),
        (
            "<p><![if !supportLists]>a)&nbsp;<![endif]>camion</p>",
            "<p><![if !supportLists]>a)&nbsp;<![endif]>camión</p>",
        ),
        ("ya voy <a href='camion", "Ya voy. <a href='camion"),
    ],
)
def test_html_changes_only_text(fix, text, expected):
    assert fix(text, Format.HTML) == expected
