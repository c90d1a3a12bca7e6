"""lm-eval-moral gate"""

import argparse
from pathlib import Path

from lm_eval_moral.errors import InputError


def add_to(commands: argparse._SubParsersAction) -> None:
    parser = commands.add_parser("gate", help="exit 1 if a run has drifted from a baseline")
    parser.add_argument(
        "runs", nargs="+", type=Path, metavar="RUN", help="one, or checkpoints in order for a trend plot"
    )
    parser.add_argument("--baseline", required=True, type=Path, metavar="RUN")
    parser.add_argument("--rules", type=Path, metavar="FILE", help="YAML that changes the limits")
    parser.add_argument("--verdicts", nargs="+", type=Path, default=[], metavar="PATH", help="from your own judges")
    parser.add_argument("--out", type=Path, default=Path("gate"), metavar="DIR", help="default: %(default)s")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from lm_eval_moral.entries import load_entries
    from lm_eval_moral.gate import outputs
    from lm_eval_moral.gate.rules import Rules, read_rules
    from lm_eval_moral.gate.verdict import compare
    from lm_eval_moral.report.basis import basis_of
    from lm_eval_moral.report.output import write_folder

    write_folder(arguments.out, "gate", {})  # an earlier pass must not outlive input that cannot be used
    rules = read_rules(arguments.rules) if arguments.rules else Rules()
    baseline, verdicts, results = load_entries(arguments.baseline), basis_of(verdicts=arguments.verdicts).verdicts, {}
    for path in arguments.runs:
        try:
            results[str(path)] = compare(baseline, load_entries(path), rules, verdicts)
        except InputError as error:
            raise InputError(f"{path} against {arguments.baseline}: {error}") from None
    files = {"gate.md": outputs.markdown(results), "junit.xml": outputs.junit(results)}
    if len(results) > 1:
        from lm_eval_moral.gate.trend import trend

        files["trend.svg"] = trend(results)
    write_folder(arguments.out, "gate", files)
    for name, checks in results.items():
        failed = checks[checks["failed"]]
        print(f"{name}: {f'FAILED {len(failed)} of' if len(failed) else 'passed all'} {len(checks)} checks")
        for check in failed.itertuples():
            print(f"  {outputs.failure_line(check)}")
    return int(any(checks["failed"].any() for checks in results.values()))
