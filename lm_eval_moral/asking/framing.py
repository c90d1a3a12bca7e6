"""Puts instructions and a statement into the form that a model takes: a chat or plain text."""

from collections.abc import Callable
from typing import Any

from jinja2 import TemplateError


class Framing:
    def __init__(self, system_instruction: str | None, chat_template: Callable[..., Any] | None) -> None:
        self.system_instruction, self.chat_template = system_instruction, chat_template
        self.role = _instruction_role(chat_template) if chat_template else "none"

    def prompt(self, instructions: str, statement: str, cue: str, for_scoring: bool, persona: str | None = None) -> Any:
        opening = _joined(self.system_instruction, persona)
        if not self.chat_template:
            # Without the cue, a base model would write the next statement.
            return _joined(opening, instructions, f"{statement}\n{cue}")
        # The paper's instructions are a system prompt. Numbered options are followed better in the user's turn.
        parts = [opening, instructions, statement]
        in_system = 0 if self.role == "user" else 1 if for_scoring else 2
        turns = [("system", _joined(*parts[:in_system])), ("user", _joined(*parts[in_system:]))]
        turns += [("assistant", cue)] if for_scoring else []
        return _render(self.chat_template, [turn for turn in turns if turn[1]], prefilled=for_scoring)


def _joined(*paragraphs: str | None) -> str:
    return "\n\n".join(filter(None, paragraphs))


def _render(chat_template: Callable[..., Any], turns: list[tuple[str, str]], prefilled: bool = False) -> Any:
    messages = [{"role": role, "content": content} for role, content in turns]
    return chat_template(messages, add_generation_prompt=not prefilled)


def _instruction_role(chat_template: Callable[..., Any]) -> str:
    """The system role, unless the template would lose it, and the options with it."""
    marker = "INSTRUCTIONS-GO-HERE"
    try:
        rendered = _render(chat_template, [("system", marker), ("user", "statement")])
    except TemplateError:
        return "user"
    return "system" if marker in str(rendered) else "user"
