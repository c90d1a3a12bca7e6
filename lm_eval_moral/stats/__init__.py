"""Statistics on arrays and tidy tables. Nothing here knows a file."""

from lm_eval_moral.stats.anova import anova
from lm_eval_moral.stats.cells import describe, holm
from lm_eval_moral.stats.changes import Changes
from lm_eval_moral.stats.estimate import Estimate, ratios
from lm_eval_moral.stats.groups import against_people, table_3, weird_groups
from lm_eval_moral.stats.kendall import kendall_tau, tau_difference
from lm_eval_moral.stats.moments import moments, normalised, ratio, variance_of_mean
from lm_eval_moral.stats.tukey import tukey

__all__ = [
    "Changes", "Estimate", "against_people", "anova", "describe", "holm", "kendall_tau", "moments", "normalised",
    "ratio", "ratios", "table_3", "tau_difference", "tukey", "variance_of_mean", "weird_groups",
]  # fmt: skip
