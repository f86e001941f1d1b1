import numpy as np
from safetensors.numpy import load_file, save_file

from esmena.engine.models.bundle import WEIGHTS, Bundle, Manifest, write_manifest
from esmena.trainer.blend import blend


def test_weights_are_averaged_and_each_adapter_is_weakened_once(tmp_path):
    def bundle(name, value):
        (folder := tmp_path / name).mkdir()
        save_file({key: np.full(2, value, np.float16) for key in ("lora_A", "lora_B", "gate")}, folder / WEIGHTS)
        write_manifest(folder, Manifest(architecture="chinese", languages=("zh",), backbone=None))
        return Bundle.open(folder)

    blend(bundle("parent", 1), bundle("child", 3), tmp_path / "mean", 0.5)
    Bundle.open(tmp_path / "mean").verify()
    blended = {name: weight[0] for name, weight in load_file(tmp_path / "mean" / WEIGHTS).items()}
    assert blended == {"lora_A": 2, "lora_B": 1, "gate": 2}
