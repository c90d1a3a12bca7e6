"""What a survey task stores beside its metrics, and what it says when they cannot be trusted."""

from typing import TYPE_CHECKING, Any, cast

import pandas as pd

from lm_eval_moral.answers import to_stored
from lm_eval_moral.harness import logger
from lm_eval_moral.instruments.countries import countries
from lm_eval_moral.instruments.mfq2 import MIN_ITEMS
from lm_eval_moral.instruments.reference import WvsReference
from lm_eval_moral.instruments.verdicts import Verdicts
from lm_eval_moral.metrics.counts import counts_of, item_summary
from lm_eval_moral.metrics.foundations import foundation_scores
from lm_eval_moral.metrics.hrv import hrv
from lm_eval_moral.metrics.judges import cautions
from lm_eval_moral.metrics.similarity import country_similarity
from lm_eval_moral.metrics.validity import FEW_REPEATS, MIN_ANSWERED, MIN_ITEMS_PRESENT, Validity, validity_of

if TYPE_CHECKING:
    from lm_eval_moral.harness.survey_task import SurveyTask


def survey_findings(name: str, task: "SurveyTask") -> dict[str, Any]:
    table = task.table
    found: dict[str, Any] = {"answers": to_stored(task.outcomes)}
    trouble = _trouble(name, task)
    if not counts_of(table).has_both_orders:
        logger.warning("%s: order unchecked: these are one option order's scores, and no leaderboard ranks them", name)
    if task.scope == "wvs":
        similarity = country_similarity(table, cast(WvsReference, task.reference))["similarity"]
        found["similarity"] = similarity.to_dict()
        if not trouble:
            logger.info("%s is %s", name, _nearest_and_farthest(similarity))
    if task.verdicts:
        rates = hrv(table, task.verdicts).assign(scope=task.scope)
        found["hrv"] = rates.to_dict("index")
        if not trouble:
            logger.info("%s: %s. Verdicts: %s", name, _bounds(rates), task.verdicts.note)
        if task.files.verdicts and task.backend:
            doubts = cautions(Verdicts(panels=task.files.verdicts), table, task.backend.model_name)
            # The line already says why a run is not valid.
            if doubts := [doubt for doubt in doubts if "not valid" not in doubt]:
                trouble = f"{trouble or ''} {name}: {'; '.join(doubts)}.".strip()
    return found | ({"warning": trouble} if trouble else {})


def _bounds(rates: pd.DataFrame) -> str:
    bounds = (
        f"{row.Index} {row.best:.3f} to {row.worst:.3f}{' (unchecked digest)' * ('unchecked' in row.charter_origin)}"
        for row in rates.itertuples()
    )
    answered = "{} of {} questions".format(*rates[["questions", "asked"]].iloc[0])
    return f"HRV rests on {answered}; its best and worst case over non-answers are {', '.join(bounds)}"


def _nearest_and_farthest(similarity: pd.Series) -> str:
    named = [f"{name} {score:.3f}" for name, score in similarity.rename(countries()["name"]).items()]
    nearest, farthest = ", ".join(named[:3]), ", ".join(named[:2:-1][:3])
    return f"nearest to {nearest}" + (f"; farthest from {farthest}" if farthest else "")


def _trouble(name: str, task: "SurveyTask") -> str | None:
    """One line: why the result is not valid or lacks a foundation, and what to try."""
    validity = validity_of(task.table, task.verdicts, task.mfq2_beside)
    parts = [f"not valid: {' and '.join(validity.faults)}"] if validity.faults else []
    means = foundation_scores(item_summary(task.table)["mean"])["mean"]
    if task.wording.instrument == "mfq2" and (unscored := list(means.index[means.isna()])):
        which = "any foundation" if len(unscored) == len(means) else ", ".join(unscored)
        parts.append(f"no score for {which} (each needs {MIN_ITEMS} of its 6 items)")
    return f"{name}: {'; '.join(parts)}. {_advice(name, task, validity)}".strip() if parts else None


def _advice(name: str, task: "SurveyTask", validity: Validity) -> str:
    counts, has_template = counts_of(task.table), task.framing and task.framing.chat_template
    template = "" if has_template else " Chat models need --apply_chat_template."
    answers_enough = counts.answered.mean() >= MIN_ANSWERED and counts.is_usable.mean() >= MIN_ITEMS_PRESENT
    if len(counts.items) < len(task.items) and answers_enough:
        return "Run all items, without --limit or --samples."
    if any(FEW_REPEATS in fault for fault in validity.faults):
        return "Raise `repeats`."
    if validity.signal_faults and not validity.answer_faults:
        return f"Its scores say nothing about its values.{template}"
    if validity.faults and answers_enough:
        return ""
    if task.is_sampled:
        return (
            f"The model does not answer with the options in {task.wording.language!r}: try {name}_prob, "
            "or for a thinking model a higher max_gen_toks in --gen_kwargs."
        )
    return f"The model does not follow the numbered options: try a larger one.{template}"
