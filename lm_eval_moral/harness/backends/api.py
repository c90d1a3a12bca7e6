"""lm-eval's API models, asked for independent replies: a seed for each request, and many replies to one."""

import json
import threading
from collections import defaultdict, deque
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack
from functools import partial
from typing import Any, NamedTuple

from lm_eval_moral.asking import Drawn, Draws, Fault, Imposed, Question, Reply, request_seed, retrying
from lm_eval_moral.errors import InputError
from lm_eval_moral.files import key_of
from lm_eval_moral.harness import compat
from lm_eval_moral.harness.backends.server import Response, request
from lm_eval_moral.harness.backends.stock import Backend, with_thinking_marked
from lm_eval_moral.replies.thinking import without_thinking

MAX_CHOICES = 128
# lm-eval's default of three attempts would end a long run on a server that fails now and then.
_STOCK_ATTEMPTS, _ATTEMPTS = 3, 9
_ATTEMPTS_WITH_N = 4  # before a server that has never honoured n is asked without it
_PROBE = "Invent a word and a six-digit number, both at random."
_PROBE_REPLIES, _PROBE_ATTEMPTS = 4, 5


class ApiBackend(Backend):
    @property
    def seed(self) -> int:
        return self.lm._seed

    def fingerprint(self) -> str:
        return key_of(type(self.lm).__name__, self.lm.base_url, self.lm.model)

    def can_score(self) -> bool:
        try:
            self.lm.loglikelihood([], disable_tqdm=True)
        except (NotImplementedError, AssertionError):  # OpenAI's completions assert which models can
            return False
        return True

    def sample(self, questions: list[Question], generation: dict[str, Any], imposed: Imposed) -> Draws:
        self.paths_taken["generate_until"].add("stock")
        if self.lm.tokenized_requests:
            self._check_prompts_fit((question.prompt for question in questions), generation["max_gen_toks"])
        yield from _Session(self, questions, generation, imposed).replies()


class _Batch(NamedTuple):
    question: Question
    repeats: list[int]
    limit: int = 0  # of tokens, as sent


