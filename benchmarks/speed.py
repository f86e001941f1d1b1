"""Words a second of `esmena fix` and of BART-large, in one run on the same cores.

    python benchmarks/speed.py DATA_FOLDER

Esmena is timed as a whole process, start-up included, on the sources of es-mixed-test. BART-large (transformers, fp32,
greedy, a paragraph at a time, made to write as many tokens as it read) is timed once loaded, on paragraphs spread
through the same file. In CTranslate2 int8 it writes one batch of as many tokens as Esmena's batches hold.
"""

import argparse
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import ctranslate2
import torch
import transformers

from esmena.engine.denormalizer.bart import BATCH_PIECES
from esmena.engine.models.backbones import prepare_hub
from esmena.engine.models.runtime import batches, threads


def count_words(paragraphs: list[str]) -> int:
    return sum(len(paragraph.split()) for paragraph in paragraphs)


def esmena_speed(paragraphs: list[str], *options: str) -> float:
    command = [sys.executable, "-m", "esmena.cli", "fix", "--lang", "es", "--lines", *options]
    start = time.perf_counter()
    subprocess.run(command, input="\n".join(paragraphs), encoding="utf-8", stdout=subprocess.DEVNULL, check=True)
    return count_words(paragraphs) / (time.perf_counter() - start)


def bart_speed(name: str, paragraphs: list[str]) -> float:
    tokenizer = transformers.AutoTokenizer.from_pretrained(name)
    model = transformers.BartForConditionalGeneration.from_pretrained(name, dtype=torch.float32).eval()
    model.generation_config = transformers.GenerationConfig(decoder_start_token_id=2, eos_token_id=2, pad_token_id=1)

    def rewrite(paragraph: str) -> None:
        inputs = tokenizer(paragraph, return_tensors="pt")
        length = inputs.input_ids.shape[1]
        model.generate(**inputs, min_new_tokens=length, max_new_tokens=length)

    rewrite("para entrar en calor")
    start = time.perf_counter()
    for paragraph in paragraphs:
        rewrite(paragraph)
    return count_words(paragraphs) / (time.perf_counter() - start)


def compiled_bart_speed(name: str, paragraphs: list[str]) -> float:
    tokenizer = transformers.AutoTokenizer.from_pretrained(name)
    by_tokens = {tuple(tokenizer.convert_ids_to_tokens(tokenizer(text).input_ids)): text for text in paragraphs}
    grouped = list(batches(by_tokens, BATCH_PIECES))
    batch = grouped[len(grouped) // 2]
    length = sum(map(len, batch)) // len(batch)
    with TemporaryDirectory() as folder:
        ctranslate2.converters.TransformersConverter(name).convert(folder, quantization="int8", force=True)
        translator = ctranslate2.Translator(folder, compute_type="int8", intra_threads=threads())
    start = time.perf_counter()
    translator.translate_batch(
        list(map(list, batch)), beam_size=1, min_decoding_length=length, max_decoding_length=length
    )
    return count_words([by_tokens[tokens] for tokens in batch]) / (time.perf_counter() - start)


def main() -> None:
    prepare_hub()
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--baseline", default="facebook/bart-large-cnn", help="any checkpoint of BART-large's shape")
    parser.add_argument("--paragraphs", type=int, default=4, help="how many the baseline rewrites")
    arguments = parser.parse_args()
    rows = (arguments.data / "eval/restore/es-mixed-test.tsv").read_text("utf-8").splitlines()
    sources = [row.split("\t")[0] for row in rows]
    subprocess.run([sys.executable, "-m", "esmena.cli", "models", "install", "latin"], check=True)
    speeds = {
        "esmena fix": esmena_speed(sources),
        "esmena fix --skip spelling": esmena_speed(sources, "--skip", "spelling"),
    }
    sample = [sources[index * len(sources) // arguments.paragraphs] for index in range(arguments.paragraphs)]
    baseline = bart_speed(arguments.baseline, sample)
    speeds["BART-large in CTranslate2"] = compiled_bart_speed(arguments.baseline, sources)
    print(f"{'BART-large':28}{baseline:8.1f} words/s")
    for name, speed in speeds.items():
        print(f"{name:28}{speed:8.1f} words/s {speed / baseline:6.1f} times")


if __name__ == "__main__":
    main()
