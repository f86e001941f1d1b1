"""BART's decoder, one layer deep, emitting an operation for each source piece."""

import math

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from esmena.engine.denormalizer.choices import FEATURES
from esmena.engine.text.windows import POSITIONS

WIDTH, HEADS, CLOCK = 384, 2, 48


def clock() -> Tensor:
    """Sinusoids that tell positions apart, near and far."""
    angles = torch.arange(POSITIONS)[:, None] * torch.logspace(math.log10(2.6), math.log10(0.012), CLOCK // 2)
    return torch.cat([angles.sin(), angles.cos()], 1)


def _heads(states: Tensor) -> Tensor:
    return states.unflatten(-1, (HEADS, -1)).transpose(1, 2)


class Attention(nn.Module):
    def __init__(self, source_width: int) -> None:
        super().__init__()
        self.query, self.output = nn.Linear(WIDTH, WIDTH), nn.Linear(WIDTH, WIDTH)
        self.key, self.value = nn.Linear(source_width, WIDTH), nn.Linear(source_width, WIDTH)
        self.norm = nn.LayerNorm(WIDTH)

    def log_weights(self, states: Tensor, source: Tensor, visible: Tensor) -> Tensor:
        scores = _heads(self.query(states)) @ _heads(self.key(source)).mT / math.sqrt(WIDTH // HEADS)
        return scores.float().masked_fill(~visible, -1e4).log_softmax(-1)

    def forward(self, states: Tensor, source: Tensor, weights: Tensor) -> Tensor:
        read = (weights @ _heads(self.value(source))).transpose(1, 2).flatten(2)
        result: Tensor = self.norm(states + self.output(read))
        return result


class Decoder(nn.Module):
    """Its outputs are the gap operations, then the features that score accents and cases."""

    def __init__(self, source_width: int, operations: int) -> None:
        super().__init__()
        self.embedding = nn.Embedding(operations + 1, WIDTH)
        self.positions = nn.Parameter(F.pad(clock() * 2, (0, WIDTH - CLOCK)))
        self.embedding_norm = nn.LayerNorm(WIDTH)
        self.self_attention, self.cross_attention = Attention(WIDTH), Attention(source_width)
        self.expand, self.contract = nn.Linear(WIDTH, 2 * WIDTH), nn.Linear(2 * WIDTH, WIDTH)
        self.norm = nn.LayerNorm(WIDTH)
        self.output = nn.Linear(WIDTH, operations + len(FEATURES))
        self._start_near_the_answer(operations)

    @torch.no_grad()
    def _start_near_the_answer(self, operations: int) -> None:
        self.embedding.weight.mul_(0.3)[:, :CLOCK] = 0
        for layer in (self.self_attention.output, self.contract, self.output, self.cross_attention.query):
            layer.weight.zero_()
            layer.bias.zero_()
        self.cross_attention.key.weight.mul_(0.1)
        self.cross_attention.value.weight.mul_(2.5)
        self.cross_attention.output.weight.copy_(torch.eye(WIDTH))
        for head in range(HEADS):
            self.cross_attention.query.weight[head * WIDTH // HEADS :][:CLOCK, :CLOCK] = torch.eye(CLOCK)
        self.output.bias[:operations] = -1.5 * torch.arange(operations).clamp_min(1).log() - 1
        self.output.bias[:2] = 1.5
        for column, name in enumerate(FEATURES, operations):
            careful = name.startswith("typed") and name.endswith(("accents 3", "capitals 2"))
            start = {"form prior": 2.3, "case prior 0": 2.0, "case prior 1": 0.5, "case 1 1": 4.0, "misspelt": -4.0}
            self.output.bias[column] = 1.5 if careful else start.get(name, 0.0)

    def forward(self, previous: Tensor, source: Tensor, present: Tensor) -> tuple[Tensor, Tensor]:
        """The outputs at each step, and how far cross-attention is from the step's own piece and the one before it."""
        steps = previous.shape[1]
        states = self.embedding_norm(self.embedding(previous) + self.positions[:steps])
        past = torch.ones(steps, steps, dtype=torch.bool, device=previous.device).tril()
        states = self.self_attention(states, states, self.self_attention.log_weights(states, states, past).exp())
        log_weights = self.cross_attention.log_weights(states, source, present[:, None, None])
        pieces = torch.eye(steps + 1, device=previous.device)
        aligned = torch.stack([pieces[1:], pieces[:-1]])
        misalignment = -(log_weights * aligned).sum(-1).mean(1)[present[:, 1:]].mean()
        weights = log_weights.exp()
        if self.training:  # Lend the right alignment for as long as the decoder lacks it.
            weights = torch.lerp(weights, aligned.expand_as(weights), (2 * misalignment.detach()).clamp(max=1))
        states = self.cross_attention(states, source, weights)
        states = self.norm(states + self.contract(F.gelu(self.expand(states))))
        return self.output(states), misalignment
