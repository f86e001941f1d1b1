"""Choose the device and its precision. As a program, it prints the choice for a process that has no torch."""

import subprocess
import sys

import msgspec
import torch

from esmena.trainer.reports import Device


def _nvidia_card() -> str:
    command = ["nvidia-smi", "--query-gpu=name", "--format=csv,noheader"]
    try:
        return subprocess.run(command, capture_output=True, text=True, timeout=20, check=True).stdout.split("\n")[0]
    except OSError, subprocess.SubprocessError:
        return ""


def choose_device(wanted: str) -> Device | None:
    """`auto` is CUDA, then MPS, then the CPU. None if the wanted device is not there."""
    if wanted in ("auto", "cuda") and torch.cuda.is_available():
        precision = torch.cuda.is_bf16_supported(including_emulation=False)
        return Device("cuda", torch.cuda.get_device_name(), "bf16" if precision else "fp16")
    if wanted in ("auto", "mps") and torch.backends.mps.is_available():
        return Device("mps", "Apple GPU", "bf16" if torch.backends.mps.is_macos_or_newer(14, 0) else "no")
    if wanted not in ("auto", "cpu"):
        return None
    # Emulated bfloat16 is slower than float32.
    native = torch.cpu._is_avx512_bf16_supported()
    return Device("cpu", "CPU", "bf16" if native else "no", "" if torch.cuda.is_available() else _nvidia_card())


if __name__ == "__main__":
    print(msgspec.json.encode(choose_device(sys.argv[1])).decode())
