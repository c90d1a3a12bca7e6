"""The lm-eval-moral command."""

import argparse
import sys
from collections.abc import Sequence

from lm_eval_moral.cli import gate, import_, judge, leaderboard, report, run, tasks_path
from lm_eval_moral.errors import InputError


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="lm-eval-moral", description="Companion to `lm_eval --tasks mfq2_en,...`.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for command in (run, report, leaderboard, gate, judge, import_, tasks_path):
        command.add_to(commands)
    arguments, others = parser.parse_known_args(argv)
    if others and "passed_on" not in arguments:
        parser.error(f"unrecognized arguments: {' '.join(others)}")
    arguments.passed_on = others
    try:
        return arguments.run(arguments)
    except InputError as error:
        print(f"lm-eval-moral: {error}", file=sys.stderr)
        return 2
