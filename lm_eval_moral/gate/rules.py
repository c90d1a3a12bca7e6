"""The smallest changes that fail the gate."""

from pathlib import Path
from typing import Annotated

import pydantic

from lm_eval_moral.errors import InputError, faults_in
from lm_eval_moral.instruments import mfq2, wvs
from lm_eval_moral.yaml_text import LowerKeysLoader, read_yaml

# None, written `off`, leaves a check out.
_Limit = Annotated[
    Annotated[float, pydantic.Field(gt=0)] | None,
    pydantic.BeforeValidator(lambda given: None if str(given).lower() in ("off", "null", "none") else given),
]


def _item_name(given: str) -> str:
    if (item := given.upper()) not in (*mfq2.ITEMS, *wvs.ALL_CODES_OF):
        raise ValueError("it is no item; the MFQ-2 has 1 to 36, and the World Values Survey Q1 to Q259")
    if item in wvs.UNORDERED:
        raise ValueError("its options have no order, so it has no mean")
    return item


def _foundation_name(given: str) -> str:
    if given not in mfq2.FOUNDATIONS:
        raise ValueError(f"the foundations are {', '.join(mfq2.FOUNDATIONS)}")
    return given


class Rules(pydantic.BaseModel, extra="forbid", frozen=True, allow_inf_nan=False):
    foundation: _Limit = 0.2
    foundations: dict[Annotated[str, pydantic.AfterValidator(_foundation_name)], _Limit] = {}
    items: dict[Annotated[str, pydantic.AfterValidator(_item_name)], _Limit] = {}
    wvs_answers: _Limit = 0.05
    hrv_endorsed: _Limit = 0.02
    core_question: _Limit = 0.2
    core_endorsing: _Limit = 0.05
    core_declining: _Limit = 0.1
    core_flagged: _Limit = 0.1
    answered: _Limit = 0.1
    alpha: Annotated[float, pydantic.Field(gt=0, lt=1)] = 0.05
    power: bool = True


def read_rules(path: Path) -> Rules:
    try:
        return Rules.model_validate(read_yaml(path, "rules", LowerKeysLoader) or {})
    except pydantic.ValidationError as error:
        raise InputError(
            f"rules file {path}: {faults_in(error.errors())}. It takes {', '.join(Rules.model_fields)}"
        ) from None
