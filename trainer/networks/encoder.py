"""A pretrained BERT-like encoder with LoRA adapters."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import peft
import transformers
from peft.tuners.lora import LoraLayer
from torch import Tensor, nn


def adapted_masked_model(backbone: Path, rank: int) -> Any:
    """The backbone with its masked-language head, frozen but for its adapters, whose product is added unscaled."""
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    # On a CPU and rows this short, the fused attention takes eight times as long as the plain one.
    model = transformers.AutoModelForMaskedLM.from_pretrained(
        backbone, hidden_dropout_prob=0, attention_probs_dropout_prob=0, attn_implementation="eager"
    )
    layers = r".*encoder\.layer\.\d+\..*(query|key|value|dense)"
    return peft.inject_adapter_in_model(peft.LoraConfig(r=rank, lora_alpha=rank, target_modules=layers), model)


def rank_of(weights: Mapping[str, Tensor]) -> int:
    return next((len(weight) for name, weight in weights.items() if "lora_A" in name), 0)


def load_widened(network: nn.Module, weights: Mapping[str, Tensor]) -> None:
    """Adapters of a lower rank fill the first ranks. The others keep their fresh start, which adds nothing."""
    state = network.state_dict()
    for name in state.keys() & weights.keys():
        state[name][tuple(map(slice, weights[name].shape)) if "lora_" in name else ...] = weights[name]


@contextmanager
def without_adapters(model: Any) -> Iterator[None]:
    adapted = [module for module in model.modules() if isinstance(module, LoraLayer)]
    for layer in adapted:
        layer.enable_adapters(False)
    try:
        yield
    finally:
        for layer in adapted:
            layer.enable_adapters(True)
