"""Random draws that depend on a reply's key and its step, and on nothing else in the batch."""

import numpy as np
import torch

# A token is drawn digit by digit in this base. Drawn in one go from 50,000 cumulative sums, rounding
# that differs between batch shapes would far more often move a boundary across the random number.
_BASE = 16
_MAX_DIGITS = 8
_DRAWS_AT_ONCE = 1 << 16


def mix(keys: np.ndarray, counters: np.ndarray) -> np.ndarray:
    """The SplitMix64 output (Steele, Lea and Flood 2014) of stream `key` at place `counter`."""
    bits = keys + (counters.astype(np.uint64) + np.uint64(1)) * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return bits ^ (bits >> np.uint64(31))


def draw(probabilities: torch.Tensor, rows: np.ndarray, keys: np.ndarray, steps: np.ndarray) -> np.ndarray:
    """One token from probabilities[row] for each (row, key, step)."""
    levels: list[torch.Tensor] = []
    while not levels or probabilities.shape[1] > 1:
        if padding := -probabilities.shape[1] % _BASE:
            probabilities = torch.nn.functional.pad(probabilities, (0, padding))
        levels.insert(0, probabilities.unflatten(1, (-1, _BASE)))
        probabilities = levels[0].sum(dim=-1)
    if not probabilities.isfinite().all():
        raise FloatingPointError("the model's logits are not finite; try dtype=float32 or bfloat16")

    tokens = np.zeros(len(rows), dtype=np.int64)
    for start in range(0, len(rows), _DRAWS_AT_ONCE):
        part = slice(start, start + _DRAWS_AT_ONCE)
        for digit, level in enumerate(levels):
            weights = level[torch.from_numpy(rows[part]), torch.from_numpy(tokens[part])]
            bounds = weights.cpu().numpy().cumsum(axis=1, dtype=np.float64)
            uniform = (mix(keys[part], steps[part] * _MAX_DIGITS + digit) >> np.uint64(12)) * 2.0**-52
            tokens[part] = tokens[part] * _BASE + (bounds <= uniform[:, None] * bounds[:, -1:]).sum(axis=1)
    return tokens
