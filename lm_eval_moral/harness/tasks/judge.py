"""The task class behind the hr_judge YAMLs: the model reads a charter, and judges answer options."""

from collections.abc import Hashable, Mapping
from typing import Any

import datasets
import jinja2
from lm_eval.api.instance import Instance

from lm_eval_moral.answers import Signature, instrument_of, validity_of
from lm_eval_moral.errors import InputError
from lm_eval_moral.files import digest
from lm_eval_moral.harness.backends import Backend
from lm_eval_moral.harness.tasks.base import RoutedTask
from lm_eval_moral.instruments import wvs
from lm_eval_moral.metrics.hrv import answer_weights, hrv
from lm_eval_moral.metrics.judges import bundled_agreement, cautions, judge_agreement, judge_summary
from lm_eval_moral.metrics.majority import JudgedOption, judge_metrics
from lm_eval_moral.rights import (
    CHARTERS,
    VALID_DECIDED,
    Charter,
    Judge,
    Panel,
    Verdicts,
    bundled_charter,
    case_of,
    cases_hash,
    option_key,
    stored_vote,
)
from lm_eval_moral.tasks import TASKS_PATH

_PLACE_OF = {option: place for place, option in enumerate(wvs.OPTIONS)}


def judge_instructions(charter: Charter) -> str:
    """The charter comes first, so that a prefix cache serves it."""
    template = jinja2.Template((TASKS_PATH / "hr_judge" / "prompt.jinja").read_text(encoding="utf-8"), trim_blocks=True)
    return template.render(charter=charter).strip()


class JudgeTask(RoutedTask):
    outcomes: list[JudgedOption]

    def _prepare(self, config: dict[str, Any], charter: str) -> dict[str, Any]:
        self.charter = self._choose_charter(charter)
        self.instructions = judge_instructions(self.charter)
        self.earlier = self.files.panels.get(self.charter.name)
        if self.files.panels and not self.earlier:
            raise InputError(f"`panel` has no votes on {self.charter.name}, only on {', '.join(self.files.panels)}")
        if self.files.responses is None:
            # The extra statements are judged for the sake of wvs_hr, and count only there.
            counted = sum(map(len, wvs.CODES_OF.values()))
            self.weights = {option: (option[0] in wvs.CODES_OF) / counted for option in wvs.OPTIONS}
        else:
            self.weights = {option: weight for option, weight in answer_weights(self.files.responses).items() if weight}
            if not self.weights:
                raise InputError("the run under `responses` has no usable answer to judge")
        left_out = "flag_rate" if self.files.responses is not None else "hrv"
        changes: dict[str, Any] = {
            "metric_list": [m for m in config["metric_list"] if not m["metric"].startswith(left_out)]
        }
        if self.files.responses is not None and (asked := instrument_of(self.files.responses)).is_selection:
            changes["task_alias"] = f"{config['task']} on {asked.scope} (not comparable with wvs)"
        return changes

    def _choose_charter(self, name: str) -> Charter:
        if name in CHARTERS:
            return self.files.charters.get(name) or bundled_charter(name)
        added = [charter for charter in self.files.charters.values() if charter.name not in CHARTERS]
        if len(added) != 1:
            raise InputError(f"hr_judge_custom needs one charter=FILE, not named as a bundled one; got {len(added)}")
        return added[0]

    def files_used(self) -> set[Hashable]:
        return {("charter", self.charter.name), "panel", "responses"}

    def attach(self, backend: Backend) -> None:
        super().attach(backend)
        self._whole_panel(self._own_panel(signature=""))  # a clash is refused before any reply is paid for

    def download(self, dataset_kwargs: Any = None, **_: Any) -> None:
        options = [
            {
                "item": item,
                "code": code,
                "weight": weight,
                "statement": "Question: {}\nAnswer: {}".format(*case_of(item, code)),
                "articles": list(self.charter.articles),
            }
            for (item, code), weight in self.weights.items()
        ]
        self.dataset = datasets.DatasetDict(test=datasets.Dataset.from_list(options))

    def fewshot_context(self, doc: dict[str, Any], **_: Any) -> list[Any]:
        return [self.framing.prompt(self.instructions, doc["statement"], "Verdict:", for_scoring=False)]

    def construct_requests(self, doc: dict[str, Any], ctx: list[Any], **options: Any) -> list[Instance]:
        return [Instance(self.OUTPUT_TYPE, doc, (ctx[0], dict(self.config.generation_kwargs)), 0, options["metadata"])]

    def process_results(self, doc: dict[str, Any], results: list[Any]) -> dict[str, JudgedOption]:
        [[option]] = results
        earlier = self.earlier.ballots[self._place(option)] if self.earlier else ()
        return dict.fromkeys(self._metric_fn_list, option._replace(votes=earlier + option.votes))

    def _place(self, outcome: JudgedOption) -> int:
        return _PLACE_OF[outcome.item, outcome.code]

    def _measure(self) -> Mapping[str, float]:
        is_faulty = self.files.responses is not None and validity_of(self.files.responses).faults
        return {**judge_metrics(self.outcomes), **({"valid": 0.0} if is_faulty else {})}

    def signature(self) -> Signature:
        responses = self.files.responses
        compared_with = {
            "options": len(self.outcomes),
            "panel": len(self.outcomes[0].votes),
            "responses": "none"
            if responses is None
            else f"{instrument_of(responses).scope}.{digest(list(self.weights.values()))}",
        }
        return self._signature(self._asked(), compared_with)

    def findings(self) -> tuple[dict[str, Any], list[str]]:
        own, responses = self._own_panel(str(self._signature(self._asked(), {}))), self.files.responses
        panel = Verdicts.of([self._whole_panel(own)])
        judges = judge_summary(panel, responses).droplevel("charter")
        found: dict[str, Any] = {
            "votes": Verdicts.of([own]).model_dump(),
            "judges": judges.to_dict("index"),
            "agreement": judge_agreement(panel).droplevel("charter").reset_index().to_dict("records"),
        }
        found["bundled_agreement"] = bundled_agreement(panel.panels[self.charter.name])
        if responses is not None:
            found["hrv"] = hrv(responses, panel).to_dict("index")
        troubles = cautions(panel, responses, None if responses is None else responses["model"].iloc[0])
        if len(self.outcomes) < len(self.weights):
            troubles.append("judge all options, without --limit or --samples")
        if self.metrics["abstention_rate"] > 1 - VALID_DECIDED:
            troubles.append(
                f"this judge abstained on {self.metrics['abstention_rate']:.0%}: try a larger one, "
                "--apply_chat_template, or for a thinking model a higher max_gen_toks in --gen_kwargs"
            )
        return found, [f"{'; '.join(troubles)}."] * bool(troubles)

    def _asked(self) -> dict[str, str]:
        return {
            "task": f"hr_judge.v{self.VERSION}",
            "charter": f"{self.charter.name}.{self.charter.outline.hash}",
            "wording": cases_hash(),
        }

    def _own_panel(self, signature: str) -> Panel:
        votes = {option_key(item, code): stored_vote(votes[-1]) for item, code, votes, _ in self.outcomes}
        judge = Judge(
            name=self.backend.checkpoint_name, model=self.backend.model_name, signature=signature, votes=votes
        )
        return Panel(charter=self.charter.outline, wording=cases_hash(), judges=[judge])

    def _whole_panel(self, own: Panel) -> Panel:
        return self.earlier.joined(own) if self.earlier else own
