"""Puts Esmena in a Linux desktop's menu."""

import re
import sys
from importlib.resources import files
from pathlib import Path

import platformdirs

from esmena.engine.errors import EsmenaError
from esmena.engine.files import write_atomically

ENTRY = """[Desktop Entry]
Version=1.5
Type=Application
Name=Esmena
Comment=Correct Spanish, Catalan, English and Chinese, offline
Comment[es]=Corrige español, catalán, inglés y chino sin conexión
Comment[ca]=Corregeix castellà, català, anglès i xinès sense connexió
Comment[zh_CN]=离线校对西班牙语、加泰罗尼亚语、英语和中文
Exec={command} edit %F
Icon=esmena
Terminal=false
Categories=Office;WordProcessor;
StartupWMClass=Esmena
MimeType=text/plain;text/markdown;text/vtt;application/x-subrip;
Actions=clip;

[Desktop Action clip]
Name=Correct the clipboard
Name[es]=Corregir el portapapeles
Name[ca]=Corregeix el porta-retalls
Name[zh_CN]=校对剪贴板
Exec={command} clip
"""


def _quoted(argument: str) -> str:
    """The specification unescapes twice: once as a string, once as a command."""
    return '"' + re.sub(r'(["`$\\])', r"\\\1", argument).replace("\\", "\\\\").replace("%", "%%") + '"'


def install_desktop_entry() -> Path:
    if sys.platform in ("win32", "darwin"):
        raise EsmenaError("desktop entries are for Linux; here, make a shortcut to the `esmena` command")
    data = platformdirs.user_data_path()
    entry = data / "applications" / "esmena.desktop"
    contents = {
        data / "icons/hicolor/scalable/apps/esmena.svg": (files("esmena.resources") / "icons/esmena.svg").read_bytes(),
        entry: ENTRY.format(command=f"{_quoted(sys.executable)} -P -m esmena.cli").encode(),
    }
    for path, content in contents.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, content)
    return entry
