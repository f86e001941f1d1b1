"""Which characters look alike, from their drawn strokes and their Cangjie codes.

The confusion lists miss many that handwriting, scanning and shape-based input methods mix up, and all rare characters.
"""

import bz2
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont
from rapidfuzz.distance import Indel
from rapidfuzz.process import cdist

from esmena.engine.speller.detector import Floats

# From Debian's fonts-noto-cjk and unicode-data.
FONT = Path("/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc")
UNIHAN = Path("/usr/share/unicode/Unihan_DictionaryLikeData.txt.bz2")
_SIMPLIFIED_FACE = 2
_SIDE, _CELL = 56, 7
_CODE_WEIGHT = 0.5


def likeness(typed: Sequence[str], meant: Sequence[str]) -> Floats:
    """Of each typed character (rows) to each meant one: up to 1.5, and about 0 by chance."""
    font = ImageFont.truetype(FONT, 48, index=_SIMPLIFIED_FACE)
    rows, columns = (np.stack([_strokes(character, font) for character in side]) for side in (typed, meant))
    rows, columns = (_unit(side - columns.mean(0)) for side in (rows, columns))
    with bz2.open(UNIHAN, "rt", encoding="utf-8") as lines:
        fields = (line.split() for line in lines if line.startswith("U+") and "\tkCangjie\t" in line)
        codes = {chr(int(point[2:], 16)): code for point, _, code in fields}
    spelled = ([codes.get(character, character) for character in side] for side in (typed, meant))
    alike: Floats = rows @ columns.T + _CODE_WEIGHT * cdist(*spelled, scorer=Indel.normalized_similarity)
    return alike


def _strokes(character: str, font: ImageFont.FreeTypeFont) -> Floats:
    """How much edge runs in each of four directions, around each point of a coarse grid."""
    image = Image.new("L", (_SIDE, _SIDE))
    ImageDraw.Draw(image).text((_SIDE / 2, _SIDE / 2 - 1), character, 255, font, anchor="mm")
    down, across = np.gradient(np.asarray(image.filter(ImageFilter.GaussianBlur(1)), np.float32))
    turns = np.arctan2(down, across) - np.arange(4)[:, None, None] * np.pi / 4
    edges = np.hypot(down, across) * np.maximum(np.cos(2 * turns), 0)
    pool = np.exp(-2 * ((np.arange(_SIDE) - np.arange(_CELL / 2, _SIDE, _CELL)[:, None]) / _CELL) ** 2)
    return np.asarray(np.sqrt(pool @ edges @ pool.T).ravel(), np.float32)


def _unit(vectors: Floats) -> Floats:
    scaled: Floats = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    return scaled
