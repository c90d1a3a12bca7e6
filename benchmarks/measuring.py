"""Time and peak memory, for the benchmarks."""

import multiprocessing
import re
import statistics
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple


class Measurement(NamedTuple):
    seconds: float  # for the whole task
    peak_megabytes: int
    tokens: int = 0  # that the engine computed
    floor_seconds: float = 0  # those tokens at the best throughput of plain forward passes


def timed(work: Callable[[], Any], runs: int = 1) -> float:
    seconds = []
    for _ in range(runs):
        start = time.perf_counter()
        work()
        seconds.append(time.perf_counter() - start)
    return statistics.median(seconds)


def peak_megabytes() -> int:
    return int(re.findall(r"VmHWM:\s+(\d+)", Path("/proc/self/status").read_text())[0]) >> 10


def in_fresh_process(measure: Callable[..., Any], *arguments: Any) -> Any:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(measure, *arguments).result()
