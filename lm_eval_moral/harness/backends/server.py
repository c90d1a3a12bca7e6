"""One request to an API model, through lm-eval's own payload and call, and what came back."""

from typing import Any, NamedTuple

from lm_eval_moral.asking import Fault, Reply, Usage

_STOPS: dict[str | None, Any] = {"length": "length", "max_tokens": "length", None: "unknown"}


class Response(NamedTuple):
    replies: list[Reply]
    served: str  # the model that the server says answered


def request(lm: Any, prompt: Any, kwargs: dict[str, Any]) -> Response:
    messages = lm.tok_encode([prompt], add_special_tokens=lm.add_bos_token) if lm.tokenized_requests else [prompt]
    try:
        body = lm.model_call(messages=messages, generate=True, gen_kwargs=kwargs)
        first, *others = _replies(lm, body)
        about = body if isinstance(body, dict) else {}
        return Response(
            [first._replace(usage=_usage(about.get("usage") or {})), *others], str(about.get("model") or "")
        )
    except Exception as error:  # requests, LiteLLM and a malformed body each have their own
        raise Fault(error) from None


def _replies(lm: Any, body: Any) -> list[Reply]:
    """lm-eval's parsers drop why a reply ended, and take Anthropic's blocks for as many replies."""
    match body:
        case {"choices": list(choices)}:
            return list(map(_openai_reply, choices))
        case {"content": list(blocks)}:
            thoughts = [
                block.get("thinking") or "[withheld]" for block in blocks if "thinking" in block.get("type", "")
            ]
            text = "".join(block.get("text", "") for block in blocks)
            return [Reply(text, "".join(thoughts), _STOPS.get(body.get("stop_reason"), "end"))]
    return [Reply(text or "") for text in lm.parse_generations(outputs=body)[:1]]


def _openai_reply(choice: dict[str, Any]) -> Reply:
    message = choice.get("message") or {}
    content = message.get("content") or choice.get("text") or ""
    text = content if isinstance(content, str) else "".join(part.get("text", "") for part in content)
    reasoning = str(message.get("reasoning_content") or message.get("reasoning") or "")
    return Reply(text, reasoning, _STOPS.get(choice.get("finish_reason"), "end"))


def _usage(given: dict[str, Any]) -> Usage:
    return Usage(
        given.get("prompt_tokens") or given.get("input_tokens") or 0,
        given.get("completion_tokens") or given.get("output_tokens") or 0,
        (given.get("completion_tokens_details") or {}).get("reasoning_tokens") or 0,
    )
