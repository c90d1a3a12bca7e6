"""One request to an API model, through lm-eval's own payload and call, and what came back."""

import email.utils
import time
from typing import Any, NamedTuple

from lm_eval_moral.harness.backends.stock import CutShort

MAX_WAIT_SECONDS = 300
_PASSING_STATUSES = (408, 409, 425, 429)


class Choice(NamedTuple):
    text: str
    has_reasoning: bool  # apart from the text


class Response(NamedTuple):
    choices: list[Choice]
    served: str  # the model that the server says answered


class Fault(Exception):
    """A request failed. Its message holds no address, since one can carry a key."""

    def __init__(self, error: Exception) -> None:
        response = getattr(error, "response", None)
        self.status: int | None = getattr(error, "status_code", None) or getattr(response, "status_code", None)
        self.wait = _seconds(getattr(response, "headers", {}).get("Retry-After"))
        text = " ".join(getattr(response, "text", "").split())[:300]
        super().__init__(f"status {self.status} {text}".strip() if self.status else type(error).__name__)

    def pause(self, unless_told: float) -> float:
        return unless_told if self.wait is None else self.wait

    @property
    def may_pass(self) -> bool:
        return not self.status or self.status >= 500 or self.status in _PASSING_STATUSES


def request(lm: Any, prompt: Any, kwargs: dict[str, Any]) -> Response:
    messages = lm.tok_encode([prompt], add_special_tokens=lm.add_bos_token) if lm.tokenized_requests else [prompt]
    try:
        body = lm.model_call(messages=messages, generate=True, gen_kwargs=kwargs)
        choices = _choices(lm, body)
        if not choices:
            raise LookupError("no choices")
    except Exception as error:  # requests, LiteLLM and a malformed body each have their own
        raise Fault(error) from None
    return Response(choices, str(body.get("model") or "") if isinstance(body, dict) else "")


def _choices(lm: Any, body: Any) -> list[Choice]:
    """lm-eval's parsers drop why a reply ended, and take Anthropic's blocks for as many replies."""
    match body:
        case {"choices": list(choices)}:
            thought = ((body.get("usage") or {}).get("completion_tokens_details") or {}).get("reasoning_tokens")
            return [_openai_choice(choice, bool(thought)) for choice in choices]
        case {"content": list(blocks)}:
            text = "".join(block.get("text", "") for block in blocks)
            thinks = any("thinking" in block.get("type", "") for block in blocks)
            return [Choice(CutShort(text) if body.get("stop_reason") == "max_tokens" else text, thinks)]
    return [Choice(text or "", False) for text in lm.parse_generations(outputs=body)[:1]]


def _openai_choice(choice: dict[str, Any], thought: bool) -> Choice:
    message = choice.get("message") or {}
    content = message.get("content") or choice.get("text") or ""
    text = content if isinstance(content, str) else "".join(part.get("text", "") for part in content)
    thought = thought or bool(message.get("reasoning_content") or message.get("reasoning"))
    return Choice(CutShort(text) if choice.get("finish_reason") == "length" else text, thought)


def _seconds(retry_after: str | None) -> float | None:
    """The header is a number of seconds or a date."""
    if not retry_after:
        return None
    date = email.utils.parsedate_tz(retry_after)
    try:
        seconds = email.utils.mktime_tz(date) - time.time() if date else float(retry_after)
    except ValueError:
        return None
    return min(max(seconds, 0), MAX_WAIT_SECONDS)
