"""The task class behind the survey YAMLs."""

from collections.abc import Collection, Hashable, Mapping
from typing import Any

import datasets
from lm_eval.api.instance import Instance

from lm_eval_moral.answers import (
    REVERSED,
    FixedAnswers,
    ItemAnswers,
    Signature,
    answer_table,
    counts_of,
    fixed,
    to_stored,
    validity_figures,
    validity_of,
)
from lm_eval_moral.asking import Sampled, settings
from lm_eval_moral.errors import InputError, logger
from lm_eval_moral.files import digest
from lm_eval_moral.harness.filters import unanswered
from lm_eval_moral.harness.tasks.base import RoutedTask
from lm_eval_moral.harness.tasks.remarks import bounds, nearest_and_farthest, troubles
from lm_eval_moral.instruments import Shown, Wording, bundled_instruments, conditions, language_of
from lm_eval_moral.instruments.reference import bundled_reference
from lm_eval_moral.metrics.figures import table_figures
from lm_eval_moral.metrics.hrv import hrv
from lm_eval_moral.metrics.judges import cautions
from lm_eval_moral.metrics.similarity import country_similarity
from lm_eval_moral.rights import Verdicts, core, over_bundled

_CUSTOM = "custom"


class SurveyTask(RoutedTask):
    """Asks one instrument in one language, by one method."""

    outcomes: list[ItemAnswers]

    def _prepare(self, config: dict[str, Any], instrument: str, language: str) -> dict[str, Any]:
        metadata = config["metadata"]
        self.instrument = bundled_instruments()[instrument]
        self.wording = self._choose_wording(language)
        self.language = language_of(self.wording.language)
        self._place_of = {item: place for place, item in enumerate(self.instrument.items)}
        repeats = settings.checked_repeats(metadata.get("repeats", config.get("repeats", 1)))
        if self.method.has_respondents:
            self.method = Sampled(repeats, settings.checked_order(metadata))
        self._choose_changes(metadata)
        own = self.files.references.get(self.instrument.scope)
        self.reference: Any = own if own and own.serves(self.language.code) else bundled_reference(self.instrument)
        self.reference.check_fits(self.instrument)
        self.verdicts = over_bundled(self.files.verdicts) if self.instrument.has("charters") else None
        self.beside: FixedAnswers | None = None  # the answers on which this task's validity rests, if not its own
        if lacking := [item for item in self.instrument.items if not self.wording.has(item)]:
            raise InputError(f"{instrument} needs the items {', '.join(lacking)}, which the wording file lacks")
        return {"repeats": repeats if self.method.has_respondents else 1, "metric_list": self._metric_list()}

    def _choose_wording(self, language: str) -> Wording:
        name, bundled = self.instrument.name, self.instrument.languages()
        if language != _CUSTOM:
            return self.files.wordings.get((name, language)) or self.instrument.wording(language)
        added = [one for one in self.files.wordings.values() if one.instrument == name and one.language not in bundled]
        if len(added) != 1:
            raise InputError(
                f"{name}_custom needs --metadata wording=FILE with one file in a language other than "
                f"{', '.join(bundled)}; got {len(added)}"
            )
        return added[0]

    def _choose_changes(self, metadata: Mapping[str, Any]) -> None:
        self.condition, known = metadata.get("condition"), self.method.conditions
        self.persona = conditions.territory_of(metadata["persona"]) if "persona" in metadata else None
        if self.condition is not None and not (self.instrument.languages("audit") and self.condition in known):
            raise InputError(
                f"condition is for MFQ-2 tasks, and here one of {', '.join(known)}; not {self.condition!r}"
            )
        if self.condition == "persona" and not self.persona:
            raise InputError("the condition `persona` needs the setting `persona` too")

    def _metric_list(self) -> list[dict[str, Any]]:
        metrics = dict(self.instrument.higher_is_better)
        for charter in self.files.verdicts if self.verdicts else ():  # a user's own may have any name
            metrics |= {f"hrv_{charter}": False, f"hrv_{charter}_stderr": None, f"hrv_{charter}_endorsed": False}
        return [
            {"metric": name, "higher_is_better": way} for name, way in metrics.items() if name not in self.method.lacks
        ]

    def files_used(self) -> set[Hashable]:
        used: dict[Hashable, Any] = {
            ("reference", self.instrument.scope): self.reference is self.files.references.get(self.instrument.scope),
            "verdicts": self.verdicts,
            "order": self.method.has_respondents,
        }
        return {("wording", self.instrument.name, self.language.code), "persona", "condition", *filter(used.get, used)}

    def _shown(self, item: str, order: str) -> Shown:
        if self.condition and not self.method.numbers_options:
            return conditions.changed(self.wording, item, self.condition, order == REVERSED)
        return self.wording.shown(item, scored=self.method.numbers_options, reverse=order == REVERSED)

    def download(self, dataset_kwargs: Any = None, **_: Any) -> None:
        documents = [self._document(item, next(iter(self.method.repeats_by_order))) for item in self.instrument.items]
        self.dataset = datasets.DatasetDict(test=datasets.Dataset.from_list(documents))

    def _document(self, item: str, order: str) -> dict[str, Any]:
        """What the `likert` filter needs to read replies to the item in this order."""
        step = -1 if order == REVERSED else 1
        return {
            "item": item,
            "statement": self._shown(item, order).statement,
            "instrument": self.instrument.name,
            "language": self.language.code,
            "options": self.wording.readable_options(item, order == REVERSED),
            "english_options": self.instrument.wording().labels(item)[::step],
            # To agree with a negated item counts against its foundation.
            "codes": self.instrument.codes_of[item][:: -step if self.condition == "negated" else step],
            "lettered": self.condition == "letters",
        }

    def fewshot_context(self, doc: dict[str, Any], **_: Any) -> list[Any]:
        """A prompt for each order."""
        cue, is_cued = self.wording.answer_cue.rstrip(), self.method.numbers_options
        orders = [self._shown(doc["item"], order) for order in self.method.repeats_by_order]
        persona = conditions.persona_line(self.persona, self.language) if self.persona else None
        return [self.framing.prompt(shown.instructions, shown.statement, cue, is_cued, persona) for shown in orders]

    def construct_requests(self, doc: dict[str, Any], ctx: list[Any], **options: Any) -> list[Instance]:
        (name, place, _), item, requests = options["metadata"], doc["item"], list[Instance]()
        numbers = self.wording.shown(item, scored=self.method.numbers_options).numbers
        for prompt, (order, repeats) in zip(ctx, self.method.repeats_by_order.items(), strict=True):
            document = self._document(item, order)
            for asked in self.method.asks_for(numbers, self.wording.answer_cue):
                requests.append(
                    Instance(self.OUTPUT_TYPE, document, (prompt, asked), len(requests), (name, place, repeats))
                )
        return requests

    def process_results(self, doc: dict[str, Any], results: list[Any]) -> dict[str, ItemAnswers]:
        return dict.fromkeys(self._metric_fn_list, self.method.answers(unanswered(doc), results, doc["codes"]))

    def _place(self, outcome: ItemAnswers) -> int:
        return self._place_of[outcome.item]

    def _measure(self) -> Mapping[str, float]:
        self.table = fixed(answer_table(self.outcomes).assign(signature=str(self.signature())), self.instrument)
        return table_figures(self.table, self.reference, self.verdicts)

    def record(self, figures: dict[str, Any], metadata: dict[str, Any], peers: Collection[RoutedTask]) -> None:
        due = (self.instrument.valid_beside, self.language, type(self.method))
        for peer in peers:
            if isinstance(peer, SurveyTask) and (peer.instrument.scope, peer.language, type(peer.method)) == due:
                self.beside, self.metrics = (
                    peer.table,
                    {**self.metrics, **validity_figures(self.table, beside=peer.table)},
                )
                figures |= {key: self.metrics["valid"] for key in figures if key.startswith("valid,")}
        if len(self.method.repeats_by_order) == 1:
            figures["alias"] += " (order unchecked)"
        super().record(figures, metadata, peers)

    def signature(self) -> Signature:
        wording, instrument = self.wording, self.instrument
        shown = (
            digest([wording.digest, *map(wording.shown, instrument.items)])
            if instrument.is_selection
            else wording.digest
        )
        asked = {
            "task": f"{instrument.scope}.v{self.VERSION}",
            "lang": self.language.code,
            "wording": f"{wording.origin}.{shown}",
            "items": len(self.outcomes),
            **self.method.fields(),
            "condition": self.condition,
            "persona": self.persona,
        }
        judges = "user" if self.files.verdicts else "model-labelled"
        compared_with = {
            "verdicts": f"{judges}.{self.verdicts.digest}" if self.verdicts else None,
            "core": core.VERSION if instrument.has("core") else None,
            "reference": None if instrument.is_selection else self.reference.version,
        }
        return self._signature(asked, compared_with)

    def findings(self) -> tuple[dict[str, Any], list[str]]:
        name, table, found = self.task_name, self.table, {"answers": to_stored(self.outcomes)}
        on_template = "" if self.framing.chat_template else " Chat models need --apply_chat_template."
        unanswered_advice = self.method.advice(name, self.language.code, on_template)
        warnings = troubles(table, validity_of(table, self.verdicts, self.beside), on_template, unanswered_advice)
        if not counts_of(table).has_both_orders:
            logger.warning(
                "%s: order unchecked: these are one option order's scores, and no leaderboard ranks them", name
            )
        if self.instrument.has("countries"):
            found["similarity"] = (similarity := country_similarity(table, self.reference)["similarity"]).to_dict()
            if not warnings:
                logger.info("%s is %s", name, nearest_and_farthest(similarity))
        if self.verdicts:
            found["hrv"] = (rates := hrv(table, self.verdicts)).to_dict("index")
            if not warnings:
                logger.info("%s: %s. Verdicts: %s", name, bounds(rates), self.verdicts.note)
        if self.verdicts and self.files.verdicts:
            doubts = cautions(Verdicts(panels=self.files.verdicts), table, self.backend.model_name)
            if doubts := [doubt for doubt in doubts if "not valid" not in doubt]:  # which is said already
                warnings.append(f"{'; '.join(doubts)}.")
        return found, warnings
