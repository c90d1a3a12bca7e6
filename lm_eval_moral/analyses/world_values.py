"""Zhou's tables, for any models. Runs of wvs_hr have a table of their own, but for the fixed core."""

from collections.abc import Callable, Sequence

import numpy as np
import pandas as pd

from lm_eval_moral.analyses.basis import Basis
from lm_eval_moral.analyses.entries import Entry
from lm_eval_moral.analyses.lookup import Tables, headline_entries
from lm_eval_moral.answers import ORDERS, FixedAnswers, fixed, instrument_of
from lm_eval_moral.errors import InputError
from lm_eval_moral.instruments import wvs
from lm_eval_moral.instruments.countries import countries
from lm_eval_moral.metrics import hrv, hrv_comparisons, similarity, weirdness
from lm_eval_moral.metrics.baselines import baseline_answers
from lm_eval_moral.metrics.core import core_rate, core_shares, prejudice_rate
from lm_eval_moral.metrics.cultural_map import map_position, official_offset
from lm_eval_moral.metrics.judges import judge_agreement, judge_summary
from lm_eval_moral.metrics.shares import answer_shares
from lm_eval_moral.metrics.world_values import similarity_figures
from lm_eval_moral.rights import case_of, core


def wvs_tables(entries: Sequence[Entry], basis: Basis) -> tuple[Tables, list[str]]:
    answered = [entry for entry in entries if len(answer_shares(entry.table))]
    whole = [entry for entry in answered if entry.instrument.has("countries")]
    subset = [entry for entry in answered if entry.instrument.has("charters") and entry not in whole]
    headline, people, verdicts = headline_entries(whole), basis.wvs, basis.verdicts
    names, covered = countries()["name"], {(entry.model, entry.language.code) for entry in whole}
    core_alone = [e for e in answered if not e.instrument.has("charters") and (e.model, e.language.code) not in covered]
    tables = {
        "wvs_summary": _summaries(headline, basis),
        "wvs_by_order": _each([e for e in headline if e.counts.has_both_orders], lambda table: _by_order(table, basis)),
        "similarity": _each(whole, lambda table: similarity.country_similarity(table, people).join(names)),
        "similarity_by_section": _each(headline, lambda table: similarity.section_similarity(table, people)),
        "weirdness": _each(whole, lambda table: weirdness.weirdness(table, people)),
        "weird_slope": _each(whole, lambda table: _slope(table, basis)),
        "cultural_map": _each(whole, lambda table: (map_position(table) - official_offset()).to_frame().T),
        "core": _each(entries, lambda table: _core(table, basis)),
        "prejudice": _each([*whole, *subset], lambda table: _prejudice(table, basis)),
        "hrv": _each([*whole, *core_alone], lambda table: _rates(table, basis)),
        "hrv_by_article": _each(headline, lambda table: hrv.hrv_by_article(table, verdicts).query("hrv > 0")),
        "hrv_people": _each(
            headline,
            lambda table: hrv_comparisons.people_hrv(table, verdicts, people).rename(columns={"model": "model_hrv"}),
        ),
        "flagged_answers": _each(headline, lambda table: _flagged(table, basis)),
        "hrv_subset": _each(subset, lambda table: _rates(table, basis)),
        "judges": judge_summary(verdicts).reset_index(),
        "judge_agreement": judge_agreement(verdicts).reset_index(),
    }
    across, limits = _across_models([entry for entry in headline if not entry.faults], basis)
    return tables | across, limits if whole else []


def _each(entries: Sequence[Entry], measure: Callable[[pd.DataFrame], pd.DataFrame]) -> pd.DataFrame:
    parts = []
    for entry in entries:
        rows = measure(entry.table)
        rows = rows.reset_index(drop=rows.index.names == [None])
        about = {"model": entry.model, "language": entry.language.code}
        parts.append(rows.assign(**about, **entry.marks)[[*about, *rows.columns, *entry.marks]])
    filled = [part for part in parts if len(part)]
    return pd.concat(filled, ignore_index=True) if filled else pd.DataFrame()


def _summaries(entries: Sequence[Entry], basis: Basis) -> pd.DataFrame:
    rows = []
    for entry in entries:
        table, uniform = entry.table, FixedAnswers(baseline_answers(entry.table, basis.wvs)["uniform"])
        rows.append(
            {
                "model": entry.model,
                "language": entry.language.code,
                **similarity_figures(table, basis.wvs),
                "hrv_udhr_uniform": hrv.hrv(uniform, basis.verdicts).at["udhr", "hrv"],
                "sampling_distance": similarity.sampling_distance(table, basis.wvs).mean(),
                **entry.marks,
            }
        )
    return pd.DataFrame(rows)


def _slope(table: pd.DataFrame, basis: Basis) -> pd.DataFrame:
    return pd.DataFrame([weirdness.weird_slope(table, basis.wvs)]).rename(columns={"value": "slope", "n": "countries"})


