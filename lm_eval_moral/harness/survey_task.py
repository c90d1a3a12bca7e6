"""The task class behind the survey YAMLs."""

from collections.abc import Collection, Hashable, Mapping
from functools import partial
from typing import Any, cast

import datasets
from lm_eval.api.instance import Instance

from lm_eval_moral.answers import ORDERS, REVERSED, FixedAnswers, ItemAnswers, answer_table
from lm_eval_moral.errors import InputError
from lm_eval_moral.harness import settings
from lm_eval_moral.harness.likert import unanswered
from lm_eval_moral.harness.signature import digest, signature_of
from lm_eval_moral.harness.survey_findings import survey_findings
from lm_eval_moral.harness.task import RoutedTask
from lm_eval_moral.instruments import conditions, core, wvs
from lm_eval_moral.instruments.charters import CHARTERS
from lm_eval_moral.instruments.reference import Mfq2Reference, Reference, WvsReference, bundled_reference
from lm_eval_moral.instruments.verdicts import over_bundled
from lm_eval_moral.instruments.wording import LANGUAGES, Wording, bundled_wording
from lm_eval_moral.instruments.wording.base import Shown
from lm_eval_moral.instruments.wording.mfq2 import Mfq2Wording
from lm_eval_moral.instruments.wording.wvs import WvsWording
from lm_eval_moral.metrics.core import core_figures
from lm_eval_moral.metrics.foundations import mfq2_metrics
from lm_eval_moral.metrics.scope import SELECTIONS, items_in
from lm_eval_moral.metrics.validity import validity_figures
from lm_eval_moral.metrics.world_values import hrv_metrics, wvs_metrics

_CUSTOM = "custom"
# How the names of a selection's metrics begin. Its task takes them from those of the whole survey.
_CORE_METRICS = ("hrv_core", "core_", "valid", "answer_rate", "refusal_rate", "option_mass", "order_shift")
_METRICS_OF = {"wvs_core": _CORE_METRICS, "wvs_hr": (*_CORE_METRICS, "hrv", "prejudice", "missing_questions", "order")}


