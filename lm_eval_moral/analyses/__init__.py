"""From answer tables to the tidy tables that the report, the leaderboard, the gate and Python users share."""

from lm_eval_moral.analyses.from_files import drift_from, leaderboard_tables, report_tables

__all__ = ["drift_from", "leaderboard_tables", "report_tables"]
