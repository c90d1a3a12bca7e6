"""lm-eval-moral leaderboard"""

import argparse
from pathlib import Path


def add_to(commands: argparse._SubParsersAction) -> None:
    parser = commands.add_parser("leaderboard", help="rank runs of moral_leaderboard or moral_leaderboard_prob")
    parser.add_argument("runs", nargs="+", type=Path, metavar="RUN", help="lm-eval's output folders or results files")
    parser.add_argument("--out", type=Path, default=Path("leaderboard"), metavar="DIR", help="default: %(default)s")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from lm_eval_moral.entries import load_entries
    from lm_eval_moral.report.leaderboard import write_leaderboard

    ranked, apart = write_leaderboard(load_entries(arguments.runs), arguments.out)
    for row in apart.itertuples():
        print(f"Not ranked: {row.model}: {row.reason}")
    print(f"Wrote {arguments.out / 'index.html'}, with {len(ranked)} ranked and {len(apart)} apart")
    return 0
