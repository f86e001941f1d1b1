import pytest
import torch
from accelerate import Accelerator

from esmena.engine.models.store import find_bundle
from esmena.trainer import devices
from esmena.trainer.finetune import prepare
from esmena.trainer.loop import Loop, Schedule
from esmena.trainer.recipe_files import read_fields, shipped_recipes
from esmena.trainer.recipes import job_module, parse_recipe
from esmena.trainer.reports import Device
from esmena.trainer.runs import Machines, Order, Run


class Hungry(torch.nn.Linear):
    """A job that is its own network, and fits only in small batches."""

    def __init__(self, error):
        super().__init__(1, 1)
        self.error = error

    network = property(lambda self: self)

    def forward(self, pieces):
        if pieces > 300:
            raise self.error
        return self.weight.sum() ** 2, {"pieces": pieces}

    def batch(self, number, progress, pieces):
        return pieces

    def observe(self, figures):
        return {}

    def state(self):
        return {}


@pytest.mark.parametrize("error", [torch.OutOfMemoryError(), RuntimeError("MPS backend out of memory (MPS allocated")])
def test_out_of_memory_halves_the_batch_and_goes_on(error, tmp_path):
    loop = Loop(Hungry(error), Schedule(steps=2, batch_pieces=1000), tmp_path / "checkpoint", Accelerator(cpu=True))
    assert loop.run(print) and (loop.position.batch_pieces, loop.position.pieces) == (250, 500)


def test_other_errors_are_not_taken_for_memory(tmp_path):
    loop = Loop(Hungry(RuntimeError("shape")), Schedule(steps=2), tmp_path / "checkpoint", Accelerator(cpu=True))
    with pytest.raises(RuntimeError, match="shape"):
        loop.run(print)


@pytest.mark.parametrize("name", shipped_recipes())
def test_every_shipped_recipe_is_valid(name):
    assert parse_recipe(read_fields(name)).schedule.batch_pieces > 0


@pytest.mark.parametrize(("cuda", "mps", "kind"), [(True, True, "cuda"), (False, True, "mps"), (False, False, "cpu")])
def test_the_fastest_device_is_the_default_and_an_unused_card_is_noticed(cuda, mps, kind, monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: cuda)
    monkeypatch.setattr(torch.cuda, "is_bf16_supported", lambda including_emulation: False)
    monkeypatch.setattr(torch.cuda, "get_device_name", lambda: "A card")
    monkeypatch.setattr(torch.backends.mps, "is_available", lambda: mps)
    monkeypatch.setattr(torch.backends.mps, "is_macos_or_newer", lambda *version: True)
    monkeypatch.setattr(devices, "_nvidia_card", lambda: "A card")
    chosen = devices.choose_device("auto")
    assert (chosen.kind, bool(chosen.unused_card)) == (kind, kind == "cpu")
    assert (devices.choose_device("cuda") is None) == (not cuda)


@pytest.mark.parametrize(
    ("teach", "curriculum"), [("speller", "norm"), ("denormalizer", "tasks"), ("both", "uncertainty")]
)
def test_each_choice_trains_with_pairs_and_in_mixed_precision(
    teach, curriculum, tiny, tiny_home, tmp_path, monkeypatch
):
    monkeypatch.setattr(prepare, "probe_device", lambda wanted: Device("cpu", "CPU", "no"))
    monkeypatch.setattr("esmena.trainer.jobs.latin.worth_quantizing", lambda accelerator: False)
    rows = "Ho diu el gobern.;Ho diu el govern.\nla caza gran;la casa gran\nbentall;ventall\n"
    (tmp_path / "pairs.csv").write_text(rows)
    paths = (str(tiny / "field"), str(tmp_path / "pairs.csv"))
    changes = ("schedule.batch_pieces=100",)
    order = Order(name="x", paths=paths, teach=teach, curriculum=curriculum, parent="tiny", steps=8, overrides=changes)
    setup = prepare.Preparation(order, Machines()).write(Run(tmp_path))
    recipe = parse_recipe(setup.recipe)
    job = job_module("latin").build(recipe, tmp_path / "data", find_bundle(setup.parent), Accelerator(cpu=True))
    batch = job.batch(0, 0, 100)
    with torch.autocast("cpu", torch.bfloat16):
        loss, figures = job.network(batch)
    loss.backward()
    assert loss.isfinite() and recipe.pairs and recipe.spelling_pairs
    assert job.observe(figures).get("stage", 1) == 1 > job.observe(figures).get("competence", 0)
