"""XLM-R's pieces for words and gaps."""

from functools import lru_cache
from pathlib import Path

import regex
import sentencepiece

START, PAD, END, UNKNOWN, MASK = 0, 1, 2, 3, 250001
LONGEST = 10
VOCABULARY = "sentencepiece.bpe.model"
# A protocol buffer that merges `add_dummy_prefix: false, remove_extra_whitespaces: false` into the model.
_SPACES_AS_GIVEN = b"\x1a\x04\x18\x00\x20\x00"
_SERVED = regex.compile(r"[\x20-\xffŀĿœŒ▁\u2010-\u203a€]+")


class Pieces:
    """Pieces of other scripts read as unknown, so that a compiled model can leave their rows out."""

    def __init__(self, model: Path) -> None:
        self._processor = sentencepiece.SentencePieceProcessor(model_proto=model.read_bytes() + _SPACES_AS_GIVEN)
        self.encode = lru_cache(maxsize=1 << 15)(self._encode)

    def _encode(self, text: str) -> tuple[int, ...]:
        """A leading space belongs to the first piece. Long addresses are cut: their start says enough."""
        return tuple(self._row(piece) for piece in self._processor.encode(text[:80])[:LONGEST]) or (UNKNOWN,)

    def _row(self, piece: int) -> int:
        # XLM-R's rows are SentencePiece's ids plus one.
        return piece + 1 if piece > 2 and _SERVED.fullmatch(self._processor.id_to_piece(piece)) else UNKNOWN

    def rows(self) -> list[int]:
        """Every row of the embedding table that `encode` can give, and the special ones."""
        return sorted({START, PAD, END, MASK, *map(self._row, range(self._processor.vocab_size()))})
