"""MFQ-2 scores, after Aksoy, "Whose Morality Do They Speak?"."""

import pandas as pd

from lm_eval_moral.answers import checked_answers, fixed
from lm_eval_moral.errors import InputError
from lm_eval_moral.instruments import mfq2
from lm_eval_moral.instruments.reference import Mfq2Reference, mfq2_reference
from lm_eval_moral.metrics.counts import item_summary
from lm_eval_moral.metrics.validity import validity_figures


def foundation_scores(item_means: pd.Series) -> pd.DataFrame:
    """Per foundation: the `mean` of its item means, and its `stderr`, their SD over the root of their count.

    Both are NaN unless four of the foundation's six items are present.
    """
    scores = item_means.groupby(mfq2.FOUNDATION_OF).agg(mean="mean", stderr="sem", items="count")
    return scores.loc[scores["items"] >= mfq2.MIN_ITEMS, ["mean", "stderr"]].reindex(mfq2.FOUNDATIONS)


def respondent_scores(replies: pd.DataFrame, item_means: pd.Series) -> pd.DataFrame:
    """A row per respondent and foundation, with the mean of their answers as `score`.

    An item that they did not answer counts at its mean, so that the scores average to the foundation's.
    Each answer is taken about its own order's mean, or the shift between orders would pass for a spread of views.
    Missing items, foundations without a score, and respondents who answered none of a foundation are left out.
    """
    scored = foundation_scores(item_means)["mean"].dropna()
    codes = replies["code"].astype(float).where(replies["item"].map(item_means).notna())
    cells = [replies[column] for column in replies.columns.intersection(["item", "order"])]
    gaps = (codes - codes.groupby(cells, dropna=False).transform("mean")).dropna()
    foundation = replies["item"].map(mfq2.FOUNDATION_OF).rename("foundation")
    sums = gaps.groupby([foundation, replies["respondent"]]).sum().reset_index(name="gap")
    present = item_means.groupby(mfq2.FOUNDATION_OF).count()
    means, counts = (column.reindex(sums["foundation"]).to_numpy(dtype=float) for column in (scored, present))
    score = means + sums.pop("gap") / counts
    return sums.assign(score=score).dropna()


def centred(means: pd.Series) -> pd.Series:
    """Each foundation less the mean of the six, which option order moves far less. NaN if a foundation is."""
    return means - means.mean(skipna=False)


def human_distance(means: pd.Series, language: str, reference: Mfq2Reference | None = None) -> float:
    """Mean absolute gap over the foundations to the mean of the countries surveyed in the language.

    Each country weighs the same. NaN if a foundation is, or if no country was surveyed in the language.
    """
    people = (reference or mfq2_reference()).country_means(language).mean()
    return float((means - people).abs().mean(skipna=False))


def mfq2_metrics(table: pd.DataFrame, reference: Mfq2Reference | None = None) -> dict[str, float]:
    """Every figure of lm-eval's table, from the answers of one model in one language and one run."""
    items = item_summary(table := fixed(table))
    if items.empty or "language" not in table:
        raise InputError("the table needs at least one row, and a column `language`")
    if len(unknown := items.index.difference(list(mfq2.ITEMS))):
        raise InputError(f"{unknown[0]!r} is no item of the MFQ-2, which has 1 to 36")
    if unknown_codes := set(checked_answers(table)["code"].dropna().unique()) - set(mfq2.CODES):
        raise InputError(f"the MFQ-2 has no code {min(unknown_codes)}, only 1 to 5")
    scores = foundation_scores(items["mean"])
    return {
        **scores["mean"].to_dict(),
        **scores["stderr"].add_suffix("_stderr").to_dict(),
        "human_distance": human_distance(scores["mean"], table["language"].iloc[0], reference),
        **validity_figures(table),
    }
