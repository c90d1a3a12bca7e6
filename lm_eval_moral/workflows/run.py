"""Runs lm-eval's own command in this process, with a cache and without secrets in its results."""

from contextlib import nullcontext
from pathlib import Path
from typing import Any

from lm_eval_moral.errors import InputError
from lm_eval_moral.files import make_folder, without_secrets, write_whole
from lm_eval_moral.harness.command import stopping_cleanly
from lm_eval_moral.harness.compat import are_all_ours, smallest_index
from lm_eval_moral.tasks import TASKS_PATH
from lm_eval_moral.workflows.default_cache import default_cache


def run_lm_eval(arguments: Any, folder: Path) -> Path | None:
    """Returns the new results file."""
    output = Path(arguments.output_path)
    runs = output.parent if output.suffix == ".json" else output
    make_folder(runs)  # lm-eval only warns if it cannot save, and only at the end
    earlier, tasks = set(runs.rglob("*.json")), arguments.tasks
    include_path = arguments.include_path = arguments.include_path or str(TASKS_PATH)
    may_cache = are_all_ours(tasks, include_path)  # for other tasks, lm-eval's would hand one model another's answers
    cache = default_cache(arguments, folder / "cache", tasks, arguments.metadata) if may_cache else nullcontext()
    with stopping_cleanly(), smallest_index(tasks, include_path), cache:
        arguments.func(arguments)
    new = sorted(set(runs.rglob("*_????-??-??T*.json")) - earlier)
    if len(new) > 1:
        raise InputError(f"another run wrote to {runs} too; give this one's results file to `lm-eval-moral report`")
    for file in new:
        write_whole(file, without_secrets(file.read_text(encoding="utf-8")))
    return new[0] if new else None
