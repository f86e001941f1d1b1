"""Loads the interface's language."""

from importlib.resources import files

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from esmena.engine.options import LANGUAGES


def install_translations(app: QCoreApplication, language: str) -> list[QTranslator]:
    if language == "auto":
        spoken = (tag.partition("-")[0] for tag in QLocale.system().uiLanguages())
        language = next((code for code in spoken if code in LANGUAGES), "en")
    else:
        QLocale.setDefault(QLocale(language))
    catalogues = (
        (f"qtbase_{language.replace('zh', 'zh_CN')}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)),
        (f"esmena_{language}", str(files("esmena.resources") / "translations")),
    )
    installed = []
    for name, folder in catalogues:
        translator = QTranslator(app)
        if translator.load(name, folder) and app.installTranslator(translator):
            installed.append(translator)
    return installed
