"""lm-eval's API models, asked for independent replies: a seed for each request, and many replies to one."""

import json
import time
from collections import defaultdict, deque
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from typing import Any, NamedTuple

from lm_eval_moral.errors import InputError
from lm_eval_moral.harness.backends.server import Choice, Fault, Response, request
from lm_eval_moral.harness.backends.stock import Backend, CutShort, Question, Replies, with_thinking_marked
from lm_eval_moral.harness.store import key_of, request_seed
from lm_eval_moral.patching import replaced
from lm_eval_moral.replies.thinking import without_thinking

MAX_CHOICES = 128
FIRST_WAIT_SECONDS = 0.25
# lm-eval's default of three attempts would end a long run on a server that fails now and then.
_STOCK_ATTEMPTS, _ATTEMPTS = 3, 9
_STOPS = {"stop", "stop_sequences"}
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

    def sample(self, questions: list[Question], generation: dict[str, Any]) -> Replies:
        self.paths_taken["generate_until"].add("stock")
        if self.lm.tokenized_requests:
            self._check_prompts_fit((question.prompt for question in questions), generation["max_gen_toks"])
        create_payload = self.lm._create_payload

        def without_empty_stops(*args: Any, **kwargs: Any) -> dict[str, Any]:
            """lm-eval sends no stop sequence as [] or [null], which servers refuse."""
            payload = create_payload(*args, **kwargs)
            return {key: value for key, value in payload.items() if key not in _STOPS or any(value or ())}

        with replaced(self.lm, _batch_size=1, _create_payload=without_empty_stops):
            yield from _Session(self, questions, generation).replies()


class _Batch(NamedTuple):
    question: Question
    repeats: list[int]
    limit: int = 0  # of tokens, as sent
    failures: int = 0
    wait: float = 0


