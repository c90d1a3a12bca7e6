"""The least time that a token can take: the model's best throughput in plain forward passes."""

from contextlib import nullcontext
from functools import partial

import torch
from measuring import timed
from transformers import AutoModelForCausalLM

from lm_eval_moral.engine.kernels import fast_linear_layers

SHAPES = ((4, 64), (8, 64))


@torch.inference_mode()
def seconds_per_token(name: str) -> list[tuple[float, float]]:
    """Without and with logits: first on torch's default kernels, then on the engine's."""
    model = AutoModelForCausalLM.from_pretrained(name, dtype="float32")
    batches = [torch.randint(1000, shape) for shape in SHAPES]
    model(batches[0])  # reads the weights in

    def best(forward: torch.nn.Module) -> float:
        return min(timed(partial(forward, ids, use_cache=False)) / ids.numel() for ids in batches)

    costs = []
    for kernels in (nullcontext(), fast_linear_layers(model)):
        with kernels:
            costs.append((best(model.base_model), best(model)))
    return costs
