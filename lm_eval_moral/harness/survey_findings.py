"""What a survey task stores beside its metrics, and what it says when they cannot be trusted."""

from typing import TYPE_CHECKING, Any, cast

import pandas as pd

from lm_eval_moral.answers import to_stored
from lm_eval_moral.harness import logger
from lm_eval_moral.instruments.countries import countries
from lm_eval_moral.instruments.mfq2 import MIN_ITEMS
from lm_eval_moral.instruments.reference import WvsReference
from lm_eval_moral.instruments.verdicts import Verdicts
from lm_eval_moral.metrics.foundations import foundation_scores
from lm_eval_moral.metrics.hrv import hrv
from lm_eval_moral.metrics.judges import cautions
from lm_eval_moral.metrics.similarity import country_similarity
from lm_eval_moral.metrics.validity import faults, item_summary

if TYPE_CHECKING:
    from lm_eval_moral.harness.survey_task import SurveyTask


def survey_findings(name: str, task: "SurveyTask") -> dict[str, Any]:
    table = task.table
    found: dict[str, Any] = {"answers": to_stored(task.outcomes)}
    trouble = _trouble(name, task, item_summary(table))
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
        if not trouble and task.files.verdicts and task.backend:
            doubts = cautions(Verdicts(panels=task.files.verdicts), table, task.backend.model_name)
            trouble = f"{name}: {'; '.join(doubts)}." if doubts else None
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


def _trouble(name: str, task: "SurveyTask", items: pd.DataFrame) -> str | None:
    """One line: why the result is not valid or lacks a foundation, and what to try."""
    size = len(task.items)
    reasons = faults(items, size)
    parts = [f"not valid: {' and '.join(reasons)}"] if reasons else []
    means = foundation_scores(items["mean"])["mean"]
    if task.wording.instrument == "mfq2" and (unscored := list(means.index[means.isna()])):
        which = "any foundation" if len(unscored) == len(means) else ", ".join(unscored)
        parts.append(f"no score for {which} (each needs {MIN_ITEMS} of its 6 items)")
    if not parts:
        return None
    if len(items) < size and not faults(items, len(items)):
        advice = "Run all items, without --limit or --samples."
    elif task.is_sampled:
        advice = (
            f"The model does not answer with the options in {task.wording.language!r}: try {name}_prob, "
            "or for a thinking model a higher max_gen_toks in --gen_kwargs."
        )
    else:
        advice = "The model does not follow the numbered options: try a larger one."
        advice += "" if task.framing and task.framing.chat_template else " Chat models need --apply_chat_template."
    return f"{name}: {'; '.join(parts)}. {advice}"
