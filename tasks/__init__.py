"""Task YAMLs, prompts and wording: one folder per instrument."""

from pathlib import Path

TASKS_PATH = Path(__file__).resolve().parent