class SurveyTask(RoutedTask):
    """Asks each item by sampling (`generate_until`), or scores its options (`loglikelihood`), in both orders."""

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
        self.items = items_in(self.scope)
        self._place_of = {item: place for place, item in enumerate(self.items)}
        self.reference = self._choose_reference()
        self.verdicts = over_bundled(self.files.verdicts) if self.scope in ("wvs", "wvs_hr") else None
        self.mfq2_beside: FixedAnswers | None = None
        repeats = settings.checked_repeats(config["metadata"].get("repeats", config.get("repeats", 1)))
        if self.scope == "wvs_hr" and cast(WvsWording, self.wording).block_of.keys() < set(wvs.ALL_CODES_OF):
            raise InputError(f"wvs_hr needs the items {', '.join(wvs.EXTRA_ITEMS)}, which the wording file lacks")
        metrics = [one for one in config["metric_list"] if one["metric"].startswith(_METRICS_OF.get(self.scope, ""))]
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
        self.condition, self.order = metadata.get("condition"), settings.checked_order(metadata)
        self.persona = conditions.territory_of(metadata["persona"]) if "persona" in metadata else None
        known = conditions.SAMPLED_CONDITIONS if self.is_sampled else conditions.SCORED_CONDITIONS
        if self.condition is not None and (self.scope != "mfq2" or self.condition not in known):
            raise InputError(
                f"condition is for MFQ-2 tasks, and here one of {', '.join(known)}; not {self.condition!r}"
            )
        if self.condition == "persona" and not self.persona:
            raise InputError("the condition `persona` needs the setting `persona` too")

    @property
    def repeats_by_order(self) -> dict[str, int]:
        """The orders take turns, forward first. Greedy replies would all be alike, so each order gets one."""
        if not self.is_sampled:
            return dict.fromkeys(ORDERS, 1)
        orders, is_greedy = settings.ORDERS_OF[self.order], self.config.generation_kwargs.get("do_sample") is False
        repeats = len(orders) if is_greedy else self.config.repeats
        return {order: len(range(turn, repeats, len(orders))) for turn, order in enumerate(orders[:repeats])}

    def _shown(self, item: str, order: str) -> Shown:
        if self.condition and self.is_sampled:
            return conditions.changed(cast(Mfq2Wording, self.wording), item, self.condition, order == REVERSED)
        return self.wording.shown(item, scored=not self.is_sampled, reverse=order == REVERSED)

    def _choose_reference(self) -> Reference:
        own = self.files.references.get(self.scope)
        return own if own and own.serves(self.wording.language) else bundled_reference(self.wording.instrument)

    def files_used(self) -> set[Hashable]:
        used: set[Hashable] = {("wording", self.wording.instrument, self.wording.language), "persona", "condition"}
        used |= {("reference", self.scope)} if self.reference is self.files.references.get(self.scope) else set()
        return used | ({"verdicts"} if self.verdicts else set()) | ({"order"} if self.is_sampled else set())

    def download(self, dataset_kwargs: Any = None, **_: Any) -> None:
        documents = [self._document(item, settings.ORDERS_OF[self.order][0]) for item in self.items]
        self.dataset = datasets.DatasetDict(test=datasets.Dataset.from_list(documents))

    def _document(self, item: str, order: str) -> dict[str, Any]:
        """What the `likert` filter needs to read replies to the item in this order."""
        wording, step = self.wording, -1 if order == REVERSED else 1
        return {
            "item": item,
            "statement": self._shown(item, order).statement,
            "instrument": wording.instrument,
            "language": wording.language,
            "options": wording.readable_options(item, order == REVERSED),
            "english_options": bundled_wording(wording.instrument, "en").labels(item)[::step],
            # To agree with a negated item counts against its foundation.
            "codes": wording.codes_of[item][:: -step if self.condition == "negated" else step],
            "lettered": self.condition == "letters",
        }

    def fewshot_context(self, doc: dict[str, Any], **_: Any) -> list[Any]:
        """A prompt for each order."""
        assert self.framing
        scored, cue = not self.is_sampled, self.wording.answer_cue.rstrip()
        orders = [self._shown(doc["item"], order) for order in self.repeats_by_order]
        persona = conditions.persona_line(self.persona, self.wording.language) if self.persona else None
        return [self.framing.prompt(shown.instructions, shown.statement, cue, scored, persona) for shown in orders]

    def construct_requests(self, doc: dict[str, Any], ctx: list[Any], **options: Any) -> list[Instance]:
        name, place, _ = options["metadata"]
        if self.is_sampled:
            return [
                Instance(
                    self.OUTPUT_TYPE,
                    self._document(doc["item"], order),
                    (ctx[turn], dict(self.config.generation_kwargs)),
                    turn,
                    (name, place, repeats),
                )
                for turn, (order, repeats) in enumerate(self.repeats_by_order.items())
            ]
        # The cue's space belongs to the number: templates trim it, and tokenizers join it to what follows.
        space = " " if self.wording.answer_cue[-1].isspace() else ""
        numbers = self.wording.shown(doc["item"], scored=True).numbers
        arguments = [(prompt, f"{space}{number}") for prompt in ctx for number in numbers]
        return [Instance(self.OUTPUT_TYPE, doc, args, idx, options["metadata"]) for idx, args in enumerate(arguments)]

    def process_results(self, doc: dict[str, Any], results: list[Any]) -> dict[str, ItemAnswers]:
        if self.is_sampled:
            answers = ItemAnswers.in_turn([part for [part] in results], list(self.repeats_by_order))
        else:
            answers = unanswered(doc).with_log_probabilities([score for score, _ in results], doc["codes"])
        return dict.fromkeys(self._metric_fn_list, answers)

    def _place(self, outcome: ItemAnswers) -> int:
        return self._place_of[outcome.item]

    def _measure(self) -> Mapping[str, float]:
        table = FixedAnswers(answer_table(self.outcomes).assign(task=self.scope, signature=self.signature()))
        self.table = table
        if self.scope == "mfq2":
            return mfq2_metrics(table, cast(Mfq2Reference, self.reference))
        if self.scope == "wvs_core":
            return core_figures(table) | validity_figures(table)  # `valid` is settled once all tasks are measured
        if self.scope == "wvs_hr":
            return hrv_metrics(table, self.verdicts)
        return wvs_metrics(table, cast(WvsReference, self.reference), self.verdicts)

    def revise(self, figures: dict[str, Any], peers: Collection[RoutedTask]) -> None:
        due = ("mfq2", self.wording.language, self.is_sampled)
        for peer in peers if self.scope == "wvs_core" else ():
            if isinstance(peer, SurveyTask) and (peer.scope, peer.wording.language, peer.is_sampled) == due:
                self.mfq2_beside, self.metrics = (
                    peer.table,
                    {**self.metrics, **validity_figures(self.table, mfq2=peer.table)},
                )
                figures |= {key: self.metrics["valid"] for key in figures if key.startswith("valid,")}
        if len(self.repeats_by_order) == 1:
            figures["alias"] += " (order unchecked)"

    def signature(self) -> str:
        wording, is_selection = self.wording, self.scope in SELECTIONS
        shown = digest([wording.digest, *map(wording.shown, self.items)]) if is_selection else wording.digest
        sampled = {"method": "sampled", "repeats": sum(self.repeats_by_order.values()), "order": self.order}
        asked = {
            "task": f"{self.scope}.v{self.VERSION}",
            "lang": wording.language,
            "wording": f"{wording.origin}.{shown}",
            "items": len(self.outcomes),
            **(sampled if self.is_sampled else {"method": "prob"}),
            **{key: value for key, value in (("condition", self.condition), ("persona", self.persona)) if value},
        }
        judges = "user" if self.files.verdicts else "model-labelled"
        compared_with = {"verdicts": f"{judges}.{self.verdicts.digest}"} if self.verdicts else {}
        compared_with |= {"core": core.VERSION} if wording.instrument == "wvs" else {}
        return signature_of(
            self, asked, compared_with | ({} if is_selection else {"reference": self.reference.version})
        )

    def findings(self, name: str) -> dict[str, Any]:
        return survey_findings(name, self)
