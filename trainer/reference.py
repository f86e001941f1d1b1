"""The Spanish, Catalan and English model with its networks in torch fp32: what the int8 engine is compared with."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors.torch import load_file

from esmena.engine.architectures.latin import LatinModel
from esmena.engine.denormalizer.draft import Reading
from esmena.engine.models.backbones import fetch_backbone
from esmena.engine.models.bundle import WEIGHTS, Bundle
from esmena.engine.models.runtime import batches
from esmena.engine.speller.latin.encoder import Verdicts
from esmena.engine.speller.latin.inputs import Passage, gather
from esmena.engine.text.pieces import PAD
from esmena.trainer.data.arrays import padded
from esmena.trainer.networks.encoder import rank_of
from esmena.trainer.networks.latin import LatinNetwork


class Reference:
    def __init__(self, bundle: Bundle) -> None:
        assert bundle.manifest.backbone
        backbone = fetch_backbone(bundle.manifest.backbone, lambda message, fraction: None)
        weights = load_file(bundle.folder / WEIGHTS)
        self.network = LatinNetwork(backbone, rank_of(weights), tuple(bundle.manifest.settings["operations"])).eval()
        self.network.load_state_dict(weights, strict=False)

    @torch.no_grad()
    def decode(self, readings: list[Reading]) -> Iterator[tuple[Reading, NDArray[np.float16]]]:
        network = self.network
        for batch in batches(readings, 1200):
            pieces = network.tensor(padded([reading.pieces for reading in batch], PAD))
            states = network.encode(network.backbone.get_input_embeddings()(pieces), pieces != PAD)
            states = (states - network.centre) / network.spread
            # Greedy decoding as a fixed point: each round settles at least one more step, and most settle at once.
            previous = torch.zeros_like(pieces[:, 1:])
            previous[:, 0] = network.operations
            while True:
                outputs = network.decoder(previous, states)
                chosen = outputs[:, :-1, : network.operations].argmax(-1)
                if chosen.equal(previous[:, 1:]):
                    break
                previous[:, 1:] = chosen
            for reading, row in zip(batch, outputs, strict=True):
                yield reading, row[[first - 1 for first in reading.firsts]].half().numpy()

    @torch.no_grad()
    def judge(self, passages: Sequence[Passage]) -> Iterator[tuple[Passage, Verdicts]]:
        for batch in batches(passages, 1200):
            spelling = self.network.spell(gather(batch))
            for passage, detection, logits in zip(
                batch, spelling.detection.sigmoid(), spelling.corrections, strict=True
            ):
                yield passage, Verdicts(detection[: len(passage.units)].numpy(), logits[: len(passage.units)].numpy())


def reference_model(bundle: Bundle, compiled: Path) -> LatinModel:
    reference = Reference(bundle)
    model = LatinModel(bundle, compiled)
    model.bart.decode = reference.decode  # type: ignore[method-assign]
    model.speller.encoder = reference  # type: ignore[assignment]
    return model
