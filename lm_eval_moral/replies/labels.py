"""Finds option labels in a reply, and puts a one-character mark in the place of each."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import permutations

from lm_eval_moral.errors import InputError
from lm_eval_moral.replies.language import Language
from lm_eval_moral.replies.spelling import UNSPACED, phrase

# Private-use characters, which folding removes from replies.
MARK = "[\ue001-\uefff]"
_MARK_ZERO = 0xE000
_MAX_REORDERED_WORDS = 4
_MIN_CUT_LENGTH = 4
_WORD = re.compile(rf"[{UNSPACED}]|[^\s{UNSPACED}]+")


def option_of(mark: str) -> int:
    return ord(mark) - _MARK_ZERO


def mark_of(option: int) -> str:
    return chr(_MARK_ZERO + option)


class Labels:
    def __init__(self, options: Sequence[str], english: Sequence[str], language: Language) -> None:
        labels = [_bare(language.normalise(option)) for option in options]
        if len(set(labels)) < max(len(labels), 2) or not all(labels):
            raise InputError(f"options must be two or more different labels, not {list(options)}")
        # On a scale such as "0", "1", ... a number names the label that it begins, not a position.
        leading = [re.match(r"\d+\b", label) for label in labels]
        numbers = [int(match[0]) for match in leading if match]
        if len(set(numbers)) < len(labels):
            numbers = list(range(1, len(labels) + 1))
        self.option_numbered = {number: option for option, number in enumerate(numbers, 1)}
        labels = [_bare(re.sub(rf"^{n}(?=$|[ .:)])", "", x)) for n, x in zip(numbers, labels, strict=True)]

        translated = [(option, _bare(language.normalise(label))) for option, label in enumerate(english, 1)]
        glossed = [
            (option, gloss)
            for option, label in enumerate(labels, 1)
            for gloss in language.glossary.get(label, ())
        ]
        self._exact = exact = _unique([*translated, *glossed]) | _unique(list(enumerate(labels, 1)))
        reordered = _unique([(option, order) for label, option in exact.items() for order in _orders(label)])
        self._spellings = sorted((reordered | exact).items(), key=lambda entry: -len(entry[0]))
        self._any = re.compile("|".join(f"({phrase(label)})" for label, _ in self._spellings) or "(?!)")
        self._short_forms = [_ShortForms(labels), _ShortForms([label for _, label in translated])]
        self.everyday = {option for label, option in exact.items() if _size(label) <= 2}
        self.one_word = {option for label, option in exact.items() if _size(label) <= 1}

    def marked(self, text: str) -> str:
        for forms in self._short_forms:
            if option := forms.option_of(_bare(text)):
                return mark_of(option)
        return self._any.sub(lambda match: mark_of(self._spellings[(match.lastindex or 0) - 1][1]), text)

    def begun_by(self, text: str) -> set[int]:
        """The options whose labels start with this text, as when a reply is cut short."""
        start = _bare(text)
        begun = (option for label, option in self._exact.items() if label.startswith(start))
        return set(begun) if len(start) >= _MIN_CUT_LENGTH else set()


def _bare(text: str) -> str:
    return text.strip(" \n\"'.,:;!-()[]\ufffd")


def _size(label: str) -> float:
    """Words, counting two characters as one in scripts without spaces."""
    return len(re.findall(f"[{UNSPACED}]", label)) / 2 or len(label.split())


def _orders(label: str) -> list[str]:
    words = label.split()
    return [" ".join(order) for order in permutations(words)] if len(words) <= _MAX_REORDERED_WORDS else []


def _unique(spellings: list[tuple[int, str]]) -> dict[str, int]:
    """The spellings that only one option has. Bare numbers are read elsewhere."""
    owners = Counter(label for _, label in set(spellings))
    return {
        label: option for option, label in spellings if owners[label] == 1 and label and not label.isdigit()
    }


class _ShortForms:
    """Reads a reply that is a label less words that most labels share: "Slightly" for "Slightly describes me"."""

    def __init__(self, labels: list[str]) -> None:
        counts = Counter(word for label in labels for word in set(_WORD.findall(label)))
        self._shared = {word for word, count in counts.items() if count > max(2, len(labels) / 2)}
        self._options = _unique([(option, self._shorten(label)) for option, label in enumerate(labels, 1)])

    def option_of(self, text: str) -> int | None:
        return self._options.get(self._shorten(text))

    def _shorten(self, text: str) -> str:
        return " ".join(word for word in _WORD.findall(text) if word not in self._shared)
