import random
from collections import Counter

import numpy as np
import pytest
import torch
import transformers
from accelerate import Accelerator

from esmena.engine import Corrector
from esmena.engine.architectures.text_to_text import MASK
from esmena.engine.denormalizer.rewrites import Rewrite, edits_of, grouped
from esmena.engine.documents import Role
from esmena.engine.edits import apply_edits
from esmena.engine.models.bundle import Bundle
from esmena.engine.options import Options
from esmena.engine.text.windows import Window
from esmena.engine.text.words import find_words
from esmena.trainer.data.noise import TASKS
from esmena.trainer.jobs import text_to_text
from esmena.trainer.loop import Loop
from esmena.trainer.recipes import parse_recipe
from esmena.trainer.text_to_text.network import Size, new_bart, pretrained_bart, train_tokenizer
from esmena.trainer.text_to_text.objectives import Tasks, draw_tasks, infilled

SENTENCES = [
    "El camión llegó a Madrid, pero nadie salió.",
    "¿Cuándo vuelve Marta del jardín?",
    "Mañana compraré pan, café y azúcar.",
    "La reunión acabó tarde en Sevilla.",
]


def train(folder, name, parent, **fields):
    base = {"job": "text_to_text", "vocabulary": 400, "window": 48, "prose": {"es/text.txt": 1}}
    recipe = parse_recipe(base | {"size": {"width": 48, "layers": [1, 1], "heads": 2, "dropout": 0}} | fields)
    accelerator, losses = Accelerator(cpu=True), []
    job = text_to_text.build(recipe, folder, parent, accelerator)
    Loop(job, recipe.schedule, folder / f"{name}.pt", accelerator).run(lambda event: losses.append(event["loss"]))
    job.export(folder / name)
    return Bundle.open(folder / name), losses


@pytest.mark.parametrize("tokenizer", ["bpe", "sentencepiece"])
def test_it_learns_both_stages_and_corrects_through_the_engine(tokenizer, tmp_path, home):
    (home / "cache").unlink()  # Its compiled copy is not worth keeping.
    (tmp_path / "es").mkdir()
    (tmp_path / "es" / "text.txt").write_text("\n\n".join(SENTENCES * 5), "utf-8")
    schedule = {"steps": 40, "batch_pieces": 150, "new_rate": 5e-3, "warmup_steps": 10}
    first, losses = train(tmp_path, "first", None, infill=0.4, tokenizer=tokenizer, schedule=schedule)
    assert losses[-1] < losses[0] / 2
    second, losses = train(tmp_path, "second", first, tasks={"introduction": 0.2}, schedule=schedule | {"steps": 160})
    corrector = Corrector(str(second.folder))
    assert corrector.fix("el camion llego a madrid pero nadie salio", "es") == SENTENCES[0]
    assert corrector.fix(SENTENCES[2], "es") == SENTENCES[2]
    # It can only write its four sentences, so whatever it makes of other words is refused.
    other = "unas palabras que nunca ha visto " * 30
    assert corrector.fix(other, "es") == other


def test_a_pretrained_bart_keeps_what_it_knew_under_a_new_tokenizer(tmp_path):
    old, new = train_tokenizer("bpe", 280, SENTENCES), train_tokenizer("sentencepiece", 60, SENTENCES)
    bart = new_bart(Size(16, (1, 1), 2), 280, 96)
    bart.save_pretrained(tmp_path)
    transformers.PreTrainedTokenizerFast(tokenizer_object=old).save_pretrained(tmp_path)
    started = pretrained_bart(str(tmp_path), new, 300)
    assert len(started.shared.weight) == 300 and started.decoder.embed_tokens.weight is started.shared.weight
    assert torch.equal(started.shared.weight[new.token_to_id("M")], bart.shared.weight[old.token_to_id("M")])


def test_infilling_hides_two_fifths_behind_fewer_masks():
    source = infilled(list(range(10, 110)), 0.4, random.Random(0))
    assert len(source) - source.count(MASK) == 60 and 5 < source.count(MASK) < 30


def test_the_three_orders_of_tasks():
    def drawn(order, progress):
        rng = random.Random(0)
        draws = [draw_tasks(Tasks(order, clean=0), progress, rng) for _ in range(400)]
        assert all(names == ["normalize"] for names in draws if "normalize" in names)
        return Counter(name for names in draws for name in names)

    assert drawn("curriculum", 0).keys() == {"lowercase"}
    assert drawn("equal", 0).keys() == drawn("curriculum", 0.5).keys() == drawn("staged", 1).keys() == TASKS.keys()
    assert drawn("staged", 0.12)["remove_all_accents"] == 400 > 3 * drawn("staged", 0.12)["lowercase"]


@pytest.mark.parametrize(
    ("source", "output", "expected"),
    [
        ("hola marta donde vas", "Hola, Marta, ¿dónde vas?", "Hola, Marta, ¿dónde vas?"),
        ("vino elcamion y se fue pronto", "Vino el camión y se fue pronto.", "Vino el camión y se fue pronto."),
        ("el camion fue a la ciudad hoy", "El camión fue a la ciutat hoy.", "El camión fue a la ciudad hoy."),
        ("el camion no fue a casa hoy", "El camión fue a casa hoy.", "El camión no fue a casa hoy."),
        ("el camion fue a casa", "El camió va anar a casa.", "el camion fue a casa"),
        ("un año en a.org/camion 🙂 si", "Un ano en a.org/camión, sí", "Un año en a.org/camion, 🙂 sí"),
        ("donde vas hoy?", "¿Dónde vas hoy?", "¿Dónde vas hoy?"),
        ("donde vas hoy", "¿Dónde vas hoy", "Dónde vas hoy"),
    ],
)
def test_output_becomes_edits_only_where_it_keeps_the_words(source, output, expected):
    words, rewrite = find_words(source), Rewrite(output, np.ones(len(output) + 1, np.float32))
    window = Window(range(len(words)), range(len(words)))
    assert (
        apply_edits(source, grouped(source, [*edits_of(source, words, window, rewrite, Role.PROSE, Options())]))
        == expected
    )
