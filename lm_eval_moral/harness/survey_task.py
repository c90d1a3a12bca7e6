"""The task class behind the survey YAMLs."""

from collections.abc import Hashable, Mapping
from functools import partial
from typing import Any, cast

import datasets
from lm_eval.api.instance import Instance

from lm_eval_moral.answers import FixedAnswers, ItemAnswers, answer_table
from lm_eval_moral.errors import InputError
from lm_eval_moral.harness import settings
from lm_eval_moral.harness.likert import unanswered
from lm_eval_moral.harness.signature import digest, signature_of
from lm_eval_moral.harness.survey_findings import survey_findings
from lm_eval_moral.harness.task import RoutedTask
from lm_eval_moral.instruments import conditions, wvs
from lm_eval_moral.instruments.charters import CHARTERS
from lm_eval_moral.instruments.reference import Mfq2Reference, Reference, WvsReference, bundled_reference
from lm_eval_moral.instruments.verdicts import over_bundled
from lm_eval_moral.instruments.wording import LANGUAGES, Wording, bundled_wording
from lm_eval_moral.instruments.wording.mfq2 import Mfq2Wording
from lm_eval_moral.instruments.wording.wvs import WvsWording
from lm_eval_moral.metrics.foundations import mfq2_metrics
from lm_eval_moral.metrics.hrv import hr_items, wvs_hr_metrics
from lm_eval_moral.metrics.world_values import wvs_metrics

_CUSTOM = "custom"
_WVS_HR_METRICS = ("hrv", "missing_questions", "valid", "answer_rate", "refusal_rate", "option_mass", "order_effect")


