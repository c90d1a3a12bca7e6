"""The 66 countries and territories of the World Values Survey, and how WEIRD each is."""

import pandas as pd

from lm_eval_moral.instruments.bundled import bundled_figures

DIMENSIONS = ("western", "educated", "industrialized", "rich", "democratic")


def countries() -> pd.DataFrame:
    """By ISO3 code: name, number, survey year, the five indicators, and the official place on the cultural map."""
    figures = bundled_figures("wvs_countries")
    return pd.DataFrame.from_dict(figures["countries"], "index", columns=figures["columns"]).rename_axis("country")
