"""The network for Spanish, Catalan and English: XLM-R as BART's encoder, and the decoder of operations."""

from pathlib import Path

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from esmena.engine.denormalizer.choices import FEATURES, MOST_OPTIONS
from esmena.engine.text.pieces import PAD
from esmena.trainer.data.labels import Example
from esmena.trainer.networks.bart import CLOCK, Decoder, clock
from esmena.trainer.networks.encoder import adapted_masked_model

FORGOTTEN_HISTORY = 0.1


class LatinNetwork(nn.Module):
    centre: Tensor
    spread: Tensor
    clock: Tensor

    def __init__(self, backbone: Path, rank: int, operations: int) -> None:
        super().__init__()
        self.backbone = adapted_masked_model(backbone, rank)
        width = self.backbone.config.hidden_size
        self.operations = operations
        # The encoder must pass each piece's position on to the decoder; this lets it choose where to write it.
        self.position_code = nn.Parameter(torch.zeros(CLOCK, width))
        self.decoder = Decoder(width, operations)
        self.register_buffer("centre", torch.zeros(width))
        self.register_buffer("spread", torch.ones(width))
        self.register_buffer("clock", clock(), persistent=False)

    def padded(self, rows: list[list[int]], value: int) -> Tensor:
        return pad_sequence([torch.tensor(row) for row in rows], True, value).to(self.centre.device)

    def encode(self, pieces: Tensor) -> Tensor:
        encoder = self.backbone.base_model
        embedded = encoder.embeddings.word_embeddings(pieces) + 0.1 * self.clock[: pieces.shape[1]] @ self.position_code
        states: Tensor = encoder(inputs_embeds=embedded, attention_mask=pieces != PAD).last_hidden_state
        return states

    @torch.no_grad()
    def measure_states(self, batch: list[Example]) -> None:
        """XLM-R's states share a large mean and a few huge dimensions, which would drown the new layers."""
        pieces = self.padded([example.pieces for example in batch], PAD)
        states = self.encode(pieces)[pieces > PAD + 1]
        self.centre, self.spread = states.mean(0), states.std(0)

    def forward(self, batch: list[Example]) -> tuple[Tensor, dict[str, float]]:
        pieces = self.padded([example.pieces for example in batch], PAD)
        operations = self.padded([example.operations for example in batch], 0)
        judged = self.padded([list(map(int, example.judged)) for example in batch], 0).bool()
        history = operations.masked_fill(torch.rand_like(operations, dtype=torch.float) < FORGOTTEN_HISTORY * self.training, 0)
        previous = F.pad(history[:, :-1], (1, 0), value=self.operations)
        outputs, misalignment = self.decoder(previous, (self.encode(pieces) - self.centre) / self.spread, pieces != PAD)
        gaps = F.cross_entropy(outputs[judged][:, : self.operations], operations[judged], reduction="sum")
        letters = _choice_loss(outputs[..., self.operations :], batch)
        count = judged.sum()
        figures = {"gaps": gaps / count, "letters": letters / count, "misalignment": misalignment, "pieces": count}
        return (gaps + letters) / count + 0.1 * misalignment, {name: value.item() for name, value in figures.items()}


def _choice_loss(outputs: Tensor, batch: list[Example]) -> Tensor:
    choices = [(row, *labelled) for row, example in enumerate(batch) for labelled in example.choices]
    if not choices:
        return outputs.sum() * 0
    weights = np.zeros((len(choices), MOST_OPTIONS, len(FEATURES)), np.float32)
    absent = np.full((len(choices), MOST_OPTIONS), -1e4, np.float32)
    for index, (_, _, choice, _) in enumerate(choices):
        weights[index, : len(choice.options)], absent[index, : len(choice.options)] = choice.weights, 0
    rows, steps, _, answers = zip(*choices, strict=True)
    scores = (outputs.new_tensor(weights) * outputs[list(rows), list(steps), None]).sum(-1) + outputs.new_tensor(absent)
    return F.cross_entropy(scores, torch.tensor(answers, device=outputs.device), reduction="sum")
