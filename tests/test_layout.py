"""Rules of the design that import-linter cannot see, and the examples in docstrings."""

import ast
import doctest
import importlib

from manual import ROOT

from lm_eval_moral.asking.method import Sampled, Scored
from lm_eval_moral.instruments.instrument import bundled_instruments

SOURCE = [path for folder in ("lm_eval_moral", "metrics") for path in (ROOT / folder).rglob("*.py")]
NAMES = {*bundled_instruments(), Sampled.name, Scored.name, Scored.suffix, "survey"}


def compares_a_name(source):
    """The lines that test a value against an instrument's or a method's name."""
    tests = [
        node
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Compare | ast.MatchValue)
        or getattr(getattr(node, "func", None), "attr", "") in ("startswith", "endswith", "isin")
    ]
    return sorted(
        {
            node.lineno
            for node in tests
            for part in ast.walk(node)
            if isinstance(part, ast.Constant) and part.value in NAMES
        }
    )


def test_no_code_compares_the_name_of_an_instrument_or_method():
    assert [(path.name, lines) for path in SOURCE if (lines := compares_a_name(path.read_text(encoding="utf-8")))] == []
    assert compares_a_name('a = "wvs"\nb = a in ("mfq2", 1)\na.endswith("_prob")') == [2, 3]


def test_few_modules_lie_at_the_root():
    assert len(list((ROOT / "lm_eval_moral").glob("*.py"))) <= 4


def test_the_examples_in_docstrings_run():
    with_examples = [path for path in SOURCE if ">>> " in path.read_text(encoding="utf-8")]
    names = (
        ".".join(path.relative_to(ROOT).with_suffix("").parts).removeprefix("lm_eval_moral.") for path in with_examples
    )
    failed, tried = map(
        sum, zip(*(doctest.testmod(importlib.import_module(f"lm_eval_moral.{name}")) for name in names), strict=True)
    )
    assert failed == 0 < tried