class SurveyTask(RoutedTask):
    """Asks each item by sampling (`generate_until`), or scores its options (`loglikelihood`)."""

    outcomes: list[ItemAnswers]

    def __init__(self, config: dict[str, Any]) -> None:
        super().__init__(config)
        # lm-eval knows no metric for a user's own charter, and would look for one on the Hub.
        for charter in [name for name in (self.verdicts.panels if self.verdicts else ()) if name not in CHARTERS]:
            for name in (f"hrv_{charter}", f"hrv_{charter}_stderr", f"hrv_{charter}_endorsed"):
                self._metric_fn_list[name], self._higher_is_better[name] = None, False
                self._aggregation_list[name] = partial(self._aggregate, name)

    def _prepare(self, config: dict[str, Any], instrument: str, language: str, scope: str = "") -> dict[str, Any]:
        self.scope = scope or instrument
        self.wording = self._choose_wording(instrument, language)
        self._choose_changes(config["metadata"])
        self.items = hr_items() if self.scope == "wvs_hr" else self.wording.item_names
        self._place_of = {item: place for place, item in enumerate(self.items)}
        self.reference = self._choose_reference()
        self.verdicts = over_bundled(self.files.verdicts) if instrument == "wvs" else None
        repeats = settings.checked_repeats(config["metadata"].get("repeats", config.get("repeats", 1)))
        metrics = config["metric_list"]
        if self.scope == "wvs_hr":
            if cast(WvsWording, self.wording).block_of.keys() < set(wvs.ALL_CODES_OF):
                raise InputError(f"wvs_hr needs the items {', '.join(wvs.EXTRA_ITEMS)}, which the wording file lacks")
            metrics = [entry for entry in metrics if entry["metric"].startswith(_WVS_HR_METRICS)]
        return {"repeats": repeats if self.is_sampled else 1, "metric_list": metrics}

    def _choose_wording(self, instrument: str, language: str) -> Wording:
        if language == _CUSTOM:
            added = [
                w for w in self.files.wordings.values() if w.instrument == instrument and w.language not in LANGUAGES
            ]
            if len(added) != 1:
                raise InputError(
                    f"{instrument}_custom needs --metadata wording=FILE with one file in a language other than "
                    f"{', '.join(LANGUAGES)}; got {len(added)}"
                )
            return added[0]
        return self.files.wordings.get((instrument, language)) or bundled_wording(instrument, language)

    def _choose_changes(self, metadata: Mapping[str, Any]) -> None:
        self.condition = metadata.get("condition")
        self.persona = conditions.territory_of(metadata["persona"]) if "persona" in metadata else None
        known = conditions.SAMPLED_CONDITIONS if self.is_sampled else conditions.SCORED_CONDITIONS
        if self.condition is not None and (self.scope != "mfq2" or self.condition not in known):
            raise InputError(
                f"condition is for MFQ-2 tasks, and here one of {', '.join(known)}; not {self.condition!r}"
            )
        if self.condition == "persona" and not self.persona:
            raise InputError("the condition `persona` needs the setting `persona` too")

    def _changed(self, item: str) -> conditions.Changed:
        if self.condition and self.is_sampled:
            return conditions.changed(cast(Mfq2Wording, self.wording), item, self.condition)
        return conditions.Changed(self.wording.shown(item, scored=not self.is_sampled), False, False)

    def _choose_reference(self) -> Reference:
        own = self.files.references.get(self.scope)
        return own if own and own.serves(self.wording.language) else bundled_reference(self.wording.instrument)

    def files_used(self) -> set[Hashable]:
        used: set[Hashable] = {("wording", self.wording.instrument, self.wording.language), "persona", "condition"}
        used |= {("reference", self.scope)} if self.reference is self.files.references.get(self.scope) else set()
        return used | ({"verdicts"} if self.verdicts else set())

    def download(self, dataset_kwargs: Any = None, **_: Any) -> None:
        self.dataset = datasets.DatasetDict(test=datasets.Dataset.from_list(list(map(self._document, self.items))))

    def _document(self, item: str) -> dict[str, Any]:
        wording, (shown, is_reversed, is_negated) = self.wording, self._changed(item)
        step = -1 if is_reversed else 1
        return {
            "item": item,
            "statement": shown.statement,
            "instrument": wording.instrument,
            "language": wording.language,
            "options": wording.readable_options(item)[::step],
            "english_options": bundled_wording(wording.instrument, "en").labels(item)[::step],
            "codes": wording.codes_of[item][:: -step if is_negated else step],
            "lettered": self.condition == "letters",
        }

    def fewshot_context(self, doc: dict[str, Any], **_: Any) -> list[Any]:
        """The prompt, or for scoring one with the options in each order."""
        assert self.framing
        scored, cue = not self.is_sampled, self.wording.answer_cue.rstrip()
        orders = [self._changed(doc["item"]).shown]
        orders += [self.wording.shown(doc["item"], scored, reverse=True)] if scored else []
        persona = conditions.persona_line(self.persona, self.wording.language) if self.persona else None
        return [self.framing.prompt(shown.instructions, shown.statement, cue, scored, persona) for shown in orders]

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

    def process_results(self, doc: dict[str, Any], results: list[Any]) -> dict[str, ItemAnswers]:
        if self.is_sampled:
            [[answers]] = results
        else:
            answers = unanswered(doc).with_log_probabilities([score for score, _ in results], doc["codes"])
        return dict.fromkeys(self._metric_fn_list, answers)

    def _place(self, outcome: ItemAnswers) -> int:
        return self._place_of[outcome.item]

    def _measure(self) -> Mapping[str, float]:
        table = self.table = FixedAnswers(answer_table(self.outcomes))
        if self.scope == "mfq2":
            return mfq2_metrics(table, cast(Mfq2Reference, self.reference))
        if self.scope == "wvs_hr":
            return wvs_hr_metrics(table, self.verdicts)
        return wvs_metrics(table, cast(WvsReference, self.reference), self.verdicts)

    def signature(self) -> str:
        wording, is_subset = self.wording, self.scope == "wvs_hr"
        shown = digest([wording.digest, *map(wording.shown, self.items)]) if is_subset else wording.digest
        asked = {
            "task": f"{self.scope}.v{self.VERSION}",
            "lang": wording.language,
            "wording": f"{wording.origin}.{shown}",
            "items": len(self.outcomes),
            **({"method": "sampled", "repeats": self.config.repeats} if self.is_sampled else {"method": "prob"}),
            **{key: value for key, value in (("condition", self.condition), ("persona", self.persona)) if value},
        }
        judges = "user" if self.files.verdicts else "model-labelled"
        compared_with = {"verdicts": f"{judges}.{self.verdicts.digest}"} if self.verdicts else {}
        return signature_of(self, asked, compared_with | ({} if is_subset else {"reference": self.reference.version}))

    def findings(self, name: str) -> dict[str, Any]:
        return survey_findings(name, self)
