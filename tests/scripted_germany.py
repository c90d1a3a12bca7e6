"""A model that gives Germany's answers by what the labels mean. It never sees a translation's codes.

tests/data/wvs_labels pairs each translated label with an English one, and those are checked against the codebook.
"""

import json
import re
from collections import defaultdict
from functools import cache
from pathlib import Path

import numpy as np
import yaml
from lm_eval.api.registry import register_model
from running import LANGUAGES
from scripted import ScriptedLM

from lm_eval_moral.instruments import wvs
from lm_eval_moral.instruments.bundled import FIGURES_PATH
from lm_eval_moral.instruments.instrument import bundled_wording

REPEATS = 10  # in each order
_SHARES = json.loads((FIGURES_PATH / "wvs_people.json").read_bytes())["shares"]
GERMANY = {
    item: dict(zip(codes, np.divide(_SHARES[item]["DEU"], sum(_SHARES[item]["DEU"])), strict=True))
    for item, codes in wvs.CODES_OF.items()
}


def planted_code(item, repeat):
    """Over the repeats, these follow Germany's shares as closely as whole replies can."""
    return wvs.CODES_OF[item][np.searchsorted(np.cumsum(list(GERMANY[item].values())), (repeat + 0.5) / REPEATS)]


@cache
def _questions():
    """By an item's own text: its shared question, its name, and the code of each label."""
    found = defaultdict(list)
    for language in LANGUAGES:
        path = Path(__file__).parent / "data" / "wvs_labels" / f"{language}.yml"
        in_english = yaml.safe_load(path.read_bytes()) if language != "en" else {}
        for block, english in zip(*(bundled_wording("wvs", code).questions for code in (language, "en")), strict=True):
            codes = {label: code for code, label in english.options.items()}
            if in_english:
                codes = {label: codes[meaning] for label, meaning in in_english[next(iter(block.items))].items()}
            for item, text in block.items.items():
                found[text].append((block.ask or text, item, codes))
    return found


@cache
def _read(prompt):
    """The item asked, and for each number on show its code and label."""
    lines, shown = prompt.splitlines(), dict(re.findall(r"^(\d+)\. ?(.*)$", prompt, re.MULTILINE))
    [(item, codes)] = [
        (item, codes)
        for line in set(lines)
        for ask, item, codes in _questions().get(line, ())
        if ask in lines and codes.keys() == set(shown.values()) - {""}
    ]
    top = codes[next(iter(shown.values()))]
    steps = range(1, 11) if top == 1 else range(10, 0, -1)
    return item, {
        int(n): (codes.get(label, step), label) for (n, label), step in zip(shown.items(), steps, strict=False)
    }


def _reply(prompt, repeat):
    item, options = _read(prompt)
    return next(label or str(n) for n, (code, label) in options.items() if code == planted_code(item, repeat))


def _probability(prompt, number):
    item, options = _read(prompt)
    return 0.9 * GERMANY[item][options[number][0]] + 1e-15


@register_model("germany")
class Germany(ScriptedLM):
    def __init__(self, **_):
        super().__init__(_reply, _probability)
