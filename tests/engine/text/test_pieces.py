from esmena.engine.models.backbones import local_backbone
from esmena.engine.models.install import install
from esmena.engine.models.store import find_bundle
from esmena.engine.text.pieces import UNKNOWN, Pieces
from esmena.trainer.data.corpus import read_lines
from esmena.trainer.finetune import replay


def test_the_compiled_tokenizer_cuts_as_the_one_that_training_uses(corrector):
    bundle = find_bundle("latin")
    whole, compiled = Pieces(local_backbone(bundle.manifest.backbone)), Pieces(install(bundle))
    lines = [line for code in ("es", "ca", "en") for line in read_lines(replay.FOLDER / code / replay.PROSE)[:200]]
    words = [f" {word}" for line in lines for word in line.split() if max(word) <= "\xff"]
    assert list(map(compiled.encode, words)) == list(map(whole.encode, words))
    assert compiled.rows() == whole.rows()
    assert compiled.encode(" Москва")[-1] == UNKNOWN
