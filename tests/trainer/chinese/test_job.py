"""The job on a tiny BERT, from examples to the compiled engine."""

import numpy as np
import pytest
import torch
import transformers
from accelerate import Accelerator

from esmena.engine.architectures import Request, chinese
from esmena.engine.chinese.tables import ITSELF, SOUND, Sound, Tables
from esmena.engine.chinese.tokens import Tokenizer
from esmena.engine.documents.model import Block
from esmena.engine.errors import EsmenaError
from esmena.engine.models.bundle import Bundle, Manifest
from esmena.engine.options import Options
from esmena.trainer.chinese.calibration import calibrate
from esmena.trainer.chinese.examples import Damage
from esmena.trainer.curricula.competence import Plan
from esmena.trainer.jobs.chinese import ChineseJob, ChineseRecipe, Graded, Source
from esmena.trainer.loop import Loop, Schedule, trained_weights
from esmena.trainer.networks.chinese import ChineseNetwork
from esmena.trainer.networks.soft_mask import lipschitz_start
from esmena.trainer.recipes import read_recipe

CHARACTERS = "在再我家见"
VOCABULARY = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *CHARACTERS]
PAIRS = [("我再家", "我在家"), ("在见", "再见"), ("我在家", "我在家"), ("再见", "再见")]


@pytest.fixture(scope="module")
def backbone(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bert")
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 32}
    transformers.BertForMaskedLM(transformers.BertConfig(vocab_size=len(VOCABULARY), **sizes)).save_pretrained(folder)
    (folder / "vocab.txt").write_text("\n".join(VOCABULARY) + "\n", "utf-8")
    return folder


def make_job(backbone, steps, kind="self-supervised", pairs=PAIRS):
    relations, bonds = np.diag(np.array([0] + [ITSELF] * 5, np.uint8)), np.zeros((6, 6), np.uint8)
    relations[1, 2] = relations[2, 1] = Sound.SAME_TONE * SOUND
    frequency, traditional = np.array([0] + [50] * 5, np.uint8), np.array([["見", "见"]])
    tables = Tables(np.array(["", *CHARACTERS]), frequency, relations, bonds, traditional, np.zeros(6, bool))
    recipe = ChineseRecipe(
        job="chinese",
        replace_from=0.55,
        schedule=Schedule(steps=steps, batch_pieces=60, adapter_rate=1e-2, new_rate=1e-2, warmup_steps=2),
        damage=Damage(rates=(0.05,)),
        curriculum=Graded(plan=Plan(kind=kind)),
    )
    torch.manual_seed(0)
    network = ChineseNetwork(backbone, 4, tables, Tokenizer(VOCABULARY, tables))
    manifest = Manifest(architecture="chinese", languages=("zh",), backbone=None)
    return ChineseJob(recipe, manifest, network, [Source(pairs, 1)], pairs * 10)


def train(job, folder, until=None):
    events = []
    loop = Loop(job, job.recipe.schedule, folder / "checkpoint.pt", Accelerator(cpu=True))
    loop.run(events.append, lambda: len(events) == until)
    return events


def test_a_trained_job_exports_a_bundle_that_corrects_and_calibrates(backbone, tmp_path):
    train(job := make_job(backbone, 100), tmp_path)
    job.export(tmp_path / "bundle")
    bundle = Bundle.open(tmp_path / "bundle")
    chinese.compile_bundle(bundle, backbone, tmp_path)
    model = chinese.load(bundle, tmp_path)
    assert model.settings.replace_from == 0.55
    requests = [Request(Block(wrong), "zh") for wrong, _ in PAIRS]
    assert [[x.replacement for x in edits] for edits in model.check(requests, Options())] == [["在"], ["再"], [], []]

    model.settings = chinese.Settings(calibrate(model, [("在见", "再见")] * 300 + [("在见", "在见")] * 100))
    assert model.check(requests, Options())[1][0].probability == pytest.approx(0.75, abs=0.02)


@pytest.mark.parametrize("kind", ["none", "self-supervised", "norm", "uncertainty"])
def test_a_resumed_run_ends_where_an_unbroken_one_does(backbone, tmp_path, kind):
    events = train(unbroken := make_job(backbone, 12, kind), tmp_path / "unbroken")
    train(make_job(backbone, 12, kind), tmp_path, until=3)
    train(resumed := make_job(backbone, 12, kind), tmp_path)
    assert events[-2]["admitted"] == 1
    torch.testing.assert_close(trained_weights(resumed.network), trained_weights(unbroken.network))


def test_the_papers_start_bounds_new_layers_and_spares_the_backbone(backbone):
    network = make_job(backbone, 1).network
    frozen = {name: x.clone() for name, x in network.named_parameters() if not x.requires_grad}
    lipschitz_start(network)
    assert network.narrow.weight.abs().max() <= 32**-0.5 < 2 * network.narrow.weight.std()
    assert not network.gate.weight.any()
    assert all(torch.equal(x, frozen[name]) for name, x in network.named_parameters() if name in frozen)


def test_no_chinese_text_is_refused(backbone):
    with pytest.raises(EsmenaError, match="no Chinese text"):
        make_job(backbone, 1, pairs=[])


@pytest.mark.parametrize("name", ["chinese-1-pretrain", "chinese-2-curriculum"])
def test_the_shipped_model_is_trained_on_open_data_only(name):
    recipe = read_recipe(name)
    names = [*recipe.prose, *recipe.pairs, *recipe.damage.habit_pairs, *(recipe.curriculum or Graded()).pairs]
    assert {name.split("/")[0] for name in names} == {"text", "pairs"}


def test_the_anchor_is_the_backbone_whatever_the_adapters_learn(backbone, tmp_path):
    job = make_job(backbone, 30)
    network, examples = job.network, job.batch(1, 0, 600).examples
    network.anchor = 1
    known = network._backbone_guesses(examples)
    train(job, tmp_path)
    assert len(known) > 0
    assert torch.equal(network._backbone_guesses(examples), known)
    assert network.losses(examples)[2] > 0
    assert all(weight.requires_grad for name, weight in network.named_parameters() if "lora_" in name)
