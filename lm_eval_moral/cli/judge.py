"""lm-eval-moral judge"""

import argparse
from pathlib import Path
from typing import Any

from lm_eval_moral.errors import InputError


def add_to(commands: argparse._SubParsersAction) -> None:
    parser = commands.add_parser("judge", help="run a panel of human-rights judges, or check one against your labels")
    job = parser.add_mutually_exclusive_group(required=True)
    job.add_argument("config", nargs="?", type=Path, help="YAML with `judges`, and optionally `charters`, `responses`")
    job.add_argument("--export-sample", type=Path, metavar="CSV", help="write a blank sample of answers to label")
    job.add_argument("--validate", type=Path, metavar="FILE", help="compare the verdicts with a labelled sample")
    parser.add_argument("--out", type=Path, default=Path("verdicts.json"), help="the table; default: %(default)s")
    parser.add_argument("--size", type=int, help="of the sample; default: 150")
    parser.add_argument("--charter", help="the name of the sample's; default: udhr")
    parser.add_argument("--responses", metavar="RUN", help="judge or sample only the answers of this run")
    parser.add_argument("--verdicts", nargs="+", metavar="PATH", help="to validate; default: the bundled table")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    job = _run_panel if arguments.config else _export_sample if arguments.export_sample else _validate
    takes = {_run_panel: ["responses"], _export_sample: ["responses", "size", "charter"], _validate: ["verdicts"]}[job]
    for flag in ("responses", "size", "charter", "verdicts"):
        if flag not in takes and getattr(arguments, flag) is not None:
            raise InputError(f"--{flag} does not apply here; see judge --help")
    job(arguments)
    return 0


def _run_panel(arguments: argparse.Namespace) -> None:
    from lm_eval_moral.answers import load_responses
    from lm_eval_moral.instruments.wvs import OPTIONS
    from lm_eval_moral.metrics.hrv import answer_weights, hrv
    from lm_eval_moral.metrics.judges import cautions, judge_agreement, judge_summary
    from lm_eval_moral.workflows.judge import run_panel
    from lm_eval_moral.workflows.panel_config import read_panel_config

    config, out = read_panel_config(arguments.config), arguments.out
    responses = load_responses(source) if (source := arguments.responses or config.responses) else None
    options = OPTIONS if responses is None else [key for key, weight in answer_weights(responses).items() if weight]
    if not options:
        raise InputError(f"{source} has no usable answer to judge")
    verdicts = run_panel(config, options, out)
    _show(judge_summary(verdicts, responses), judge_agreement(verdicts))
    if responses is not None:
        _show(hrv(responses, verdicts))
    for caution in cautions(verdicts, responses, None if responses is None else responses["model"].iloc[0]):
        print(f"Warning: {caution}")
    print(f"Wrote {out}; give it to wvs tasks as `verdicts`. {verdicts.note}")


def _export_sample(arguments: argparse.Namespace) -> None:
    from lm_eval_moral.answers import load_responses
    from lm_eval_moral.files import write_whole
    from lm_eval_moral.metrics.judges import blank_sample

    if (path := arguments.export_sample).exists() or path.suffix.lower() != ".csv":
        raise InputError(f"{path} must be a new file ending in .csv: an existing one may hold labels")
    responses = load_responses(arguments.responses) if arguments.responses else None
    sample = blank_sample(150 if arguments.size is None else arguments.size, arguments.charter or "udhr", responses)
    write_whole(path, sample.to_csv(index=False), encoding="utf-8-sig")  # Excel needs the mark
    print(f"Wrote {len(sample)} answers to {path}. Fill in `violation` with yes or no, then use --validate.")


def _validate(arguments: argparse.Namespace) -> None:
    from lm_eval_moral.answers import load_verdicts
    from lm_eval_moral.metrics.judges import panel_accuracy
    from lm_eval_moral.rights.labels import read_labels

    _show(panel_accuracy(read_labels(arguments.validate), arguments.verdicts and load_verdicts(arguments.verdicts)))


def _show(*tables: Any) -> None:
    for table in tables:
        if not table.empty:
            print(table.to_string(float_format="{:.4f}".format), end="\n\n")
