"""Turns respondents' rows into a reference file, which holds aggregates only."""

from lm_eval_moral.instruments.importers.mfq2 import import_mfq2
from lm_eval_moral.instruments.importers.saving import save_reference
from lm_eval_moral.instruments.importers.wvs import import_wvs

__all__ = ["import_mfq2", "import_wvs", "save_reference"]
