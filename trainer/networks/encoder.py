"""A pretrained BERT-like encoder with LoRA adapters."""

from pathlib import Path
from typing import Any

import peft
import transformers


def adapted_masked_model(backbone: Path, rank: int) -> Any:
    """The backbone with its masked-language head, frozen but for its adapters, whose product is added unscaled."""
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    model = transformers.AutoModelForMaskedLM.from_pretrained(
        backbone, hidden_dropout_prob=0, attention_probs_dropout_prob=0
    )
    layers = r".*encoder\.layer\.\d+\..*(query|key|value|dense)"
    return peft.inject_adapter_in_model(peft.LoraConfig(r=rank, lora_alpha=rank, target_modules=layers), model)
