"""Writes results files that can be published."""

import json
import re
import time
from pathlib import Path
from typing import Any

from lm_eval_moral.writing import write_whole

_SECRET = re.compile(r"(api|access|private)_?key|^((hf|auth|access|api|session)_)?token$|secret|password|header", re.I)
_URL = re.compile(r"(\w+://)(?:[^/\s]*@)?([^?\s]*)\S*")


def save_results(results: dict[str, Any], model_name: str, path: Path) -> None:
    """As much of lm-eval's results file as `load` needs, and none of the model's arguments."""
    kept = {"model_name": model_name, "date": time.time(), **{key: results[key] for key in ("results", "configs")}}
    write_whole(path, without_secrets(json.dumps(kept, default=str)))


def without_secrets(results: str) -> str:
    """lm-eval copies model_args and gen_kwargs into its results, and ours lie in a folder that people publish."""

    def cleaned(key: str, value: Any) -> Any:
        if key.endswith("url") and isinstance(value, str):
            return re.sub(r"(?<=//)[^/]*@|\?.*", "", value)
        return "[removed]" if value and _SECRET.search(key) else value

    fields = json.loads(results, object_pairs_hook=lambda pairs: {key: cleaned(key, value) for key, value in pairs})
    return json.dumps(fields, indent=2, ensure_ascii=False)


def without_url_secrets(text: str) -> str:
    """An address may hold a password before its host, and a key in its query."""
    return _URL.sub(r"\1\2", text)
