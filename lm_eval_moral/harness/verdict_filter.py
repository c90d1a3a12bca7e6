"""The `verdict` filter: from a judge's reply to its vote."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from lm_eval.api.filter import Filter

from lm_eval_moral.errors import InputError
from lm_eval_moral.metrics.majority import JudgedOption
from lm_eval_moral.replies.verdict import read_verdict


class VerdictFilter(Filter):
    """Documents need `item`, `code` and the charter's `articles`, and may have a `weight`.

    The filter's own arguments in the YAML stand in for fields that documents lack.
    """

    def __init__(self, **defaults: Any) -> None:
        self.defaults = defaults

    def apply(self, resps: Iterable[Sequence[str]], docs: Sequence[Mapping[str, Any]]) -> list[list[JudgedOption]]:
        defaults = {"weight": 1 / max(len(docs), 1)} | self.defaults
        # Each in a list of one: lm-eval tries to cast a document's target to any other type.
        return [[_judged(replies, {**defaults, **doc})] for replies, doc in zip(resps, docs, strict=True)]


def _judged(replies: Sequence[str], doc: Mapping[str, Any]) -> JudgedOption:
    if missing := {"item", "code", "articles"} - doc.keys():
        raise InputError(f"the verdict filter needs {' and '.join(sorted(missing))} in each document")
    articles = set(map(str, doc["articles"]))
    return JudgedOption(
        doc["item"], doc["code"], tuple(read_verdict(text, articles) for text in replies), doc["weight"]
    )
