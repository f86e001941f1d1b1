"""Install in .venv and start: `python3 run.py [ARGUMENTS…]`. Or test it: `python3 run.py test [ARGUMENTS…]`."""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST = (3, 15)
SOURCES = ("cli", "engine", "gui", "resources", "server", "trainer")


def is_current(python: Path) -> bool:
    return python.exists() and not subprocess.call([python, "-c", f"import sys; sys.exit(sys.version_info < {OLDEST})"])


def set_up(extras: str) -> None:
    """Again only when the project or its set of files has changed: a strict editable install links each file."""
    files = sorted(x for name in SOURCES for x in (ROOT / name).rglob("*") if "__pycache__" not in x.parts)
    state = hashlib.sha256(repr(files).encode() + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = ENVIRONMENT / f"installed-{extras}"
    if stamp.is_file() and stamp.read_text() == state and (ROOT / "build").is_dir():
        return
    print(f"Installing Esmena in {ENVIRONMENT}", file=sys.stderr)
    if not is_current(PYTHON):
        venv.create(ENVIRONMENT, clear=True, with_pip=True)
    install = ["install", "--quiet", "--editable", f".[{extras}]", "--config-settings", "editable_mode=strict"]
    subprocess.run([PYTHON, "-m", "pip", *install], cwd=ROOT, check=True, stdout=sys.stderr)
    stamp.write_text(state)


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST:
        sys.exit("Esmena needs Python {}.{} or later".format(*OLDEST))
    testing = arguments[:1] == ["test"]
    try:
        set_up(",".join(["train", *["test"] * testing, *["cuda"] * bool(shutil.which("nvidia-smi"))]))
    except subprocess.CalledProcessError:
        sys.exit("The installation failed; the lines above say why")
    if testing:
        return subprocess.run([PYTHON, "-m", "pytest", *arguments[1:]], cwd=ROOT).returncode
    return subprocess.run([PYTHON, "-m", "esmena.cli", *arguments]).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
