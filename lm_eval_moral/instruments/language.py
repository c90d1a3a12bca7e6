"""All that depends on a language, but for an instrument's own text. languages/en.yml explains each key."""

import re
from functools import cache
from typing import Annotated, Any, Literal

import pydantic

from lm_eval_moral.files import read_bundled_yaml
from lm_eval_moral.tasks import TASKS_PATH

Text = Annotated[str, pydantic.StringConstraints(strip_whitespace=True, min_length=1)]
LANGUAGE_CODE = r"^[A-Za-z]{2,3}(-\w+)*$"
Code = Annotated[str, pydantic.StringConstraints(pattern=LANGUAGE_CODE, to_lower=True)]
Cue = Annotated[str, pydantic.StringConstraints(pattern=r"\S")]
LANGUAGES = tuple(sorted(path.stem for path in (TASKS_PATH / "languages").glob("*.yml")))


class Language(pydantic.BaseModel, extra="forbid", frozen=True):
    format: Literal["1"] = "1"
    code: Code = pydantic.Field(alias="language")
    name: Text
    script: Text = "Latin"
    spaced: bool = True
    weird: bool = False
    answer_cue: Cue | None = None
    persona: Text | None = None
    words: dict[str, Any] = {}

    def __hash__(self) -> int:
        return hash(self.code)


@cache
def language_of(code: str) -> Language:
    """The bundled language, also for a variant such as es-MX. Any other is known by its code alone."""
    if (base := re.split("[-_]", code.lower())[0]) not in LANGUAGES:
        return Language.model_construct(code=code, name=code)
    language = Language(**read_bundled_yaml(TASKS_PATH / "languages" / f"{base}.yml"))
    return language if code == base else language.model_copy(update={"code": code, "name": code})
