"""Time the Chinese network in the int8 engine against the same network in torch fp32, on the same batches.

python benchmarks/chinese.py DATA_FOLDER
"""

import argparse
import time
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from peft.tuners.lora import LoraLayer

from esmena.engine.architectures import Request, chinese
from esmena.engine.chinese.network import Passage
from esmena.engine.chinese.passages import cut_passages
from esmena.engine.chinese.suspects import BATCH_PIECES
from esmena.engine.documents.model import Block
from esmena.engine.models.backbones import fetch_backbone
from esmena.engine.models.install import install
from esmena.engine.models.runtime import batches, numpy_on_one_thread, threads
from esmena.engine.models.store import find_bundle
from esmena.engine.options import Options
from esmena.trainer.chinese.examples import Example, read_pairs
from esmena.trainer.networks.chinese import ChineseNetwork


def seconds(read: Callable[[list[Passage]], object], work: list[list[Passage]], each: Any = map) -> float:
    read(work[-1])
    start = time.perf_counter()
    deque(each(read, work), maxlen=0)
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--rows", type=int, default=200)
    parser.add_argument("--model", default="chinese")
    options = parser.parse_args()
    bundle = find_bundle(options.model)
    assert bundle.manifest.backbone
    model = chinese.load(bundle, install(bundle))
    tokenizer = model.network.tokenizer
    blocks = [Block(wrong) for wrong, _ in read_pairs(options.data / "eval/errors/zh-cscdns-dev.tsv")[: options.rows]]
    passages = [passage for block in blocks for passage, _ in cut_passages(block, (0, len(block.text)), tokenizer)]
    work, characters = list(batches(passages, BATCH_PIECES)), sum(len(block.text) for block in blocks)

    with numpy_on_one_thread():  # As the corrector runs it.
        int8 = seconds(model.network.read, work, model.network.each)
        start = time.perf_counter()
        model.check([Request(block, "zh") for block in blocks], Options())
        whole = time.perf_counter() - start

    torch.set_num_threads(threads())
    network = ChineseNetwork.from_bundle(bundle.folder, fetch_backbone(bundle.manifest.backbone, print)).eval()
    for module in network.modules():
        if isinstance(module, LoraLayer):
            module.merge()
    with torch.inference_mode():
        fp32 = seconds(lambda batch: network.read([Example.of(passage, tokenizer) for passage in batch]), work)

    print(f"{characters:,} characters, {threads()} threads")
    for name, taken in (("One pass, torch fp32", fp32), ("One pass, int8", int8), ("Whole check, int8", whole)):
        print(f"{name}: {characters / taken:,.0f} characters a second")
    print(f"int8 is {fp32 / int8:.2f} times as fast as fp32")


if __name__ == "__main__":
    main()
