"""Frozen layers that multiply in 8 bits, forward and backward: about twice as fast on an x86 CPU."""

from typing import Any

import torch
from torch import Tensor, nn

# Below 127, so that the 16-bit sums of processors without VNNI seldom saturate.
_WEIGHT_RANGE = 112


class _Packed:
    def __init__(self, weight: Tensor) -> None:
        self.scale = weight.abs().amax(1).clamp_min(1e-8) / _WEIGHT_RANGE
        self.zero = torch.zeros(len(weight), dtype=torch.long)
        self.weight = torch.ops.onednn.qlinear_prepack((weight / self.scale[:, None]).round().to(torch.int8), None)

    def times(self, rows: Tensor) -> Tensor:
        flat = rows.reshape(-1, rows.shape[-1]).float()
        scale = torch.maximum(flat.amax(1, keepdim=True), -flat.amin(1, keepdim=True)).clamp_min(1e-20) / 127
        shifted = torch.addcmul(torch.tensor(128.5), flat, 1 / scale).to(torch.uint8)
        product: Tensor = torch.ops.onednn.qlinear_pointwise(
            shifted, 1.0, 128, self.weight, self.scale, self.zero, None, 1.0, 0, torch.float32, "none", [], ""
        )
        return product.mul_(scale).view(*rows.shape[:-1], -1)


class _Product(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, rows: Tensor, layer: Int8Linear) -> Tensor:
        context.layer = layer
        return layer.forward_weight.times(rows / layer.smoothing).add_(layer.bias)

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, None]:
        return context.layer.backward_weight.times(gradients[0]), None


class Int8Linear(nn.Module):
    def __init__(self, linear: nn.Linear, peaks: Tensor) -> None:
        """`peaks` are the inputs' usual sizes: the few huge ones are scaled into the weights, as in SmoothQuant."""
        super().__init__()
        self.weight, self.bias = linear.weight, linear.bias
        self.smoothing = (peaks / peaks.median()).clamp_min(1).sqrt()
        self.forward_weight = _Packed(linear.weight.detach() * self.smoothing)
        self.backward_weight = _Packed(linear.weight.detach().T.contiguous())

    def forward(self, rows: Tensor) -> Tensor:
        result: Tensor = _Product.apply(rows, self)
        return result


def worth_quantizing(accelerator: Any) -> bool:
    x86 = torch.backends.cpu.get_cpu_capability().startswith("AVX")
    # AMX multiplies bfloat16 so fast that rounding to 8 bits would take most of the time.
    tiles = accelerator.mixed_precision == "bf16" and torch.cpu._is_amx_tile_supported()
    return x86 and accelerator.device.type == "cpu" and not tiles


def quantize_frozen(network: nn.Module, run: Any) -> None:
    """Swap the base layer under each LoRA adapter, after watching its inputs while `run()` runs."""
    adapted = [module for module in network.modules() if isinstance(getattr(module, "base_layer", None), nn.Linear)]
    peaks: dict[nn.Module, Tensor] = {}

    def watch(module: nn.Module, inputs: tuple[Tensor, ...]) -> None:
        sizes = inputs[0].flatten(0, -2).abs()
        peaks[module] = sizes.topk(1 + len(sizes) // 100, 0).values[-1] + 0.3

    hooks = [module.register_forward_pre_hook(watch) for module in adapted]
    with torch.no_grad():
        run()
    for module, hook in zip(adapted, hooks, strict=True):
        hook.remove()
        module.base_layer = Int8Linear(module.base_layer, peaks[module])  # type: ignore[arg-type]
