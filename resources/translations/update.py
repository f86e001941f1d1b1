"""Collects the strings of gui/ into the .ts files here, and compiles them: `python resources/translations/update.py`.

Run it after changing a string, fill in what it lists (in Qt Linguist or any editor), and run it again.
"""

import subprocess
import sys
import sysconfig
from pathlib import Path
from xml.etree import ElementTree

HERE = Path(__file__).resolve().parent
TARGETS = {"es": "es", "ca": "ca", "zh": "zh_CN"}


def run_tool(name: str, *arguments: str | Path) -> None:
    subprocess.run([Path(sysconfig.get_path("scripts"), f"pyside6-{name}"), "-silent", *arguments], check=True)


def collect(catalogue: Path, target: str) -> None:
    sources = sorted((HERE.parents[1] / "gui").rglob("*.py"))
    options = ("-no-obsolete", "-locations", "none", "-source-language", "en", "-target-language", target)
    run_tool("lupdate", *options, *sources, "-ts", catalogue)


def untranslated(catalogue: Path) -> list[str]:
    return [
        message.findtext("source", "")
        for message in ElementTree.parse(catalogue).iter("message")
        for translation in message.iter("translation")
        if translation.get("type") or not "".join(translation.itertext()).strip()
    ]


def main() -> int:
    missing = []
    for language, target in TARGETS.items():
        catalogue = HERE / f"esmena_{language}.ts"
        collect(catalogue, target)
        run_tool("lrelease", catalogue)
        missing += [f"{catalogue.name}: {source}" for source in untranslated(catalogue)]
    print(*missing, sep="\n")
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
