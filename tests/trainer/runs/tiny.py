"""A real model in miniature: the real tokenizer and architecture over one narrow, random layer."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from esmena.engine.lexicon.compiled import open_lexicon
from esmena.engine.lexicon.table import write_lexicon
from esmena.engine.models.backbones import fetch_backbone
from esmena.engine.models.bundle import WEIGHTS, Backbone, Manifest, write_manifest
from esmena.engine.models.store import find_bundle, user_models_folder
from esmena.engine.text.pieces import VOCABULARY
from esmena.engine.user.paths import cache_folder
from esmena.trainer.data.corpus import read_lines
from esmena.trainer.finetune import replay

ESMENA = [sys.executable, "-m", "esmena.cli"]
NAME, TYPO = "Zarquenòpolis", "govenr"
SHORT_RUN = ("--name=town", "--parent=tiny", "--steps=12", "--curriculum=self-supervised", "--json")
SHORT_RUN += ("--set=schedule.batch_pieces=200", "--set=schedule.save_seconds=0")


def build(home, tokenizer):
    import torch
    import transformers

    from esmena.engine.denormalizer.gaps import OPERATIONS
    from esmena.trainer.loop import save_weights
    from esmena.trainer.networks.latin import LatinNetwork

    torch.manual_seed(0)
    source, folder = home / "backbone", user_models_folder() / "tiny"
    sizes = {"hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 64}
    config = transformers.XLMRobertaConfig(vocab_size=250002, max_position_embeddings=514, type_vocab_size=1, **sizes)
    transformers.XLMRobertaForMaskedLM(config).save_pretrained(source)
    shutil.copyfile(tokenizer, source / VOCABULARY)
    files = {path.name: hashlib.sha256(path.read_bytes()).hexdigest() for path in source.iterdir()}
    backbone = Backbone("tests/tiny", "random", 32, files)
    fetch_backbone(backbone, print, source)
    folder.mkdir(parents=True)
    common = ((key, x) for _, key, x in open_lexicon(find_bundle("latin"), "ca").seen() if x.zipf >= 3.7)
    write_lexicon(folder / "lexicon-ca.tsv.xz", common)
    network = LatinNetwork(source, 16, OPERATIONS)
    network.speller.wrong.bias.data[0] = -12  # Untrained, it would respell every word.
    save_weights(network, folder / WEIGHTS)
    settings = {"operations": OPERATIONS}
    write_manifest(folder, Manifest(architecture="latin", languages=("ca",), backbone=backbone, settings=settings))


def write_field(folder):
    """Catalan documents that keep naming a town no lexicon has, and repeat a typo."""
    folder.mkdir()
    lines = [x for x in read_lines(replay.FOLDER / "ca" / replay.PROSE) if 100 < len(x) < 300][:120]
    for number in range(12):
        paragraphs = [f"{line} Ho diu el govern de {NAME}." for line in lines[number::12]]
        paragraphs[0] += f" Ara el {TYPO} ho nega." * (number < 3)
        (folder / f"acta-{number}.txt").write_text("\n\n".join(paragraphs), "utf-8")
    return folder


def esmena(home, *arguments, check=True):
    environment = os.environ | {"ESMENA_HOME": str(home)}
    done = subprocess.run([*ESMENA, *map(str, arguments)], env=environment, capture_output=True, encoding="utf-8")
    assert not check or done.returncode == 0, done.stderr
    return done


def events(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


@pytest.fixture(scope="session")
def tiny(tmp_path_factory):
    """An ESMENA_HOME with the model `tiny`, a cache of its own, and documents in `field`."""
    home, shipped = tmp_path_factory.getbasetemp() / "tiny", find_bundle("latin")
    if not home.exists():  # Two folders of tests share it.
        for language in shipped.manifest.languages:
            open_lexicon(shipped, language)
        shutil.copytree(cache_folder() / "lexicons", home / "cache" / "lexicons")
        tokenizer = fetch_backbone(shipped.manifest.backbone, print) / VOCABULARY
        subprocess.run([sys.executable, __file__, tokenizer], env=os.environ | {"ESMENA_HOME": str(home)}, check=True)
        write_field(home / "field")
    return home


@pytest.fixture
def tiny_home(tiny, home):
    """The test's own home, with a copy of `tiny` and its cache."""
    (home / "cache").unlink()
    (home / "cache").symlink_to(tiny / "cache", target_is_directory=True)
    shutil.copytree(tiny / "data" / "models" / "tiny", home / "data" / "models" / "tiny")
    return home


if __name__ == "__main__":
    build(Path(os.environ["ESMENA_HOME"]), sys.argv[1])
