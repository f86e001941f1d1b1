"""Colours, icons and the light and dark looks."""

from dataclasses import asdict, dataclass
from importlib.resources import files
from typing import cast

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtWidgets import QApplication

Role = QPalette.ColorRole


@dataclass(frozen=True)
class Colors:
    window: str
    page: str
    text: str
    muted: str
    line: str
    hover: str
    accent: str
    on_accent: str
    tint: str
    selection: str
    notice: str
    removed: str
    added: str
    doubt: str


LIGHT = Colors(
    window="#f5f6f8",
    page="#ffffff",
    text="#1d2129",
    muted="#626a79",
    line="#dcdfe5",
    hover="#e9ebef",
    accent="#0f766e",
    on_accent="#ffffff",
    tint="#dff1ee",
    selection="#b7e0da",
    notice="#fdf3d7",
    removed="#b42318",
    added="#067647",
    doubt="#fbbf24",
)
DARK = Colors(
    window="#1b1e24",
    page="#23272f",
    text="#e5e8ee",
    muted="#9ba3b2",
    line="#383e4a",
    hover="#2f343e",
    accent="#4fd1c0",
    on_accent="#0b2b27",
    tint="#243f40",
    selection="#2b5f5c",
    notice="#453b1e",
    removed="#fd9a8f",
    added="#6ee7a8",
    doubt="#a8730a",
)

STYLE = """
QToolBar {{ border: none; padding: 4px 8px; spacing: 2px; }}
QToolBar::separator {{ background: {line}; width: 1px; margin: 7px 6px; }}
QToolButton {{ border: 1px solid transparent; border-radius: 6px; padding: 4px; }}
QToolButton:hover {{ background: {hover}; }}
QToolButton:checked, QToolButton:pressed {{ background: {tint}; }}
QToolButton:focus, QPushButton:focus {{ border-color: {text}; }}
QToolButton[popupMode="2"]::menu-indicator {{ image: none; }}
QToolButton#chip {{ border-color: {line}; border-radius: 11px; padding: 2px 6px; }}
QToolButton#chip:checked {{ border-color: {accent}; }}
QToolButton#chip:focus {{ border-color: {text}; }}
QPushButton {{ background: {page}; border: 1px solid {line}; border-radius: 6px; padding: 5px 12px; outline: none; }}
QPushButton:hover {{ background: {hover}; }}
QPushButton#primary {{ background: {accent}; border-color: {accent}; color: {on_accent}; font-weight: 600; }}
QPushButton#primary:focus, QPushButton#primary:hover {{ border-color: {text}; }}
QPushButton:disabled, QPushButton#primary:disabled {{ background: {hover}; border-color: {hover}; color: {muted}; }}
QPushButton#quiet {{ background: transparent; border-color: transparent; color: {muted}; padding: 4px 6px; }}
QPushButton#quiet:hover, QPushButton#quiet:focus {{ background: {hover}; color: {text}; }}
QLineEdit#field {{ background: {page}; border: 1px solid {line}; border-radius: 6px; padding: 4px 6px; }}
QLineEdit#field:focus {{ border-color: {accent}; }}
QMenuBar {{ background: {window}; }}
QMenuBar::item {{ padding: 4px 9px; border-radius: 4px; }}
QMenuBar::item:selected {{ background: {hover}; }}
QTabWidget#documents::pane {{ border: none; border-top: 1px solid {line}; }}
QTabWidget#documents > QTabBar::tab {{
    padding: 7px 8px 7px 14px; border: none; border-bottom: 2px solid transparent; color: {muted}; }}
QTabWidget#documents > QTabBar::tab:selected {{ color: {text}; border-bottom-color: {accent}; }}
QTabWidget#documents > QTabBar::tab:hover {{ background: {hover}; }}
QTabWidget#documents > QTabBar::close-button {{ image: url("{close}"); margin: 2px; }}
QTabBar#modes::tab {{ padding: 5px 10px; margin: 5px 1px; border-radius: 6px; color: {muted}; }}
QTabBar#modes::tab:hover {{ background: {hover}; }}
QTabBar#modes::tab:selected {{ background: {tint}; color: {text}; }}
QScrollBar {{ background: transparent; border: none; }}
QScrollBar:vertical {{ width: 12px; }}
QScrollBar:horizontal {{ height: 12px; }}
QScrollBar::handle {{ background: {line}; border-radius: 3px; margin: 3px; min-height: 28px; min-width: 6px; }}
QScrollBar::handle:horizontal {{ min-height: 6px; min-width: 28px; }}
QScrollBar::handle:hover {{ background: {muted}; }}
QScrollBar::handle:disabled {{ background: transparent; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
QSlider::groove:horizontal {{ background: {line}; height: 4px; border-radius: 2px; }}
QSlider::sub-page:horizontal {{ background: {accent}; border-radius: 2px; }}
QSlider::handle:horizontal {{
    background: {page}; border: 2px solid {accent}; width: 10px; margin: -5px 0; border-radius: 7px; }}
QSlider::handle:horizontal:focus {{ background: {accent}; }}
QCheckBox::indicator:unchecked {{ background: {page}; border: 1px solid {muted}; border-radius: 3px; }}
QSplitter::handle {{ background: {line}; }}
QStatusBar {{ border-top: 1px solid {line}; color: {muted}; }}
QStatusBar::item {{ border: none; }}
QStatusBar QLabel {{ color: {muted}; padding: 0 8px; }}
QLabel#muted {{ color: {muted}; }}
QLabel#heading {{ font-weight: 600; }}
QFrame#card {{ background: {page}; border: 1px solid {line}; border-radius: 10px; }}
QFrame#banner {{ background: {notice}; border-bottom: 1px solid {line}; }}
QFrame#welcome {{ background: {tint}; }}
QFrame#welcome QProgressBar {{ background: {page}; border: none; border-radius: 3px; max-height: 6px; }}
QFrame#welcome QProgressBar::chunk {{ background: {accent}; border-radius: 3px; }}
QFrame#bar {{ background: {window}; border-top: 1px solid {line}; }}
"""


