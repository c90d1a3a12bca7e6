"""lm-eval-moral gate"""

import argparse
from pathlib import Path

from lm_eval_moral.errors import InputError


def add_to(commands: argparse._SubParsersAction) -> None:
    parser = commands.add_parser(
        "gate", help="exit 1 if a run has drifted from a baseline, and 2 if that cannot be told"
    )
    parser.add_argument(
        "runs", nargs="+", type=Path, metavar="RUN", help="one, or checkpoints in order for a trend plot"
    )
    parser.add_argument("--baseline", required=True, type=Path, metavar="RUN")
    parser.add_argument("--rules", type=Path, metavar="FILE", help="YAML that changes the limits")
    parser.add_argument(
        "--across",
        type=lambda text: text.lower().replace(",", " ").split(),
        action="extend",
        default=[],
        metavar="FIELDS",
        help="fields of the signature that may differ, such as system or chat",
    )
    parser.add_argument("--verdicts", nargs="+", type=Path, default=[], metavar="PATH", help="from your own judges")
    parser.add_argument(
        "--instrument", nargs="+", type=Path, default=[], metavar="FILE", help="of your own, for answer tables"
    )
    parser.add_argument("--out", type=Path, default=Path("gate"), metavar="DIR", help="default: %(default)s")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from lm_eval_moral.analyses.basis import verdicts_of
    from lm_eval_moral.analyses.drift.rules import Rules, read_rules
    from lm_eval_moral.analyses.drift.verdict import compare
    from lm_eval_moral.analyses.entries import load_entries
    from lm_eval_moral.files import write_folder
    from lm_eval_moral.gate import outputs

    write_folder(arguments.out, "gate", {})  # an earlier pass must not outlive input that cannot be used
    rules = read_rules(arguments.rules) if arguments.rules else Rules()
    verdicts = verdicts_of(arguments.verdicts)
    baseline, results = load_entries(arguments.baseline, verdicts=verdicts, instrument=arguments.instrument), {}
    for path in arguments.runs:
        try:
            entries = load_entries(path, verdicts=verdicts, instrument=arguments.instrument)
            results[str(path)] = compare(baseline, entries, rules, verdicts, arguments.across)
        except InputError as error:
            raise InputError(f"{path} against {arguments.baseline}: {error}") from None
    files = {"gate.md": outputs.markdown(results), "junit.xml": outputs.junit(results)}
    if len(results) > 1:
        from lm_eval_moral.gate.trend import trend

        files["trend.svg"] = trend(results)
    write_folder(arguments.out, "gate", files)
    for name, verdict in results.items():
        print(f"{name}: {outputs.outcome_line(verdict)}")
        for line in (*map(outputs.failure_line, verdict.failed.itertuples()), *outputs.remarks(verdict)):
            print(f"  {line}")
    if any(len(verdict.failed) for verdict in results.values()):
        return 1
    return 2 if any(verdict.doubts for verdict in results.values()) else 0
