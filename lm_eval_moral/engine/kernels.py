"""Runs a model's float32 linear layers through oneDNN on x86 CPUs.

torch sends them to MKL, which takes about twice as long on AMD processors.
"""

import platform
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import torch


def _onednn_linear(layer: torch.nn.Linear, inputs: torch.Tensor) -> torch.Tensor:
    return torch.ops.mkldnn._linear_pointwise(inputs, layer.weight, layer.bias, "none", [], "")


def _suits_onednn(layer: torch.nn.Module) -> bool:
    return (
        type(layer) is torch.nn.Linear
        and type(layer.weight) is torch.nn.Parameter  # not quantised or sharded
        and "forward" not in vars(layer)  # not offloaded
        and layer.weight.dtype == torch.float32
        and layer.weight.is_cpu
    )


@contextmanager
def fast_linear_layers(model: torch.nn.Module) -> Iterator[None]:
    usable = torch.backends.mkldnn.is_available() and platform.machine().lower() in ("x86_64", "amd64")
    layers = [layer for layer in model.modules() if usable and _suits_onednn(layer)]
    for layer in layers:
        layer.forward = partial(_onednn_linear, layer)  # type: ignore[arg-type]
    try:
        yield
    finally:
        for layer in layers:
            del layer.forward
