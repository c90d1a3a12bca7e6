"""What the survey and judge tasks share: their settings, their route to the model, and what they store."""

from abc import abstractmethod
from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

import lm_eval.evaluator
from lm_eval.api.task import ConfigurableTask

from lm_eval_moral.errors import InputError
from lm_eval_moral.harness import routing, settings
from lm_eval_moral.harness.aggregations import AGGREGATIONS
from lm_eval_moral.harness.backends import Backend, CutShort
from lm_eval_moral.harness.framing import Framing
from lm_eval_moral.harness.registration import register
from lm_eval_moral.harness.store import key_of
from lm_eval_moral.harness.user_files import UserFiles

_NOTABLY_CUT = 0.1


class RoutedTask(ConfigurableTask):
    is_ours = True

    def __init__(self, config: dict[str, Any]) -> None:
        register()
        routing.install(lm_eval.evaluator)
        metadata = config.get("metadata") or {}
        settings.check_keys(metadata)
        self.files = UserFiles(metadata)
        self.is_sampled = config["output_type"] == "generate_until"
        self.framing: Framing | None = None
        self.backend: Backend | None = None
        self.metrics: Mapping[str, float] = {}
        self.outcomes: list[Any] = []  # one for each document, once aggregated
        # `dataset_kwargs` say which task this is. In the YAML's metadata, --metadata could overwrite them.
        config = config | self._prepare(config, **config["dataset_kwargs"])
        # lm-eval merges model_args into the metadata, API keys included, and writes the lot to results.json.
        config["metadata"] = {key: metadata[key] for key in ("version", *settings.KEYS) if key in metadata}
        del config["class"]
        self._default_limit = config.get("generation_kwargs", {}).get("max_gen_toks")
        self.cut_short_rate = 0.0
        super().__init__(config=config)

    @abstractmethod
    def _prepare(self, config: dict[str, Any], *args: Any, **kwargs: Any) -> dict[str, Any]:
        """Choose what to ask, and return the changes to the config."""

    @abstractmethod
    def files_used(self) -> set[Hashable]:
        """Keys of `UserFiles.if_unused`."""

    @abstractmethod
    def signature(self) -> str: ...

    @abstractmethod
    def findings(self, name: str) -> dict[str, Any]:
        """What the results keep besides the metrics. `warning` says why those cannot be trusted."""

    @abstractmethod
    def _measure(self) -> Mapping[str, float]: ...

    @abstractmethod
    def _place(self, outcome: Any) -> int: ...

    def attach(self, backend: Backend) -> None:
        self.backend = backend

    def revise(self, figures: dict[str, Any], peers: Collection["RoutedTask"]) -> None:
        """Change this task's part of lm-eval's table, now that all tasks of the run are measured."""

    @property
    def has_default_limit(self) -> bool:
        limit = self.is_sampled and settings.resolved_generation(self.config.generation_kwargs)["max_gen_toks"]
        return limit == self._default_limit

    @property
    def imposed(self) -> dict[str, Any]:
        """What held in place of the generation settings."""
        assert self.backend
        return self.backend.imposed_on[key_of(self.config.generation_kwargs)]

    def sampling_warnings(self, name: str) -> Iterator[str]:
        if self.config.generation_kwargs["temperature"] and self.imposed.get("temperature") == 0:
            yield (
                f"{name}: the server does not sample, so every repeat is one greedy reply, and the signature says "
                "temperature 0. Switch sampling on in the server."
            )
        if self.imposed.get("is_unchecked"):
            yield f"{name}: no item's replies vary, and the check that the server samples failed."
        if self.cut_short_rate > _NOTABLY_CUT and self.metrics.get("valid") == 0:
            yield f"{name}: {self.cut_short_rate:.0%} of the replies were cut short by max_gen_toks."

    def build_all_requests(self, **options: Any) -> None:
        if not self.backend:
            raise RuntimeError("look up lm_eval.evaluator.evaluate after loading the tasks, or use simple_evaluate")
        if self.config.num_fewshot:
            raise InputError("these tasks have no right answers to show as examples; num_fewshot must be 0")
        self.framing = Framing(options.get("system_instruction"), options.get("chat_template"))
        if self.is_sampled:
            self.config.generation_kwargs = settings.resolved_generation(self.config.generation_kwargs)
        # lm-eval's request cache ignores --metadata, so it would hand back another wording's prompts.
        super().build_all_requests(**options | {"cache_requests": False, "rewrite_requests_cache": False})

    def apply_filters(self) -> None:
        for instance in self.instances:
            del instance.resps[instance.repeats :]  # ranks pad their last item with extra replies
        if self.is_sampled:
            replies = [reply for instance in self.instances for reply in instance.resps]
            self.cut_short_rate = sum(isinstance(reply, CutShort) for reply in replies) / max(len(replies), 1)
        super().apply_filters()

    def aggregation(self) -> dict[str, Any]:
        # Not through the registry, which knows no settings, and where another task may have taken a name.
        stock = super().aggregation()
        return stock | {name: partial(self._aggregate, name) for name in stock.keys() & AGGREGATIONS.keys()}

    def _aggregate(self, name: str, outcomes: Sequence[Any]) -> float:
        """Aggregation is the one place that sees the documents of every rank, so it also keeps them."""
        if (in_order := sorted(outcomes, key=self._place)) != self.outcomes:
            self.outcomes = in_order
            self.metrics = self._measure()
        return self.metrics[name]
