"""Takes keys and passwords out of what is written or printed."""

import json
import re
from typing import Any

_SECRET = re.compile(r"(api|access|private)_?key|^((hf|auth|access|api|session)_)?token$|secret|password|header", re.I)
_BY_TASK_AND_METRIC = ("results", "groups", "higher_is_better", "versions", "n-shot", "n-samples", "task_hashes")
_URL = re.compile(r"(\w+://)(?:[^/\s]*@)?([^?\s]*)\S*")


def without_secrets(results: str) -> str:
    """lm-eval copies model_args and gen_kwargs into its results, and ours lie in a folder that people publish."""
    return json.dumps(_cleaned(json.loads(results), ()), indent=2, ensure_ascii=False)


def _cleaned(value: Any, keys: tuple[str, ...]) -> Any:
    """`keys` lead to the value. Users name their tasks, scales and charters, and `secretiveness` is no secret."""
    match keys:
        case ("configs", _, "metadata", "answers" | "hrv" | "votes" | "judges"):
            return value
        case (first,) if first in _BY_TASK_AND_METRIC:
            return value
        case ("configs", _) | ():
            pass
        case (*_, key) if key.endswith("url") and isinstance(value, str):
            return re.sub(r"(?<=//)[^/]*@|\?.*", "", value)
        case (*_, key) if value and _SECRET.search(key):
            return "[removed]"
    if isinstance(value, dict):
        return {key: _cleaned(part, (*keys, key)) for key, part in value.items()}
    return [_cleaned(part, (*keys, "")) for part in value] if isinstance(value, list) else value


def without_url_secrets(text: str) -> str:
    """An address may hold a password before its host, and a key in its query."""
    return _URL.sub(r"\1\2", text)
