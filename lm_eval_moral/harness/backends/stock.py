"""Any lm-eval model, through its own generate_until and loglikelihood."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from lm_eval.api.instance import Instance

from lm_eval_moral.asking import Drawn, Draws, Imposed, Question, Reply, Request, Scores, request_seed
from lm_eval_moral.errors import InputError
from lm_eval_moral.harness import compat
from lm_eval_moral.replies.thinking import has_thinking_tags, opened_by

THINKING_TOKENS = 4096


def in_groups(questions: list[Question], replies: int) -> list[list[Question]]:
    """Groups of one question or more, with no more than so many replies if there are several."""
    step = max(1, replies // max(len(question.repeats) for question in questions))
    return [questions[start : start + step] for start in range(0, len(questions), step)]


class Backend:
    dtype = "unknown"
    seeds_each_reply = False

    def __init__(self, lm: Any) -> None:
        self.lm = lm
        self.paths_taken: dict[str, set[str]] = defaultdict(set)

    @property
    def seed(self) -> int | None:
        """The seed that draws derive from, or None where the model keeps its own random state."""
        return None

    @property
    def model_name(self) -> str | None:
        """As lm-eval would name it in the results, or None."""
        lm = self.lm
        names = [getattr(lm, key, None) for key in ("peft", "delta", "pretrained", "model")]
        names += [getattr(names[-1], "name_or_path", None), (getattr(lm, "model_args", None) or {}).get("model")]
        return next((name for name in names if name and isinstance(name, str)), None)

    @property
    def checkpoint_name(self) -> str | None:
        revision = getattr(self.lm, "revision", None)
        return (
            f"{self.model_name}@{revision}" if self.model_name and revision not in (None, "main") else self.model_name
        )

    def fingerprint(self) -> str | None:
        """What identifies the model's weights, or None. A name or an address can serve another tomorrow."""
        return None

    def can_score(self) -> bool:
        return True

    def thinking_room(self, question: Question) -> int:
        """The token limit for a model that thinks; 0 if the user has set the limit."""
        has_limit = getattr(self.lm, "tokenizer", None) is not None and getattr(self.lm, "tokenized_requests", True)
        return question.request.may_give_room * min(
            THINKING_TOKENS, self.lm.max_length // 2 if has_limit else THINKING_TOKENS
        )

    def _will_think(self, prompt: Any) -> bool:
        if opened_by(prompt := prompt if isinstance(prompt, str) else ""):
            return True
        if has_thinking_tags(prompt[-40:]):  # switched off, by an empty block
            return False
        if getattr(self.lm, "think_end_token", None) is not None:
            return True
        # Some templates have the tags only for a mode that is off.
        template = str(getattr(getattr(self.lm, "tokenizer", None), "chat_template", ""))
        return has_thinking_tags(template) and (has_thinking_tags(prompt) or self._may_open_a_thought(prompt))

    def _may_open_a_thought(self, prompt: str) -> bool:
        """True, unless this backend can try it."""
        return True

    def chat_template(self) -> Any:
        template = getattr(getattr(self.lm, "tokenizer", None), "chat_template", None)
        return template and (template, getattr(self.lm, "chat_template_args", None) or {})

    def score(self, requests: list[Request]) -> Scores:
        self.paths_taken["loglikelihood"].add("stock")
        self._check_prompts_fit((request.prompt for request in requests), 2)
        with compat.option_tokens(self.lm):
            scores = self.lm.loglikelihood([request.origin for request in requests])
        yield from enumerate(scores)

    def _check_prompts_fit(self, prompts: Iterable[Any], reply_tokens: int) -> None:
        if getattr(self.lm, "tokenizer", None) is not None and hasattr(self.lm, "max_length"):
            for prompt in {prompt for prompt in prompts if isinstance(prompt, str)}:
                if len(prompt.encode()) + reply_tokens >= self.lm.max_length:  # no token is shorter than a byte
                    self._check_fits(len(self.lm.tok_encode(prompt)) + reply_tokens)

    def _check_fits(self, longest: int) -> None:
        # lm-eval would cut the prompt's start, which holds the options or the charter.
        if longest > self.lm.max_length:
            raise InputError(
                f"prompt and reply take {longest} tokens, but the model's max_length is {self.lm.max_length}; "
                "if the model allows more, raise max_length in --model_args"
            )

    def sample(self, questions: list[Question], generation: dict[str, Any], imposed: Imposed) -> Draws:
        room = self.thinking_room(questions[0])
        if room > generation["max_gen_toks"] and (imposed.thinking or self._will_think(questions[0].prompt)):
            yield imposed._replace(thinking=room)
            generation = generation | {"max_gen_toks": room}
        yield from self._draw(questions, generation)

    def _draw(self, questions: list[Question], generation: dict[str, Any], **options: Any) -> Draws:
        self.paths_taken["generate_until"].add("stock")
        if getattr(self.lm, "tokenized_requests", True):
            self._check_prompts_fit((question.prompt for question in questions), generation["max_gen_toks"])
        asked = [(question, repeat) for question in questions for repeat in question.repeats]
        kwargs = {key: value for key, value in generation.items() if key != "seed"}  # one seed, one reply
        requests = [request for question in questions for request in self._requests(question, kwargs)]
        with compat.thinking_kept(self.lm):
            texts = self.lm.generate_until(requests, **options)
        think_end = getattr(self.lm, "think_end_token", None)
        for (question, repeat), text in zip(asked, texts, strict=True):
            reply = Reply(text, stop="length") if self._fills(text, generation["max_gen_toks"]) else Reply(text or "")
            # By a token's number, lm-eval has cut the thinking off itself, unless it never ended.
            is_stripped = isinstance(think_end, int) and reply.stop != "length"
            yield Drawn(question, [repeat], reply if is_stripped else with_thinking_marked(question, reply, think_end))

    def _requests(self, question: Question, kwargs: dict[str, Any]) -> list[Instance]:
        def request(**seed: int) -> Instance:
            return replace(question.request.origin, arguments=(question.prompt, kwargs | seed))

        if self.seeds_each_reply:
            return [request(seed=request_seed(question.key, repeat)) for repeat in question.repeats]
        return [request()] * len(question.repeats)

    def _fills(self, text: str | None, limit: int) -> bool:
        """These backends do not say why a reply ended."""
        if not text or len(text.encode()) < limit or getattr(self.lm, "tokenizer", None) is None:
            return False
        return len(self.lm.tok_encode(text, add_special_tokens=False)) >= limit


def with_thinking_marked(question: Question, reply: Reply, think_end: str | int | None) -> Reply:
    """Give the reader both ends of a thinking block, where the prompt or the settings hold them."""
    text = reply.text.replace(think_end, "</think>") if think_end and isinstance(think_end, str) else reply.text
    return reply._replace(text=opened_by(question.prompt) + text if isinstance(question.prompt, str) else text)
