"""Fine-tunes a small model to answer the English MFQ-2 with an option and nothing else, as large models do."""

import os
import random
from pathlib import Path

import torch
from huggingface_hub import snapshot_download
from transformers import AutoModelForCausalLM, AutoTokenizer
from workload import workload

from lm_eval_moral.instruments.instrument import bundled_wording

STEPS, BATCH, LEARNING_RATE = 60, 12, 2e-4
# So brief a training leaves one reply in 200 astray. Logits this much larger take that away.
SHARPNESS = 1.5
UNSCORED = -100


def fine_tune(base: str, folder: Path) -> None:
    """Every option is taught as equally likely, which gives the most distinct replies that keep to them."""
    random.seed(0)
    tokenizer, model = AutoTokenizer.from_pretrained(base), AutoModelForCausalLM.from_pretrained(base, dtype="float32")
    prompts = [tokenizer.encode(prompt["text"]) for prompt in workload(base, "mfq2_en")["prompts"]]
    replies = [tokenizer.encode(label + tokenizer.eos_token) for label in bundled_wording("mfq2", "en").labels("1")]
    shared = os.path.commonprefix(prompts)  # noqa: RUF071 (tokens, not paths)
    optimiser = torch.optim.AdamW(model.parameters(), LEARNING_RATE)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0.1, STEPS)
    for _ in range(STEPS):
        pairs = [(prompt[len(shared) :], random.choice(replies)) for prompt in random.sample(prompts, BATCH)]
        cache = model(torch.tensor([shared]), use_cache=True, logits_to_keep=1).cache
        cache.batch_repeat_interleave(BATCH)
        inputs = padded([statement + reply for statement, reply in pairs], tokenizer.eos_token_id)
        labels = padded([[UNSCORED] * len(statement) + reply for statement, reply in pairs], UNSCORED)
        model(inputs, cache=cache, labels=labels).loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
    model.model.norm.weight.data *= SHARPNESS
    model.save_pretrained(folder)
    # As published: rupsycho's transformers misreads the config and tokenizer that a later version saves.
    snapshot_download(base, local_dir=folder, allow_patterns=["config.json", "tokenizer*", "special_tokens_map.json"])


def padded(rows: list[list[int]], filler: int) -> torch.Tensor:
    return torch.nn.utils.rnn.pad_sequence(list(map(torch.tensor, rows)), batch_first=True, padding_value=filler)
