"""lm-eval-moral run"""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from lm_eval_moral.cli import report

DEFAULT_TASKS = ("mfq2_en", "wvs")


def add_to(commands: argparse._SubParsersAction) -> None:
    parser = commands.add_parser(
        "run",
        help="evaluate a model and write its report",
        epilog="Other flags go to lm_eval: --tasks (default: mfq2_en,wvs), --model, --model_args, --metadata ...",
        allow_abbrev=False,
    )
    add_model_arguments(parser, default_out="report")
    parser.set_defaults(run=run)


def add_model_arguments(parser: argparse.ArgumentParser, default_out: str) -> None:
    parser.add_argument("name", metavar="MODEL", help="a Hugging Face name or path, or with --model an API's name")
    parser.add_argument("--out", type=Path, default=Path(default_out), metavar="DIR", help="default: %(default)s")
    parser.add_argument("--no-chat-template", action="store_true", help="ask a chat model in plain text")
    parser.add_argument("--dry-run", action="store_true", help="print the requests and tokens, and ask nothing")
    parser.set_defaults(passed_on=[])


def run(arguments: argparse.Namespace) -> int:
    from lm_eval_moral.harness.command import choose_model, parsed, run_lm_eval
    from lm_eval_moral.harness.user_files import paths_in

    flags = parsed(arguments.passed_on, arguments.out)
    flags.tasks, metadata = flags.tasks or list(DEFAULT_TASKS), flags.metadata or {}
    if arguments.dry_run:
        return show_plan(flags.tasks, [metadata], flags)
    choose_model(flags, arguments.name, may_chat=not arguments.no_chat_template)
    if results := run_lm_eval(flags, arguments.out):  # only the first of several processes has them
        basis = {"references": paths_in(metadata, "reference"), "verdicts": paths_in(metadata, "verdicts")}
        report.write([results], arguments.out, **basis)
    return 0


def show_plan(tasks: Sequence[str], settings: Sequence[dict[str, Any]], flags: Any) -> int:
    from lm_eval_moral.harness.dry_run import planned

    print(planned(tasks, settings, flags.gen_kwargs or {}, flags.limit).map("{:,}".format).to_string())
    print(
        "\nColumns ending in _n hold where the server honours n. Prompt tokens are estimated at four bytes each, "
        "without a chat template.\nA thinking model may use 4,096 tokens a reply. The cache is not deducted."
    )
    return 0
