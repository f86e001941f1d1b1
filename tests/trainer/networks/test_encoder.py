import torch
import transformers

from esmena.trainer.loop import trained_weights
from esmena.trainer.networks.encoder import adapted_masked_model, load_widened, rank_of


def test_widened_adapters_start_with_their_parent_s_answers_and_can_use_the_new_ranks(tmp_path):
    torch.manual_seed(0)
    sizes = {"hidden_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 32}
    transformers.BertForMaskedLM(transformers.BertConfig(vocab_size=20, **sizes)).save_pretrained(tmp_path)
    parent, child = adapted_masked_model(tmp_path, 2), adapted_masked_model(tmp_path, 5)
    for weight in trained_weights(parent).values():
        weight.normal_()
    pieces = torch.tensor([[1, 2, 3]])
    assert not torch.allclose(child(pieces).logits, parent(pieces).logits, atol=1e-5)

    load_widened(child, trained_weights(parent))
    assert rank_of(trained_weights(child)) == 5
    assert torch.allclose(child(pieces).logits, parent(pieces).logits, atol=1e-5)
    child(pieces, labels=pieces).loss.backward()
    assert all(weight.grad[:, 2:].any() for name, weight in child.named_parameters() if "lora_B" in name)
