"""What a run would ask for, without loading or calling the model."""

import math
from collections.abc import Sequence
from typing import Any

import pandas as pd

from lm_eval_moral.asking import Method
from lm_eval_moral.harness.backends.api import MAX_CHOICES
from lm_eval_moral.harness.preflight import check_names, rehearse

_BYTES_PER_TOKEN = 4


def planned(
    tasks: Sequence[str], settings: Sequence[dict[str, Any]], generation: dict[str, Any], limit: Any
) -> pd.DataFrame:
    """A row per task, summed over `settings`. `_n` columns hold on a server that honours n."""
    check_names(tasks)
    rows = []
    for metadata in settings:
        for name, task in rehearse(tasks, metadata).items():
            task.rehearse_requests(generation, limit)
            rows += [_row(name, request, task.method) for request in task.instances]
    table = pd.DataFrame(rows).groupby("task", sort=False).sum()
    return pd.concat([table, table.sum().to_frame("total").T])


def _row(task: str, request: Any, method: Method) -> dict[str, Any]:
    tokens = math.ceil(len(request.args[0].encode()) / _BYTES_PER_TOKEN)
    batches = math.ceil(request.repeats / MAX_CHOICES)
    return {
        "task": task,
        "requests_n": batches,
        "prompt_tokens_n": batches * tokens,
        "requests": request.repeats,
        "prompt_tokens": request.repeats * tokens,
        "most_reply_tokens": request.repeats * method.most_reply_tokens,
    }
