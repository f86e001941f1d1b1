import numpy as np
import pytest
import torch
import torch.nn.functional as F

from esmena.engine.speller import detector, soft_mask
from esmena.trainer.networks import soft_mask as layers


def test_the_numpy_detector_matches_torch_on_padded_batches():
    torch.manual_seed(0)
    network, inputs, lengths = layers.Detector(6, 5), torch.randn(3, 7, 6), [4, 7, 1]
    weights = {f"detector.{name}": weight.numpy() for name, weight in network.state_dict().items()}
    expected = network(inputs, torch.tensor(lengths)).detach().numpy()
    found = detector.Detector(weights)(inputs.numpy(), lengths)
    for row, length in enumerate(lengths):
        assert found[row, :length] == pytest.approx(expected[row, :length], abs=1e-5)


def test_the_table_gives_the_soft_mask_after_layer_norm():
    torch.manual_seed(0)
    words, positions, mask = torch.randn(5, 32), torch.randn(8, 32), torch.randn(32)
    p = soft_mask.LEVELS[[0, 3, 30, 50, 63]]
    rows = soft_mask.mask_table(mask.numpy(), positions.numpy())[soft_mask.token_type_ids(p, 8)]
    found = F.layer_norm(words + positions[:5] + torch.tensor(rows), [32])
    expected = F.layer_norm(layers.soft_mask(words, mask, torch.tensor(p)) + positions[:5], [32])
    assert found.numpy() == pytest.approx(expected.numpy(), abs=1e-3)


def test_rounding_moves_no_probability_far():
    p = np.linspace(0, 1, 1001)
    assert abs(soft_mask.LEVELS[soft_mask.levels(p)] - p).max() < 0.016


def test_too_many_tokens_are_refused():
    with pytest.raises(ValueError, match="do not fit"):
        soft_mask.token_type_ids(np.zeros(9), 8)
