import runpy
import shutil
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QCoreApplication, QLocale

from esmena.gui.translation import install_translations

FOLDER = Path(__file__).parents[2] / "resources" / "translations"
UPDATE = runpy.run_path(str(FOLDER / "update.py"))


def placeholders(text):
    return sorted(name for _, name, _, _ in Formatter().parse(text) if name is not None)


@pytest.mark.parametrize(("language", "target"), UPDATE["TARGETS"].items())
def test_no_string_is_left_untranslated(language, target, tmp_path):
    """If this fails, run resources/translations/update.py."""
    catalogue = Path(shutil.copy(FOLDER / f"esmena_{language}.ts", tmp_path))
    UPDATE["collect"](catalogue, target)
    assert UPDATE["untranslated"](catalogue) == []


@pytest.mark.parametrize("language", UPDATE["TARGETS"])
def test_the_compiled_files_hold_every_translation_with_its_placeholders(language, qapp):
    locale, translators = QLocale(), install_translations(qapp, language)
    try:
        assert QCoreApplication.translate("QPlatformTheme", "Cancel") != "Cancel"
        for context in ElementTree.parse(FOLDER / f"esmena_{language}.ts").iter("context"):
            for message in context.iter("message"):
                source, translation = message.findtext("source"), message.findtext("translation")
                assert (
                    QCoreApplication.translate(context.findtext("name"), source, message.findtext("comment"))
                    == translation
                )
                assert placeholders(source) == placeholders(translation)
    finally:
        QLocale.setDefault(locale)
        for translator in translators:
            qapp.removeTranslator(translator)