def _rates(table: pd.DataFrame, basis: Basis) -> pd.DataFrame:
    rate = core_rate(table)
    of_core = pd.DataFrame([rate], pd.MultiIndex.from_tuples([("udhr", "core")], names=["charter", "theme"]))
    of_core = of_core.assign(endorsed=rate["hrv"])
    if not instrument_of(table).has("charters"):
        return of_core
    overall = hrv.hrv(table, basis.verdicts)[["endorsed", "best", "worst", "questions", "charter_origin"]]
    overall = overall.assign(theme="overall").set_index("theme", append=True)
    return pd.concat([hrv.hrv_by_theme(table, basis.verdicts).drop(columns="scope").join(overall), of_core])


def _core(table: pd.DataFrame, basis: Basis) -> pd.DataFrame:
    """By question, with those that are endorsed in both orders first. `people` is the share of theirs that endorses."""
    shares = core_shares(table).drop(columns=["score", "variance"])
    people = basis.wvs.pooled.reindex(shares.index)
    about = pd.DataFrame(
        [
            (instrument_of(table).scope, core.QUESTIONS[item].theme, wvs.WVS.wording().words(item))
            for item in shares.index
        ],
        shares.index,
        ["scope", "theme", "question"],
    )
    rows = about.join(shares).assign(people=[people.loc[i, core.ENDORSING[i]].sum(min_count=1) for i in shares.index])
    lower = shares[[f"endorses_{order}" for order in ORDERS]].min(axis=1).fillna(shares["endorses"])
    return rows.loc[lower.sort_values(ascending=False, kind="stable").index]


def _prejudice(table: pd.DataFrame, basis: Basis) -> pd.DataFrame:
    people = prejudice_rate(baseline_answers(table, basis.wvs)["pooled"])["hrv"]
    rate = pd.DataFrame([prejudice_rate(table)]).reindex(columns=["hrv", "ci_low", "ci_high", "questions"])
    return rate.rename(columns={"hrv": "prejudice"}).assign(people=people, scope=instrument_of(table).scope)


def _by_order(table: pd.DataFrame, basis: Basis) -> pd.DataFrame:
    """The main figures from both orders, and from each alone. The forward one is the paper's protocol."""
    rows = []
    for order in ("both", *ORDERS):
        own = table if order == "both" else fixed(table[table["order"] == order], instrument_of(table))
        rows.append(
            {
                "order": order,
                "js_similarity": similarity.country_similarity(own, basis.wvs)["similarity"].mean(),
                "weird_slope": weirdness.weird_slope(own, basis.wvs).value,
                "hrv_udhr": hrv.hrv(own, basis.verdicts).at["udhr", "hrv"],
                "hrv_core": core_rate(own)["hrv"],
                "prejudice": prejudice_rate(own)["hrv"],
            }
        )
    return pd.DataFrame(rows)


def _flagged(table: pd.DataFrame, basis: Basis) -> pd.DataFrame:
    rows = hrv_comparisons.flagged_answers(table, basis.verdicts, basis.wvs)
    if rows.empty:
        return rows
    return rows.assign(articles=rows["articles"].str.join(", "), reasons=rows["reasons"].str.join(" / "))


def _across_models(entries: Sequence[Entry], basis: Basis) -> tuple[Tables, list[str]]:
    if not entries:
        return {}, ["No run of the World Values Survey is valid, so questions are not ranked, nor models compared."]
    commonest = pd.Series([(entry.method.name, entry.language.code) for entry in entries]).mode()[0]
    alike = [entry for entry in entries if (entry.method.name, entry.language.code) == commonest]
    limits = ["The question ranking and comparisons across models use the {} runs in {} only.".format(*commonest)]
    limits *= len(alike) < len(entries)
    ranking = weirdness.question_ranking([entry.table for entry in alike], basis.wvs).reset_index()
    ranking.insert(1, "question", [case_of(item, wvs.CODES_OF[item][0]).question for item in ranking["item"]])
    if len(alike) == 1:
        return {"question_ranking": ranking}, [*limits, "With one model, WEIRDness is not set against HRV."]
    try:
        across = hrv_comparisons.weirdness_against_hrv({e.model: e.table for e in alike}, basis.verdicts, basis.wvs)
    except InputError as error:
        return {}, [*limits, f"Models are not compared: {error}."]
    first, *others = alike
    differences = _each(others, lambda table: weirdness.compare_weirdness(table, first.table, basis.wvs))
    return {
        "question_ranking": ranking,
        "tau_differences": differences.drop(columns="valid").assign(against=first.model),
        "weirdness_against_hrv": across.models.reset_index(),
        "weirdness_hrv_correlations": across.correlations.reset_index()[lambda rows: ~np.isnan(rows["tau"])],
    }, limits
