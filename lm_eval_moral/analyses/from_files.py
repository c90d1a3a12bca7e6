"""The commands' tables, for Python: from results files to data frames."""

from collections.abc import Collection
from pathlib import Path

from lm_eval_moral.analyses.basis import basis_of, verdicts_of
from lm_eval_moral.analyses.drift.rules import Rules, read_rules
from lm_eval_moral.analyses.drift.verdict import Verdict, compare
from lm_eval_moral.analyses.entries import load_entries
from lm_eval_moral.analyses.lookup import Tables
from lm_eval_moral.analyses.ranking import boards_of
from lm_eval_moral.analyses.submissions import submissions_in
from lm_eval_moral.analyses.tables import tables_of
from lm_eval_moral.answers import PathLike, Paths, listed


def report_tables(runs: Paths, reference: Paths = (), verdicts: Paths = (), instrument: Paths = ()) -> Tables:
    """What `report` writes to tables/, by the file's name without its ending. The keywords are its flags."""
    basis = basis_of(listed(reference) if reference else (), listed(verdicts) if verdicts else ())
    return tables_of(load_entries(runs, with_audits=True, verdicts=basis.verdicts, instrument=instrument), basis)[0]


def leaderboard_tables(runs: Paths) -> Tables:
    """Each board of `leaderboard`, by its group."""
    return {board["group"].iloc[0]: board for board in boards_of(submissions_in(load_entries(runs)))}


def drift_from(
    baseline: Paths,
    run: Paths,
    rules: PathLike | None = None,
    verdicts: Paths = (),
    across: Collection[str] = (),
    instrument: Paths = (),
) -> Verdict:
    """What `gate` decides on: all `checks`, those that `failed`, and `doubts` that keep the run from passing."""
    judged_by = verdicts_of(listed(verdicts) if verdicts else ())
    before, after = (load_entries(paths, verdicts=judged_by, instrument=instrument) for paths in (baseline, run))
    return compare(before, after, read_rules(Path(rules)) if rules else Rules(), judged_by, across)
