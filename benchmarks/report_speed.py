"""Times --help, gate, report and leaderboard as whole commands, on made-up runs with 100 repeats.

python benchmarks/report_speed.py
"""

import sys
import tempfile
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from measuring import Measurement, apart, print_table, tenfold, whole_command

EIGHT = ("ar", "en", "es", "fa", "fr", "ja", "ru", "zh")


def command(*arguments: str) -> Measurement:
    return whole_command(Path(sys.executable).with_name("lm-eval-moral"), *arguments)


def runs(folder: Path, models: int, languages: tuple[str, ...]) -> str:
    """Each model takes both surveys in each language."""
    names = [f"model-{n}" for n in range(models)]
    return apart("made_up_runs", "write_models", folder / f"{models}-{len(languages)}", names, languages)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder, times = Path(name), {"--help": command("--help")}
        for title, languages in (("English", ("en",)), ("eight languages", EIGHT)):
            run = runs(folder, 1, languages)
            times[f"gate, {title}"] = command("gate", run, "--baseline", run, "--out", f"{folder}/gate")
        print_table([{"Command": title, "Took": str(took)} for title, took in times.items()])
        inputs = [runs(folder, models, EIGHT) for models in (4, 40)]
        jobs = ("report", "leaderboard")
        print_table([tenfold(job, *(command(job, run, "--out", f"{folder}/{job}") for run in inputs)) for job in jobs])


if __name__ == "__main__":
    main()
