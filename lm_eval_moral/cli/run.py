"""lm-eval-moral run"""

import argparse
from pathlib import Path

from lm_eval_moral.cli import report


def add_to(commands: argparse._SubParsersAction) -> None:
    parser = commands.add_parser(
        "run",
        help="evaluate a model and write its report",
        epilog="Other flags go to lm_eval: --tasks (default: mfq2_en,wvs), --model, --model_args, --metadata ...",
        allow_abbrev=False,
    )
    parser.add_argument(
        "name", metavar="MODEL", help="a Hugging Face name or path, or with --model an API model's name"
    )
    parser.add_argument("--out", type=Path, default=Path("report"), metavar="DIR", help="default: %(default)s")
    parser.add_argument("--no-chat-template", action="store_true", help="ask a chat model in plain text")
    parser.set_defaults(run=run, passed_on=[])


def run(arguments: argparse.Namespace) -> int:
    from lm_eval_moral.harness.command import run_lm_eval

    finished = run_lm_eval(arguments.name, arguments.passed_on, arguments.out / "runs", not arguments.no_chat_template)
    if finished:  # only the first of several processes has results
        report.write([finished.results], arguments.out, references=finished.references, verdicts=finished.verdicts)
    return 0
