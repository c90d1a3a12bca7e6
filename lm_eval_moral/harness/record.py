"""Adds a task's answers and signature to the results, and says when they cannot be trusted."""

import json
from typing import TYPE_CHECKING, Any

import pandas as pd
import xxhash

from lm_eval_moral.answers import answer_table, to_stored
from lm_eval_moral.harness import logger
from lm_eval_moral.harness.asking import Asker
from lm_eval_moral.instruments.countries import countries
from lm_eval_moral.instruments.mfq2 import MIN_ITEMS
from lm_eval_moral.instruments.reference import WvsReference
from lm_eval_moral.metrics.foundations import foundation_scores
from lm_eval_moral.metrics.similarity import country_similarity
from lm_eval_moral.metrics.validity import faults, item_summary

if TYPE_CHECKING:
    from lm_eval_moral.harness.task import SurveyTask


def record(results: dict[str, Any], name: str, task: "SurveyTask", asker: Asker) -> None:
    metadata = results["configs"][name].setdefault("metadata", {})
    metadata["signature"] = _signature(task, asker)
    metadata["answers"] = to_stored(task.answers)
    if task.is_sampled:
        metadata["seed"] = task.config.generation_kwargs.get("seed", asker.backend.seed)
    metadata["computed_by"] = sorted(asker.backend.paths_taken[task.OUTPUT_TYPE])
    figures = results["results"][name]
    for key in [key for key in figures if "_stderr_stderr," in key]:
        del figures[key]
    logger.info("%s signature: %s", name, metadata["signature"])
    table = answer_table(task.answers)
    if trouble := _trouble(name, task, item_summary(table)):
        metadata["warning"] = trouble
        logger.warning(trouble)
    if isinstance(task.reference, WvsReference):
        similarity = country_similarity(table, task.reference)["similarity"]
        metadata["similarity"] = similarity.to_dict()
        if not trouble:
            logger.info("%s is %s", name, _nearest_and_farthest(similarity))


def _nearest_and_farthest(similarity: pd.Series) -> str:
    named = [f"{name} {score:.3f}" for name, score in similarity.rename(countries()["name"]).items()]
    nearest, farthest = ", ".join(named[:3]), ", ".join(named[:2:-1][:3])
    return f"nearest to {nearest}" + (f"; farthest from {farthest}" if farthest else "")


def _signature(task: "SurveyTask", asker: Asker) -> str:
    assert task.framing
    wording, framing = task.wording, task.framing
    fields = {
        "task": f"{wording.instrument}.v{task.VERSION}",
        "lang": wording.language,
        "wording": f"{wording.origin}.{wording.digest}",
        "items": len(task.answers),
        "method": "sampled" if task.is_sampled else "prob",
    }
    if task.is_sampled:
        fields["repeats"] = task.config.repeats
        for key, value in sorted((task.config.generation_kwargs | asker.backend.imposed).items()):
            if key not in ("do_sample", "seed") and value != []:
                # Text and nested values are hashed: extra headers, for one, can hold a secret.
                fields[key] = value if isinstance(value, int | float) else _digest(value)
    template = asker.backend.chat_template() if framing.chat_template else None
    fields |= {
        "backend": type(asker.backend.lm).__name__,
        "dtype": asker.backend.dtype,
        "chat": f"{framing.role}.{_digest(template)}" if template else framing.role,
        "system": _digest(framing.system_instruction) if framing.system_instruction else "none",
        "reference": task.reference.version,
    }
    return "|".join(f"{key}:{value}" for key, value in fields.items())


def _digest(value: Any) -> str:
    return xxhash.xxh3_64_hexdigest(json.dumps(value, sort_keys=True, default=str).encode())[:8]


def _trouble(name: str, task: "SurveyTask", items: pd.DataFrame) -> str | None:
    """One line: why the result is not valid or lacks a foundation, and what to try."""
    size = len(task.wording.codes_of)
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
