"""The task class behind the MFQ-2 YAMLs."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import datasets
import lm_eval.evaluator
from lm_eval.api.instance import Instance
from lm_eval.api.task import ConfigurableTask

from lm_eval_moral.answers import ItemAnswers
from lm_eval_moral.errors import InputError
from lm_eval_moral.harness import routing, settings
from lm_eval_moral.harness.aggregations import AGGREGATIONS
from lm_eval_moral.harness.framing import Framing
from lm_eval_moral.harness.likert import unanswered
from lm_eval_moral.harness.registration import register
from lm_eval_moral.instruments import mfq2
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
        self.instructions = cache(self.wording.instructions)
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

    def download(self, dataset_kwargs: Any = None, **_: Any) -> None:
        wording = self.wording
        scale = {
            "instrument": wording.instrument,
            "language": wording.language,
            "options": wording.options,
            "english_options": bundled_wording(wording.instrument, "en").options,
            "codes": mfq2.CODES,
        }
        items = [{"item": item, "statement": wording.items[item], **scale} for item in mfq2.ITEMS]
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
        options, numbered = self.wording.options, not self.is_sampled
        cue = self.wording.answer_cue.rstrip()
        return [
            self.framing.prompt(self.instructions(order, numbered), self.doc_to_text(doc), cue, for_scoring=numbered)
            for order in ([options, options[::-1]] if numbered else [options])
        ]

    def construct_requests(self, doc: dict[str, Any], ctx: list[Any], **options: Any) -> list[Instance]:
        arguments: list[tuple[Any, Any]]
        if self.is_sampled:
            arguments = [(ctx[0], dict(self.config.generation_kwargs))]
        else:
            # The cue's space belongs to the number: templates trim it, and tokenizers join it to what follows.
            space = " " if self.wording.answer_cue[-1].isspace() else ""
            arguments = [(prompt, f"{space}{n}") for prompt in ctx for n in range(1, len(doc["options"]) + 1)]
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
        """Aggregation is the one place that sees the answers of every rank, so it also keeps them."""

        def keeping(aggregate: Any) -> Any:
            def keep_and_aggregate(answers: Sequence[ItemAnswers]) -> Any:
                self.answers = sorted(answers, key=lambda item: mfq2.ITEMS.index(item.item))
                return aggregate(self.answers)

            return keep_and_aggregate

        # Our own table first: another task may have taken over one of the names in the registry.
        return {name: keeping(AGGREGATIONS.get(name, registered)) for name, registered in super().aggregation().items()}
