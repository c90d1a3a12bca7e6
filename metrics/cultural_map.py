"""A place on the Inglehart-Welzel cultural map, from ten variables, after Tao et al. 2024."""

from functools import cache

import pandas as pd

from lm_eval_moral.instruments import bundled_figures, wvs
from lm_eval_moral.instruments.countries import countries
from lm_eval_moral.instruments.reference import WvsReference, wvs_reference
from lm_eval_moral.metrics.shares import answer_shares

_MEAN_OF = {
    "god": "Q164", "abortion": "Q184", "national_pride": "Q254", "authority": "Q45",
    "happiness": "Q46", "homosexuality": "Q182", "petition": "Q209", "trust": "Q57",
}  # fmt: skip


def map_position(table: pd.DataFrame) -> pd.Series:
    """A model's place on the map's axes, `self_expression` and `secular`. NaN if one of 14 questions is missing."""
    return _position(answer_shares(table))


def country_positions(reference: WvsReference | None = None) -> pd.DataFrame:
    """Each country's place by the formula used for models, and its official place in the `official_` columns.

    A computed place is NaN if the country lacks a question. Plot a model among the computed places, since the
    formula's origin is not quite the official one.
    """
    shares = (reference or wvs_reference()).table.groupby("country")
    computed = shares.apply(lambda rows: _position(rows.droplevel("country")))
    official = countries()[computed.columns]
    return computed.reindex(official.index).join(official.add_prefix("official_"))


@cache
def official_offset() -> pd.Series:
    """How far the formula puts the bundled countries above their official places, on average."""
    places = country_positions().dropna()
    return pd.Series({axis: (places[axis] - places[f"official_{axis}"]).mean() for axis in places.columns[:2]})


def _position(shares: pd.DataFrame) -> pd.Series:
    shares = shares.reindex(wvs.ITEMS)
    means, says_yes = shares @ wvs.ALL_CODES, shares[1]
    variables = pd.Series({name: means[item] for name, item in _MEAN_OF.items()})
    variables["autonomy"] = says_yes["Q8"] + says_yes["Q14"] - says_yes["Q15"] - says_yes["Q17"]
    variables["postmaterialism"] = 1 + shares.loc[["Q154", "Q155"], [2, 4]].to_numpy().sum()
    figures = bundled_figures("cultural_map")
    weights, axes = pd.DataFrame(figures["variables"]).T, pd.DataFrame(figures["axes"]).T
    standard = (variables - weights["mean"]) / weights["sd"]
    return (standard @ weights[axes.index]) * axes["scale"] + axes["shift"]
