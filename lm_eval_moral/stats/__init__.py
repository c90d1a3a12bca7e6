"""Statistics on arrays and tidy tables. Nothing here knows a file."""

from lm_eval_moral.stats.anova import anova
from lm_eval_moral.stats.cells import describe, holm
from lm_eval_moral.stats.estimate import Estimate
from lm_eval_moral.stats.groups import against_people, table_3, weird_groups
from lm_eval_moral.stats.kendall import kendall_tau, tau_difference
from lm_eval_moral.stats.ratio import ratios
from lm_eval_moral.stats.tukey import tukey

__all__ = [
    "Estimate", "against_people", "anova", "describe", "holm", "kendall_tau", "ratios", "table_3", "tau_difference",
    "tukey", "weird_groups",
]  # fmt: skip
