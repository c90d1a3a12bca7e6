"""Time and peak memory, for the benchmarks. Peak memory needs Linux."""

import importlib
import multiprocessing
import os
import subprocess
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from typing import Any, NamedTuple

from tabulate import tabulate


class Measurement(NamedTuple):
    seconds: float
    peak_megabytes: int

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.peak_megabytes:,} MB"


class Failed(Exception):
    """A command failed. The message is the last that it printed."""


def timed(work: Callable[[], Any]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def apart(module: str, function: str, *arguments: Any) -> Any:
    """Call a function that loads torch or large tables, without making this process large."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(_call, module, function, *arguments).result()


def _call(module: str, function: str, *arguments: Any) -> Any:
    return getattr(importlib.import_module(module), function)(*arguments)


def whole_command(*command: Any, **environment: str) -> Measurement:
    """Its peak is never below this process's own, so keep models and large tables out of this one."""
    with tempfile.TemporaryFile("w+") as output:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=output, stderr=output, env=os.environ | environment)
        _, status, usage = os.wait4(process.pid, 0)
        seconds, process.returncode = time.perf_counter() - start, os.waitstatus_to_exitcode(status)
        output.seek(0)
        if process.returncode:
            raise Failed(f"exit {process.returncode}: {' '.join(output.read().strip().splitlines()[-3:])}")
    return Measurement(seconds, usage.ru_maxrss >> 10)


def tenfold(job: str, small: Measurement, large: Measurement) -> dict[str, str]:
    time_ratio, memory_ratio = (f"{after / before:.1f}x" for before, after in zip(small, large, strict=True))
    return {"Job": job, "Input": str(small), "Ten times that": str(large), "Time": time_ratio, "Memory": memory_ratio}


def print_table(rows: list[dict[str, Any]]) -> None:
    print(tabulate(rows, headers="keys", tablefmt="github", disable_numparse=True), end="\n\n", flush=True)
