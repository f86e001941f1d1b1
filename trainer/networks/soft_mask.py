"""The two parts that make a BERT soft-masked. `esmena.engine.speller` runs the same in numpy."""

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

START_LOGIT = -4.0
"""Errors are rare: an untrained detector masks next to nothing."""


class Detector(nn.Module):
    """A Bi-GRU that gives each token the logit of being wrong."""

    def __init__(self, input_width: int, hidden: int) -> None:
        super().__init__()
        self.gru = nn.GRU(input_width, hidden, batch_first=True, bidirectional=True)
        self.output = nn.Linear(2 * hidden, 1)
        nn.init.constant_(self.output.bias, START_LOGIT)

    def forward(self, inputs: Tensor, lengths: Tensor) -> Tensor:
        """(batch, tokens, width), padded on the right, to (batch, tokens)."""
        packed = pack_padded_sequence(inputs, lengths.cpu(), batch_first=True, enforce_sorted=False)
        states, _ = pad_packed_sequence(self.gru(packed)[0], batch_first=True, total_length=inputs.shape[1])
        logits: Tensor = self.output(states)[..., 0]
        return logits


@torch.no_grad()
def lipschitz_start(network: nn.Module) -> None:
    """Xu et al. (2020): draw each new layer within ±1/√inputs, so that it cannot enlarge the spread of what it reads.

    Layers that start at zero, to leave the backbone's answers alone, stay so.
    """
    for layer in (x for x in network.modules() if isinstance(x, nn.Linear | nn.GRU)):
        for weight in (x for x in layer.parameters() if x.requires_grad and x.ndim == 2 and x.any()):
            weight.uniform_(-1, 1).mul_(weight.shape[1] ** -0.5)


def soft_mask(word_embeddings: Tensor, mask_embedding: Tensor, p: Tensor) -> Tensor:
    """p × mask + (1 − p) × embedding, for p of shape (batch, tokens)."""
    return torch.lerp(word_embeddings, mask_embedding, p[..., None].to(word_embeddings.dtype))
