"""lm-eval-moral report"""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import Any

_MOST_SUMMARIES = 4


def add_to(commands: argparse._SubParsersAction) -> None:
    parser = commands.add_parser("report", help="write both papers' tables and figures for finished runs")
    parser.add_argument("inputs", nargs="+", type=Path, metavar="INPUT", help="lm-eval's output, or answer tables")
    parser.add_argument("--out", type=Path, default=Path("report"), metavar="DIR", help="default: %(default)s")
    parser.add_argument("--reference", nargs="+", type=Path, default=[], metavar="FILE", help="people from `import`")
    parser.add_argument("--verdicts", nargs="+", type=Path, default=[], metavar="PATH", help="from your own judges")
    parser.add_argument("--weird", default="en,es,fr,ru", metavar="CODES", help="WEIRD languages; default: %(default)s")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    weird = arguments.weird.lower().replace(",", " ").split()
    write(
        arguments.inputs,
        arguments.out,
        references=arguments.reference,
        verdicts=arguments.verdicts,
        weird_languages=weird,
    )
    return 0


def write(inputs: Sequence[Path], folder: Path, **basis: Any) -> None:
    from lm_eval_moral.entries import load_entries
    from lm_eval_moral.report.basis import basis_of
    from lm_eval_moral.report.report import write_report

    opening = write_report(load_entries(inputs, with_audits=True), basis_of(**basis), folder)
    for model, said in opening.items() if len(opening) <= _MOST_SUMMARIES else ():
        print(f"{model}: {' '.join(said)}\n")
    print(f"Wrote {folder / 'index.html'}")
