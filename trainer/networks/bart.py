"""BART's decoder, one layer deep, emitting an operation for each source piece.

`esmena.engine.denormalizer.alignment` explains its cross-attention.
"""

import math

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from esmena.engine.denormalizer.alignment import CODE, HEADS, step_codes
from esmena.engine.denormalizer.choices import FEATURES
from esmena.engine.text.windows import POSITIONS

WIDTH = 384
KEPT = HEADS * CODE
"""The first dimensions carry the position codes to the cross-attention, untouched by anything trained."""


def sinusoids(count: int = 24) -> Tensor:
    angles = torch.arange(POSITIONS)[:, None] * torch.logspace(math.log10(2.6), math.log10(0.012), count)
    return F.pad(torch.cat([angles.sin(), angles.cos()], 1), (0, WIDTH - KEPT - 2 * count))


def _widened(rest: Tensor, value: float = 0) -> Tensor:
    return F.pad(rest, (KEPT, 0), value=value)


class Norm(nn.Module):
    """A LayerNorm that treats the kept dimensions alike."""

    def __init__(self) -> None:
        super().__init__()
        self.weight, self.bias = nn.Parameter(torch.ones(WIDTH - KEPT)), nn.Parameter(torch.zeros(WIDTH - KEPT))

    def forward(self, states: Tensor) -> Tensor:
        return F.layer_norm(states, (WIDTH,), _widened(self.weight, 1), _widened(self.bias))


class SelfAttention(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.query, self.key, self.value = (nn.Linear(WIDTH, WIDTH) for _ in range(3))
        self.output, self.norm = nn.Linear(WIDTH, WIDTH - KEPT), Norm()

    def forward(self, states: Tensor) -> Tensor:
        query, key, value = (
            x(states).unflatten(-1, (HEADS, -1)).transpose(1, 2) for x in (self.query, self.key, self.value)
        )
        read = F.scaled_dot_product_attention(query, key, value, is_causal=True).transpose(1, 2).flatten(2)
        result: Tensor = self.norm(states + _widened(self.output(read)))
        return result


class CrossAttention(nn.Module):
    def __init__(self, source_width: int) -> None:
        super().__init__()
        self.value, self.output = nn.Linear(source_width - CODE, WIDTH), nn.Linear(WIDTH, WIDTH)
        self.norm = nn.LayerNorm(WIDTH)

    def forward(self, states: Tensor, source: Tensor) -> Tensor:
        content = source[..., CODE:]
        own, before = self.value(content - content.sum(-1, keepdim=True) / source.shape[-1]).chunk(HEADS, -1)
        result: Tensor = self.norm(states + self.output(torch.cat([own[:, 1:], before[:, :-1]], -1)))
        return result


class Decoder(nn.Module):
    """Its outputs are the gap operations, then the features that score accents and cases."""

    codes: Tensor

    def __init__(self, source_width: int, operations: int) -> None:
        super().__init__()
        self.embedding = nn.Embedding(operations + 1, WIDTH - KEPT)
        self.positions = nn.Parameter(sinusoids())
        self.register_buffer("codes", torch.tensor(step_codes()), persistent=False)
        self.embedding_norm = Norm()
        self.self_attention, self.cross_attention = SelfAttention(), CrossAttention(source_width)
        self.expand, self.contract = nn.Linear(WIDTH, 2 * WIDTH), nn.Linear(2 * WIDTH, WIDTH)
        self.norm = nn.LayerNorm(WIDTH)
        self.output = nn.Linear(WIDTH, operations + len(FEATURES))
        self._start_near_the_answer(operations)

    @torch.no_grad()
    def _start_near_the_answer(self, operations: int) -> None:
        self.embedding.weight.mul_(0.3)
        for layer in (self.self_attention.output, self.contract, self.output):
            layer.weight.zero_()
            layer.bias.zero_()
        self.cross_attention.value.weight.mul_(2.5)
        self.cross_attention.output.weight.copy_(torch.eye(WIDTH))
        self.output.bias[:operations] = -1.5 * torch.arange(operations).clamp_min(1).log() - 1
        self.output.bias[:2] = 1.5
        start = {"form prior": 2.3, "case prior 0": 2.0, "case prior 1": 0.5, "case 1 1": 4.0, "misspelt": -4.0}
        for column, name in enumerate(FEATURES, operations):
            careful = name.startswith("typed") and name.endswith(("accents 3", "capitals 2"))
            self.output.bias[column] = 1.5 if careful else start.get(name, 0.0)

    def forward(self, previous: Tensor, source: Tensor) -> Tensor:
        batch, steps = previous.shape
        embedded = [self.codes[:steps].expand(batch, -1, -1), self.embedding(previous) + self.positions[:steps]]
        states = self.cross_attention(self.self_attention(self.embedding_norm(torch.cat(embedded, -1))), source)
        outputs: Tensor = self.output(self.norm(states + self.contract(F.gelu(self.expand(states)))))
        return outputs
