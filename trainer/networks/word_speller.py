"""Soft-Masked BERT's two ends for whole words: the detector before the encoder, and the corrector after it.

`esmena.engine.speller.latin.heads` is the same in numpy.
"""

from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from esmena.engine.speller.latin.candidates import CANDIDATE_FEATURES, EDIT_CODES, MOST, WORD_FEATURES
from esmena.trainer.networks.soft_mask import Detector

SMALL, HIDDEN = 32, 64


class WordSpeller(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.glance = nn.Linear(width, SMALL)
        self.shape = nn.Linear(WORD_FEATURES, HIDDEN)
        self.detector = Detector(SMALL + HIDDEN, 48)
        self.context = nn.Linear(width, HIDDEN)
        self.word = nn.Linear(WORD_FEATURES + 2, HIDDEN)
        self.shift = nn.Linear(HIDDEN, width, bias=False)
        self.edit = nn.Linear(CANDIDATE_FEATURES + 6, HIDDEN)
        self.code = nn.Embedding(EDIT_CODES, HIDDEN)
        self.mix = nn.Linear(HIDDEN, HIDDEN)
        self.score = nn.Linear(HIDDEN, 1)
        self.direct = nn.Linear(CANDIDATE_FEATURES + 6, 1)
        self.wrong = nn.Linear(HIDDEN, 2)
        with torch.no_grad():
            for weight in (self.shift.weight, self.code.weight, self.direct.weight, self.wrong.weight):
                weight.zero_()
            self.context.weight.mul_(0.3)
            # Start from a noisy channel: commoner, closer and better fitting is likelier.
            self.direct.weight[0, :7] = torch.tensor([0, -1.5, 3, 0, -2, -4, 1.5])
            self.direct.weight[0, CANDIDATE_FEATURES:] = torch.tensor([2, 0.5, 0.5, 0, 0, 0])
            self.direct.bias.fill_(-2)
            self.wrong.bias.copy_(torch.tensor([0, -6]))

    def detect(self, embedded: Tensor, inputs: Any) -> Tensor:
        """A logit for each unit."""
        pooled = inputs.members @ embedded / inputs.members.sum(-1, keepdim=True).clamp_min(1)
        read = torch.cat([self.glance(pooled), 3 * self.shape(inputs.words).relu()], -1)
        logits: Tensor = self.detector(read, inputs.lengths)
        return logits

    def correct(self, states: Tensor, normal: Tensor, p: Tensor, inputs: Any, backbone: Any) -> Tensor:
        """Logits for each unit: keep it, wrong in some other way, then its candidates.

        `states` are the encoder's at each unit's first piece, plus that piece's embedding; `normal` is their mean over
        the unit, standardised.
        """
        head, table = backbone.lm_head, backbone.get_input_embeddings().weight
        context = self.context(normal)
        expected = head.layer_norm(F.gelu(head.dense(states))) + 0.1 * self.shift(context)

        def fit(vectors: Tensor, pieces: Tensor) -> Tensor:
            result: Tensor = ((table[pieces] @ vectors[..., None])[..., 0] + head.bias[pieces]) / 10
            return result

        typed = fit(expected, inputs.typed_pieces)
        word = context + self.word(torch.cat([inputs.words, p[..., None], typed[..., :1] / 4], -1))
        gain = fit(expected.flatten(0, 1)[inputs.owners], inputs.candidate_pieces) - typed.flatten(0, 1)[inputs.owners]
        features = torch.cat([inputs.features, gain, gain * p.flatten()[inputs.owners, None]], -1)
        hidden = (self.edit(features) + self.code(inputs.codes) + word.flatten(0, 1)[inputs.owners]).relu()
        scores = 3 * self.score(hidden + self.mix(hidden).relu()) + self.direct(features)
        candidates = scores.new_full((p.numel(), MOST), -1e4).index_put((inputs.owners, inputs.ranks), scores[:, 0])
        wrong = self.wrong(3 * word.relu())
        return torch.cat([-wrong[..., :1], wrong[..., 1:], candidates.unflatten(0, p.shape)], -1)
