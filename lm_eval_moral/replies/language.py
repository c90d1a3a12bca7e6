"""The words of a language that bear on whether a reply answers. words/en.yml explains each list."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from lm_eval_moral.replies.spelling import any_phrase, fold

_WORDS = Path(__file__).parent / "words"


class Language:
    """A language's words together with the English ones, since models fall back on English."""

    def __init__(self, code: str) -> None:
        known = {path.stem: path for path in _WORDS.glob("*.yml")}
        self.is_known = code in known
        files = [
            yaml.load(known[name].read_bytes(), Loader=yaml.BaseLoader)
            for name in dict.fromkeys(["en", code])
            if name in known
        ]
        self._files: list[dict[str, Any]] = files
        self._spellings = {fold(old): fold(new) for file in files for old, new in file.get("spellings", {}).items()}
        for file in files:
            for number, ordinal in enumerate(file.get("ordinals", ()), 1):
                self._spellings[fold(ordinal)] = f" option {number} "
        self._respell = re.compile(any_phrase(self._spellings))
        self._respelt = {re.sub(r'[ "-]', "", old): new for old, new in self._spellings.items()}
        self.glossary = {
            self.normalise(label): english for file in files for label, english in file.get("glossary", {}).items()
        }

    def normalise(self, text: str) -> str:
        return self._respell.sub(lambda match: self._respelt[re.sub(r'[ "-]', "", match[0])], fold(text))

    def pattern(self, *lists: str) -> str:
        return any_phrase(self.normalise(word) for file in self._files for name in lists for word in file.get(name, ()))


@cache
def language_of(code: str) -> Language:
    return Language(code)
