"""lm-eval-moral import"""

import argparse
import shlex
from pathlib import Path


def add_to(commands: argparse._SubParsersAction) -> None:
    parser = commands.add_parser("import", help="build a reference to compare models with, from respondents' rows")
    instruments = parser.add_subparsers(required=True, metavar="INSTRUMENT", dest="instrument")
    for name, data in (("wvs", "official World Values Survey files, wave 7"), ("mfq2", "your own MFQ-2 respondents")):
        command = instruments.add_parser(name, help=f"from {data}")
        command.add_argument("files", nargs="+", type=Path, metavar="FILE", help="csv, tsv, xlsx, sav, dta or zip")
        command.add_argument("--out", type=Path, default=Path(f"{name}_reference.json"), help="default: %(default)s")
        command.set_defaults(run=run)
    instruments.choices["mfq2"].add_argument("--country", help="for files without that column")
    instruments.choices["mfq2"].add_argument("--language", help="a code such as en, for files without that column")


def run(arguments: argparse.Namespace) -> int:
    from lm_eval_moral.instruments import whole_instruments
    from lm_eval_moral.instruments.importers import import_ratings, import_wvs, save_reference
    from lm_eval_moral.instruments.reference import Reference

    instrument = whole_instruments()[arguments.instrument]
    if instrument.scales:
        reference: Reference = import_ratings(instrument, arguments.files, arguments.country, arguments.language)
    else:
        reference = import_wvs(arguments.files)
    save_reference(reference, arguments.out)
    print(f"Imported {reference.summary}.\nUse it with: --metadata {shlex.quote(f'reference={arguments.out}')}")
    return 0
