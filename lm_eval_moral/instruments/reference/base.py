"""What the human figures of every instrument have."""

from abc import abstractmethod
from typing import Literal

import pydantic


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

    def serves(self, language: str) -> bool:
        return True
