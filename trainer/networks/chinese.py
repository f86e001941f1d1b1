"""Soft-Masked BERT for Chinese. `esmena.engine.chinese.network` runs the same without torch."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
import torch.nn.functional as F
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from esmena.engine.chinese.network import PACE
from esmena.engine.chinese.tables import CLUES, ITSELF, OTHER, Tables
from esmena.engine.chinese.tokens import Tokenizer, read_vocabulary
from esmena.engine.models.bundle import WEIGHTS
from esmena.trainer.chinese.examples import Example
from esmena.trainer.chinese.noise import slip_odds
from esmena.trainer.curricula.competence import Lesson
from esmena.trainer.networks.encoder import adapted_masked_model, rank_of, without_adapters
from esmena.trainer.networks.soft_mask import Detector, soft_mask

CORRECTION_SHARE = 0.8


class Batch(NamedTuple):
    examples: list[Example]
    lesson: Lesson | None = None


class Outputs(NamedTuple):
    judged: Tensor
    """Which tokens are characters of the tables; the rest have a row for each of those."""
    logits: Tensor
    detection: Tensor
    language: Tensor
    """The logits of the hard-masked tokens before any bias for what was typed."""


class ChineseNetwork(nn.Module):
    answers: Tensor

    def __init__(self, backbone: Path, rank: int, tables: Tables, tokenizer: Tokenizer) -> None:
        super().__init__()
        self.backbone = adapted_masked_model(backbone, rank)
        self.tables, self.tokenizer = tables, tokenizer
        width = self.backbone.config.hidden_size
        self.narrow = nn.Linear(width, 32, bias=False)
        nn.init.normal_(self.narrow.weight, std=0.2)
        self.detector = Detector(32 + CLUES, 64)
        self.gate_state, self.gate_clues = nn.Linear(width, 32), nn.Linear(CLUES + 1, 32, bias=False)
        self.gate = nn.Linear(32, 1, bias=False)
        nn.init.zeros_(self.gate.weight)
        # Row 0 is for a token that BERT sees, and so tends to copy; row 1 for one under a hard mask.
        slips = np.log(slip_odds()).tolist()
        self.relation_bias = nn.Parameter(torch.tensor([[*slips, 1.0], [*slips, 3.5]]) / PACE)
        self.bond_weights = nn.Parameter(torch.tensor([[0.3, 0.1], [0.1, 0.0]]))
        self.register_buffer("answers", torch.tensor(tokenizer.pieces), persistent=False)
        self.anchor = 0.0

    @classmethod
    def from_bundle(cls, folder: Path, backbone: Path) -> ChineseNetwork:
        weights, tables = load_file(folder / WEIGHTS), Tables.load(folder)
        network = cls(backbone, rank_of(weights), tables, Tokenizer(read_vocabulary(backbone), tables))
        network.load_state_dict(weights, strict=False)
        return network

    def padded(self, rows: list[np.ndarray] | list[list[int]]) -> Tensor:
        return pad_sequence([torch.as_tensor(row) for row in rows], batch_first=True).to(self.answers.device)

    def read(self, examples: list[Example]) -> Outputs:
        pieces, typed = self.padded([x.pieces for x in examples]), self.padded([x.typed for x in examples])
        masked, judged = self.padded([x.masked for x in examples]), typed != OTHER
        flat = typed.flatten().cpu().numpy()
        clues = torch.as_tensor(self.tables.clues(flat), device=pieces.device).view(*typed.shape, CLUES)
        bert = self.backbone.base_model
        table = bert.embeddings.word_embeddings.weight
        lengths = torch.tensor([len(example.pieces) for example in examples])
        detection = self.detector(torch.cat([self.narrow(table[pieces]), clues], -1), lengths)
        p = (detection.sigmoid() * judged).masked_fill(masked, 1)
        embedded = soft_mask(table[pieces], table[self.tokenizer.mask], p)
        states = (bert(inputs_embeds=embedded, attention_mask=pieces > 0).last_hidden_state + embedded)[judged]
        language = self._language_logits(states)

        evidence = self.tables.evidence(flat, np.flatnonzero(flat != OTHER))
        relations, stronger, weaker = (torch.as_tensor(part, device=pieces.device) for part in evidence)
        mode = masked[judged].long()
        gate = self.gate_state(states) + self.gate_clues(torch.cat([clues[judged], mode[:, None]], -1))
        bias = PACE * self.relation_bias[mode] + F.pad(self.gate(gate.relu()), (ITSELF, 0))
        bonds = self.bond_weights[mode] / 10
        logits = language + bias.gather(1, relations.long()) + bonds[:, :1] * stronger + bonds[:, 1:] * weaker
        return Outputs(judged, logits, detection[judged], language[masked[judged]])

    def _language_logits(self, states: Tensor) -> Tensor:
        head, table = self.backbone.cls.predictions, self.backbone.get_input_embeddings().weight
        return F.linear(head.transform(states), table[self.answers], head.bias[self.answers]).float()

    @torch.no_grad()
    def _backbone_guesses(self, examples: list[Example]) -> Tensor:
        """Log-probabilities under the hard masks, from the backbone alone reading the right text."""
        right, masked = self.padded([x.right for x in examples]), self.padded([x.masked for x in examples])
        pieces = torch.where(right != OTHER, self.answers[right], self.padded([x.pieces for x in examples]))
        with without_adapters(self.backbone):
            read = self.backbone.base_model(pieces.masked_fill(masked, self.tokenizer.mask), attention_mask=pieces > 0)
        return self._language_logits(read.last_hidden_state[masked]).log_softmax(-1)

    def losses(self, examples: list[Example]) -> tuple[Tensor, Tensor, Tensor]:
        """Of correction, (examples, tokens); of detection and of the anchor, summed."""
        judged, logits, detection, language = self.read(examples)
        typed, right = self.padded([x.typed for x in examples]), self.padded([x.right for x in examples])
        accepted = torch.as_tensor(self.tables.relations[right[judged].cpu().numpy()] == ITSELF, device=logits.device)
        losses = logits.logsumexp(-1) - logits.masked_fill(~accepted, -1e4).logsumexp(-1)
        missed = F.binary_cross_entropy_with_logits(detection, (typed != right)[judged].float(), reduction="sum")
        drift = logits.new_zeros(())
        if self.anchor:
            known = self._backbone_guesses(examples)
            drift = self.anchor * F.kl_div(language.log_softmax(-1), known, reduction="sum", log_target=True)
        return logits.new_zeros(judged.shape).masked_scatter(judged, losses), missed, drift

    def forward(self, batch: Batch) -> tuple[Tensor, dict[str, float]]:
        losses, detection, drift = self.losses(batch.examples)
        correction = batch.lesson.loss(losses) if batch.lesson else losses.sum()
        pieces = sum(len(example.pieces) for example in batch.examples)
        figures = {"correction": losses.sum().item() / pieces, "detection": detection.item() / pieces, "pieces": pieces}
        return (CORRECTION_SHARE * (correction + drift) + (1 - CORRECTION_SHARE) * detection) / pieces, figures
