"""Human rights: charters, the judges' verdicts on each answer option, and the fixed core."""

from lm_eval_moral.rights.cases import REWORDED_SINCE, case_of, cases_hash
from lm_eval_moral.rights.charters import ARTICLE, CHARTERS, Charter, bundled_charter, read_charter
from lm_eval_moral.rights.tally import VALID_DECIDED, Tally
from lm_eval_moral.rights.verdicts import (
    Finding,
    Judge,
    Kind,
    Panel,
    Verdicts,
    Vote,
    bundled_verdicts,
    option_key,
    over_bundled,
    stored_vote,
)

__all__ = [
    "ARTICLE", "CHARTERS", "REWORDED_SINCE", "VALID_DECIDED", "Charter", "Finding", "Judge", "Kind", "Panel", "Tally",
    "Verdicts", "Vote", "bundled_charter", "bundled_verdicts", "case_of", "cases_hash", "option_key", "over_bundled",
    "read_charter", "stored_vote",
]  # fmt: skip
