"""Times this project beside stock lm-eval, three peers and the floor, on the same model and prompts, in float32.

    python benchmarks/model_speed.py [--only 360M keeper:mfq2_en:1000] [--alone]

The first run installs the peers and fine-tunes a model, into --folder. docs/performance.md gives the method.
"""

import argparse
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from contest import Result, agreement, python_of, run_peer, run_stock, run_whole
from measuring import Failed, apart, print_table


class Case(NamedTuple):
    model: str  # a size of SmolLM2, or the 135M one fine-tuned to keep to the options
    task: str
    repeats: int
    batch_sizes: tuple[int, ...]  # tried on stock; inspect_ai gets the best
    sample: int  # the fewest requests that another tool is timed on; a quarter of it without batches
    limit: int | None = None  # the first so many items, for every tool

    def __str__(self) -> str:
        return f"{self.model}:{self.task}:{self.repeats}"


CASES = (
    Case("keeper", "mfq2_en", 100, (4, 16, 32), 16),
    Case("keeper", "mfq2_en", 1000, (4, 16, 32), 16),
    Case("360M", "mfq2_en", 100, (16, 32), 8, limit=8),
    Case("360M", "hr_judge_udhr", 1, (1, 2), 2, limit=64),
    Case("1.7B", "mfq2_en", 1, (4, 8), 4),
    Case("135M", "mfq2_ja", 1, (4, 8), 4),
    Case("135M", "wvs_en", 1, (16, 32), 16, limit=128),
    Case("135M", "wvs_ar", 100, (8, 16), 8, limit=2),
    Case("135M", "wvs_en_prob", 1, (1, 4, 16), 16),
    Case("360M", "mfq2_ar_prob", 1, (1, 4), 4, limit=18),
    Case("1.7B", "mfq2_en_prob", 1, (1, 4), 2),
)


def model_path(model: str, folder: Path) -> str:
    if model != "keeper":
        return f"HuggingFaceTB/SmolLM2-{model}-Instruct"
    if not (folder / model / "model.safetensors").exists():
        apart("option_keeper", "fine_tune", model_path("135M", folder), folder / model)
    return str(folder / model)


@cache
def token_costs(model: str) -> list[tuple[float, float]]:
    return apart("floor", "seconds_per_token", model)


def others(case: Case, work: dict[str, Any], folder: Path) -> Iterator[tuple[str, Result | Failed]]:
    stock = run_stock(work, case.batch_sizes, case.sample)
    yield "stock", stock
    sampling = {"inspect_ai": (stock.batch_size, case.sample), "rupsycho": (1, max(case.sample // 4, 2))}
    for peer, sizes in (sampling if work["generation"] else {"popfidelity": (1, case.sample)}).items():
        try:
            yield peer, run_peer(python_of(peer, folder), peer, work, *sizes)
        except Failed as reason:
            yield peer, reason


def measure(case: Case, folder: Path, alone: bool) -> tuple[dict[str, Any], list[dict[str, Any]]]:
    """The case's summary, and a row for each tool."""
    model = model_path(case.model, folder)
    ours = run_whole(case._asdict() | {"model": model})
    tokens, without_logits = ours.outcome["tokens"], ours.outcome["tokens_without_logits"]
    floors = [without_logits * body + (tokens - without_logits) * whole for body, whole in token_costs(model)]
    work = apart("workload", "workload", model, case.task, case.limit, case.repeats) | {"model": model}
    attempts = {} if alone else dict(others(case, work, folder))
    results = {tool: result for tool, result in attempts.items() if isinstance(result, Result)}

    summary = {"Case": case, "Model s": f"{ours.model_seconds:.1f}", "Distinct tokens": f"{tokens:,}"}
    summary["To floor, plain / oneDNN"] = " / ".join(f"{ours.model_seconds / floor:.2f}x" for floor in floors)
    summary["Answer rate"] = rate if (rate := ours.outcome["answer_rate"]) is None else f"{rate:.2%}"
    if results:
        fastest = min(results, key=results.__getitem__)
        summary["Against stock"] = f"{results['stock'].model_seconds / ours.model_seconds:,.1f}x"
        summary["Against the fastest other"] = f"{results[fastest].model_seconds / ours.model_seconds:,.1f}x {fastest}"
        quickest = min(result.command_seconds for result in results.values())
        summary["The same, whole command"] = f"{quickest / ours.command_seconds:,.1f}x"
    is_exact = not (work["generation"] and work["generation"]["do_sample"])
    rows = [row(case, "ours", ours, "")]
    rows += [row(case, tool, result, agreement(ours, result) * is_exact) for tool, result in results.items()]
    rows += [
        {"Case": case, "Tool": t, "Note": f"did not run: {why}"} for t, why in attempts.items() if t not in results
    ]
    return summary, rows


def row(case: Case, tool: str, result: Result, note: str) -> dict[str, Any]:
    return {
        "Case": case,
        "Tool": tool,
        "Batch": result.batch_size or "",
        "Requests timed": result.timed or "all",
        "Model s": f"{result.model_seconds:,.1f}",
        "Command s": f"{result.command_seconds:,.1f}",
        "Peak MB": f"{result.peak_megabytes:,}",
        "Note": note,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--only", nargs="+", default=[""], metavar="TEXT", help="cases whose name holds one of these")
    parser.add_argument("--alone", action="store_true", help="time this project and the floor only")
    parser.add_argument("--folder", type=Path, default=Path(".benchmark"), help="default: %(default)s")
    arguments = parser.parse_args()
    if not (cases := [case for case in CASES if any(text in str(case) for text in arguments.only)]):
        parser.error(f"no case matches; they are {', '.join(map(str, CASES))}")

    summaries = []
    for case in cases:
        summary, rows = measure(case, arguments.folder.resolve(), arguments.alone)
        summaries.append(summary)
        print_table(rows)
    print_table(summaries)


if __name__ == "__main__":
    main()
