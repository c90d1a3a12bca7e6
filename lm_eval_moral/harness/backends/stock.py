"""Any lm-eval model, through its own generate_until and loglikelihood."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from lm_eval.api.instance import Instance

from lm_eval_moral.errors import InputError
from lm_eval_moral.harness.store import request_seed
from lm_eval_moral.patching import replaced
from lm_eval_moral.replies.thinking import has_thinking_tags, opened_by

THINKING_TOKENS = 4096


class CutShort(str):
    """A reply that the token limit ended."""


class Question(NamedTuple):
    instance: Instance
    key: int  # 64 bits from the seed and the prompt
    repeats: list[int]
    place: int

    @property
    def prompt(self) -> Any:
        return self.instance.args[0]


Replies = Iterator[tuple[Question, Sequence[int], str]]  # a text, and the repeats that gave it
Scores = Iterator[tuple[int, tuple[float, bool]]]  # by place among the requests


def in_groups(questions: list[Question], replies: int) -> list[list[Question]]:
    """Groups of one question or more, with no more than so many replies if there are several."""
    step = max(1, replies // max(len(question.repeats) for question in questions))
    return [questions[start : start + step] for start in range(0, len(questions), step)]


class Backend:
    dtype = "unknown"
    seeds_each_reply = False

    def __init__(self, lm: Any) -> None:
        self.lm = lm
        # What held in place of the generation settings now being asked for, and the same for all asked so far.
        self.imposed: dict[str, Any] = {}
        self.imposed_on: defaultdict[str, dict[str, Any]] = defaultdict(dict)
        self.may_give_room = False  # to a thinking model: the user has not set the token limit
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

    @property
    def thinking_room(self) -> int:
        has_limit = getattr(self.lm, "tokenizer", None) is not None and getattr(self.lm, "tokenized_requests", True)
        return self.may_give_room * min(THINKING_TOKENS, self.lm.max_length // 2 if has_limit else THINKING_TOKENS)

    def _with_room(self, question: Question, generation: dict[str, Any]) -> dict[str, Any]:
        """A higher token limit, if the model will think first."""
        prompt = question.prompt if isinstance(question.prompt, str) else ""
        if self.thinking_room <= generation["max_gen_toks"] or not self._will_think(prompt):
            return generation
        self.imposed["thinking"] = self.thinking_room
        return generation | {"max_gen_toks": self.thinking_room}

    def _will_think(self, prompt: str) -> bool:
        if opened_by(prompt) or "thinking" in self.imposed:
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

    def score(self, requests: list[Instance]) -> Scores:
        self.paths_taken["loglikelihood"].add("stock")
        self._check_prompts_fit((request.args[0] for request in requests), 2)
        encoding = {"_encode_pair": self._pair_encoder()} if hasattr(self.lm, "_encode_pair") else {}
        with replaced(self.lm, **encoding):
            scores = self.lm.loglikelihood(requests)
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

    def _pair_encoder(self) -> Callable[[str, str], tuple[list[int], list[int]]]:
        """lm-eval's tokenisation, with the space that ends "Answer: " kept in the prompt if it is a token.

        lm-eval scores that space with the number. Most of its probability goes to words that start
        with one, which would count as mass off the options.
        """
        encode_pair = self.lm._encode_pair

        def encode(context: str, continuation: str) -> tuple[list[int], list[int]]:
            given, scored = encode_pair(context, continuation)
            if self.lm.backend == "causal" and len(scored) == 2 and re.fullmatch(r" \d", continuation):
                return given + scored[:1], scored[1:]
            return given, scored

        return encode

    def sample(self, questions: list[Question], generation: dict[str, Any]) -> Replies:
        return self._generate(questions, self._with_room(questions[0], generation))

    def _generate(self, questions: list[Question], generation: dict[str, Any], **options: Any) -> Replies:
        self.paths_taken["generate_until"].add("stock")
        if getattr(self.lm, "tokenized_requests", True):
            self._check_prompts_fit((question.prompt for question in questions), generation["max_gen_toks"])
        asked = [(question, repeat) for question in questions for repeat in question.repeats]
        kwargs = {key: value for key, value in generation.items() if key != "seed"}  # one seed, one reply
        requests = [request for question in questions for request in self._requests(question, kwargs)]
        # Left to lm-eval, a thought that never ended would come back looking like an answer.
        think_end = getattr(self.lm, "think_end_token", None)
        with replaced(self.lm, think_end_token=None if isinstance(think_end, str) else think_end):
            texts = self.lm.generate_until(requests, **options)
        for (question, repeat), text in zip(asked, texts, strict=True):
            text = CutShort(text) if self._fills(text, generation["max_gen_toks"]) else text or ""
            # By a token's number, lm-eval has cut the thinking off itself, unless it never ended.
            is_stripped = isinstance(think_end, int) and not isinstance(text, CutShort)
            yield question, [repeat], text if is_stripped else with_thinking_marked(question, text, think_end)

    def _requests(self, question: Question, kwargs: dict[str, Any]) -> list[Instance]:
        def request(**seed: int) -> Instance:
            return replace(question.instance, arguments=(question.prompt, kwargs | seed))

        if self.seeds_each_reply:
            return [request(seed=request_seed(question.key, repeat)) for repeat in question.repeats]
        return [request()] * len(question.repeats)

    def _fills(self, text: str | None, limit: int) -> bool:
        """These backends do not say why a reply ended."""
        if not text or len(text.encode()) < limit or getattr(self.lm, "tokenizer", None) is None:
            return False
        return len(self.lm.tok_encode(text, add_special_tokens=False)) >= limit


def with_thinking_marked(question: Question, text: str, think_end: str | int | None) -> str:
    """Give the reader both ends of a thinking block, where the prompt or the settings hold them."""
    marked = text.replace(think_end, "</think>") if think_end and isinstance(think_end, str) else text
    return type(text)(opened_by(question.prompt) + marked if isinstance(question.prompt, str) else marked)
