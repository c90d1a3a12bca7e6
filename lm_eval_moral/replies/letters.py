"""Options shown as A, B, C."""

import re
import unicodedata

from lm_eval_moral.replies.reader import MAX_REPLY_CHARACTERS
from lm_eval_moral.replies.spelling import LETTER
from lm_eval_moral.replies.thinking import without_thinking

_ALONE = re.compile(rf"(?<!{LETTER})[A-H](?!{LETTER}|['’.]{LETTER})")
_ARTICLE = re.compile(r"A (?!is |because |fits )[a-z]")  # at the start of a sentence
_CYRILLIC = re.compile(rf"(?<!{LETTER})[АВСЕ](?=[^\w ]|$)")  # with a space after them, these are words
_LOOKALIKES = str.maketrans("АВСЕ", "ABCE")


def as_numbers(reply: str, count: int) -> str:
    """The reply outside its thinking, as if the options had been numbered."""
    reply = without_thinking(reply).strip()
    if len(reply) > MAX_REPLY_CHARACTERS:
        return reply  # it will not be read, and normalising can take quadratic time
    text = _CYRILLIC.sub(lambda letter: letter[0].translate(_LOOKALIKES), unicodedata.normalize("NFKC", reply))

    def number(letter: re.Match[str]) -> str:
        place, before = ord(letter[0]) - ord("A") + 1, text[max(0, letter.start() - 4) : letter.start()]
        starts_sentence = before.rstrip(' "*')[-1:] in ("", *".!?:\n")
        is_article = starts_sentence and _ARTICLE.match(text, letter.start())
        return str(place) if place <= count and not is_article else letter[0]

    return _ALONE.sub(number, text)
