"""Recipes as plain fields, read without torch."""

import re
import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from esmena import resources
from esmena.engine.errors import EsmenaError

SHIPPED = Path(resources.__file__).parent / "recipes"
Fields = dict[str, Any]
_BARE_WORD = re.compile(r"= *(?!(?:true|false|inf)$)([A-Za-z][\w/.-]*)$")


def shipped_recipes() -> dict[str, Path]:
    return {path.stem: path for path in sorted(SHIPPED.glob("*.toml"))}


def merged(base: Fields, changes: Fields) -> Fields:
    """Tables are merged key by key."""
    result = dict(base)
    for key, value in changes.items():
        result[key] = merged(base[key], value) if isinstance(value, dict) and isinstance(base.get(key), dict) else value
    return result


def read_fields(name: str, folder: Path = Path(), visited: tuple[Path, ...] = ()) -> Fields:
    """A shipped recipe by its name, or any by its path. Its `extends` names another, which gives what it omits."""
    shipped = shipped_recipes()
    path = shipped.get(name, folder / name).resolve()
    if not path.is_file():
        raise EsmenaError(f"there is no recipe {name!r}; there are: {', '.join(shipped)}")
    if path in visited:
        raise EsmenaError(f"the recipe {path} extends itself")
    try:
        fields = tomllib.loads(path.read_text("utf-8-sig"))
    except ValueError as error:
        raise EsmenaError(f"the recipe {path} is not valid: {error}") from error
    base = fields.pop("extends", None)
    return merged(read_fields(str(base), path.parent, (*visited, path)), fields) if base else fields


def overridden(fields: Fields, assignments: Iterable[str]) -> Fields:
    """Each assignment is a line of TOML, such as `schedule.seed=2`. A word needs no quotes: shells eat them."""
    for assignment in assignments:
        try:
            fields = merged(fields, tomllib.loads(_BARE_WORD.sub(r'="\1"', assignment)))
        except ValueError as error:
            raise EsmenaError(f"{assignment!r} is not a line of TOML, such as a.b=2 or a.c=word: {error}") from error
    return fields
