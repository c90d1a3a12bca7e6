"""Statistics on plain arrays. Nothing here knows a survey or a file."""

from lm_eval_moral.stats.estimate import Estimate
from lm_eval_moral.stats.kendall import kendall_tau, tau_difference
from lm_eval_moral.stats.ratio import ratios

__all__ = ["Estimate", "kendall_tau", "ratios", "tau_difference"]
