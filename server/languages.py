"""LanguageTool's language codes."""

from typing import NamedTuple

from werkzeug.exceptions import BadRequest

from esmena.engine.options import LANGUAGES

_SPANISH_REGIONS = "ES AR BO CL CO CR CU DO EC GQ GT HN MX NI PA PE PR PY SV US UY VE"
_NAMES = {
    "es": "Spanish",
    # LibreOffice 7.4 checks only text whose exact locale is listed.
    **{f"es-{region}": f"Spanish ({region})" for region in _SPANISH_REGIONS.split()},
    "ca-ES": "Catalan",
    "ca-ES-valencia": "Catalan (Valencian)",
    "ca-ES-balear": "Catalan (Balearic)",
    "en": "English",
    "en-US": "English (US)",
    "en-GB": "English (GB)",
    "en-AU": "English (Australian)",
    "en-CA": "English (Canadian)",
    "en-IE": "English (Irish)",
    "en-IN": "English (Indian)",
    "en-NZ": "English (New Zealand)",
    "en-ZA": "English (South African)",
    "zh-CN": "Chinese",
    "zh-TW": "Chinese (Traditional)",
}
_USUAL_CODES = {"es": "es", "ca": "ca-ES", "en": "en-US", "zh": "zh-CN"}
_CODES = {code.lower(): code for code in _NAMES}
_VARIANT_REGIONS = {
    "es": {"voseo": {"ar", "uy", "py"}},
    "ca": {"valencian": {"valencia"}},
    "en": {"british": {"gb", "ie", "au", "nz", "za", "in"}},
}


class Locale(NamedTuple):
    language: str
    code: str
    name: str
    variants: frozenset[str] = frozenset()


def listing() -> list[dict[str, str]]:
    return [{"name": name, "code": code[:2], "longCode": code} for code, name in _NAMES.items()]


def usual_locale(language: str) -> Locale:
    code = _USUAL_CODES[language]
    return Locale(language, code, _NAMES[code])


def find_locale(code: str) -> Locale | None:
    """Any region of our languages will do: LibreOffice sends the document's own."""
    language, *region = code.strip().replace("_", "-").lower().split("-")
    if language not in LANGUAGES or len(code) > 35 or not all(part.isascii() and part.isalnum() for part in region):
        return None
    usual = usual_locale(language)
    known = _CODES.get("-".join([language, *region]))
    variants = (name for name, regions in _VARIANT_REGIONS.get(language, {}).items() if regions.intersection(region))
    return Locale(
        language, known or code.strip(), _NAMES[known or _CODES.get(language, usual.code)], frozenset(variants)
    )


def require_locale(code: str) -> Locale:
    if locale := find_locale(code):
        return locale
    raise BadRequest(
        f"{code[:35]!r} is not a language code known to Esmena. Use auto, or es, ca, en or zh with any region."
    )
