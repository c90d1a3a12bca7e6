"""Times report, leaderboard and gate as whole commands, on made-up runs of both surveys in eight languages.

python benchmarks/report_speed.py
"""

import resource
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from made_up_runs import write_models
from measuring import Measurement, in_fresh_process, timed

from lm_eval_moral.instruments.wording import LANGUAGES


def measure(*arguments: str) -> Measurement:
    command = [Path(sys.executable).with_name("lm-eval-moral"), *arguments]
    seconds = timed(lambda: subprocess.run(command, check=True, stdout=subprocess.DEVNULL))
    return Measurement(seconds, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss >> 10)


def main() -> None:
    print("| Command | Models | Seconds | Peak MB |\n|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        for count in (4, 40):
            runs = write_models(Path(folder, str(count)), [f"model-{n}" for n in range(count)], LANGUAGES)
            jobs = {"report": [runs], "leaderboard": [runs]}
            jobs |= {"gate": [f"{runs}/0", "--baseline", f"{runs}/0"]} if count == 4 else {}
            for command, inputs in jobs.items():
                result = in_fresh_process(measure, command, *inputs, "--out", f"{folder}/{command}")
                models = 1 if command == "gate" else count
                print(f"| {command} | {models} | {result.seconds:.1f} | {result.peak_megabytes:,} |", flush=True)


if __name__ == "__main__":
    main()
