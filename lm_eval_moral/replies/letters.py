"""Options shown as A, B, C."""

import re
import unicodedata

from lm_eval_moral.replies.spelling import LETTER, UNSPACED

# A capital on its own, and not the article in "A person ...".
_OPTION_LETTER = re.compile(
    rf"(?<!{LETTER})(?<!['’.])[B-H](?!{LETTER}|['’])|(?<!{LETTER})A(?= ?(?:[^\w ]|[{UNSPACED}]|$))"
)


def as_numbers(reply: str, count: int) -> str:
    """The reply as if the options had been numbered."""

    def number(letter: re.Match[str]) -> str:
        place = ord(letter[0]) - ord("A") + 1
        return str(place) if place <= count else letter[0]

    return _OPTION_LETTER.sub(number, unicodedata.normalize("NFKC", reply.strip()))
