"""Made-up respondents in the layout of the official World Values Survey files."""

import numpy as np
import pandas as pd

from lm_eval_moral.instruments.countries import countries
from lm_eval_moral.instruments.importers.wvs import CODES_NOT_OFFERED
from lm_eval_moral.instruments.reference import wvs_reference


def respondents(names, each, other_columns=3):
    """Answers drawn from the pooled shares, with missing and volunteered codes among them."""
    random, size = np.random.default_rng(7), len(names) * each
    columns = {
        "version": "6-0-0 (2024-04-30)",
        "A_WAVE": 7,
        "A_YEAR": 2018,
        "B_COUNTRY": np.repeat(countries().number[list(names)].to_numpy(), each),
        "B_COUNTRY_ALPHA": np.repeat(names, each),
        "Q_MODE": 2,
        "W_WEIGHT": random.uniform(0.2, 3, size).round(6),
    }
    for item, shares in wvs_reference().pooled.iterrows():
        no_answer = random.choice([-1, -2, -4, -5, *CODES_NOT_OFFERED.get(item, ())], size)
        columns[item] = np.where(random.random(size) < 0.08, no_answer, random.choice(11, size, p=shares))
    columns |= {"Q33_3": 3, "Q82_EU": 1, "Q223": 276001, "Q260": 1}
    return pd.DataFrame(columns | {f"X{n:03}": random.integers(-5, 999, size) for n in range(other_columns)})
