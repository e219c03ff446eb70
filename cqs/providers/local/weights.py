"""Weights kept in 16 bits and multiplied in 32, since writing is bound by the speed of memory."""

import os
import threading
from concurrent.futures import CancelledError
from typing import Any

import torch


class PackedLinear(torch.nn.Module):
    # torch's own `quantize_dynamic` is deprecated, and packs each layer three times.
    def __init__(self, linear: Any) -> None:
        super().__init__()
        bias = None if linear.bias is None else linear.bias.float()
        self._packed = torch.ops.quantized.linear_prepack_fp16(linear.weight.float(), bias)

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        outputs: torch.Tensor = torch.ops.quantized.linear_dynamic_fp16(inputs, self._packed)
        return outputs


def for_cpu(network: torch.nn.Module, cancelled: threading.Event) -> torch.nn.Module:
    """Where torch lacks the kernels for it, as on ARM, all weights are 32 bits."""
    # Without this, each step copies the whole attention cache once per group of heads.
    os.environ.setdefault("TRANSFORMERS_SDPA_FORCE_GQA", "1")
    network.requires_grad_(False)
    if "fbgemm" in torch.backends.quantized.supported_engines:
        names = [name for name, layer in network.named_modules() if type(layer) is torch.nn.Linear]
        for name in names:
            if cancelled.is_set():
                raise CancelledError
            network.set_submodule(name, PackedLinear(network.get_submodule(name)))
    return network.float()