class _Session:
    """The requests for some questions. It learns from the responses what the server does."""

    def __init__(
        self, backend: ApiBackend, questions: list[Question], generation: dict[str, Any], imposed: Imposed
    ) -> None:
        self.lm, self.imposed, self.room = backend.lm, imposed, backend.thinking_room(questions[0])
        self.waiting = deque(_Batch(question, question.repeats) for question in questions)
        self.first_prompt = questions[0].prompt
        self.kwargs = {key: value for key, value in generation.items() if key != "seed"}
        self.limit = (self.room and imposed.thinking) or generation["max_gen_toks"]
        self.takes_seed = self._note_payload()
        self.most_choices = MAX_CHOICES if self.takes_seed else 1  # Anthropic has neither
        self.has_answered = self.gave_many = self.choices_are_checked = False
        self.is_random = generation["temperature"] > 0
        self.seen: defaultdict[int, list[str]] = defaultdict(list)
        self.stopped, self.failure = threading.Event(), ""

    def replies(self) -> Draws:
        running: dict[Future[Response], _Batch] = {}
        with (
            compat.plain_requests(self.lm),
            ThreadPoolExecutor(workers := max(1, self.lm._concurrent)) as pool,
            ExitStack() as on_exit,
        ):
            on_exit.callback(self.stopped.set)  # or Ctrl-C would wait for every pause to end
            # What is under way when the session stops is paid for, so it is still collected.
            while running or (self.waiting and not self.stopped.is_set()):
                while self.waiting and not self.stopped.is_set() and len(running) < workers:
                    batch = self._next_batch()
                    running[pool.submit(self._ask, batch)] = batch
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    batch = running.pop(future)
                    try:
                        yield from self._accept(batch, future.result())
                    except Fault as fault:
                        self._give_up(batch, fault)
            if self.failure:
                raise InputError(self.failure)
            self._check_that_it_samples()
        yield self.imposed

    def _note_payload(self) -> bool:
        """Record what lm-eval changes in a request, and return whether it has a seed."""
        lm = self.lm

        def payload() -> dict[str, Any]:
            message = lm.create_message([self.first_prompt])
            return lm._create_payload(message, generate=True, gen_kwargs=dict(self.kwargs), seed=0, eos=lm.eos_string)

        try:
            sent, _ = payload(), lm.header
        except ValueError as error:  # a missing key
            raise InputError(str(error)) from None
        except (AssertionError, AttributeError):
            raise InputError("a chat API needs --apply_chat_template") from None
        # For some model names, lm-eval forces the temperature and drops the stop sequences.
        if sent.get("temperature", self.kwargs["temperature"]) != self.kwargs["temperature"]:
            self.imposed = self.imposed._replace(temperature=float(sent["temperature"]))
        if "messages" in sent and sent.keys().isdisjoint(compat.STOP_KEYS):
            self.imposed = self.imposed._replace(until=[])
        return "seed" in sent

    def _next_batch(self) -> _Batch:
        batch = self.waiting.popleft()
        if rest := batch.repeats[self.most_choices :]:
            self.waiting.appendleft(_Batch(batch.question, rest))
        return batch._replace(repeats=batch.repeats[: self.most_choices], limit=self.limit)

    def _ask(self, batch: _Batch) -> Response:
        def attempts_for(fault: Fault) -> int:
            attempts = self.lm.max_retries
            attempts = _ATTEMPTS if attempts == _STOCK_ATTEMPTS and (self.has_answered or fault.status) else attempts
            return min(attempts - 1, _ATTEMPTS_WITH_N) if self._may_be_n(batch, fault) else attempts

        # A repeat is asked for until it has a reply and never again, so no seed gives two stored replies.
        asked = batch.question.prompt, len(batch.repeats), batch.limit, batch.question.key, batch.repeats[0]
        return retrying(attempts_for, self.stopped)(self._request, *asked)

    def _request(self, prompt: Any, count: int, limit: int, *seed_parts: int) -> Response:
        kwargs = self.kwargs | {"max_gen_toks": limit} | ({"n": count} if count > 1 else {})
        seed = {"seed": request_seed(seed_parts)} if self.takes_seed else {}
        return request(self.lm, prompt, kwargs | seed)

    def _accept(self, batch: _Batch, response: Response) -> Draws:
        if response.served and self.imposed.served not in (None, response.served):
            raise InputError(
                f"the replies so far are {self.imposed.served}'s, but the server now answers as "
                f"{response.served}; delete any cache, and start again"
            )
        before = self.imposed if self.has_answered else None
        self.has_answered, self.imposed = True, self.imposed._replace(served=response.served or self.imposed.served)
        think_end = getattr(self.lm, "think_end_token", None)
        replies = [
            with_thinking_marked(batch.question, one, think_end) for one in response.replies[: len(batch.repeats)]
        ]
        if batch.limit < self.room and _is_cut_in_thought(replies):
            self.limit, self.imposed = self.room, self.imposed._replace(thinking=self.room)
            replies = []  # all of them: to keep the short ones would favour answers given without thought
        elif len(replies) > 1:
            self.gave_many = True
            replies = replies[:1] if self._are_copies([reply.text for reply in replies]) else replies
        elif len(batch.repeats) > 1 and not self.gave_many:
            self.most_choices = 1  # n is ignored, and single requests keep every worker busy
        if rest := batch.repeats[len(replies) :]:
            self.waiting.appendleft(_Batch(batch.question, rest))
        if self.imposed != before:
            yield self.imposed
        for repeat, reply in zip(batch.repeats, replies, strict=False):
            self.seen[batch.question.place].append(reply.text)
            yield Drawn(batch.question, [repeat], reply)

    def _may_be_n(self, batch: _Batch, fault: Fault) -> bool:
        """Servers refuse n with 400, 422 or 500, and time out on a large one."""
        is_other = fault.status in (401, 403, 404, 429) or (fault.may_pass and self.gave_many)
        return len(batch.repeats) > 1 and not is_other

    def _give_up(self, batch: _Batch, fault: Fault) -> None:
        """On so many replies to a request, or else on the server."""
        if self._may_be_n(batch, fault):
            self.most_choices = min(self.most_choices, 1 if fault.may_pass else len(batch.repeats) // 2)
            self.waiting.appendleft(batch)
        else:
            self.failure = self.failure or f"the server gave no reply ({fault}) at attempt {fault.attempt}"
            self.stopped.set()

    def _are_copies(self, texts: list[str]) -> bool:
        """Whether the server fills n with one draw. A model that is sure of its answer looks the same."""
        if len(set(texts)) > 1 or not self.is_random:
            self.choices_are_checked = True
        elif not self.choices_are_checked:
            self.choices_are_checked = True
            together = self._probe_varies(together=True)
            if together is None or (not together and self._probe_varies(together=False) is not False):
                self.most_choices = 1
        return self.most_choices == 1 and len(set(texts)) == 1

    def _check_that_it_samples(self) -> None:
        repeated = [texts for texts in self.seen.values() if len(texts) > 2]
        is_constant = self.is_random and repeated and all(len(set(texts)) == 1 for texts in self.seen.values())
        if is_constant and not (varies := self._probe_varies(together=False)):
            self.imposed = (
                self.imposed._replace(is_unchecked=True) if varies is None else self.imposed._replace(temperature=0.0)
            )

    def _probe_varies(self, together: bool) -> bool | None:
        """Asks what no model is sure of. None if that fails, which shows nothing."""
        chat = json.dumps([{"role": "user", "content": _PROBE}])
        prompt = f"{_PROBE}\n" if isinstance(self.first_prompt, str) else type(self.first_prompt)(chat)
        counts = [min(_PROBE_REPLIES, self.most_choices)] if together else [1] * _PROBE_REPLIES
        ask = partial(retrying(lambda _: _PROBE_ATTEMPTS, self.stopped), self._request, prompt)
        try:
            texts = [
                reply.text for seed, n in enumerate(counts) for reply in ask(n, self.limit, seed).replies if reply.text
            ]
        except Fault:
            return None
        return len(set(texts)) > 1 if len(texts) > 1 else None


def _is_cut_in_thought(replies: list[Reply]) -> bool:
    has_thought = any(reply.usage and reply.usage.reasoning for reply in replies)
    cut = (reply for reply in replies if reply.stop == "length")
    return any(has_thought or reply.reasoning or not without_thinking(reply.text).strip() for reply in cut)
