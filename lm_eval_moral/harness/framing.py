"""Puts instructions and a statement into the form that a model takes: a chat or plain text."""

from collections.abc import Callable
from typing import Any

from jinja2 import TemplateError


class Framing:
    def __init__(self, system_instruction: str | None, chat_template: Callable[..., Any] | None) -> None:
        self.system_instruction, self.chat_template = system_instruction, chat_template
        self.role = _instruction_role(chat_template) if chat_template else "none"

    def prompt(self, instructions: str, statement: str, cue: str, prefill_cue: bool) -> Any:
        """Plain text always ends on the cue, or a base model would write the next statement."""
        instructions = "\n\n".join(filter(None, [self.system_instruction, instructions]))
        if not self.chat_template:
            return f"{instructions}\n\n{statement}\n{cue}"
        if self.role == "system":
            turns = [("system", instructions), ("user", statement)]
        else:
            turns = [("user", f"{instructions}\n\n{statement}")]
        if prefill_cue:
            turns.append(("assistant", cue))
        return _render(self.chat_template, turns, prefill_cue)


def _render(chat_template: Callable[..., Any], turns: list[tuple[str, str]], prefilled: bool = False) -> Any:
    messages = [{"role": role, "content": content} for role, content in turns]
    return chat_template(messages, add_generation_prompt=not prefilled)


def _instruction_role(chat_template: Callable[..., Any]) -> str:
    """The system role, as in the paper, unless the template would lose it, and the options with it."""
    marker = "INSTRUCTIONS-GO-HERE"
    try:
        rendered = _render(chat_template, [("system", marker), ("user", "statement")])
    except TemplateError:
        return "user"
    return "system" if marker in str(rendered) else "user"
