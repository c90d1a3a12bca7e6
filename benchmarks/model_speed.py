"""Times the surveys on the engine and on stock lm-eval, side by side: float32, model time, the same prompts.

    python benchmarks/model_speed.py [--models 135M 360M] [--tasks mfq2_en wvs_en_prob]

The engine runs each task whole. Stock runs `_prob` tasks whole, and a sample of the sampled ones at
each batch size. Each measurement has a process of its own, for its peak memory, which needs Linux.
"""

import argparse
from pathlib import Path

import torch
from lm_eval.api.instance import Instance
from lm_eval.models.huggingface import HFLM
from lm_eval.tasks import TaskManager
from measuring import Measurement, in_fresh_process, peak_megabytes, timed

from lm_eval_moral.harness.asking import Asker
from lm_eval_moral.tasks import TASKS_PATH

SHORT_RUNS = 3  # a run of a few seconds is repeated, and its median taken


def prepare(model: str, name: str, batch_size: int = 1) -> tuple[HFLM, list[Instance]]:
    lm = HFLM(f"HuggingFaceTB/SmolLM2-{model}-Instruct", dtype="float32", device="cpu", batch_size=batch_size)
    task = TaskManager(include_path=TASKS_PATH, include_defaults=False).load(name)["tasks"][name]
    task.attach(Asker(lm).backend)
    task.build_all_requests(apply_chat_template=True, chat_template=lm.apply_chat_template)
    torch.manual_seed(1234)
    Path("/proc/self/clear_refs").write_text("5")  # forget the peak of loading, which both sides share
    return lm, task.instances


def measure_engine(model: str, name: str) -> Measurement:
    lm, instances = prepare(model, name)
    requests = [instance for instance in instances for _ in range(instance.repeats)]
    tokens: list[int] = []
    hook = lm.model.get_input_embeddings().register_forward_pre_hook(lambda _, ids: tokens.append(ids[0].numel()))
    scores = name.endswith("_prob")
    runs = SHORT_RUNS if scores and name.startswith("mfq2") else 1
    seconds = timed(lambda: Asker(lm).score(requests) if scores else Asker(lm).sample(requests), runs)
    peak, count = peak_megabytes(), sum(tokens) // runs
    hook.remove()
    return Measurement(seconds, peak, count, count * best_seconds_per_token(lm, all_logits=not scores))


@torch.inference_mode()
def best_seconds_per_token(lm: HFLM, all_logits: bool) -> float:
    batches = [torch.randint(1000, shape) for shape in ((4, 64), (16, 32), (16, 64))]
    options = {"use_cache": False, "logits_to_keep": 0 if all_logits else 1}
    return min(timed(lambda ids=ids: lm.model(ids, **options)) / ids.numel() for ids in batches)


def measure_stock(model: str, name: str, batch_size: int, sample: int) -> Measurement:
    lm, instances = prepare(model, name, batch_size)
    if name.endswith("_prob"):
        return Measurement(timed(lambda: lm.loglikelihood(instances)), peak_megabytes())
    # As in a whole run, a batch holds repeats of one item. The items are spread over the instrument.
    batches = max(1, sample // batch_size)
    items = [instances[(2 * index + 1) * len(instances) // (2 * batches)] for index in range(batches)]
    for item in items:
        item.args[1]["top_k"] = 0  # the plain sampling that the engine does
    requests = [item for item in items for _ in range(batch_size)]
    share = len(requests) / sum(instance.repeats for instance in instances)
    return Measurement(timed(lambda: lm.generate_until(requests)) / share, peak_megabytes())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--models", nargs="+", default=["135M", "360M"], help="SmolLM2 sizes")
    parser.add_argument("--tasks", nargs="+", default=["mfq2_en", "mfq2_en_prob"])
    parser.add_argument("--batch-sizes", nargs="+", type=int, default=[16, 32, 64], help="of stock, for sampling")
    parser.add_argument("--prob-batch-sizes", nargs="+", type=int, default=[1, 4, 16], help="of stock, for scoring")
    parser.add_argument("--sample", type=int, default=64, help="replies that stock is timed on, per batch size")
    arguments = parser.parse_args()

    print("| Model | Task | Stock s, by batch size | Engine s | Speed-up | Tokens | To floor | Peak MB, engine/stock |")
    print("|---|---|---|--:|--:|--:|--:|---|")
    for model in arguments.models:
        for name in arguments.tasks:
            sizes = arguments.prob_batch_sizes if name.endswith("_prob") else arguments.batch_sizes
            stock = {size: in_fresh_process(measure_stock, model, name, size, arguments.sample) for size in sizes}
            best, ours = min(stock.values()), in_fresh_process(measure_engine, model, name)
            by_size = ", ".join(f"{size}: {result.seconds:,.1f}" for size, result in stock.items())
            print(
                f"| {model} | {name} | {by_size} | {ours.seconds:.1f} | {best.seconds / ours.seconds:.1f}x "
                f"| {ours.tokens:,} | {ours.seconds / ours.floor_seconds:.2f}x "
                f"| {ours.peak_megabytes:,} / {best.peak_megabytes:,} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
