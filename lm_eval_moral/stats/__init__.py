"""Statistics on plain arrays. Nothing here knows a survey or a file."""

from lm_eval_moral.stats.kendall import Estimate, kendall_tau, tau_difference

__all__ = ["Estimate", "kendall_tau", "tau_difference"]
