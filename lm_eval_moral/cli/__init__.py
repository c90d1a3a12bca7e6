"""The lm-eval-moral command."""

import argparse
from collections.abc import Sequence

from lm_eval_moral.cli import tasks_path


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="lm-eval-moral", description="Companion to `lm_eval --tasks mfq2_en,...`.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    tasks_path.add_to(commands)
    arguments = parser.parse_args(argv)
    return arguments.run(arguments)
