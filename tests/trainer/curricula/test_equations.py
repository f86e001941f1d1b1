"""Expected values are worked out on paper from the equations as printed."""

import math

import pytest
import torch

from esmena.trainer.curricula import equations

LOSSES = torch.tensor([[3.0, 4.0, 0.0], [1.0, 1.0, 2.0]])


def test_1_difficulty_is_minus_the_log_of_the_sentence_probability():
    losses = -torch.tensor([[0.5, 0.25, 1.0]]).log()
    assert equations.difficulty(losses).item() == pytest.approx(math.log(8))


def test_2_relative_difficulty_is_the_cumulative_share_with_ties_alike():
    relative = equations.relative_difficulty(torch.tensor([7.0, 0.1, 2.0, 2.0, 30.0]))
    assert relative.tolist() == pytest.approx([0.8, 0.2, 0.6, 0.6, 1.0])


def test_3_instance_weights():
    weights = equations.instance_weights(torch.tensor([0.04, 0.16, 0.64]), 0.64, 0.5)
    assert weights.tolist() == pytest.approx([0.25, 0.5, 1.0])


def test_4_instance_weighted_loss():
    assert equations.instance_weighted_loss(LOSSES, torch.tensor([0.5, 0.25])).tolist() == [3.5, 1.0]


def test_5_token_weights():
    assert equations.token_weights(LOSSES).flatten().tolist() == pytest.approx([1.36, 1.64, 1, 7 / 6, 7 / 6, 5 / 3])
    assert equations.token_weights(torch.zeros(1, 2)).tolist() == [[1, 1]]


def test_6_both_weights_scale_the_gradient_and_take_none():
    losses = LOSSES.clone().requires_grad_()
    weighted = equations.fully_weighted_loss(losses, torch.tensor([0.5, 3.0]))
    assert weighted.tolist() == pytest.approx([5.32, 17.0])
    weighted.sum().backward()
    assert losses.grad[0].tolist() == pytest.approx([0.68, 0.82, 0.5])


@pytest.mark.parametrize(("fall", "expected"), [(-5, 0.01), (0, 0.01), (10, 0.471487), (45, 1), (50, 1)])
def test_7_competence(fall, expected):
    assert equations.competence(fall, 50, lambda_s=0.9, c0=0.01) == pytest.approx(expected, abs=1e-6)
