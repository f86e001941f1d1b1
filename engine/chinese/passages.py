"""Cut a block into passages that the network can read. Cuts fall at sentence ends, so typing disturbs few scores."""

from collections.abc import Iterator
from itertools import pairwise

from esmena.engine.chinese.network import POSITIONS, Passage
from esmena.engine.chinese.tokens import Token, Tokenizer
from esmena.engine.documents.model import Block
from esmena.engine.text.protected import Span, protected_spans
from esmena.engine.text.windows import windows

_REACH = 500
"""Characters read on each side of a span: more than a passage, or a stretch that `protected_spans` finds."""
_SHORTEST = 16
"""A sentence of fewer tokens is read with its neighbour."""
_ENDS, _CLOSERS = "。！？!?", "”’」』）)"


def cut_passages(block: Block, span: Span, tokenizer: Tokenizer) -> Iterator[tuple[Passage, list[int]]]:
    """The passages that judge a character in the span, each with its tokens' offsets in the block."""
    start, end = max(0, span[0] - _REACH), span[1] + _REACH
    text = block.text[start:end]
    given = ((max(0, first - start), last - start) for first, last in block.protected if last > start and first < end)
    tokens = tokenizer.tokens(text, [*given, *protected_spans(text)])
    for first, last in pairwise(_cuts(text, tokens)):
        for window in windows([1] * (last - first), POSITIONS - 2):
            read = tokens[first + window.read.start : first + window.read.stop]
            judged = range(window.judged.start - window.read.start, window.judged.stop - window.read.start)
            asked = (read[at] for at in judged if span[0] <= start + read[at].start < span[1])
            if any(token.character or token.rare is not None for token in asked):
                starts, pieces, characters, rarities = zip(*read, strict=True)
                rare = tuple((at, rarities[at]) for at in judged if rarities[at] is not None)
                yield Passage(pieces, characters, judged, rare=rare), [start + offset for offset in starts]


def _cuts(text: str, tokens: list[Token]) -> list[int]:
    cuts, sentence, ended = [0], 0, False
    for index, token in enumerate(tokens):
        if text[token.start] in _ENDS:
            ended = True
        elif ended and text[token.start] not in _CLOSERS:
            if min(index - sentence, len(tokens) - index) >= _SHORTEST:
                cuts.append(index)
            sentence, ended = index, False
    return [*cuts, len(tokens)]
