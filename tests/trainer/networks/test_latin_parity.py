"""The shipped model in the int8 engine, against the same weights in torch."""

import numpy as np
import pytest
import torch

from esmena.engine.architectures.latin import load
from esmena.engine.models.install import install
from esmena.engine.models.store import find_bundle
from esmena.engine.speller.latin.inputs import gather, passage
from esmena.trainer.networks.int8 import Int8Linear
from esmena.trainer.reference import Reference

TEXTS = [
    "hola que tal estas",
    "Nesesito un cafe antes de la reunnion de mañana",
    "el tren llego tarde y nadie nos esperaba " * 16,
]


@pytest.fixture(scope="module")
def models(corrector):
    bundle = find_bundle("latin")
    return load(bundle, install(bundle)), Reference(bundle)


def softmax(logits):
    return torch.tensor(np.asarray(logits, np.float32)).softmax(-1).numpy()


def test_bart_gives_the_same_probabilities_at_every_position(models):
    engine, reference = models
    drafts = [engine.drafter("es").draft(text) for text in TEXTS]
    readings = [draft.encode(range(len(draft.words))) for draft in drafts]
    wanted, operations = dict(reference.decode(readings)), reference.network.operations
    for reading, outputs in engine.bart.decode(readings):
        difference = abs(softmax(outputs[:, :operations]) - softmax(wanted[reading][:, :operations])).max(-1)
        assert difference.mean() < 0.06
        assert abs(outputs - wanted[reading])[:, operations:].mean() < 0.25


def test_the_speller_really_applies_the_soft_mask(models):
    engine, reference = models
    draft = engine.drafter("es").draft(TEXTS[1])
    read = passage(draft, range(len(draft.words)), engine.witness("es").proposer)
    [(_, got)], [(_, wanted)] = engine.speller.encoder.judge([read]), reference.judge([read])
    with torch.no_grad():
        unmasked = reference.network.spell(gather([read]), masked=0.0).corrections[0].numpy()
    assert got.detection.max() > 0.5
    assert abs(got.detection - wanted.detection).max() < 0.02
    assert abs(got.logits - wanted.logits).mean() < 0.7 * abs(got.logits - unmasked).mean()


@pytest.mark.skipif(not torch.backends.cpu.get_cpu_capability().startswith("AVX"), reason="needs an x86 processor")
def test_int8_training_layers_follow_fp32_forward_and_backward():
    torch.manual_seed(0)
    linear, rows, upstream = torch.nn.Linear(768, 96), torch.randn(3, 5, 768, requires_grad=True), torch.randn(3, 5, 96)
    torch.nn.init.normal_(linear.weight)
    results = [layer(rows) for layer in (linear, Int8Linear(linear, torch.rand(768) + 1))]
    gradients = [torch.autograd.grad(result, rows, upstream)[0] for result in results]
    for exact, rough in (results, gradients):
        assert (exact - rough).norm() < 0.05 * exact.norm()