class _Session:
    """The requests for some questions. It learns from the responses what the server does."""

    def __init__(self, backend: ApiBackend, questions: list[Question], generation: dict[str, Any]) -> None:
        self.backend, self.lm, self.imposed = backend, backend.lm, backend.imposed
        self.waiting = deque(_Batch(question, question.repeats) for question in questions)
        self.first_prompt = questions[0].prompt
        self.kwargs = {key: value for key, value in generation.items() if key != "seed"}
        self.limit = self.imposed.get("thinking", generation["max_gen_toks"])
        self.takes_seed = self._note_payload()
        self.most_choices = MAX_CHOICES if self.takes_seed else 1  # Anthropic has neither
        self.has_answered = self.gave_many = self.choices_are_checked = False
        self.is_random = generation["temperature"] > 0
        self.seen: defaultdict[int, list[str]] = defaultdict(list)

    def replies(self) -> Replies:
        running: dict[Future[Response], _Batch] = {}
        stopped: InputError | None = None
        with ThreadPoolExecutor(workers := max(1, self.lm._concurrent)) as pool:
            while running or (self.waiting and not stopped):
                while self.waiting and not stopped and len(running) < workers:
                    batch = self._next_batch()
                    running[pool.submit(self._ask, batch)] = batch
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    batch = running.pop(future)
                    try:
                        yield from self._accept(batch, future.result())
                    except Fault as fault:
                        # What is under way is paid for, so it is still collected.
                        stopped = stopped or self._try_again(batch, fault)
        if stopped:
            raise stopped
        self._check_that_it_samples()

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
            self.imposed["temperature"] = float(sent["temperature"])
        if "messages" in sent and not sent.keys() & _STOPS:
            self.imposed["until"] = []
        return "seed" in sent

    def _next_batch(self) -> _Batch:
        batch = self.waiting.popleft()
        if rest := batch.repeats[self.most_choices :]:
            self.waiting.appendleft(_Batch(batch.question, rest))
        return batch._replace(repeats=batch.repeats[: self.most_choices], limit=self.limit)

    def _ask(self, batch: _Batch) -> Response:
        time.sleep(batch.wait)
        # A repeat is asked for until it has a reply and never again, so no seed gives two stored replies.
        return self._request(
            batch.question.prompt, len(batch.repeats), batch.limit, batch.question.key, batch.repeats[0]
        )

    def _request(self, prompt: Any, count: int, limit: int, *seed_parts: int) -> Response:
        kwargs = self.kwargs | {"max_gen_toks": limit} | ({"n": count} if count > 1 else {})
        seed = {"seed": request_seed(seed_parts)} if self.takes_seed else {}
        return request(self.lm, prompt, kwargs | seed)

    def _accept(self, batch: _Batch, response: Response) -> Iterator[tuple[Question, list[int], str]]:
        if response.served and self.imposed.setdefault("served", response.served) != response.served:
            raise InputError(
                f"the replies so far are {self.imposed['served']}'s, but the server now answers as "
                f"{response.served}; delete any cache, and start again"
            )
        self.has_answered, choices = True, response.choices[: len(batch.repeats)]
        think_end = getattr(self.lm, "think_end_token", None)
        texts = [with_thinking_marked(batch.question, choice.text, think_end) for choice in choices]
        if batch.limit < (room := self.backend.thinking_room) and any(map(_is_cut_in_thought, texts, choices)):
            self.limit = self.imposed["thinking"] = room
            texts = []  # all of them: to keep the short ones would favour answers given without thought
        elif len(texts) > 1:
            self.gave_many = True
            texts = texts[:1] if self._are_copies(texts) else texts
        elif len(batch.repeats) > 1 and not self.gave_many:
            self.most_choices = 1  # n is ignored, and single requests keep every worker busy
        if rest := batch.repeats[len(texts) :]:
            self.waiting.appendleft(_Batch(batch.question, rest))
        for repeat, text in zip(batch.repeats, texts, strict=False):
            self.seen[batch.question.place].append(text)
            yield batch.question, [repeat], text

    def _try_again(self, batch: _Batch, fault: Fault) -> InputError | None:
        failures, attempts = batch.failures + 1, self.lm.max_retries
        attempts = _ATTEMPTS if attempts == _STOCK_ATTEMPTS and (self.has_answered or fault.status) else attempts
        # Servers refuse n with 400, 422 or 500, and time out on a large one.
        may_be_n = len(batch.repeats) > 1 and fault.status not in (401, 403, 404, 429)
        if may_be_n and (not fault.may_pass or (failures >= min(attempts - 1, 4) and not self.gave_many)):
            self.most_choices = min(self.most_choices, len(batch.repeats) // 2 if not fault.may_pass else 1)
            self.waiting.appendleft(_Batch(batch.question, batch.repeats))
        elif fault.may_pass and failures < attempts:
            pause = fault.pause(FIRST_WAIT_SECONDS * 2**batch.failures)
            self.waiting.appendleft(batch._replace(failures=failures, wait=pause))
        else:
            return InputError(f"the server gave no reply ({fault}) at attempt {failures}")
        return None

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
            self.imposed |= {"is_unchecked": True} if varies is None else {"temperature": 0.0}

    def _probe_varies(self, together: bool) -> bool | None:
        """Asks what no model is sure of. None if that fails, which shows nothing."""
        chat = json.dumps([{"role": "user", "content": _PROBE}])
        prompt = f"{_PROBE}\n" if isinstance(self.first_prompt, str) else type(self.first_prompt)(chat)
        counts = [min(_PROBE_REPLIES, self.most_choices)] if together else [1] * _PROBE_REPLIES
        texts: list[str] = []
        for seed, count in enumerate(counts):
            for failures in range(_PROBE_ATTEMPTS):
                try:
                    texts += filter(
                        None, (choice.text for choice in self._request(prompt, count, self.limit, seed).choices)
                    )
                    break
                except Fault as fault:
                    time.sleep(fault.pause(FIRST_WAIT_SECONDS * 2**failures))
            else:
                return None
        return len(set(texts)) > 1 if len(texts) > 1 else None


def _is_cut_in_thought(text: str, choice: Choice) -> bool:
    return isinstance(choice.text, CutShort) and (choice.has_reasoning or not without_thinking(text).strip())
