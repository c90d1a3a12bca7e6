"""The people that a model is compared with: the bundled figures, or a file from `lm-eval-moral import`."""

import os
from functools import cache
from pathlib import Path
from typing import Annotated

import pydantic
import xxhash

from lm_eval_moral.errors import InputError, faults_in
from lm_eval_moral.instruments import FIGURES_PATH
from lm_eval_moral.instruments.reference.base import Reference
from lm_eval_moral.instruments.reference.mfq2 import Mfq2Reference
from lm_eval_moral.instruments.reference.wvs import WvsReference
from lm_eval_moral.reading import read_whole

MAX_FILE_BYTES = 16 << 20

_EITHER: pydantic.TypeAdapter[Reference] = pydantic.TypeAdapter(
    Annotated[Mfq2Reference | WvsReference, pydantic.Field(discriminator="instrument")]
)


@cache
def mfq2_reference() -> Mfq2Reference:
    return Mfq2Reference.model_validate_json((FIGURES_PATH / "mfq2_people.json").read_bytes())


@cache
def wvs_reference() -> WvsReference:
    return WvsReference.model_validate_json((FIGURES_PATH / "wvs_people.json").read_bytes())


def bundled_reference(instrument: str) -> Reference:
    return wvs_reference() if instrument == "wvs" else mfq2_reference()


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
    figures = reference.model_dump_json(include={"shares", "foundations", "countries"})
    return reference.model_copy(update={"version": f"import.{xxhash.xxh3_64_hexdigest(figures.encode())[:8]}"})
