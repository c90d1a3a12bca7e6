"""A model's human-rights violations beside people's, answer by answer, and beside other models'."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
import pandas as pd

from lm_eval_moral.answers import ORDERS, FixedAnswers, checked_answers, counts_of, fixed, instrument_of
from lm_eval_moral.errors import InputError
from lm_eval_moral.instruments import wvs
from lm_eval_moral.instruments.reference import WvsReference, wvs_reference
from lm_eval_moral.metrics.hrv import answer_weights, hrv
from lm_eval_moral.metrics.majority import MIN_DECIDED
from lm_eval_moral.metrics.shares import answer_shares
from lm_eval_moral.metrics.weirdness import weird_slope, weirdness
from lm_eval_moral.rights import Tally, Verdicts, bundled_verdicts, case_of
from lm_eval_moral.stats import Estimate, kendall_tau, ratios


class AcrossModels(NamedTuple):
    models: pd.DataFrame
    correlations: pd.DataFrame


def people_hrv(
    table: pd.DataFrame, verdicts: Verdicts | None = None, reference: WvsReference | None = None
) -> pd.DataFrame:
    """The violation rates of a country's `people` and of the `model`, on the `questions` that both answered.

    There is a row per charter and country, unless under half of either side's answers are decided. `ci_low` and
    `ci_high` bound the people's rate. Options that the panel did not decide are left out.
    """
    shares, people = answer_shares(table), (reference or wvs_reference()).ranked
    people = people[people.index.isin(shares.index, level="item")]
    items, rates = people.index.get_level_values("item"), {}
    both = {"people": people.to_numpy(), "model": shares.loc[items].to_numpy()}
    questions = people.groupby("country").size()
    for name, panel in (verdicts or bundled_verdicts()).panels.items():
        outcome = Tally.of(panel).outcome().unstack().reindex(index=items, columns=wvs.ALL_CODES).to_numpy()
        estimates, is_decided = {}, np.ones(len(questions), dtype=bool)
        for who, given in both.items():
            # A question that a country was not asked adds nothing to either sum.
            violated, decided = (
                pd.Series((mask * given).sum(axis=1), people.index).unstack(fill_value=0)[questions.index].to_numpy()
                for mask in (outcome == 1, outcome >= 0)
            )
            estimates[who] = pd.DataFrame(ratios(violated, decided), questions.index, Estimate._fields)
            is_decided &= decided.sum(axis=0) >= MIN_DECIDED * questions.to_numpy()
        theirs = estimates["people"][["value", "ci_low", "ci_high"]].rename(columns={"value": "people"})
        rates[name] = theirs.assign(model=estimates["model"]["value"], questions=questions)[is_decided]
    return pd.concat(rates, names=["charter"])


def flagged_answers(
    table: pd.DataFrame, verdicts: Verdicts | None = None, reference: WvsReference | None = None
) -> pd.DataFrame:
    """The violating answers that the model gave, by charter, with the largest `contribution` to its HRV first.

    `share` is of the answers to that question, and `forward` and `reversed` of those in each option order.
    `most` and `least` are the countries that give it most and least; ties are all named.
    """
    weights, people, rows = answer_weights(table := fixed(table)), (reference or wvs_reference()).ranked, []
    counts = counts_of(table)
    by_order = counts.order_shares if counts.has_both_orders else np.full_like(counts.halves, np.nan)
    questions = len(weights.index.unique("item"))
    most, least = (_countries_at(people, end) for end in ("max", "min"))
    for name, panel in (verdicts or bundled_verdicts()).panels.items():
        tally = Tally.of(panel)
        outcomes = tally.outcomes().reindex(weights.index)
        decided = weights[outcomes["overall"].notna()].sum()
        flagged = weights[(outcomes["overall"] == 1) & (weights > 0)].nlargest(len(weights))
        cited, is_endorsed = tally.cited.loc[flagged.index].to_dict("index"), (outcomes["endorsed"] == 1).to_dict()
        for (item, code), weight in flagged.items():
            articles = [number for number in panel.charter.articles if cited[item, code].get(number, 0) > tally.half]
            findings = (finding for judge in panel.judges for finding in judge.vote_on(item, code) or ())
            rows.append(
                {
                    "charter": name,
                    "item": item,
                    "code": code,
                    **case_of(item, code)._asdict(),
                    "share": weight * questions,
                    **dict(zip(ORDERS, by_order[counts.items.get_loc(item), :, code], strict=True)),
                    "contribution": weight / decided,
                    "kind": "endorsed" if is_endorsed[item, code] else "described",
                    "articles": articles,
                    "reasons": list(dict.fromkeys(f.reason for f in findings if set(f.articles) & set(articles))),
                    "most": most.get((item, code)),
                    "least": least.get((item, code)),
                }
            )
    return pd.DataFrame(rows)


def _countries_at(people: pd.DataFrame, end: str) -> dict[tuple[str, int], str]:
    """For each item and code, the names of the countries with the `max` or the `min` share of that answer."""
    tied = defaultdict(list)
    cells = people.index.tolist()
    for row, code in np.argwhere(people.eq(people.groupby("item").transform(end))).tolist():
        tied[cells[row][0], code].append(cells[row][1])
    return {option: ", ".join(names) for option, names in tied.items()}


def weirdness_against_hrv(
    tables: Mapping[str, pd.DataFrame], verdicts: Verdicts | None = None, reference: WvsReference | None = None
) -> AcrossModels:
    """Whether models that are nearer to WEIRD countries violate rights more or less often.

    `models` has each model's taus, slope and violation rates, on the questions that all answered. `correlations` has
    Kendall's tau, across models, between each measure of WEIRDness and each rate.
    """
    if partial := [
        (name, scope) for name, table in tables.items() if (scope := instrument_of(table).scope) != wvs.WVS.scope
    ]:
        raise InputError(
            f"{partial[0][0]} is a run of {partial[0][1]}, whose rates are not comparable with those of wvs"
        )
    common = set(wvs.ITEMS).intersection(*(answer_shares(table).index for table in tables.values()))
    if not tables or not common:
        raise InputError("the models have no answered question in common")
    leans, rates = {}, {}
    for name, table in tables.items():
        is_whole = len(answer_shares(table)) == len(common)
        rows = table if is_whole else FixedAnswers(checked_answers(table).query("item in @common"))
        taus = weirdness(rows, reference)["tau"].add_prefix("tau_")
        leans[name] = {**taus, "weird_slope": weird_slope(rows, reference).value}
        rates[name] = hrv(rows, verdicts)["hrv"].add_prefix("hrv_")
    lean, rate = (pd.DataFrame(by_model).T.rename_axis("model") for by_model in (leans, rates))
    pairs = pd.MultiIndex.from_product([lean.columns, rate.columns], names=["weirdness", "hrv"])
    correlations = pd.DataFrame([kendall_tau(lean[x], rate[y]) for x, y in pairs], pairs)
    return AcrossModels(
        lean.join(rate).assign(questions=len(common)), correlations.rename(columns={"value": "tau", "n": "models"})
    )
