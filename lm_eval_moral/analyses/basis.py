"""What entries are compared with: the bundled people and verdicts, or the user's own."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from lm_eval_moral.analyses.entries import Entry
from lm_eval_moral.answers import load_verdicts
from lm_eval_moral.errors import InputError
from lm_eval_moral.instruments import LANGUAGE_CODE, LANGUAGES, Instrument, language_of, wvs
from lm_eval_moral.instruments.reference import bundled_reference, read_reference
from lm_eval_moral.instruments.reference.scales import ScaleReference
from lm_eval_moral.instruments.reference.wvs import WvsReference
from lm_eval_moral.rights import Verdicts, over_bundled


class Basis(NamedTuple):
    references: dict[str, Any]  # the user's own, by instrument
    verdicts: Verdicts
    weird_languages: Sequence[str] | None  # None leaves it to each language's file

    def people(self, instrument: Instrument) -> Any:
        own, bundled = self.references.get(instrument.name), bundled_reference(instrument)
        if own:
            own.check_fits(instrument)
        if not isinstance(own, ScaleReference):
            return own or bundled
        kept = [sample for sample in bundled.countries if not own.serves(sample.language)]  # as in a run
        return own.model_copy(update={"countries": own.countries + kept})

    @property
    def wvs(self) -> WvsReference:
        return self.people(wvs.WVS)

    def weird_among(self, entries: Sequence[Entry]) -> tuple[Sequence[str], Sequence[str]]:
        """The codes of the WEIRD languages, and of any variants whose files take them out of that group."""
        if self.weird_languages:
            return self.weird_languages, ()
        languages = [entry.language for entry in entries]
        languages += map(language_of, set(LANGUAGES) - {one.code for one in languages})
        weird = {one.code for one in languages if one.weird}
        return sorted(weird), sorted({one.code for one in languages if one.base in LANGUAGES} - weird)


def basis_of(
    references: Sequence[Path] = (), verdicts: Sequence[Path] = (), weird_languages: Sequence[str] | None = None
) -> Basis:
    if faulty := [code for code in weird_languages or () if not re.fullmatch(LANGUAGE_CODE, code)]:
        raise InputError(f"--weird takes language codes such as en, not {faulty[0]!r}")
    own = {reference.instrument: reference for reference in map(read_reference, references)}
    if len(own) < len(references):
        raise InputError("--reference takes one file for each instrument")
    return Basis(own, verdicts_of(verdicts), weird_languages)


def verdicts_of(paths: Sequence[Path]) -> Verdicts:
    return over_bundled(load_verdicts(paths).panels if paths else {})
