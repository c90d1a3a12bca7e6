"""Runs lm-eval's own command in this process, with the defaults that suit these tasks."""

import json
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
from lm_eval_moral.harness.api import model_defaults, without_secrets
from lm_eval_moral.harness.backends import replaced
from lm_eval_moral.harness.settings import checked_repeats
from lm_eval_moral.harness.store import key_of
from lm_eval_moral.tasks import TASKS_PATH
from lm_eval_moral.writing import write_whole

HF_BACKENDS = ("hf", "hf-auto", "huggingface")
_LOCAL_BACKENDS = (*HF_BACKENDS, "vllm", "sglang")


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
            only_ours.enter_context(
                default_cache(arguments, folder / "cache", arguments.tasks, arguments.metadata or {})
            )
        arguments.func(arguments)
    new = sorted(set(runs.rglob("*_????-??-??T*.json")) - earlier)
    if len(new) > 1:
        raise InputError(f"another run wrote to {runs} too; give this one's results file to `lm-eval-moral report`")
    for file in new:
        write_whole(file, without_secrets(file.read_text(encoding="utf-8")))
    return new[0] if new else None


@contextmanager
def default_cache(arguments: Any, folder: Path, tasks: Any, metadata: dict[str, Any]) -> Iterator[None]:
    """Keeps replies, so that the same command resumes, and more repeats cost only the new ones."""
    if arguments.use_cache or arguments.model in _LOCAL_BACKENDS:
        arguments.use_cache = arguments.use_cache or str(folder / "local")
        yield
        return
    # A server can put other weights behind a name, so what a finished job already covers is asked afresh.
    repeats, others = checked_repeats(metadata.get("repeats", 100)), metadata | {"repeats": None}
    model = [arguments.model, *map(arguments.model_args.get, ("model", "base_url"))]
    job = key_of(model, tasks, others, arguments.gen_kwargs, arguments.limit, arguments.samples)[:16]
    record = folder / f"{job}.json"
    begun, finished = json.loads(record.read_bytes()) if record.exists() else (0, 0)
    is_again = repeats <= finished
    arguments.use_cache = str(folder / f"{job}{'-again' * is_again}")
    write_whole(record, json.dumps([begun := max(begun, repeats), finished]))
    yield
    if is_again and begun > finished:  # a longer job is under way, and keeps its replies
        for file in folder.glob(f"{job}-again_*"):
            file.unlink()
        return
    for file in folder.glob(f"{job}-again_*") if is_again else ():
        file.replace(file.with_name(file.name.replace("-again", "")))
    write_whole(record, json.dumps([repeats if is_again else begun, repeats]))


@contextmanager
def stopping_cleanly() -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except (OSError, ValueError, ImportError) as error:
        raise InputError(f"lm-eval stopped: {error}") from error


def choose_model(arguments: Any, name: str, may_chat: bool) -> None:
    backend = arguments.model = arguments.model or "hf"
    is_local = backend in _LOCAL_BACKENDS
    given = arguments.model_args or {}
    if given.get(key := "pretrained" if is_local else "model", name) != name:
        raise InputError(f"the model is named twice: {name}, and {key}={given[key]} in --model_args")
    try:
        defaults = {"dtype": model_defaults(arguments.device)["dtype"]} if backend in HF_BACKENDS else {}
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
