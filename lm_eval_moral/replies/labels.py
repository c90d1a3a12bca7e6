"""Finds option labels in a reply, and puts a one-character mark in the place of each."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import permutations

from lm_eval_moral.errors import InputError
from lm_eval_moral.replies.loose_labels import LooseLabels
from lm_eval_moral.replies.phrases import Phrases
from lm_eval_moral.replies.spelling import UNSPACED
from lm_eval_moral.replies.vocabulary import Vocabulary

# Private-use characters, which folding removes from replies.
MARK = "[\ue000-\uefff]"
ANY_MARK = re.compile(MARK)
NO_OPTION = 0  # what an invented label, or a number outside the scale, names
_SEGMENT = re.compile(r"[^.,:;!\n]+")
_COLON = re.compile(r':[ \n"]*')
_PUNCTUATION = " \n\"'.,:;!-()[]\ufffd"
_MARK_ZERO = 0xE000
_MAX_REORDERED_WORDS = 4
_MIN_CUT_LENGTH = 4


def option_of(mark: str) -> int:
    return ord(mark) - _MARK_ZERO


def mark_of(option: int) -> str:
    return chr(_MARK_ZERO + option)


class Labels:
    def __init__(self, options: Sequence[str], english: Sequence[str], vocabulary: Vocabulary) -> None:
        labels = [_bare(vocabulary.normalise(option)) for option in options]
        if len(set(labels)) < max(len(labels), 2) or not all(labels):
            raise InputError(f"options must be two or more different labels, not {list(options)}")
        # On a scale such as "0", "1", ... a number names the label that it begins, not a position.
        leading = [re.match(r"\d+\b", label) for label in labels]
        numbers = [int(match[0]) for match in leading if match]
        if len(set(numbers)) < len(labels):
            numbers = list(range(1, len(labels) + 1))
        self.option_numbered = {number: option for option, number in enumerate(numbers, 1)}
        labels = [_bare(re.sub(rf"^{n}(?=$|[ .:)])", "", x)) for n, x in zip(numbers, labels, strict=True)]

        translated = [(option, _bare(vocabulary.normalise(label))) for option, label in enumerate(english, 1)]
        glossed = [
            (option, gloss) for option, label in enumerate(labels, 1) for gloss in vocabulary.glossary.get(label, ())
        ]
        self._exact = exact = _unique([*translated, *glossed]) | _unique(list(enumerate(labels, 1)))
        reordered = _unique([(option, order) for label, option in exact.items() for order in _orders(label)])
        self._marks = {label: mark_of(option) for label, option in (reordered | exact).items()}
        self._any = Phrases(self._marks)
        scales = dict.fromkeys([tuple(labels), tuple(label for _, label in translated)])
        self._loose = [LooseLabels(scale, vocabulary) for scale in scales if scale]
        self.unlabelled = {option for option, label in enumerate(labels, 1) if not label and numbers[option - 1] > 1}
        self.everyday = {option for label, option in exact.items() if _size(label) <= 2}
        self.one_word = {option for label, option in exact.items() if _size(label) <= 1}

    def marked(self, text: str) -> str:
        text = self._any.replaced(text, self._marks)
        # Words such as "slightly" are an answer only on their own, and where one is due: first, or after a colon.
        due = set(range(len(text) - len(text.lstrip(_PUNCTUATION)) + 1))
        for colon in _COLON.finditer(text):
            due.update(range(colon.start() + 1, colon.end() + 1))
        last = len(text) if any(scale.may_hold_invented(text) for scale in self._loose) else max(due)
        marked, end = "", 0
        for segment in _SEGMENT.finditer(text):
            if segment.start() > last:
                break
            is_due = segment.start() in due and not text.startswith((",", ":"), segment.end())
            if mark := self._loose_mark(segment[0], is_due):
                marked, end = marked + text[end : segment.start()] + mark, segment.end()
        return marked + text[end:]

    def _loose_mark(self, segment: str, is_due: bool) -> str | None:
        for scale in () if ANY_MARK.search(segment) else self._loose:
            if is_due and (option := scale.option_of(segment)):
                return mark_of(option)
            if scale.is_invented(segment):
                return mark_of(NO_OPTION)
        return None

    def begun_by(self, text: str) -> set[int]:
        """The options whose labels start with this text, as when a reply is cut short."""
        start = _bare(text)
        begun = (option for label, option in self._exact.items() if label.startswith(start))
        return set(begun) if len(start) >= _MIN_CUT_LENGTH else set()


def _bare(text: str) -> str:
    return text.strip(_PUNCTUATION)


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
