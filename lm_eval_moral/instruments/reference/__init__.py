"""The people that a model is compared with: the bundled figures, or a file from `lm-eval-moral import`."""

import os
from functools import cache
from pathlib import Path
from typing import Annotated, Any

import pydantic

from lm_eval_moral.errors import InputError, faults_in
from lm_eval_moral.files import read_whole, short_hash
from lm_eval_moral.instruments.bundled import FIGURES_PATH
from lm_eval_moral.instruments.instrument import Instrument, whole_instruments
from lm_eval_moral.instruments.reference.base import Reference
from lm_eval_moral.instruments.reference.scales import ScaleReference
from lm_eval_moral.instruments.reference.wvs import WvsReference
from lm_eval_moral.instruments.wvs import WVS

MAX_FILE_BYTES = 16 << 20

_EITHER: pydantic.TypeAdapter[Reference] = pydantic.TypeAdapter(
    Annotated[
        Annotated[ScaleReference, pydantic.Tag("scales")] | Annotated[WvsReference, pydantic.Tag("shares")],
        pydantic.Discriminator(
            lambda fields: "shares" if isinstance(fields, dict) and "shares" in fields else "scales"
        ),
    ]
)


@cache
def _bundled(name: str) -> Any:
    return _EITHER.validate_json((FIGURES_PATH / f"{name}.json").read_bytes())


def bundled_reference(instrument: Instrument) -> Any:
    """A ScaleReference for a rating scale, and a WvsReference for the World Values Survey."""
    if instrument.people:
        return _bundled(instrument.people)
    nobody: dict[str, Any] = {"version": "none", "terms": "", "sources": {}, "countries": []}
    return ScaleReference(
        instrument=instrument.name, foundations=tuple(instrument.scales), scoring=instrument.scoring, **nobody
    )


def wvs_reference() -> WvsReference:
    return bundled_reference(WVS)


def read_reference(path: str | os.PathLike[str]) -> Reference:
    """Read a file that `lm-eval-moral import` wrote. Its version gains a hash of its figures."""
    advice = "Give the file that `lm-eval-moral import` writes, not the survey's own."
    try:
        reference = _EITHER.validate_json(read_whole(Path(path), "reference", MAX_FILE_BYTES))
    except InputError as error:
        raise InputError(f"{error}. {advice}") from None
    except pydantic.ValidationError as error:
        if any(fault["loc"][-1:] == ("format",) for fault in error.errors()):
            advice = "Upgrade lm_eval_moral to read a newer format."
        raise InputError(f"reference file {path}: {faults_in(error.errors())}. {advice}") from None
    if instrument := whole_instruments().get(reference.instrument):
        reference.check_fits(instrument)
    figures = reference.model_dump_json(include={"shares", "foundations", "countries"})
    return reference.model_copy(update={"version": f"import.{short_hash(figures)}"})
