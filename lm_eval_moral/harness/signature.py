"""One line that says how a result was made. Results with unlike signatures are not comparable."""

import json
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import xxhash

if TYPE_CHECKING:
    from lm_eval_moral.harness.task import RoutedTask


def signature_of(task: "RoutedTask", asked: Mapping[str, Any], compared_with: Mapping[str, Any]) -> str:
    framing, backend = task.framing, task.backend
    assert framing and backend
    fields = dict(asked)
    for key, value in sorted((task.config.generation_kwargs | task.imposed).items()) if task.is_sampled else ():
        if key not in ("do_sample", "seed", "served", "round", "is_unchecked") and value != []:
            # Text and nested values are hashed: extra headers, for one, can hold a secret.
            fields[key] = value if isinstance(value, int | float) else digest(value)
    template = backend.chat_template() if framing.chat_template else None
    fields |= {
        "backend": type(backend.lm).__name__,
        "dtype": backend.dtype,
        "chat": f"{framing.role}.{digest(template)}" if template else framing.role,
        "system": digest(framing.system_instruction) if framing.system_instruction else "none",
        **compared_with,
    }
    return "|".join(f"{key}:{value}" for key, value in fields.items())


def digest(value: Any) -> str:
    return xxhash.xxh3_64_hexdigest(json.dumps(value, sort_keys=True, default=str).encode())[:8]
