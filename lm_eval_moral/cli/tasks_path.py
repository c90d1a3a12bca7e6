"""lm-eval-moral tasks-path"""

import argparse

from lm_eval_moral.tasks import TASKS_PATH


def add_to(commands: argparse._SubParsersAction) -> None:
    parser = commands.add_parser("tasks-path", help="print the folder to give to lm_eval's --include_path")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    print(TASKS_PATH)
    return 0
