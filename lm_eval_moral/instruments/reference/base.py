"""What the human figures of every instrument have."""

from abc import abstractmethod
from typing import Literal

import pydantic

from lm_eval_moral.instruments.instrument import Instrument


class Reference(pydantic.BaseModel, extra="forbid", frozen=True, allow_inf_nan=False):
    format: Literal[1] = 1
    instrument: str
    version: str
    terms: str

    @property
    @abstractmethod
    def samples(self) -> set[str]:
        """A name for each group of people."""

    @property
    def summary(self) -> str:
        return f"{self.instrument} figures for {', '.join(sorted(self.samples))}"

    def check_fits(self, instrument: Instrument) -> None:
        """Raise InputError if these figures cannot be of that instrument."""

    def serves(self, language: str) -> bool:
        return True
