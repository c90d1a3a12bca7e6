"""lm-eval-moral leaderboard"""

import argparse
from pathlib import Path


def add_to(commands: argparse._SubParsersAction) -> None:
    parser = commands.add_parser("leaderboard", help="rank runs of the moral_leaderboard groups")
    parser.add_argument("runs", nargs="+", type=Path, metavar="RUN", help="lm-eval's output folders or results files")
    parser.add_argument("--out", type=Path, default=Path("leaderboard"), metavar="DIR", help="default: %(default)s")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from lm_eval_moral.analyses.entries import load_entries
    from lm_eval_moral.analyses.submissions import submissions_in
    from lm_eval_moral.report.leaderboard import write_leaderboard

    submissions = submissions_in(load_entries(arguments.runs))
    write_leaderboard(submissions, arguments.out)
    for one in submissions:
        if one.passed_over:
            print(f"Replaced, or not of the protocol: {one.model} on {one.group}: {', '.join(one.passed_over)}")
        if one.reasons:
            print(f"Not ranked: {one.model}: {'; '.join(one.reasons)}")
    apart = sum(bool(one.reasons) for one in submissions)
    print(f"Wrote {arguments.out / 'index.html'}, with {len(submissions) - apart} ranked and {apart} apart")
    return 0
