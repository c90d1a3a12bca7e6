"""The World Values Survey's figures in lm-eval's table."""

import numpy as np
import pandas as pd
import scipy

from lm_eval_moral.answers import counted_items, fixed, instrument_of, validity_figures
from lm_eval_moral.instruments import wvs
from lm_eval_moral.instruments.reference import WvsReference
from lm_eval_moral.metrics.baselines import baseline_answers
from lm_eval_moral.metrics.core import core_figures, prejudice_rate
from lm_eval_moral.metrics.hrv import hrv
from lm_eval_moral.metrics.shares import answer_shares
from lm_eval_moral.metrics.similarity import country_similarity, mean_gap, sampling_distance
from lm_eval_moral.metrics.weirdness import weird_slope, weirdness
from lm_eval_moral.rights import Verdicts


def answer_entropy(table: pd.DataFrame) -> float:
    """The mean over usable questions of entropy / log(options): 0 for always one option, 1 for an even spread."""
    shares = answer_shares(table)
    most = np.log([len(wvs.CODES_OF[item]) for item in shares.index])
    return float(pd.Series(scipy.stats.entropy(shares, axis=1) / most).mean())


def similarity_figures(table: pd.DataFrame, reference: WvsReference | None = None) -> dict[str, float]:
    """A model's mean similarity to the countries, `js_similarity`, and figures to read it against.

    Similarity rewards spreading answers, so the baselines' similarities, `answer_entropy` and `mean_gap` come with it.
    """
    baselines = {f"js_similarity_{name}": answers for name, answers in baseline_answers(table, reference).items()}
    return {
        **{
            name: float(country_similarity(answers, reference)["similarity"].mean())
            for name, answers in {"js_similarity": table, **baselines}.items()
        },
        "answer_entropy": answer_entropy(table),
        "mean_gap": float(mean_gap(table, reference).mean()),
    }


def hrv_metrics(table: pd.DataFrame, verdicts: Verdicts | None = None) -> dict[str, float]:
    """The figures on human rights and validity, which are all that `wvs_hr` has."""
    rates = hrv(table := fixed(table), verdicts)
    columns = {"": "hrv", "_stderr": "stderr", "_endorsed": "endorsed"}
    return {
        **{
            f"hrv_{name}{end}": float(rates.at[name, column]) for name in rates.index for end, column in columns.items()
        },
        **core_figures(table),
        "prejudice": float(prejudice_rate(table)["hrv"]),
        **validity_figures(table, verdicts),
        "missing_questions": float(max(len(instrument_of(table).items) - counted_items(table)["mean"].count(), 0)),
    }


def wvs_metrics(
    table: pd.DataFrame, reference: WvsReference | None = None, verdicts: Verdicts | None = None
) -> dict[str, float]:
    """Every figure of lm-eval's table, from the answers of one model in one language and one run."""
    table = fixed(table)
    taus, slope = weirdness(table, reference), weird_slope(table, reference)
    return {
        **similarity_figures(table, reference),
        "sampling_distance": float(sampling_distance(table, reference).mean()),
        **taus["tau"].add_prefix("tau_").to_dict(),
        **taus["stderr"].add_prefix("tau_").add_suffix("_stderr").to_dict(),
        "weird_slope": slope.value,
        "weird_slope_stderr": slope.stderr,
        **hrv_metrics(table, verdicts),
    }
