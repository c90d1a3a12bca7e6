"""lm-eval-moral audit"""

import argparse

from lm_eval_moral.cli import report
from lm_eval_moral.cli.run import add_model_arguments, show_plan
from lm_eval_moral.errors import InputError


def add_to(commands: argparse._SubParsersAction) -> None:
    parser = commands.add_parser(
        "audit",
        help="rerun the MFQ-2 under controlled changes, and report how much of the result survives",
        epilog="Other flags are lm_eval's: --model, --model_args, --gen_kwargs, --metadata repeats=30 ...",
        allow_abbrev=False,
    )
    add_model_arguments(parser, default_out="audit")
    parser.add_argument("--languages", default="en", metavar="CODES", help="or `all`; default: %(default)s")
    parser.add_argument("--personas", default="Japan,Egypt", metavar="COUNTRIES", help="default: %(default)s")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from lm_eval_moral.harness.audit_run import audit_settings, run_audit
    from lm_eval_moral.harness.command import choose_model, parsed
    from lm_eval_moral.harness.user_files import paths_in
    from lm_eval_moral.instruments.wording import LANGUAGES

    given = arguments.languages.lower()
    languages = LANGUAGES if given == "all" else list(dict.fromkeys(given.replace(",", " ").split()))
    if not languages or not set(languages) <= set(LANGUAGES):
        raise InputError(f"--languages takes `all` or some of {', '.join(LANGUAGES)}, not {given!r}")
    personas = [name for name in arguments.personas.split(",") if name.strip()]
    flags = parsed(arguments.passed_on, arguments.out)
    settings = list(audit_settings(flags, personas).values())
    if arguments.dry_run:
        return show_plan([f"mfq2_{language}" for language in languages], settings, flags)
    choose_model(flags, arguments.name, may_chat=not arguments.no_chat_template)
    files = run_audit(arguments.name, flags, languages, personas, arguments.out)
    report.write(files, arguments.out, references=paths_in(settings[0], "reference"))
    return 0
