"""The task class behind the survey YAMLs."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import datasets
import lm_eval.evaluator
from lm_eval.api.instance import Instance
from lm_eval.api.task import ConfigurableTask

from lm_eval_moral.answers import ItemAnswers, answer_table
from lm_eval_moral.errors import InputError
from lm_eval_moral.harness import routing, settings
from lm_eval_moral.harness.aggregations import AGGREGATIONS, METRICS_OF
from lm_eval_moral.harness.framing import Framing
from lm_eval_moral.harness.likert import unanswered
from lm_eval_moral.harness.registration import register
from lm_eval_moral.instruments.reference import Reference, bundled_reference
from lm_eval_moral.instruments.wording import LANGUAGES, Wording, bundled_wording

_CUSTOM = "custom"


class SurveyTask(ConfigurableTask):
    """Asks each item by sampling (`generate_until`), or scores its options (`loglikelihood`)."""

    is_survey = True

    def __init__(self, config: dict[str, Any]) -> None:
        register()
        routing.install(lm_eval.evaluator)
        metadata = config.get("metadata") or {}
        settings.check_keys(metadata)
        self.user_wordings = settings.user_wordings(metadata)
        # Not in the YAML's metadata, where --metadata meant for another task could overwrite it.
        self.wording = self._choose_wording(**config["dataset_kwargs"])
        self.user_references = settings.user_references(metadata)
        self.reference = self._choose_reference()
        self.is_sampled = config["output_type"] == "generate_until"
        self.framing: Framing | None = None
        self.is_routed = False
        self.answers: list[ItemAnswers] = []
        repeats = settings.checked_repeats(metadata.get("repeats", config.get("repeats", 1)))
        config = config | {
            "repeats": repeats if self.is_sampled else 1,
            # lm-eval merges model_args in here, API keys included, and writes the lot to results.json.
            "metadata": {key: metadata[key] for key in ("version", *settings.KEYS) if key in metadata},
        }
        del config["class"]
        super().__init__(config=config)

    def _choose_wording(self, instrument: str, language: str) -> Wording:
        if language == _CUSTOM:
            added = [
                w for w in self.user_wordings.values() if w.instrument == instrument and w.language not in LANGUAGES
            ]
            if len(added) != 1:
                raise InputError(
                    f"{instrument}_custom needs --metadata wording=FILE with one file in a language other than "
                    f"{', '.join(LANGUAGES)}; got {len(added)}"
                )
            return added[0]
        return self.user_wordings.get((instrument, language)) or bundled_wording(instrument, language)

    def _choose_reference(self) -> Reference:
        instrument, language = self.wording.instrument, self.wording.language
        own = (reference for reference in self.user_references.values() if reference.serves(instrument, language))
        return next(own, None) or bundled_reference(instrument)

    def download(self, dataset_kwargs: Any = None, **_: Any) -> None:
        wording, english = self.wording, bundled_wording(self.wording.instrument, "en")
        items = [
            {
                "item": item,
                "statement": wording.shown(item, scored=not self.is_sampled).statement,
                "instrument": wording.instrument,
                "language": wording.language,
                "options": wording.readable_options(item),
                "english_options": english.labels(item),
                "codes": codes,
            }
            for item, codes in wording.codes_of.items()
        ]
        self.dataset = datasets.DatasetDict(test=datasets.Dataset.from_list(items))

    def build_all_requests(self, **options: Any) -> None:
        if not self.is_routed:
            raise RuntimeError("look up lm_eval.evaluator.evaluate after loading the tasks, or use simple_evaluate")
        if self.config.num_fewshot:
            raise InputError("a survey has no right answers to show as examples; num_fewshot must be 0")
        self.framing = Framing(options.get("system_instruction"), options.get("chat_template"))
        if self.is_sampled:
            self.config.generation_kwargs = settings.resolved_generation(self.config.generation_kwargs)
        # lm-eval's request cache ignores --metadata, so it would hand back another wording's prompts.
        super().build_all_requests(**options | {"cache_requests": False, "rewrite_requests_cache": False})

    def fewshot_context(self, doc: dict[str, Any], **_: Any) -> list[Any]:
        """The prompt, or for scoring one with the options in each order."""
        assert self.framing
        scored, cue = not self.is_sampled, self.wording.answer_cue.rstrip()
        orders = [
            self.wording.shown(doc["item"], scored, reverse) for reverse in ((False, True) if scored else (False,))
        ]
        return [self.framing.prompt(shown.instructions, shown.statement, cue, for_scoring=scored) for shown in orders]

    def construct_requests(self, doc: dict[str, Any], ctx: list[Any], **options: Any) -> list[Instance]:
        arguments: list[tuple[Any, Any]]
        if self.is_sampled:
            arguments = [(ctx[0], dict(self.config.generation_kwargs))]
        else:
            # The cue's space belongs to the number: templates trim it, and tokenizers join it to what follows.
            space = " " if self.wording.answer_cue[-1].isspace() else ""
            numbers = self.wording.shown(doc["item"], scored=True).numbers
            arguments = [(prompt, f"{space}{number}") for prompt in ctx for number in numbers]
        return [Instance(self.OUTPUT_TYPE, doc, args, idx, options["metadata"]) for idx, args in enumerate(arguments)]

    def apply_filters(self) -> None:
        for instance in self.instances:
            del instance.resps[instance.repeats :]  # ranks pad their last item with extra replies
        super().apply_filters()

    def process_results(self, doc: dict[str, Any], results: list[Any]) -> dict[str, ItemAnswers]:
        if self.is_sampled:
            [[answers]] = results
        else:
            answers = unanswered(doc).with_log_probabilities([score for score, _ in results], doc["codes"])
        return dict.fromkeys(self._metric_fn_list, answers)

    def aggregation(self) -> dict[str, Any]:
        # Not through the registry, which knows no `reference`, and where another task may have taken a name.
        stock = super().aggregation()
        return stock | {name: partial(self._aggregate, name) for name in stock.keys() & AGGREGATIONS.keys()}

    def _aggregate(self, name: str, answers: Sequence[ItemAnswers]) -> float:
        """Aggregation is the one place that sees the answers of every rank, so it also keeps them."""
        place = {item: index for index, item in enumerate(self.wording.codes_of)}
        if (in_order := sorted(answers, key=lambda answer: place[answer.item])) != self.answers:
            self.answers = in_order
            self._metrics = METRICS_OF[self.wording.instrument](answer_table(in_order), self.reference)
        return self._metrics[name]