def icon_path(name: str) -> str:
    return str(files("esmena.resources") / "icons" / f"{name}.svg").replace("\\", "/")


def icon(name: str) -> QIcon:
    return QIcon(icon_path(name))


def action_icon(name: str) -> QIcon:
    """With a faded look for when it is disabled: Qt's own is brighter than the icon on a dark theme."""
    result = QIcon()
    for size in (18, 36, 54):
        for mode, opacity in ((QIcon.Mode.Normal, 1), (QIcon.Mode.Disabled, 0.35)):
            pixmap = QPixmap(size, size)
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                painter.setOpacity(opacity)
                icon(name).paint(painter, pixmap.rect())
            result.addPixmap(pixmap, mode)
    return result


def is_dark() -> bool:
    return QApplication.palette().color(Role.Window).lightness() < 128


def colors() -> Colors:
    return DARK if is_dark() else LIGHT


def translucent(color: str, opacity: float) -> QColor:
    result = QColor(color)
    result.setAlphaF(opacity)
    return result


def _palette(look: Colors) -> QPalette:
    palette = QPalette(QColor(look.window))
    roles = {
        look.window: (Role.Window, Role.AlternateBase),
        look.text: (Role.WindowText, Role.Text, Role.ButtonText, Role.ToolTipText, Role.HighlightedText),
        look.page: (Role.Base, Role.Button, Role.ToolTipBase),
        look.muted: (Role.PlaceholderText,),
        look.accent: (Role.Accent, Role.Link),
        look.selection: (Role.Highlight,),
    }
    for color, group in roles.items():
        for role in group:
            palette.setColor(role, QColor(color))
    for role in (Role.WindowText, Role.Text, Role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, role, translucent(look.muted, 0.7))
    return palette


class Theme(QObject):
    """Keeps the application `light`, `dark`, or as the `system` is."""

    def __init__(self, choice: str, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._started_dark = is_dark()  # Some desktops give a palette but name no scheme.
        QApplication.styleHints().colorSchemeChanged.connect(self._apply)
        self.choose(choice)

    def choose(self, choice: str) -> None:
        self.choice = choice
        schemes = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}
        QApplication.styleHints().setColorScheme(schemes.get(choice, Qt.ColorScheme.Unknown))  # For the title bar.
        self._apply()

    def _apply(self) -> None:
        scheme = QApplication.styleHints().colorScheme()
        system = self._started_dark if scheme == Qt.ColorScheme.Unknown else scheme == Qt.ColorScheme.Dark
        look = {"light": LIGHT, "dark": DARK}.get(self.choice, DARK if system else LIGHT)
        application = cast(QApplication, QApplication.instance())
        style = STYLE.format(**asdict(look), close=icon_path("x"))
        if style != application.styleSheet():
            if not application.styleSheet():
                application.setStyle("Fusion")
            application.setPalette(_palette(look))
            application.setStyleSheet(style)
