"""What a model gives back."""

from typing import Any, Literal, NamedTuple


class Usage(NamedTuple):
    """Tokens. Where one request gave several replies, the first of them has the request's."""

    prompt: int = 0
    reply: int = 0
    reasoning: int = 0  # a part of `reply`


class Reply(NamedTuple):
    text: str
    reasoning: str = ""  # what a server returned apart from the text
    stop: Literal["end", "length", "unknown"] = "unknown"  # "length" if the token limit ended it
    usage: Usage | None = None

    @classmethod
    def from_stored(cls, stored: Any) -> "Reply":
        match stored:
            case [text, reasoning, stop, usage]:
                return cls(text, reasoning, stop, usage and Usage(*usage))
            case [text]:  # format 1 kept the text alone, and in a list if it was cut short
                return cls(text, stop="length")
        return cls(stored)


class Score(NamedTuple):
    log_probability: float
    is_greedy: bool
