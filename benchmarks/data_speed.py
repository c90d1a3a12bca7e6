"""Times the work that needs no model: importing a pooled World Values Survey file, and a run's own overhead.

    python benchmarks/data_speed.py

Each measurement has a process of its own, for its peak memory, which needs Linux.
"""

import itertools
import sys
import tempfile
import time
from pathlib import Path

import pandas as pd
import pyreadstat

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from measuring import Measurement, in_fresh_process, peak_megabytes, timed
from wvs_rows import respondents

from lm_eval_moral.cli import main as command
from lm_eval_moral.instruments.countries import countries

OFFICIAL_SHAPE = (97_220, 613)


def write_pooled(folder: Path, scale: float) -> None:
    rows = respondents(countries().index, int(scale * OFFICIAL_SHAPE[0] / 66), OFFICIAL_SHAPE[1] - 269)
    rows.to_csv(folder / "pooled.csv", index=False)
    rows.to_stata(folder / "pooled.dta", write_index=False)
    pyreadstat.write_sav(rows, folder / "pooled.sav", row_compress=True)


def measure_import(path: Path) -> Measurement:
    seconds = timed(lambda: command(["import", "wvs", str(path), "--out", f"{path}.json"]))
    return Measurement(seconds, peak_megabytes())


def measure_plain_read(path: Path) -> Measurement:
    read = {".csv": pd.read_csv, ".dta": pd.read_stata, ".sav": pyreadstat.read_sav}[path.suffix]
    return Measurement(timed(lambda: read(path)), peak_megabytes())


def measure_run() -> dict[str, float]:
    """`wvs` with 100 repeats, on a model that takes no time."""
    from scripted import ScriptedLM

    from lm_eval_moral import evaluate
    from lm_eval_moral.answers import answer_table, from_stored
    from lm_eval_moral.metrics.hrv import hrv
    from lm_eval_moral.metrics.world_values import wvs_metrics

    replies = itertools.cycle(["1", "2", "2.", "I would say **1**, because it matters.", "As an AI, I cannot say."])
    start = time.perf_counter()
    results = evaluate(ScriptedLM(lambda prompt, repeat: next(replies)), "wvs")
    whole = time.perf_counter() - start
    table = answer_table(from_stored(results["configs"]["wvs_en"]["metadata"]["answers"]))
    return {
        "the run, lm-eval's part included": whole,
        "its metrics and intervals": timed(lambda: wvs_metrics(table)),
        "its HRV under four charters": timed(lambda: hrv(table)),
    }


def main() -> None:
    lines = ["| File | MB | Import s | Peak MB | Time / a plain read | Memory / a plain read |", "|---" * 6 + "|"]
    for scale in (0.1, 1):
        with tempfile.TemporaryDirectory() as folder:
            in_fresh_process(write_pooled, Path(folder), scale)
            for path in sorted(Path(folder).iterdir()):
                ours, plain = (in_fresh_process(measure, path) for measure in (measure_import, measure_plain_read))
                lines.append(
                    f"| {path.suffix} | {path.stat().st_size / 1e6:.0f} | {ours.seconds:.1f} | {ours.peak_megabytes:,} "
                    f"| {ours.seconds / plain.seconds:.2f} | {ours.peak_megabytes / plain.peak_megabytes:.2f} |"
                )
    lines += [f"\nwvs, {part}: {seconds:.2f} s" for part, seconds in in_fresh_process(measure_run).items()]
    print("\n".join(lines))


if __name__ == "__main__":
    main()
