"""Runs commands, and picks parts out of lm-eval's results."""

import json
import os
import subprocess
import sys
from pathlib import Path

LANGUAGES = ("ar", "en", "es", "fa", "fr", "ja", "ru", "zh")  # those with test data; more may be bundled
TESTS = Path(__file__).parent
DATA = TESTS / "data"
BIN = Path(sys.executable).parent


def run(command, folder, **environment):
    done = subprocess.run(command, cwd=folder, env=os.environ | environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-3000:]
    return done.stdout


def results_in(folder):
    [file] = folder.rglob("results_*.json")
    return json.loads(file.read_text(encoding="utf-8"))


def figures(results, task):
    return {key.split(",")[0]: value for key, value in results["results"][task].items()}


def stored(results, task):
    return results["configs"][task]["metadata"]


def responses(results):
    return {task: [sample["resps"] for sample in samples] for task, samples in results["samples"].items()}
