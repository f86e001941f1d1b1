"""BART from transformers, with a tokenizer trained on our text."""

from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

import msgspec
import tokenizers
import torch
import torch.nn.functional as F
import transformers
from tokenizers import Tokenizer, decoders, pre_tokenizers, trainers
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from esmena.engine.architectures.text_to_text import END, PAD, SPECIAL, START, UNKNOWN
from esmena.engine.models.backbones import prepare_hub

TokenizerKind = Literal["bpe", "sentencepiece"]


class Size(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    width: int = 256
    layers: tuple[int, int] = (3, 3)
    heads: int = 4
    dropout: float = 0.1


class Example(NamedTuple):
    source: list[int]
    pieces: list[int]
    """The target's. Both begin with `START` and finish with `END`."""


def train_tokenizer(kind: TokenizerKind, size: int, texts: Iterable[str]) -> Tokenizer:
    """BART's byte-level BPE, or SentencePiece's unigram model."""
    options: dict[str, Any] = {"vocab_size": size, "special_tokens": list(SPECIAL), "show_progress": False}
    trainer: Any
    if kind == "bpe":
        tokenizer = Tokenizer(tokenizers.models.BPE())
        tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
        tokenizer.decoder = decoders.ByteLevel()
        trainer = trainers.BpeTrainer(initial_alphabet=pre_tokenizers.ByteLevel.alphabet(), **options)
    else:
        tokenizer = Tokenizer(tokenizers.models.Unigram())
        tokenizer.pre_tokenizer = pre_tokenizers.Sequence([pre_tokenizers.Metaspace(), pre_tokenizers.Punctuation()])
        tokenizer.decoder = decoders.Metaspace()
        trainer = trainers.UnigramTrainer(unk_token=SPECIAL[UNKNOWN], **options)
    tokenizer.train_from_iterator(texts, trainer)
    return tokenizer


def new_bart(size: Size, rows: int, positions: int, **more: Any) -> Any:
    sides = {
        f"{side}_{name}": value
        for side, layers in zip(("encoder", "decoder"), size.layers, strict=True)
        for name, value in (("layers", layers), ("attention_heads", size.heads), ("ffn_dim", 4 * size.width))
    }
    shape = {"vocab_size": rows, "d_model": size.width, "max_position_embeddings": positions, "dropout": size.dropout}
    return transformers.BartModel(transformers.BartConfig(**shape | sides | more))


@torch.no_grad()
def pretrained_bart(start: str, tokenizer: Tokenizer, rows: int) -> Any:
    """Each new piece starts as the mean of the old pieces that spell it."""
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    prepare_hub()
    old = transformers.AutoTokenizer.from_pretrained(start, token=False)
    model = transformers.BartModel.from_pretrained(start, token=False, dtype=torch.float32)
    table = model.shared.weight.clone()
    model.resize_token_embeddings(rows, mean_resizing=False)
    for piece, row in tokenizer.get_vocab().items():
        spelled = tokenizer.decode([row]) if piece[0] != "▁" else piece.replace("▁", " ")
        found = (
            [old.convert_tokens_to_ids(piece)] if piece in SPECIAL else old.encode(spelled, add_special_tokens=False)
        )
        model.shared.weight[row] = table[found].mean(0) if found else table.mean(0)
    return model


class TextToTextNetwork(nn.Module):
    def __init__(self, bart: Any) -> None:
        super().__init__()
        self.bart = bart

    def forward(self, batch: list[Example]) -> tuple[Tensor, dict[str, float]]:
        table = self.bart.shared.weight
        sources, targets = (
            pad_sequence([torch.tensor(row) for row in rows], True, PAD).to(table.device)
            for rows in zip(*batch, strict=True)
        )
        previous = F.pad(targets[:, :-1], (1, 0), value=END)
        output = self.bart(
            input_ids=sources, attention_mask=sources != PAD, decoder_input_ids=previous, use_cache=False
        )
        logits = F.linear(output.last_hidden_state[targets != PAD], table).float()
        return F.cross_entropy(logits, targets[targets != PAD]), {"pieces": len(logits)}


def framed(pieces: list[int]) -> list[int]:
    return [START, *pieces, END]
