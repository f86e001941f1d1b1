"""XLM-R's pieces for words and gaps."""

from functools import lru_cache
from pathlib import Path

import numpy as np
import regex
import sentencepiece
lazy from sentencepiece import sentencepiece_model_pb2

START, PAD, END, UNKNOWN, MASK = 0, 1, 2, 3, 250001
LONGEST = 10
_CONTROLS = 3
VOCABULARY = "sentencepiece.bpe.model"
_ROWS = "piece-rows.npy"
# A protocol buffer that merges `add_dummy_prefix: false, remove_extra_whitespaces: false` into the model.
_SPACES_AS_GIVEN = b"\x1a\x04\x18\x00\x20\x00"
_SERVED = regex.compile(r"[\x20-\xffŀĿœŒ▁\u2010-\u203a€]+")


class Pieces:
    """Pieces of other scripts read as unknown, so that a compiled model can leave their rows out."""

    def __init__(self, folder: Path) -> None:
        """`folder` is the backbone's, or one that `save_served` wrote to."""
        model = (folder / VOCABULARY).read_bytes()
        self._processor = sentencepiece.SentencePieceProcessor(model_proto=model + _SPACES_AS_GIVEN)
        # XLM-R's rows are SentencePiece's ids plus one.
        self._rows = np.load(folder / _ROWS) if (folder / _ROWS).exists() else range(1, len(self._processor) + 1)
        self.encode = lru_cache(maxsize=1 << 13)(self._encode)

    def _encode(self, text: str) -> tuple[int, ...]:
        """A leading space belongs to the first piece. Long addresses are cut: their start says enough."""
        return tuple(self._row(piece) for piece in self._processor.encode(text[:80])[:LONGEST]) or (UNKNOWN,)

    def _row(self, piece: int) -> int:
        served = piece >= _CONTROLS and _SERVED.fullmatch(self._processor.id_to_piece(piece))
        return int(self._rows[piece]) if served else UNKNOWN

    def rows(self) -> list[int]:
        """Every row of the embedding table that `encode` can give, and the special ones."""
        return sorted({START, PAD, END, MASK, *map(self._row, range(self._processor.vocab_size()))})

    def save_served(self, folder: Path) -> None:
        """Without the other scripts' pieces, the tokenizer loads in a third of the time and memory."""
        model = sentencepiece_model_pb2.ModelProto.FromString(self._processor.serialized_model_proto())
        kept = [piece for piece in range(len(model.pieces)) if piece < _CONTROLS or self._row(piece) != UNKNOWN]
        pieces = [model.pieces[piece] for piece in kept]
        del model.pieces[:]
        model.pieces.extend(pieces)
        (folder / VOCABULARY).write_bytes(model.SerializeToString())
        np.save(folder / _ROWS, np.array([self._rows[piece] for piece in kept], np.int32))
