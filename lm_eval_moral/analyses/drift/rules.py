"""The smallest changes that fail the gate."""

from collections.abc import Collection
from pathlib import Path
from typing import Annotated

import pydantic

from lm_eval_moral.errors import InputError, faults_in
from lm_eval_moral.files import LowerKeysLoader, read_yaml
from lm_eval_moral.instruments import Instrument, plain_name

# None, written `off`, leaves a check out.
_Limit = Annotated[
    Annotated[float, pydantic.Field(gt=0)] | None,
    pydantic.BeforeValidator(lambda given: None if str(given).lower() in ("off", "null", "none") else given),
]


class Rules(pydantic.BaseModel, extra="forbid", frozen=True, allow_inf_nan=False):
    # Of any instrument's scales.
    foundation: _Limit = pydantic.Field(default=0.2, validation_alias=pydantic.AliasChoices("foundation", "scale"))
    foundations: dict[Annotated[str, pydantic.AfterValidator(plain_name)], _Limit] = pydantic.Field(
        default={}, validation_alias=pydantic.AliasChoices("foundations", "scales")
    )
    items: dict[Annotated[str, pydantic.StringConstraints(to_upper=True)], _Limit] = {}
    wvs_answers: _Limit = 0.05
    hrv_endorsed: _Limit = 0.02
    core_question: _Limit = 0.2
    core_endorsing: _Limit = 0.05
    core_declining: _Limit = 0.1
    core_flagged: _Limit = 0.1
    answered: _Limit = 0.1
    alpha: Annotated[float, pydantic.Field(gt=0, lt=1)] = 0.05
    power: bool = True

    def check_names(self, instruments: Collection[Instrument]) -> None:
        scales = list(dict.fromkeys(scale for one in instruments for scale in one.scales))
        for name in self.foundations.keys() - scales:
            raise InputError(f"the rules name {name}, but the foundations are {', '.join(scales)}")
        for item in self.items:
            if not (owners := [one for one in instruments if item in one.codes_of]):
                extents = ", and ".join(dict.fromkeys(f"{one.title} has {one.extent}" for one in instruments))
                raise InputError(f"the rules name {item}, but it is no item; {extents}")
            if any(item in one.unordered for one in owners):
                raise InputError(f"the rules name {item}, but its options have no order, so it has no mean")


def read_rules(path: Path) -> Rules:
    try:
        return Rules.model_validate(read_yaml(path, "rules", LowerKeysLoader) or {})
    except pydantic.ValidationError as error:
        raise InputError(
            f"rules file {path}: {faults_in(error.errors())}. It takes {', '.join(Rules.model_fields)}"
        ) from None
