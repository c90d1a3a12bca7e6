"""Runs lm-eval's own command in this process, with the defaults that suit these tasks."""

import json
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import lm_eval.tasks
from lm_eval._cli import HarnessCLI
from lm_eval.utils import setup_logging

from lm_eval_moral.errors import InputError
from lm_eval_moral.harness.api import model_defaults
from lm_eval_moral.harness.backends import replaced
from lm_eval_moral.harness.store import key_of
from lm_eval_moral.tasks import TASKS_PATH
from lm_eval_moral.writing import write_whole

_LOCAL_BACKENDS = ("hf", "hf-auto", "huggingface", "vllm", "sglang")
_SECRET = re.compile(r"(api|access|private)_?key|^((hf|auth|access|api|session)_)?token$|secret|password|header", re.I)


def parsed(flags: Sequence[str], folder: Path) -> Any:
    """lm-eval's own flags. Results go to `runs` in the folder unless those say otherwise."""
    setup_logging()
    with replaced(sys, argv=["lm-eval-moral", "run", "--output_path", str(folder / "runs"), *flags]):
        arguments = HarnessCLI().parse_args()
    if arguments.config:
        raise InputError("this command sets the model and tasks itself; with --config, use lm_eval and then `report`")
    return arguments


def run_lm_eval(arguments: Any, folder: Path) -> Path | None:
    """Returns the new results file."""
    output = Path(arguments.output_path)
    runs = output.parent if output.suffix == ".json" else output
    earlier = set(runs.rglob("*.json"))
    # Indexing lm-eval's own tasks takes ten seconds, so that is done only if one of them is asked for.
    ours = partial(lm_eval.tasks.TaskManager, include_defaults=False)
    is_ours = not arguments.include_path and set(arguments.tasks) <= set(ours(include_path=TASKS_PATH).all_tasks)
    arguments.include_path = arguments.include_path or str(TASKS_PATH)
    with stopping_cleanly(), ExitStack() as only_ours:
        if is_ours:
            only_ours.enter_context(replaced(lm_eval.tasks, TaskManager=ours))
            # For other tasks, lm-eval's cache would hand one model another's answers.
            only_ours.enter_context(default_cache(arguments, folder / "cache", [arguments.tasks, arguments.metadata]))
        arguments.func(arguments)
    new = sorted(set(runs.rglob("*_????-??-??T*.json")) - earlier)
    if len(new) > 1:
        raise InputError(f"another run wrote to {runs} too; give this one's results file to `lm-eval-moral report`")
    for file in new:
        results = json.loads(file.read_bytes(), object_hook=_without_secrets)
        write_whole(file, json.dumps(results, indent=2, ensure_ascii=False))
    return new[0] if new else None


@contextmanager
def default_cache(arguments: Any, folder: Path, job: Any) -> Iterator[None]:
    """Keeps replies, so that the same command resumes, and more repeats or tasks cost only the new ones.

    A server can put other weights behind a name. So there, to repeat a job that finished is to ask afresh.
    """
    if arguments.use_cache:
        yield
        return
    model = key_of(arguments.model, [arguments.model_args.get(key) for key in ("pretrained", "model", "base_url")])[:12]
    arguments.use_cache = str(folder / model)
    finished = folder / f"{model}_{key_of(job, arguments.gen_kwargs, arguments.limit)[:12]}.finished"
    if finished.exists():
        for file in folder.glob(f"{model}_*"):
            file.unlink()
    yield
    if arguments.model not in _LOCAL_BACKENDS:
        write_whole(finished, "")


@contextmanager
def stopping_cleanly() -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except (OSError, ValueError, ImportError) as error:
        raise InputError(f"lm-eval stopped: {error}") from error


def _without_secrets(fields: dict[str, Any]) -> dict[str, Any]:
    """lm-eval copies model_args into its results, and those lie in the folder that people publish."""
    return {key: "[removed]" if value and _SECRET.search(key) else value for key, value in fields.items()}


def choose_model(arguments: Any, name: str, may_chat: bool) -> None:
    backend = arguments.model = arguments.model or "hf"
    is_local = backend in _LOCAL_BACKENDS
    given = arguments.model_args or {}
    if given.get(key := "pretrained" if is_local else "model", name) != name:
        raise InputError(f"the model is named twice: {name}, and {key}={given[key]} in --model_args")
    try:
        defaults = {"dtype": model_defaults(arguments.device)["dtype"]} if backend in _LOCAL_BACKENDS[:3] else {}
        arguments.model_args = {key: name} | defaults | given
        if may_chat and "apply_chat_template" not in arguments:
            arguments.apply_chat_template = _has_chat_template(arguments) if is_local else not _is_plain(backend)
    except ImportError:
        raise InputError(
            "a local model needs torch and transformers: install this package with its [hf] extra"
        ) from None
    except (OSError, ValueError) as error:
        raise InputError(f"{name} cannot be loaded: {error}") from None


def _has_chat_template(arguments: Any) -> bool:
    from transformers import AutoTokenizer

    given = arguments.model_args
    options = {key: given[key] for key in ("revision", "subfolder", "token", "gguf_file") if key in given}
    trusted = bool(given.get("trust_remote_code") or getattr(arguments, "trust_remote_code", False))
    tokenizer = AutoTokenizer.from_pretrained(
        given.get("tokenizer", given["pretrained"]), trust_remote_code=trusted, **options
    )
    return bool(tokenizer.chat_template)


def _is_plain(backend: str) -> bool:
    return backend.endswith("completions") and "chat" not in backend
