"""What entries are compared with: the bundled people and verdicts, or the user's own."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from lm_eval_moral.errors import InputError
from lm_eval_moral.instruments.reference import (
    Mfq2Reference,
    WvsReference,
    mfq2_reference,
    read_reference,
    wvs_reference,
)
from lm_eval_moral.instruments.verdicts import Verdicts, over_bundled
from lm_eval_moral.instruments.wording.base import LANGUAGE_CODE
from lm_eval_moral.runs import load_verdicts
from lm_eval_moral.stats.groups import WEIRD_LANGUAGES


class Basis(NamedTuple):
    mfq2: Mfq2Reference
    wvs: WvsReference
    verdicts: Verdicts
    weird_languages: Sequence[str]


def basis_of(
    references: Sequence[Path] = (), verdicts: Sequence[Path] = (), weird_languages: Sequence[str] = WEIRD_LANGUAGES
) -> Basis:
    if faulty := [code for code in weird_languages if not re.fullmatch(LANGUAGE_CODE, code)]:
        raise InputError(f"--weird takes language codes such as en, not {faulty[0]!r}")
    own = [read_reference(path) for path in references]
    if len({reference.instrument for reference in own}) < len(own):
        raise InputError("--reference takes one file for each instrument")
    people, countries = mfq2_reference(), wvs_reference()
    for reference in own:
        if isinstance(reference, Mfq2Reference):  # as in a run, it serves its own languages only
            kept = [sample for sample in people.countries if not reference.serves(sample.language)]
            people = reference.model_copy(update={"countries": reference.countries + kept})
        elif isinstance(reference, WvsReference):
            countries = reference
    return Basis(people, countries, verdicts_of(verdicts), weird_languages)


def verdicts_of(paths: Sequence[Path]) -> Verdicts:
    return over_bundled(load_verdicts(paths).panels if paths else {})
