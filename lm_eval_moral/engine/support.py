"""Decides whether the engine can serve a model exactly."""

import torch
from transformers import PreTrainedModel

from lm_eval_moral.engine.attention import Unsupported
from lm_eval_moral.engine.tree import token_tree

_ATTENTION_LAYERS = {"full_attention", "sliding_attention"}
# Two sequences with a common start, so that the second is out of place in the packed pass.
_PROBES = ((11, 12, 13, 14, 15, 16), (11, 12, 17, 18, 19))
# Largest total-variation distance from the model's own forward pass that counts as rounding.
_FLOAT32_TOLERANCE = 1e-4
_HALF_TOLERANCE = 0.1


def check_model(model: PreTrainedModel) -> None:
    """Raise Unsupported unless the model is plain causal attention and passes a trial run."""
    config = model.config.get_text_config()
    if model.config.is_encoder_decoder:
        raise Unsupported("it is an encoder-decoder model")
    if config._attn_implementation not in ("sdpa", "eager"):
        raise Unsupported(f"it uses {config._attn_implementation}")
    if not _ATTENTION_LAYERS.issuperset(getattr(config, "layer_types", None) or ()):
        raise Unsupported("it has layers other than plain attention")
    if not model._supports_attention_backend:
        raise Unsupported("it does not use transformers' attention interface")
    try:
        distance = _trial_distance(model)
    except Unsupported:
        raise
    except Exception as error:  # any architecture may be loaded, and each fails in its own way
        raise Unsupported(f"a trial run raised {error!r}") from error
    if not distance <= (_FLOAT32_TOLERANCE if model.dtype.itemsize >= 4 else _HALF_TOLERANCE):
        raise Unsupported("a trial run differed from the model's own output")


def check_length(model: PreTrainedModel, tokens: int) -> None:
    """Raise Unsupported if attention windows or position scaling would act on so long a sequence."""
    config = model.config.get_text_config()
    rope = getattr(config, "rope_parameters", None) or {}
    for name in ("sliding_window", "original_max_position_embeddings", "max_position_embeddings"):
        limit = rope.get(name) or getattr(config, name, None)
        if limit and tokens > limit:
            raise Unsupported(f"{tokens} tokens exceed its {name} of {limit}")


def _trial_distance(model: PreTrainedModel) -> float:
    with token_tree(model) as tree:
        paths = [tree.add(probe, recompute_from=len(probe) - 1) for probe in _PROBES]
        [(_, packed)] = tree.compute([paths[-1][-1]])
        if len(tree.pool.layers) < model.config.get_text_config().num_hidden_layers:
            raise Unsupported("it has layers other than plain attention")
    with torch.inference_mode():
        plain = model(torch.tensor([_PROBES[-1]], device=model.device)).logits[:, -1].float()
    return float((packed.softmax(dim=-1) - plain.softmax(dim=-1)).abs().sum() / 2)
