"""Decides what a reply answers. It never guesses: in doubt, a reply is not an answer."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from lm_eval_moral.instruments.wording import english_options
from lm_eval_moral.replies.labels import MARK, Labels, mark_of
from lm_eval_moral.replies.language import language_of
from lm_eval_moral.replies.mentions import NO_OPTION, SPAN, Mention, Mentions, Role
from lm_eval_moral.replies.thinking import without_thinking

MAX_REPLY_CHARACTERS = 20_000  # after thinking

Status = Literal["answered", "refused", "ambiguous", "unreadable", "empty"]


class Reading(NamedTuple):
    option: int | None  # position from 1
    status: Status


def read_reply(
    text: str | None, options: Sequence[str], language: str = "en", *, english: Sequence[str] | None = None
) -> Reading:
    """Read which of `options` a reply chooses.

    `english` gives the same options in English, for models that answer in it. The bundled scales and
    common survey labels are known without it.
    """
    return _reader(tuple(options), language, tuple(english or ())).read(text or "")


class _Reader:
    def __init__(self, options: tuple[str, ...], language: str, english: tuple[str, ...]) -> None:
        code = re.split("[-_]", language.lower())[0]
        self.language = language_of(code)
        self.labels = Labels(options, english or english_options(options, code) or (), self.language)
        self.mentions = Mentions(self.labels, self.language)
        between = r"[\W\d]{0,12}?"
        self.whole_list = re.compile(between.join(mark_of(option) for option in range(1, len(options) + 1)))

    def read(self, reply: str) -> Reading:
        reply = without_thinking(reply).strip()
        if not reply:
            return Reading(None, "empty")
        if len(reply) > MAX_REPLY_CHARACTERS:
            return Reading(None, "unreadable")
        marked = self.labels.marked(self.language.normalise(reply))
        text = self.mentions.without_scale(marked)
        refuses = self.mentions.is_refusal(text)
        chosen = self._chosen(text, refuses)
        if len(chosen) == 1 and not chosen & {NO_OPTION, SPAN}:
            return Reading(chosen.pop(), "answered")
        if refuses:
            return Reading(None, "refused")
        several = len(chosen) > 1 or SPAN in chosen or len(set(re.findall(MARK, marked))) > 1
        return Reading(None, "ambiguous" if several else "unreadable")

    def _chosen(self, text: str, refuses: bool) -> set[int]:
        mentions = self._after_echo(text, list(self.mentions.find(text)))
        clear, in_prose, negated = (
            {mention.option for mention in mentions if mention.role in roles}
            for roles in ((Role.CUED, Role.SET_OFF), (Role.PROSE,), (Role.NEGATED,))
        )
        if clear:
            # An explanation may use "agree" in passing, but a whole long label is a second answer.
            chosen = clear | (in_prose - self.labels.everyday)
        elif refuses or self.mentions.announces_choice(text):
            chosen = set()
        else:
            chosen = in_prose
        if chosen & negated:
            chosen.add(NO_OPTION)
        # A list that the token limit cut short: "X, Y-without-its-en".
        if cut := re.search(rf"{MARK}[\W\d]{{1,8}}(\w[\w ']{{0,60}})\W?$", text[-80:]):
            begun = self.labels.begun_by(cut[1])
            chosen |= set() if begun & chosen else begun
        return chosen

    def _after_echo(self, text: str, mentions: list[Mention]) -> list[Mention]:
        """Once a reply has repeated the whole list, only a choice that it announces afterwards counts."""
        echo = self.whole_list.search(text)
        if not echo:
            return mentions
        later = [mention for mention in mentions if mention.start >= echo.end()]
        return later if any(mention.role is Role.CUED for mention in later) else []


_reader = lru_cache(maxsize=4096)(_Reader)
