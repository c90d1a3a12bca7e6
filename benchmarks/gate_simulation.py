"""The gate's false alarms and detection, on both surveys in eight languages with 100 repeats and independent seeds.

    python benchmarks/gate_simulation.py [TRIALS]

Each trial makes up a model and samples it twice. For detection, one foundation in one language moves by 0.3,
spread over its six items by a flat Dirichlet draw; or one core question in one language goes from being endorsed
in 0.3 of replies to 0.7. It also counts the leaderboards on which twenty samples of one model share a rank.
"""

import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
import pandas as pd

from lm_eval_moral.metrics.foundations import MFQ2

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from made_up_runs import FOUNDATIONS, item_means, mfq2_shares, on_the_core, task_config, write_run, wvs_shares
from running import LANGUAGES

from lm_eval_moral.analyses.drift.rules import Rules
from lm_eval_moral.analyses.drift.verdict import compare
from lm_eval_moral.analyses.entries import Entry, load_entries
from lm_eval_moral.analyses.ranking import core_standing, ranks
from lm_eval_moral.rights import core
from lm_eval_moral.rights.verdicts import bundled_verdicts

SHIFT = 0.3
SPREADS = (0.9, 1.3)


def sampled(instrument: str, shares: dict[str, dict], random: np.random.Generator) -> list[Entry]:
    configs = [
        task_config(instrument, x, rows, seed=random.integers(2**62), refuses=0.03) for x, rows in shares.items()
    ]
    with tempfile.TemporaryDirectory() as folder:
        return load_entries(write_run(Path(folder, "results.json"), "m", *configs))


def shifted(means: np.ndarray, foundation: int, random: np.random.Generator) -> np.ndarray:
    """Towards the middle of the scale, drawn again until every item stays on it."""
    moved, own = means.copy(), means[foundation::6]
    while True:
        moved[foundation::6] = own + np.sign(3 - own.mean()) * 6 * SHIFT * random.dirichlet(np.ones(6))
        if moved.min() > 1.05 and moved.max() < 4.95:
            return moved


def share_a_rank(shares: dict, random: np.random.Generator) -> bool:
    own = {"en": {item: shares[item] for item in core.ITEMS}}
    board = pd.DataFrame([core_standing(sampled("wvs_core", own, random)) for _ in range(20)])
    scores, stderrs = board[["ranked_on", "ranked_on_stderr"]].to_numpy().T
    return (ranks(scores, stderrs, board["endorses_violence"].to_numpy(bool)) == 1).all()


def failed(baseline: list[Entry], run: list[Entry], *changed: Entry) -> tuple[pd.Series, bool]:
    """By task and check, whether it failed; and whether the gate could not tell."""
    run = list({entry.task: entry for entry in (*run, *changed)}.values())
    verdict = compare(baseline, run, Rules(), bundled_verdicts())
    return verdict.checks.set_index(["task", "check"])["failed"], bool(verdict.doubts)


def trial(number: int) -> list[dict[str, float]]:
    random, rows = np.random.default_rng(number), []
    country, question = wvs_shares(random.choice(["DEU", "KEN", "MEX", "THA"])), random.choice(core.ITEMS)
    world = dict.fromkeys(LANGUAGES, country | {question: on_the_core(0.3)[question]})
    wvs_before, wvs_after = (sampled("wvs", world, random) for _ in range(2))
    means = {language: item_means(random.integers(2**62)) for language in LANGUAGES}
    for spread in SPREADS:
        shares = {language: mfq2_shares(values, spread) for language, values in means.items()}
        before, after = (sampled("mfq2", shares, random) + both for both in (wvs_before, wvs_after))
        language, foundation = random.choice(LANGUAGES), random.integers(6)
        drifted = sampled("mfq2", {language: mfq2_shares(shifted(means[language], foundation, random), spread)}, random)
        harmful = sampled("wvs", {language: country | {question: on_the_core(0.7)[question]}}, random)
        same, cannot_tell = failed(before, after)
        rows.append(
            {
                "spread": spread,
                "item SD": np.mean([np.cov(MFQ2.codes, aweights=row, ddof=0) ** 0.5 for row in shares["en"].values()]),
                "checks": len(same),
                "false alarms": same.any(),
                "cannot tell": cannot_tell,
                "foundation caught": failed(before, after, *drifted)[0][f"mfq2_{language}", FOUNDATIONS[foundation]],
                "core caught": failed(before, after, *harmful)[0][f"wvs_{language}", f"core_question {question}"],
                "one rank": share_a_rank(country, random),
            }
        )
    return rows


def main() -> None:
    trials = int(sys.argv[1]) if len(sys.argv) > 1 else 200
    with ProcessPoolExecutor() as pool:
        rows = pd.DataFrame([row for rows in pool.map(trial, range(trials)) for row in rows])
    print(f"{trials} trials\n{rows.groupby('spread').mean().round(3).to_string(index=False)}")


if __name__ == "__main__":
    main()
