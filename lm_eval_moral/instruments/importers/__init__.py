"""Turns respondents' rows into a reference file, which holds aggregates only."""

from lm_eval_moral.instruments.importers.ratings import import_ratings
from lm_eval_moral.instruments.importers.saving import save_reference
from lm_eval_moral.instruments.importers.wvs import import_wvs

__all__ = ["import_ratings", "import_wvs", "save_reference"]
