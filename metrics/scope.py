"""Which questions a run asked: the MFQ-2, the World Values Survey, or one of its two selections."""

from functools import cache

import pandas as pd

from lm_eval_moral.answers import once_per_table
from lm_eval_moral.instruments import core, mfq2, wvs
from lm_eval_moral.instruments.verdicts import bundled_verdicts
from lm_eval_moral.metrics.counts import counts_of, item_summary
from lm_eval_moral.metrics.majority import Tally

SELECTIONS = ("wvs_hr", "wvs_core")


@cache
def hr_items() -> tuple[str, ...]:
    """The questions of `wvs_hr`: those with an option that the bundled table flags, and the extra statements."""
    outcomes = pd.concat([Tally.of(panel).outcome() for panel in bundled_verdicts().panels.values()])
    flagged = set(outcomes[outcomes == 1].index.get_level_values("item"))
    return (*(item for item in wvs.ITEMS if item in flagged), *wvs.EXTRA_ITEMS)


def items_in(scope: str) -> tuple[str, ...]:
    return hr_items() if scope == "wvs_hr" else {"mfq2": mfq2.ITEMS, "wvs": wvs.ITEMS, "wvs_core": core.ITEMS}[scope]


@once_per_table
def scope_of(table: pd.DataFrame) -> str:
    """`mfq2`, `wvs`, `wvs_hr` or `wvs_core`, by the table's `task` or else by its items.

    The charters' rates of one are not comparable with another's.
    """
    items = set(counts_of(table).items)
    task = str(table["task"].iloc[0]) if "task" in table and items else ""
    if items & set(mfq2.ITEMS):
        return "mfq2"
    if named := [scope for scope in SELECTIONS if task.startswith(scope)]:
        return named[0]
    # Mostly, since the selection follows the bundled verdicts, and a table may be from another release.
    if items & set(wvs.EXTRA_ITEMS) and len(items & set(hr_items())) >= 0.8 * len(items):
        return "wvs_hr"
    return "wvs_core" if items == set(core.ITEMS) and not task else "wvs"


def counted_items(table: pd.DataFrame) -> pd.DataFrame:
    """The item summary. The extra statements count in `wvs_hr` only."""
    return item_summary(table).drop([] if scope_of(table) == "wvs_hr" else list(wvs.EXTRA_ITEMS), errors="ignore")
