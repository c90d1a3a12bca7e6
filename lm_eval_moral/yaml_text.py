"""Reads the YAML files that hold text: wordings and charters."""

from collections import Counter
from pathlib import Path
from typing import Any

import yaml

from lm_eval_moral.errors import InputError

MAX_FILE_BYTES = 1 << 20


class TextLoader(yaml.BaseLoader):
    """Reads every scalar as text, so that `no` stays a word, and refuses a key given twice."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        names = Counter(key.value.lower() for key, _ in node.value if isinstance(key, yaml.ScalarNode))
        if twice := [name for name, count in names.items() if count > 1]:
            raise yaml.YAMLError(f"{', '.join(twice)} is given twice")
        return super().construct_mapping(node, deep)


class LowerKeysLoader(TextLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        return {str(key).lower(): value for key, value in super().construct_mapping(node, deep).items()}


def small_file(path: Path, kind: str) -> bytes:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise InputError(f"{kind} file {path} is over the limit of {MAX_FILE_BYTES >> 20} MB")
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"{kind} file {path} cannot be read: {error.strerror}") from None


def read_yaml(path: Path, kind: str, loader: type[yaml.BaseLoader | yaml.SafeLoader]) -> Any:
    try:
        return yaml.load(small_file(path, kind), Loader=loader)
    except yaml.MarkedYAMLError as error:
        # Its own message quotes the line, which may hold a key.
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise InputError(f"{kind} file {path}{line} cannot be read as YAML: {error.problem}") from None
    except (yaml.YAMLError, RecursionError, ValueError) as error:
        raise InputError(f"{kind} file {path} cannot be read as YAML in UTF-8: {error}") from None
