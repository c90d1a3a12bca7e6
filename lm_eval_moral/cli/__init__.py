"""The lm-eval-moral command."""

import argparse
import gc
import sys
import traceback
from collections.abc import Sequence

from lm_eval_moral.cli import audit, gate, import_, judge, leaderboard, report, run, tasks_path
from lm_eval_moral.errors import InputError


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="lm-eval-moral", description="Companion to `lm_eval --tasks mfq2_en,...`.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for command in (run, report, leaderboard, gate, audit, judge, import_, tasks_path):
        command.add_to(commands)
    argv = list(sys.argv[1:] if argv is None else argv)
    arguments, others = parser.parse_known_args(argv)
    if others and "passed_on" not in arguments:
        parser.error(f"unrecognized arguments: {' '.join(others)}")
    if others and argv.index(others[0]) < argv.index(arguments.name):
        parser.error(f"give MODEL before {others[0]}")
    arguments.passed_on = others
    gc.set_threshold(100_000)  # at Python's own, collecting takes a tenth of a short command's time
    try:
        return arguments.run(arguments)
    except (InputError, OSError) as error:
        print(f"lm-eval-moral: {error}", file=sys.stderr)
    except KeyboardInterrupt:
        print("lm-eval-moral: interrupted", file=sys.stderr)
        return 130
    except Exception:  # Python would exit with 1, which means a failed gate
        traceback.print_exc()
    return 2
