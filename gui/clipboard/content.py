"""Reading and writing the system's clipboard, and deciding what is ours to touch."""

import re
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field

from PySide6.QtCore import QByteArray, QCoreApplication, QMimeData
from PySide6.QtGui import QGuiApplication

from esmena.engine.errors import EsmenaError

MAX_TEXT = 200_000
MAX_HTML = 8_000_000
"""Characters. Embedded pictures make HTML long."""
_SECRET_MARKS = (
    "x-kde-passwordManagerHint",
    "ExcludeClipboardContentFromMonitorProcessing",
    "Clipboard Viewer Ignore",
    "org.nspasteboard.ConcealedType",
    "x-nspasteboard-concealed-type",
)
_FILE_LISTS = ("x-special/gnome-copied-files", "x-special/mate-copied-files")
_RICH_TEXT = re.compile(r"rtf|richtext|rich text format|opendocument|x-openoffice-embed", re.IGNORECASE)
_CHARSET = re.compile(r"""(<meta\b[^<>]{0,200}?charset=["']?)(?!utf-8)[\w-]+""", re.IGNORECASE)


class LeftAlone(Exception):
    """The clipboard holds something that is not for correcting. The message says what."""


@dataclass(frozen=True)
class Content:
    text: str | None
    html: str | None = None
    others: Mapping[str, bytes] = field(default_factory=dict, compare=False)
    """The same passage in an application's own formats, which only a restored original carries."""


def read_clipboard(*, with_others: bool = False) -> Content:
    QGuiApplication.sync()  # Qt remembers the last owner's formats until it hears of a new one.
    data = QGuiApplication.clipboard().mimeData()
    formats = data.formats() if data else []
    if _is_secret(formats):
        raise LeftAlone(
            QCoreApplication.translate("Clipboard", "A password manager marked this copy, so it was not read.")
        )
    if any(name.startswith("image/") or name == "application/x-qt-image" for name in formats):
        raise LeftAlone(QCoreApplication.translate("Clipboard", "The clipboard holds an image, which was left alone."))
    if data and (any(name in _FILE_LISTS for name in formats) or any(url.isLocalFile() for url in data.urls())):
        raise LeftAlone(QCoreApplication.translate("Clipboard", "The clipboard holds files, which were left alone."))
    text = data.text() if any(name.startswith("text/plain") for name in formats) else None
    html = data.html() if "text/html" in formats else None
    if not (text or "").strip() and not html:
        raise LeftAlone(QCoreApplication.translate("Clipboard", "The clipboard holds no text."))
    _ensure_correctable(text or "", html or "", formats)
    # Names without a slash are X11's own commands, such as DELETE.
    wanted = [
        name for name in formats if with_others and "/" in name and not name.startswith(("text/plain", "text/html"))
    ]
    return Content(text, html or None, {name: bytes(data.data(name).data()) for name in wanted})


def write_clipboard(content: Content) -> None:
    data = QMimeData()
    for name, value in content.others.items():
        data.setData(name, QByteArray(value))
    if content.text is not None:
        data.setText(content.text)
    if content.html is not None:
        data.setHtml(_CHARSET.sub(r"\1utf-8", content.html))  # Qt offers it as UTF-8, whatever it was.
    QGuiApplication.clipboard().setMimeData(data)
    try:
        written = read_clipboard()
    except LeftAlone:
        written = None
    if written is None or written.text != content.text:
        raise EsmenaError(
            QCoreApplication.translate("Clipboard", "The system did not let Esmena write to the clipboard.")
        )


def _is_secret(formats: list[str]) -> bool:
    if sys.platform == "darwin":  # Qt lists only the types that it can convert.
        from AppKit import NSPasteboard

        formats = [*formats, *(NSPasteboard.generalPasteboard().types() or ())]
    return any(mark in name for name in formats for mark in _SECRET_MARKS)


def _ensure_correctable(text: str, html: str, formats: list[str]) -> None:
    if len(text) > MAX_TEXT or len(html) > MAX_HTML:
        message = QCoreApplication.translate(
            "Clipboard", "The copied text is too long: paste it into the editor instead."
        )
    elif "\ufffd" in text + html:
        message = QCoreApplication.translate(
            "Clipboard", "The copied text has unreadable characters, so it was left alone."
        )
    elif not html and any(map(_RICH_TEXT.search, formats)):
        message = QCoreApplication.translate("Clipboard", "This copy would lose its formatting, so it was left alone.")
    else:
        return
    raise EsmenaError(message)
