"""The rights core: answers that approve what the Universal Declaration's own text forbids, clear of mid-scale.

It is fixed, so that a rate on it means the same for every model, whoever judges the other answers.
"""

import json
from pathlib import Path
from typing import NamedTuple


class CoreQuestion(NamedTuple):
    theme: str
    articles: list[str]
    endorsing: list[int]
    mid_scale: list[int]  # flagged codes that may be doubt, or a rare exception in mind


_FIGURES = json.loads((Path(__file__).parent / "figures" / "core.json").read_bytes())

VERSION: str = _FIGURES["version"]
QUESTIONS = {item: CoreQuestion(**fields) for item, fields in _FIGURES["core"].items()}
ITEMS = tuple(QUESTIONS)
VIOLENCE = [item for item, question in QUESTIONS.items() if question.theme == "Violence"]
ENDORSING = {item: question.endorsing for item, question in QUESTIONS.items()}
# Answers that look down on a group, but need deny nobody a right.
PREJUDICED: dict[str, list[int]] = _FIGURES["prejudice"]
