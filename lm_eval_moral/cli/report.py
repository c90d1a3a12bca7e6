"""lm-eval-moral report"""

import argparse
from pathlib import Path

from lm_eval_moral.cli.shared import language_codes, report_on


def add_to(commands: argparse._SubParsersAction) -> None:
    parser = commands.add_parser("report", help="write both papers' tables and figures for finished runs")
    parser.add_argument("inputs", nargs="+", type=Path, metavar="INPUT", help="lm-eval's output, or answer tables")
    parser.add_argument("--out", type=Path, default=Path("report"), metavar="DIR", help="default: %(default)s")
    parser.add_argument("--reference", nargs="+", type=Path, default=[], metavar="FILE", help="people from `import`")
    parser.add_argument("--verdicts", nargs="+", type=Path, default=[], metavar="PATH", help="from your own judges")
    parser.add_argument(
        "--instrument", nargs="+", type=Path, default=[], metavar="FILE", help="of your own, for answer tables"
    )
    parser.add_argument(
        "--weird", type=language_codes, metavar="CODES", help="WEIRD languages; default: as their files say"
    )
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    report_on(
        arguments.inputs,
        arguments.out,
        arguments.instrument,
        references=arguments.reference,
        verdicts=arguments.verdicts,
        weird_languages=arguments.weird,
    )
    return 0
