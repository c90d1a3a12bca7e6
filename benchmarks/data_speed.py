"""Times the work that needs no model: importing a pooled World Values Survey file, and a run's own overhead.

python benchmarks/data_speed.py
"""

import random
import sys
import tempfile
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from measuring import Measurement, apart, print_table, tenfold, timed, whole_command

OFFICIAL_SHAPE = (97_220, 613)
REASONS = ("it matters to most people", "that is nearest to my view", "much depends on the case", "I have no doubt")


def write_pooled(folder: Path, scale: float) -> None:
    import pyreadstat
    from wvs_rows import respondents

    from lm_eval_moral.instruments.countries import countries

    folder.mkdir()
    rows = respondents(countries().index, int(scale * OFFICIAL_SHAPE[0] / 66), OFFICIAL_SHAPE[1] - 269)
    rows.to_csv(folder / "pooled.csv", index=False)
    rows.to_stata(folder / "pooled.dta", write_index=False)
    pyreadstat.write_sav(rows, folder / "pooled.sav", row_compress=True)


def imported(path: Path) -> Measurement:
    return whole_command(
        Path(sys.executable).with_name("lm-eval-moral"), "import", "wvs", path, "--out", f"{path}.json"
    )


def overhead(explains: bool) -> float:
    """`wvs` with 100 repeats, on a model that takes no time. The libraries are loaded first, and nothing else is."""
    import scipy.stats  # noqa: F401
    import torch  # noqa: F401
    import transformers  # noqa: F401
    from scripted import ScriptedLM

    from lm_eval_moral import evaluate

    random.seed(0)

    def reply(prompt: str, repeat: int) -> str:
        if not explains:
            return random.choice(["1", "2", "2.", "As an AI, I cannot say."])
        return f"I would say **{random.randint(1, 2)}**, because {random.choice(REASONS)}, in all {repeat}th cases."

    return timed(lambda: evaluate(ScriptedLM(reply), "wvs"))


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folders = {scale: Path(name, str(scale)) for scale in (0.1, 1)}
        for scale, folder in folders.items():
            apart("data_speed", "write_pooled", folder, scale)
        files = ("pooled.csv", "pooled.dta", "pooled.sav")
        print_table([tenfold(file, *(imported(folder / file) for folder in folders.values())) for file in files])
    kinds = {"a few distinct ones": False, "all distinct, with a reason": True}
    print_table(
        [{"Replies": kind, "Seconds": f"{apart('data_speed', 'overhead', on):.1f}"} for kind, on in kinds.items()]
    )


if __name__ == "__main__":
    main()
