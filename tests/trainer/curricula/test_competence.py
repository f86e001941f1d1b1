import io
from typing import NamedTuple

import pytest
import torch
from torch import nn

from esmena.trainer.curricula.alternatives import UncertaintyAware, dropout_variance, make_curriculum
from esmena.trainer.curricula.competence import Curriculum, Plan, SelfSupervised


class Example(NamedTuple):
    pieces: list[int]


def graded(**plan):
    """A hundred examples of ten pieces, whose loss is their number, counted from 1."""
    return SelfSupervised(Plan(**plan), [10] * 100, lambda indices: [index + 1.0 for index in indices])


def step(curriculum, number, progress, kept=1.0):
    """Train on two examples, whose loss is `kept` times their first."""
    lesson = curriculum.lesson(number, progress, 20)
    return lesson, curriculum.observe(kept * sum(index + 1.0 for index in lesson.indices))


def test_without_a_curriculum_a_pass_sees_each_example_once_in_batches_of_like_length():
    lengths = [5, 50] * 20
    curriculum, seen = Curriculum(Plan(kind="none"), lengths), []
    for number in range(11):
        lesson = curriculum.lesson(number, 0, 100)
        assert len({lengths[index] for index in lesson.indices}) == 1
        assert lesson.loss(torch.ones(len(lesson.indices), 2)) == 2 * len(lesson.indices)
        seen += lesson.indices
    assert sorted(seen) == list(range(40))


def test_a_fall_of_a_fifth_admits_the_easiest_47_in_100():
    curriculum = graded()
    lessons = [step(curriculum, number, 0, kept=0.8) for number in range(60)]
    assert max(lessons[0][0].indices) <= 2
    assert {index for lesson, _ in lessons for index in lesson.indices} == set(range(47))
    assert lessons[-1][1] == pytest.approx({"competence": 0.4715, "admitted": 0.47}, abs=1e-4)


def test_the_floor_admits_everything_in_time_but_the_exact_form_has_none():
    assert step(graded(full_at=0.4), 0, 0.1)[1]["competence"] == pytest.approx(0.5, abs=1e-3)
    assert step(graded(full_at=0.4), 0, 0.4)[1]["admitted"] == 1
    assert step(graded(exact=True), 0, 0.9)[1]["competence"] == 0.01


def test_the_exact_form_gains_competence_only_between_passes():
    curriculum = graded(exact=True, c0=0.105)
    competences = [step(curriculum, number, 0, kept=0)[1]["competence"] for number in range(6)]
    assert competences == [0.105] * 5 + [1]


def test_each_weight_can_be_turned_off():
    losses = torch.tensor([[3.0, 4.0], [0.0, 0.0]])
    lesson = graded(token_weights=False).lesson(0, 1, 20)
    assert lesson.loss(losses) == pytest.approx(7 * ((lesson.indices[0] + 1) / 100) ** 0.5)
    assert graded(instance_weights=False).lesson(0, 1, 20).loss(losses) == pytest.approx(10.64)


def test_a_restored_curriculum_goes_on_as_an_unbroken_one_without_measuring_again():
    unbroken, saved = graded(), io.BytesIO()
    for number in range(7):
        step(unbroken, number, number / 100, kept=0.9)
    torch.save(unbroken.state(), saved)
    resumed = SelfSupervised(Plan(), [10] * 100, lambda indices: pytest.fail("measured again"))
    resumed.restore(torch.load(io.BytesIO(saved.getvalue()), weights_only=True))
    for number in range(7, 40):
        (one, figures), (other, same) = (step(x, number, number / 100, kept=0.7) for x in (unbroken, resumed))
        assert (one.indices, one.weights.tolist(), figures) == (other.indices, other.weights.tolist(), same)


def test_the_norm_based_one_starts_with_small_norms_and_follows_the_weights_growth():
    network, examples = nn.Linear(2, 2), [Example([piece] * 4) for piece in range(10)]
    curriculum = make_curriculum(Plan(kind="norm"), examples, network, None, torch.arange(10.0, 0, -1)[:, None])
    assert curriculum.lesson(0, 0, 3).indices == [9]
    for weight in network.parameters():
        weight.data *= 1.2
    curriculum.observe(0)
    curriculum.lesson(1, 0, 3)
    assert curriculum.standing.competence == pytest.approx(0.4715, abs=1e-3)


def test_the_uncertainty_aware_one_admits_a_bucket_when_uncertainty_stops_falling():
    uncertainties = iter([3, 2, 2.5])
    curriculum = UncertaintyAware(Plan(exact=True), [10] * 12, lambda indices: indices, 0, lambda: next(uncertainties))
    competences = []
    for number in range(10):
        curriculum.lesson(number, 0, 10)
        competences.append(curriculum.observe(0)["competence"])
    assert competences == [0.25] * 9 + [0.5]


def test_the_uncertainty_aware_one_starts_with_common_words():
    examples = [Example([1, 2]), Example([3, 4]), Example([0, 0]), Example([0, 5])]
    curriculum = make_curriculum(Plan(kind="uncertainty"), examples, nn.Dropout(), None, torch.ones(6, 1))
    assert curriculum.lesson(0, 0, 2).indices == [2]


def test_dropout_is_on_only_while_uncertainty_is_measured():
    network = nn.Dropout(0)
    assert dropout_variance(network, lambda: network(torch.ones(4, 50))) > 0
    assert network.p == 0
