import math

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from lm_eval_moral.stats import kendall_tau, tau_difference

VALUES = st.sampled_from([0, 1, 1, 2.5, -7, 1e9, math.nan])


@pytest.mark.filterwarnings("ignore:.*too small")
@settings(derandomize=True, deadline=None, max_examples=60, database=None)
@given(st.lists(st.tuples(VALUES, VALUES), min_size=1, max_size=14))
def test_tau_is_scipys_with_pairwise_deletion(pairs):
    x, y = np.transpose(pairs)
    complete = ~np.isnan(x + y)
    expected = stats.kendalltau(x[complete], y[complete]).statistic if complete.sum() >= 3 else math.nan
    estimate = kendall_tau(x, y)
    assert (estimate.value, estimate.n) == pytest.approx((expected, complete.sum()), nan_ok=True)


@pytest.mark.parametrize(("slope", "size"), [(0, 58), (0.3, 58), (-0.3, 58), (0.15, 140)])
def test_interval_and_p_agree_with_scipy(slope, size):
    random = np.random.default_rng(3)
    x = random.normal(size=size)
    y = np.round(slope * x + random.normal(size=size))
    estimate = kendall_tau(x, y)
    bootstrap = stats.bootstrap(
        (x, y), lambda a, b: stats.kendalltau(a, b)[0], paired=True, method="percentile", n_resamples=1500, rng=1
    )
    assert (estimate.ci_low, estimate.ci_high) == pytest.approx(tuple(bootstrap.confidence_interval), abs=0.02)
    assert estimate.stderr == pytest.approx(bootstrap.standard_error, rel=0.07)
    assert estimate.p == pytest.approx(stats.kendalltau(x, y).pvalue, abs=0.02)
    assert kendall_tau(x, y) == estimate


def test_a_few_rows_give_no_interval():
    estimate = kendall_tau([1, 2, 3], [1, 2, 3])
    assert estimate[:5] == pytest.approx((1, math.nan, math.nan, math.nan, 1 / 3), abs=0.02, nan_ok=True)


def test_pairing_shows_a_difference_that_two_intervals_would_hide():
    random = np.random.default_rng(0)
    y, noise = random.normal(size=(2, 58))
    stronger, weaker = 0.6 * y + noise, 0.35 * y + noise
    first, second, difference = kendall_tau(stronger, y), kendall_tau(weaker, y), tau_difference(stronger, weaker, y)
    assert first.ci_low < second.value
    assert difference.value == pytest.approx(stats.kendalltau(stronger, y)[0] - stats.kendalltau(weaker, y)[0])
    assert difference.ci_low > 0
    assert difference.p < 0.01
    assert tau_difference(weaker, weaker, y)[:5] == (0, 0, 0, 0, 1)


def test_zhous_table_2(shared):
    inputs = pd.read_csv(shared / "checks" / "zhou_table2_inputs.csv")
    expected = pd.read_csv(shared / "checks" / "zhou_table2_expected.csv")
    assert len(expected) == 15
    for row in expected.itertuples():
        venue = inputs[inputs.venue == row.venue]
        estimate = kendall_tau(venue.psi, venue[row.indicator])
        assert (round(estimate.value, 2), estimate.n) == (row.paper, row.n)
