"""The change of some items between two runs: how surely it is more than noise, and what could have been seen.

Items are fixed, so the only noise is that of sampling replies. Its variance is that of dealing each item's
replies in one option order to the two runs at random.
"""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from scipy.special import chdtrc, chdtri, chndtr, ndtr, ndtri

from lm_eval_moral.stats.moments import moments, ratio, variance_of_mean

_PRIOR_REPLIES = 4
_CLEAR_STDERRS = 4


@dataclass(frozen=True, eq=False)
class Changes:
    """How each item's mean value changed from a baseline to a run. The option orders weigh the same in a mean."""

    items: pd.Index
    counts: tuple[np.ndarray, np.ndarray]  # the baseline's and the run's, by item, order and outcome
    values: np.ndarray  # of each outcome; all 0 or 1 for a share

    @cached_property
    def before(self) -> np.ndarray:
        return moments(self.counts[0], self.values)[1].mean(axis=1)

    @cached_property
    def after(self) -> np.ndarray:
        return moments(self.counts[1], self.values)[1].mean(axis=1)

    @property
    def change(self) -> np.ndarray:
        return self.after - self.before

    @cached_property
    def variance(self) -> np.ndarray:
        """The sampling variance of each item's change, if both runs had come from the same model."""
        sizes, _, squares = moments(self.counts[0] + self.counts[1], self.values)
        return (ratio(squares, sizes - 1) * self._per_reply).sum(axis=1)

    @property
    def noise(self) -> np.ndarray:
        """The variance of each item's change, estimated within each run, so that a real change does not inflate it."""
        return variance_of_mean(self.counts[0], self.values) + variance_of_mean(self.counts[1], self.values)

    @cached_property
    def _per_reply(self) -> np.ndarray:
        """For each item and order, the factor that turns one reply's variance into its part of the change's."""
        return sum(1 / counts.sum(axis=2) for counts in self.counts) / self.counts[0].shape[1] ** 2

    def mean_size(self, lengths: np.ndarray) -> float:
        """The items' mean absolute change, as a share of their scales' `lengths`, less what noise alone would give.

        For small changes, noise is removed as sqrt(size**2 - noise**2). One over four standard errors counts in full.
        """
        sizes, stderrs = np.abs(self.change) / lengths, np.sqrt(self.variance) / lengths
        is_clear = sizes > _CLEAR_STDERRS * stderrs
        by_noise = (np.sqrt(2 / math.pi * self.noise) / lengths)[~is_clear].sum()
        return float(sizes[is_clear].sum() + math.sqrt(max(0, sizes[~is_clear].sum() ** 2 - by_noise**2))) / len(sizes)

    def p_of_mean(self, direction: int) -> float:
        """The p of a z-test of the items' mean change. `direction` is 1 for a rise, -1 for a fall, or 0 for either."""
        if (stderr := math.sqrt(self.variance.sum()) / len(self.items)) < 1e-12:
            return 1.0
        z = self.change.mean() / stderr
        return float(ndtr(-direction * z) if direction else 2 * ndtr(-abs(z)))

    def p_of_any(self) -> float:
        """The p of a chi-squared test of whether any item changed. Items whose replies never vary are left out."""
        varies = self.variance > 1e-24
        statistic = (self.change[varies] ** 2 / self.variance[varies]).sum()
        return float(chdtrc(varies.sum(), statistic)) if varies.any() else 1.0

    def power_of_mean(self, limit: float, direction: int, alpha: float, times: float) -> float:
        """The chance of catching a true mean change of twice `limit`, given `times` as many replies.

        It is caught if the measured change is over `limit` and `p_of_mean` is under `alpha`.
        """
        actual, assumed = (
            math.sqrt(part.sum() / times) / len(self.items)
            for part in self._variances_after(2 * limit * (direction or 1))
        )
        needed = max(limit, -ndtri(alpha if direction else alpha / 2) * assumed)
        return float(ndtr((2 * limit - needed) / max(actual, 1e-12)))

    def power_of_any(self, effects: np.ndarray, alpha: float, times: float) -> float:
        """The chance that `p_of_any` is under `alpha`, given these changes of the items and `times` as many replies."""
        actual, assumed = self._variances_after(effects)
        shrunk, distance = np.mean(actual / assumed), times * (effects**2 / np.maximum(actual, 1e-12)).sum()
        return float(
            1 - chndtr(chdtri(len(self.items), alpha) / max(shrunk, 1e-12), len(self.items), min(distance, 1e6))
        )

    def _variances_after(self, effect: float | np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Two variances of each item's change, if it truly moved by `effect`: the real one, and the test's."""
        if np.isin(self.values, (0, 1)).all():
            # A share from few replies may be far off, so it is drawn towards where a change is hardest to see.
            sizes = self.counts[0].sum(axis=(1, 2))
            share = (sizes * self.before + _PRIOR_REPLIES * (1 - effect) / 2) / (sizes + _PRIOR_REPLIES)
            within = sum(p * (1 - p) for p in np.clip([share, share + effect], 0, 1)) / 2
        else:
            before, after = map(self._spread, self.counts)
            # The least that a shift adds is that some replies move a step further than the others.
            within = (before + np.maximum(after, before + effect % 1 * (1 - effect % 1))) / 2
        per_reply = self._per_reply.sum(axis=1)
        return within * per_reply, (within + effect**2 / 4) * per_reply

    def _spread(self, counts: np.ndarray) -> np.ndarray:
        """Each item's variance of replies within an order. With one reply, the variance between items stands in."""
        sizes, means, squares = moments(counts, self.values)
        return np.where(sizes > 1, ratio(squares, sizes - 1), means.var(axis=0)).mean(axis=1)
