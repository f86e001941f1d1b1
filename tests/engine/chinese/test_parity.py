"""The shipped network in the int8 engine, against torch."""

from dataclasses import replace

import ctranslate2
import numpy as np
import pytest
import torch

from esmena.engine.chinese.passages import cut_passages
from esmena.engine.documents.model import Block
from esmena.engine.models.backbones import local_backbone
from esmena.engine.models.install import install
from esmena.engine.speller import soft_mask
from esmena.trainer.chinese.examples import Example
from esmena.trainer.networks.chinese import ChineseNetwork

TEXTS = ("我门今天去公圆玩，天气很好。", "这个问提用 Python 也很难解绝，我们花了3个小时才找到原音。", "谢谢")


@pytest.fixture(scope="module")
def passages(chinese_model):
    whole = [next(cut_passages(Block(text), (0, 99), chinese_model.network.tokenizer))[0] for text in TEXTS]
    return [*whole, replace(whole[0], judged=range(6, 7), masked=True)]


@pytest.fixture(scope="module")
def expected(chinese_bundle, passages):
    """Logits and detection for the rows that the engine gives."""
    network = ChineseNetwork.from_bundle(chinese_bundle.folder, local_backbone(chinese_bundle.manifest.backbone))
    with torch.no_grad():
        outputs = network.eval().read([Example.of(passage, network.tokenizer) for passage in passages])
    rows = [column - 1 in passages[row].judged for row, column in outputs.judged.nonzero().tolist()]
    return outputs.logits[rows].numpy(), outputs.detection[rows].sigmoid().numpy()


def distance(found, expected):
    """The typical error in the logits of the characters that matter."""
    likeliest = np.argsort(-expected)[:, :10]
    return abs(np.take_along_axis(found - expected, likeliest, 1)).mean()


def test_the_engine_gives_what_torch_gives(chinese_model, passages, expected):
    reading = chinese_model.network.read(passages)
    assert reading.detection == pytest.approx(expected[1], abs=1e-4)
    assert reading.logits.argmax(1).tolist() == expected[0].argmax(1).tolist()
    assert distance(reading.logits, expected[0]) < 0.5  # Processors without VNNI round the most.


def test_the_encoder_really_reads_the_soft_mask(chinese_bundle, chinese_model, passages, expected, monkeypatch):
    """Multiplying in floats takes away most of the rounding, which leaves the mask's effect in plain view."""
    network, suspected = chinese_model.network, expected[1] > 0.2
    encoder = ctranslate2.Encoder(str(install(chinese_bundle) / "encoder"), compute_type="float32", intra_threads=1)
    monkeypatch.setattr(network._encoder, "_network", encoder)
    with_mask = distance(network.read(passages).logits[suspected], expected[0][suspected])
    monkeypatch.setattr(soft_mask, "levels", lambda p: np.zeros(p.shape, int))
    without = distance(network.read(passages).logits[suspected], expected[0][suspected])
    assert with_mask < 0.25
    assert without > 3 * with_mask
