"""The parameters of `/v2/check`. Unknown ones are ignored."""

from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import parse_qsl

from msgspec.structs import replace
from werkzeug.exceptions import BadRequest, RequestEntityTooLarge

from esmena.engine.options import Options
from esmena.server.languages import Locale, find_locale, require_locale, usual_locale
from esmena.server.rules import FINAL_STOP, Filters, names
from esmena.server.source import Source, annotated_source, plain_source

MAX_CHARACTERS = 100_000
_MODES = ("all", "textLevelOnly", "allButTextLevelOnly")


@dataclass(frozen=True)
class Query:
    source: Source
    locale: Locale | None
    """None for `auto`."""
    preferred: dict[str, Locale]
    filters: Filters
    text_level_only: bool
    """The browser add-on asks twice about each text; this half has no rules here."""

    def locale_for(self, language: str | None) -> Locale:
        if self.locale:
            return self.locale
        language = language or next(iter(self.preferred), "en")
        return self.preferred.get(language) or usual_locale(language)

    def options(self, saved: Options) -> Options:
        # Many clients say es-ES or en-US only by default, so a region adds a variant and never removes a saved one.
        locales = [self.locale] if self.locale else self.preferred.values()
        variants = saved.variants.union(*(locale.variants for locale in locales))
        kinds, final_stop = self.filters.kinds(saved), self.filters.allows(FINAL_STOP, saved.final_stop)
        return replace(saved, kinds=kinds, variants=variants, final_stop=final_stop)


def read_parameters(query_string: bytes, body: bytes, user_agent: str) -> dict[str, str]:
    """Strictly, since replacing a bad byte would shift every later offset."""
    try:
        if (not user_agent or "LibreOffice" in user_agent) and (raw := _read_unescaped(body.decode())):
            return raw
        forms = (parse_qsl(form.decode(), True, errors="strict", max_num_fields=100) for form in (query_string, body))
        return {name: value for form in forms for name, value in form}
    except UnicodeDecodeError as error:
        raise BadRequest("The request is not form-encoded UTF-8.") from error
    except ValueError as error:
        raise BadRequest("The request has too many parameters; is the text form-encoded?") from error


def _read_unescaped(body: str) -> dict[str, str] | None:
    """LibreOffice 7.4 sends the paragraph as it is: decoding it would cut it at a `&` and shift offsets at a `%20`."""
    text, _, rest = body.rpartition("&language=")
    if text.startswith("text=") and (" " in text or not text.isascii()):
        return {"text": text.removeprefix("text="), "language": rest.partition("&")[0]}
    return None


def read_query(parameters: Mapping[str, str]) -> Query:
    if "text" in parameters and "data" in parameters:
        raise BadRequest("Set only 'text' or 'data' parameter, not both.")
    if "text" not in parameters and "data" not in parameters:
        raise BadRequest("Missing 'text' or 'data' parameter. Send them form-encoded.")
    if not parameters.get("language"):
        raise BadRequest("Missing 'language' parameter, such as language=es or language=auto.")
    locale = None if parameters["language"] == "auto" else require_locale(parameters["language"])
    mode = parameters.get("mode", "all")
    if mode not in _MODES:
        raise BadRequest(f"The 'mode' must be one of {', '.join(_MODES)}.")

    source = plain_source(parameters["text"]) if "text" in parameters else annotated_source(parameters["data"])
    if (size := len(source.prose.text)) > MAX_CHARACTERS:
        raise RequestEntityTooLarge(
            f"Your text exceeds the limit of {MAX_CHARACTERS} characters (it's {size} characters). "
            "Please submit a shorter text."
        )
    preferred = filter(None, map(find_locale, sorted(names(parameters, "preferredVariants"))))
    return Query(
        source, locale, {each.language: each for each in preferred}, Filters.read(parameters), mode == "textLevelOnly"
    )
