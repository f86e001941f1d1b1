"""Reading and writing the system's clipboard, and deciding what is ours to touch."""

import re
import sys
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from PySide6.QtCore import QByteArray, QEventLoop, QMimeData, QObject, QTimer
from PySide6.QtGui import QGuiApplication

from esmena.engine.errors import EsmenaError

MAX_TEXT = 200_000
MAX_HTML = 8_000_000
"""Characters. Embedded pictures make HTML long."""
CONFIRM_MS = 700
_BOM = "\ufeff"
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


class WriteRefused(EsmenaError):
    """Another try may work, above all straight after a click or a key."""


@dataclass(frozen=True)
class Content:
    text: str | None
    html: str | None = None
    others: Mapping[str, bytes] = field(default_factory=dict, compare=False)
    """The same passage in an application's own formats, which only a restored original carries."""
    formatted: bool = field(default=False, compare=False)


class Clipboard(QObject):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._written: Content | None = None

    @property
    def held(self) -> Content | None:
        """What we wrote, if it would vanish from the clipboard when this process ends."""
        lends = QGuiApplication.platformName().startswith(("xcb", "wayland"))
        return self._written if lends and QGuiApplication.clipboard().ownsClipboard() else None

    def read_correctable(self) -> Content:
        content = self._read()
        text, html = content.text or "", content.html or ""
        if len(text) > MAX_TEXT or len(html) > MAX_HTML:
            raise EsmenaError(self.tr("The copied text is too long: paste it into the editor instead."))
        if "\ufffd" in text + html:  # Qt's stand-in for bytes that it could not decode.
            raise EsmenaError(self.tr("The copied text has unreadable characters, so it was left alone."))
        if content.formatted and not html:
            raise EsmenaError(self.tr("This copy would lose its formatting, so it was left alone."))
        return content

    def if_still(self, content: Content, *, with_others: bool = False) -> Content | None:
        """Compared by content, since a clipboard manager takes ownership without changing anything."""
        with suppress(LeftAlone):
            current = self._read(with_others=with_others)
            # Fetching an application's own formats takes long enough for another copy to arrive.
            if current == content and (not current.others or self._read() == content):
                return current
        return None

    def write(self, content: Content) -> None:
        data = QMimeData()
        for name, value in content.others.items():
            data.setData(name, QByteArray(value))
        if content.text is not None:
            data.setText(content.text)
        if content.html is not None:
            data.setHtml(content.html)
        QGuiApplication.clipboard().setMimeData(data)
        if (on_wayland() and not _confirmed()) or not self.if_still(content):
            raise WriteRefused(
                self.tr("Nothing has changed yet: the system wants a click or a key before Esmena may copy.")
                if on_wayland()
                else self.tr("The system did not let Esmena write to the clipboard.")
            )
        self._written = content

    def _read(self, *, with_others: bool = False) -> Content:
        QGuiApplication.sync()  # Qt remembers the last owner's formats until it hears of a new one.
        data = QGuiApplication.clipboard().mimeData() or QMimeData()
        formats = data.formats()
        if _is_secret(formats):
            raise LeftAlone(self.tr("A password manager marked this copy, so it was not read."))
        if any(name.startswith("image/") or name == "application/x-qt-image" for name in formats):
            raise LeftAlone(self.tr("The clipboard holds an image, which was left alone."))
        if any(name in _FILE_LISTS for name in formats) or any(url.isLocalFile() for url in data.urls()):
            raise LeftAlone(self.tr("The clipboard holds files, which were left alone."))
        text = data.text().lstrip(_BOM) if any(name.startswith("text/plain") for name in formats) else None
        # It is decoded now, and will be offered as UTF-8 whatever it was.
        html = _CHARSET.sub(r"\1utf-8", data.html().lstrip(_BOM)) if "text/html" in formats else None
        if not (text or "").strip() and not html:
            raise LeftAlone(self.tr("The clipboard holds no text."))
        # Names without a slash are X11's own commands, such as DELETE.
        extra = [name for name in formats if "/" in name and not name.startswith(("text/plain", "text/html"))]
        others = {name: bytes(data.data(name).data()) for name in extra if with_others}
        return Content(text, html or None, others, any(map(_RICH_TEXT.search, formats)))


def on_wayland() -> bool:
    """It shows the clipboard only to the active window, and may ignore a write that no click or key led to."""
    return QGuiApplication.platformName().startswith("wayland")


def _confirmed() -> bool:
    """A compositor announces the write that it takes, and says nothing of one that it ignores."""
    loop, clipboard = QEventLoop(), QGuiApplication.clipboard()
    clipboard.dataChanged.connect(loop.quit)
    QTimer.singleShot(CONFIRM_MS, loop, lambda: loop.exit(1))
    if ignored := loop.exec():
        clipboard.clear()  # Ignored too, but it stops Qt from passing off our text as the clipboard's.
    return not ignored


def _is_secret(formats: list[str]) -> bool:
    if sys.platform == "darwin":  # Qt lists only the types that it can convert.
        from AppKit import NSPasteboard

        formats = [*formats, *(NSPasteboard.generalPasteboard().types() or ())]
    return any(mark in name for name in formats for mark in _SECRET_MARKS)
