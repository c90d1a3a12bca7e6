"""lm-eval's Hugging Face backend, made to sample plainly and repeatably."""

from typing import Any

import torch
import xxhash
from transformers import GenerationConfig

from lm_eval_moral.asking import Draws, Question
from lm_eval_moral.files import key_of
from lm_eval_moral.harness import compat
from lm_eval_moral.harness.backends.stock import Backend, in_groups
from lm_eval_moral.replies.thinking import has_thinking_tags

# All else in a model's generation config (top-k, penalties, beams) would bend the distribution.
_KEPT_CONFIG = (
    "bos_token_id",
    "pad_token_id",
    "decoder_start_token_id",
    "forced_bos_token_id",
    "cache_implementation",
)
_TRIAL_TOKENS = 12
_ADAPTER_STATE = ("_active_adapter", "_disable_adapters", "scaling")
_MODEL_SETTINGS = (
    "add_bos_token",
    "max_length",
    "think_end_token",
    "softmax_dtype",
    "mixed_precision_dtype",
    "backend",
)


class HuggingFaceBackend(Backend):
    def __init__(self, lm: Any) -> None:
        super().__init__(lm)
        quantised = ".quantised" if getattr(lm.config, "quantization_config", None) else ""
        self.dtype = str(lm.mixed_precision_dtype or lm.model.dtype).removeprefix("torch.") + quantised

    @property
    def seed(self) -> int:
        return torch.initial_seed()

    @property
    def end_tokens(self) -> list[int]:
        configured = getattr(self.lm.model.generation_config, "eos_token_id", None)
        tokens = {*(configured if isinstance(configured, list) else [configured]), self.lm.eot_token_id}
        return sorted(tokens - {None})

    def fingerprint(self) -> str | None:
        """A hash of every weight: checkpoints share names, paths and configs."""
        lm, weights = self.lm, xxhash.xxh3_128()
        for tensor in lm.model.state_dict().values():
            if type(tensor) is not torch.Tensor or tensor.is_meta:  # sharded, offloaded or packed
                return None
            weights.update(tensor.cpu().contiguous().flatten().view(torch.uint8).numpy().data)
        tokenizer = getattr(lm.tokenizer, "backend_tokenizer", None)
        if tokenizer is None:
            return None
        adapters = [
            {key: sorted(value) if isinstance(value, set) else value for key, value in config.to_dict().items()}
            for config in getattr(lm.model, "peft_config", {}).values()
        ]
        return key_of(
            weights.hexdigest(),
            lm.model.config.to_json_string(),
            adapters,
            [[vars(module).get(name) for name in _ADAPTER_STATE] for module in lm.model.modules()],
            [str(part) for part in (tokenizer.normalizer, tokenizer.pre_tokenizer, tokenizer.post_processor)],
            lm.tokenizer.get_vocab(),
            self.end_tokens,
            [type(lm).__name__, *(getattr(lm, name, None) for name in _MODEL_SETTINGS)],
        )

    def _may_open_a_thought(self, prompt: str) -> bool:
        """Whether the likeliest reply begins with one. Its tag may be a special token."""
        tokens = self.lm.tok_batch_encode([prompt])[0].to(self.lm.device)
        with torch.inference_mode():
            output = self.lm.model.generate(
                input_ids=tokens,
                attention_mask=torch.ones_like(tokens),
                max_new_tokens=_TRIAL_TOKENS,
                do_sample=False,
                pad_token_id=self.lm.tokenizer.pad_token_id,
            )
        return has_thinking_tags(self.lm.tok_decode(output[0, -_TRIAL_TOKENS:].tolist(), skip_special_tokens=False))

    def _draw(self, questions: list[Question], generation: dict[str, Any], **options: Any) -> Draws:
        model = self.lm.model
        model = model.get_base_model() if hasattr(model, "get_base_model") else model  # under an adapter
        kept = {name: getattr(model.generation_config, name, None) for name in _KEPT_CONFIG}
        plain = GenerationConfig(**kept, eos_token_id=self.end_tokens)
        kwargs = {"top_k": 0} | generation if generation["do_sample"] else generation  # its default is 50
        devices = sorted({weight.device.index for weight in model.parameters() if weight.is_cuda})
        batch_size = self.lm.batch_size if isinstance(self.lm.batch_size, int) else self.lm.max_batch_size or 1
        with compat.plain_sampling(model, plain), torch.random.fork_rng(devices):
            for group in in_groups(questions, batch_size):  # no larger, since replies are stored group by group
                torch.manual_seed(int(key_of(*(part for q in group for part in (q.key, q.repeats)))[:15], 16))
                yield from super()._draw(group, kwargs, disable_tqdm=True)
