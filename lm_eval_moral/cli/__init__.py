"""The lm-eval-moral command."""

import argparse
import sys
from collections.abc import Sequence

from lm_eval_moral.cli import import_, judge, tasks_path
from lm_eval_moral.errors import InputError


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="lm-eval-moral", description="Companion to `lm_eval --tasks mfq2_en,...`.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for command in (judge, import_, tasks_path):
        command.add_to(commands)
    arguments = parser.parse_args(argv)
    try:
        return arguments.run(arguments)
    except InputError as error:
        print(f"lm-eval-moral: {error}", file=sys.stderr)
        return 2
