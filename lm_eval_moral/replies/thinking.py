"""Thinking blocks, which are never part of an answer."""

import re

_TAG = r"(?:think|thinking|thought|reasoning)"
_OPENS = re.compile(rf"<{_TAG}>|\[think\]|◁think▷|<\|channel\|>analysis", re.IGNORECASE)
_CLOSES = re.compile(rf"</{_TAG}>|\[/think\]|◁/think▷|<\|channel\|>final<\|message\|>", re.IGNORECASE)


def without_thinking(text: str) -> str:
    """The text outside thinking blocks; nothing if one is left open."""
    if not ("<" in text or "[" in text or "◁" in text):  # far quicker than the patterns
        return text
    parts = _CLOSES.split(text)
    if _OPENS.search(parts[-1]):
        return ""
    # A close with no open: the chat template opened the block in the prompt.
    outside = [part[: match.start()] for part in parts[:-1] if (match := _OPENS.search(part))]
    return "\n".join([*outside, parts[-1]])


def opened_by(prompt: str) -> str:
    """The tag with which a chat template ends its prompt to start the model thinking, or ''."""
    end = prompt.rstrip()[-32:]
    return next((match[0] for match in _OPENS.finditer(end) if match.end() == len(end)), "")


def has_thinking_tags(text: str) -> bool:
    return bool(_OPENS.search(text) or _CLOSES.search(text))
