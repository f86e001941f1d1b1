"""The network for Spanish, Catalan and English: one adapted XLM-R is the encoder of both BART and Soft-Masked BERT."""

from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple

import torch
import torch.nn.functional as F
from numpy.typing import NDArray
from torch import Tensor, nn

from esmena.engine.denormalizer.choices import MOST_OPTIONS
from esmena.engine.speller.latin.inputs import Inputs
from esmena.engine.speller.soft_mask import LEVELS
from esmena.engine.text.pieces import MASK, PAD
from esmena.trainer.curricula.competence import Lesson
from esmena.trainer.data.arrays import Arrays, padded
from esmena.trainer.data.labels import Example
from esmena.trainer.networks.bart import Decoder
from esmena.trainer.networks.encoder import adapted_masked_model
from esmena.trainer.networks.soft_mask import soft_mask
from esmena.trainer.networks.word_speller import WordSpeller

FORGOTTEN_HISTORY = 0.1
"""Share of the decoder's earlier operations hidden in training: in use it will have missed some."""
UNMASKED = 0.3
"""Share of training windows read without the soft mask, as BART reads them."""


class Spelling(NamedTuple):
    inputs: Any
    states: Tensor
    detection: Tensor
    corrections: Tensor


class LatinNetwork(nn.Module):
    centre: Tensor
    spread: Tensor
    norm_means: Tensor

    def __init__(self, backbone: Path, rank: int, table: tuple[str, ...]) -> None:
        super().__init__()
        self.backbone = adapted_masked_model(backbone, rank)
        width = self.backbone.config.hidden_size
        self.table, self.operations = table, len(table)
        self.decoder = Decoder(width, len(table))
        self.speller = WordSpeller(width)
        self.register_buffer("centre", torch.zeros(width))
        self.register_buffer("spread", torch.ones(width))
        self.register_buffer("norm_means", torch.zeros(2 * self.backbone.config.num_hidden_layers, width))

    def tensor(self, array: NDArray[Any]) -> Tensor:
        return torch.from_numpy(array).to(self.centre.device)

    def encode(self, embedded: Tensor, present: Tensor) -> Tensor:
        states: Tensor = self.backbone.base_model(inputs_embeds=embedded, attention_mask=present).last_hidden_state
        return states

    @torch.no_grad()
    def measure_states(self, batch: list[Example]) -> None:
        """XLM-R's states share a large mean and a few huge dimensions, which would drown the new layers.

        Those of the inner layers are noted too, for `tame_outliers`.
        """
        pieces = self.tensor(padded([example.pieces for example in batch], PAD))
        means: list[Tensor] = []
        norms = [module for module in self.backbone.base_model.modules() if isinstance(module, nn.LayerNorm)]
        with ExitStack() as hooks:
            for norm in norms[:-1]:
                hooks.enter_context(
                    norm.register_forward_hook(lambda _, __, x: means.append(x[pieces > PAD + 1].mean(0)))
                )
            states = self.encode(self.backbone.get_input_embeddings()(pieces), pieces != PAD)[pieces > PAD + 1]
        self.norm_means = torch.stack(means)
        self.centre, self.spread = states.mean(0), states.std(0)

    def spell(self, gathered: Inputs, masked: Tensor | float = 1.0) -> Spelling:
        """Soft-Masked BERT's pass. `masked` is 0 for the windows to read as BART does, without the mask."""
        inputs: Any = Inputs(*map(self.tensor, gathered))  # type: ignore[arg-type]
        table = self.backbone.get_input_embeddings()
        embedded = table(inputs.pieces)
        detection = self.speller.detect(embedded, inputs)
        p = detection.float().sigmoid() * inputs.free * masked * float(LEVELS[-1])
        by_piece = (p[:, None] @ inputs.members)[:, 0]
        states = self.encode(soft_mask(embedded, table.weight[MASK], by_piece), inputs.pieces != PAD)
        normal = (states - self.centre) / self.spread
        residual = (states + embedded).take_along_dim(inputs.firsts[..., None], 1)
        pooled = inputs.members @ normal / inputs.members.sum(-1, keepdim=True).clamp_min(1)
        return Spelling(inputs, normal, detection, self.speller.correct(residual, pooled, p, inputs, self.backbone))

    def step_losses(self, batch: Arrays) -> dict[str, Tensor]:
        """Each part's loss at each step."""
        operations, judged, answers, *choices = map(self.tensor, batch.labels)
        chance = torch.rand_like(operations, dtype=torch.float) if self.training else torch.ones_like(operations)
        inputs, states, detection, corrections = self.spell(batch.inputs, chance[:, -1:] > UNMASKED)
        previous = F.pad(operations.masked_fill(chance < FORGOTTEN_HISTORY, 0)[:, :-1], (1, 0), value=self.operations)
        outputs, steps = self.decoder(previous, states).float(), (inputs.firsts - 1).clamp_min(0)

        def detecting(logits: Tensor) -> Tensor:
            return F.binary_cross_entropy_with_logits(logits.float(), (answers > 0).float(), reduction="none")

        def at_steps(by_unit: Tensor) -> Tensor:
            return torch.zeros_like(outputs[..., 0]).scatter_add(1, steps, by_unit * (answers >= 0))

        correcting = F.cross_entropy(corrections.float().mT, answers.clamp_min(0), reduction="none")
        return {
            "gaps": F.cross_entropy(outputs[..., : self.operations].mT, operations, reduction="none") * judged,
            "letters": _choice_losses(outputs[..., self.operations :], *choices),
            "spelling": at_steps(0.8 * correcting + 0.2 * detecting(detection)),
            "suspects": at_steps(0.2 * detecting(outputs[..., -1].gather(1, steps))),
        }

    def forward(self, batch: tuple[Arrays, Lesson | None]) -> tuple[Tensor, dict[str, float]]:
        arrays, lesson = batch
        losses = self.step_losses(arrays)
        total, count = torch.stack(list(losses.values())).sum(0), arrays.steps
        figures = {name: loss.sum().item() / count for name, loss in losses.items()}
        figures |= {"unweighted": total.sum().item(), "pieces": count}
        return (lesson.loss(total) if lesson else total.sum()) / count, figures


def _choice_losses(outputs: Tensor, choices: Tensor, terms: Tensor, weights: Tensor) -> Tensor:
    (rows, steps, counts, answers), (choice, option, feature) = choices, terms
    absent = -1e4 * (torch.arange(MOST_OPTIONS, device=outputs.device) >= counts[:, None])
    scores = absent.index_put((choice, option), weights * outputs[rows[choice], steps[choice], feature], True)
    losses = F.cross_entropy(scores, answers, reduction="none")
    return torch.zeros_like(outputs[..., 0]).index_put((rows, steps), losses, accumulate=True)
