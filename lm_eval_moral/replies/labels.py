"""Finds option labels in a reply, and puts a one-character mark in the place of each."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import permutations

from lm_eval_moral.errors import InputError
from lm_eval_moral.replies.language import Language
from lm_eval_moral.replies.loose_labels import LooseLabels
from lm_eval_moral.replies.spelling import UNSPACED, any_phrase, longest_first

# Private-use characters, which folding removes from replies.
MARK = "[\ue000-\uefff]"
NO_OPTION = 0  # what an invented label, or a number outside the scale, names
_SEGMENT = re.compile(r"[^.,:;!\n]+")
_MARK_ZERO = 0xE000
_MAX_REORDERED_WORDS = 4
_MIN_CUT_LENGTH = 4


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
            (option, gloss) for option, label in enumerate(labels, 1) for gloss in language.glossary.get(label, ())
        ]
        self._exact = exact = _unique([*translated, *glossed]) | _unique(list(enumerate(labels, 1)))
        reordered = _unique([(option, order) for label, option in exact.items() for order in _orders(label)])
        spellings = reordered | exact
        self._any = re.compile(any_phrase(spellings, captured=True))
        self._option_in_group = dict(enumerate(map(spellings.__getitem__, longest_first(spellings)), 1))
        self._loose = [LooseLabels(scale, language) for scale in (labels, [label for _, label in translated])]
        self.unlabelled = {option for option, label in enumerate(labels, 1) if not label and numbers[option - 1] > 1}
        self.everyday = {option for label, option in exact.items() if _size(label) <= 2}
        self.one_word = {option for label, option in exact.items() if _size(label) <= 1}

    def marked(self, text: str) -> str:
        text = self._any.sub(lambda match: mark_of(self._option_in_group[match.lastindex or 0]), text)
        return _SEGMENT.sub(self._mark_loose_label, text)

    def _mark_loose_label(self, segment: re.Match[str]) -> str:
        # Words such as "slightly" are an answer only on their own, and where an answer is due.
        before, after = segment.string[: segment.start()], segment.string[segment.end() : segment.end() + 1]
        is_due = (not _bare(before) or before.rstrip(' \n"').endswith(":")) and after not in (",", ":")
        for scale in self._loose if not re.search(MARK, segment[0]) else ():
            if is_due and (option := scale.option_of(segment[0])):
                return mark_of(option)
            if scale.is_invented(segment[0]):
                return mark_of(NO_OPTION)
        return segment[0]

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
    return {label: option for option, label in spellings if owners[label] == 1 and label and not label.isdigit()}
