"""Takes keys and passwords out of what is written or printed."""

import json
import re
from typing import Any

_SECRET = re.compile(r"(api|access|private)_?key|^((hf|auth|access|api|session)_)?token$|secret|password|header", re.I)
_URL = re.compile(r"(\w+://)(?:[^/\s]*@)?([^?\s]*)\S*")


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
