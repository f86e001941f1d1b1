"""The saved settings, which every interface obeys."""

from collections.abc import Callable
from typing import Annotated, Any, Literal

import msgspec

from esmena.engine.options import LANGUAGES, Options
from esmena.engine.user.store import Store, take_notices

__all__ = ["Settings", "change_settings", "load_settings", "take_notices", "update_options", "update_settings"]

FORMAT = 1


class Settings(msgspec.Struct, frozen=True, kw_only=True):
    options: Options = Options()
    language: str = "auto"
    """Of the text."""
    models: dict[str, str] = {}
    """Language → model name; a missing language uses its bundled model."""
    interface_language: str = "auto"
    theme: Literal["system", "light", "dark"] = "system"
    window: dict[str, Any] = {}
    """The editor's remembered state: anything JSON can hold. Shared between callers, so copy it to change it."""
    keep_corrections: bool = False
    """Keep accepted corrections on disk, to train on."""
    server: bool = False
    server_port: Annotated[int, msgspec.Meta(ge=1, le=65535)] = 8081
    shortcut: str = "Ctrl+Alt+Shift+C"
    """Corrects the clipboard. In Qt's portable notation; empty for none."""
    shortcut_explained: bool = False
    """The user has been told, once, that the shortcut could not be claimed."""

    def __post_init__(self) -> None:
        for language in (self.language, self.interface_language):
            if language not in ("auto", *LANGUAGES):
                raise msgspec.ValidationError(f"unknown language {language!r}")
        for share in (self.options.sensitivity, self.options.min_probability or 0):
            if not 0 <= share <= 1:
                raise msgspec.ValidationError(f"sensitivity and probability run from 0 to 1, not {share}")


_store = Store("settings", Settings, FORMAT)


def load_settings() -> Settings:
    """Cheap to call often: it gives the same object until the file changes."""
    return _store.load()


def change_settings(change: Callable[[Settings], Settings]) -> Settings:
    """For a change that depends on what is saved, such as one key of `models`: no other writer comes between."""
    return _store.update(change)


def update_settings(**changes: Any) -> Settings:
    """Save these fields and leave the rest. Raises `EsmenaError` if they are invalid or cannot be saved."""
    return change_settings(lambda saved: msgspec.structs.replace(saved, **changes))


def update_options(**changes: Any) -> Settings:
    """The same for fields of `Settings.options`."""
    return change_settings(
        lambda saved: msgspec.structs.replace(saved, options=msgspec.structs.replace(saved.options, **changes))
    )
