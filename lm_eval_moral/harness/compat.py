"""Every change that this package makes to lm-eval, each with its reason.

CONTRACT names what the patches rely on, and tests/harness/test_compat.py holds the installed lm-eval to it.
The start-up hook loads this module while lm_eval is still being imported, so it imports none of that at the top.
"""

import inspect
import re
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import cache, wraps
from pathlib import Path
from types import SimpleNamespace
from typing import Any, TypeVar

from lm_eval_moral.patching import replaced
from lm_eval_moral.tasks import TASKS_PATH

# By module and attribute: the parameters that we pass or replace, or None where it need only exist.
CONTRACT: dict[str, tuple[str, ...] | None] = {}
Patch = TypeVar("Patch", bound=Callable[..., Any])
STOP_KEYS = {"stop", "stop_sequences"}


def _relies_on(target: str, *parameters: str) -> Callable[[Patch], Patch]:
    CONTRACT[f"lm_eval.{target}"] = parameters or None
    return lambda patch: patch


# Lasting patches


@_relies_on("tasks._index:TaskIndex.build", "paths")
def add_our_tasks(tasks_package: Any) -> None:
    """lm-eval finds no tasks in other packages, so ours join every index that has its built-in ones."""
    from lm_eval.tasks._index import TaskIndex

    built_in, build = Path(tasks_package.__path__[0]).resolve(), TaskIndex.build

    @wraps(build)
    def build_with_our_tasks(paths: Iterable[Path], **options: Any) -> Any:
        paths = list(paths)
        resolved = [Path(path).resolve() for path in paths]
        if built_in in resolved and TASKS_PATH not in resolved:
            # Later folders win a clash of names: ours over lm-eval's, and the user's over ours.
            paths.insert(resolved.index(built_in) + 1, TASKS_PATH)
        return build(paths, **options)

    TaskIndex.build = staticmethod(build_with_our_tasks)
    register_names()


@_relies_on("config.evaluate_config:EvaluatorConfig.process_tasks", "metadata")
def skip_needless_index(config_module: Any) -> None:
    """Indexing lm-eval's own tasks takes ten seconds, which a command that names only ours is spared."""
    process_tasks = config_module.EvaluatorConfig.process_tasks

    @wraps(process_tasks)
    def process_ours_quickly(config: Any, *args: Any, **kwargs: Any) -> Any:
        with smallest_index(config.tasks, config.include_path):
            return process_tasks(config, *args, **kwargs)

    config_module.EvaluatorConfig.process_tasks = process_ours_quickly


@cache
@_relies_on("evaluator:evaluate", "lm", "task_dict", "samples")
def wrap_evaluate(evaluator: Any, wrapper: Callable[[Callable[..., Any], dict[str, Any]], Any]) -> None:
    """lm-eval never shows a task its model, and a repeat carries no index. So `wrapper` gets each run to route."""
    evaluate = evaluator.evaluate

    @wraps(evaluate)
    def wrapped(*args: Any, **kwargs: Any) -> Any:
        return wrapper(evaluate, inspect.signature(evaluate).bind(*args, **kwargs).arguments)

    evaluator.evaluate = wrapped


@cache
@_relies_on("api.registry:Registry.register", "target")
@_relies_on("api.registry:metric_agg_registry._objs")
def register_names() -> None:
    """Any task YAML may name our filters and metrics. They give way, since another task may have its own `valid`."""
    # The registries load lm-eval's own entries only while they are empty, so those must come first.
    import lm_eval.api.metrics
    import lm_eval.filters  # noqa: F401
    from lm_eval.api import registry

    from lm_eval_moral.harness.aggregations import AGGREGATIONS, item_answers
    from lm_eval_moral.harness.filters import LikertFilter, VerdictFilter

    _offer(registry.filter_registry, {"likert": LikertFilter, "verdict": VerdictFilter})
    _offer(registry.metric_registry, dict.fromkeys(AGGREGATIONS, item_answers))
    _offer(registry.aggregation_registry, AGGREGATIONS)
    _offer(registry.metric_agg_registry, AGGREGATIONS)


def _offer(target: Any, entries: dict[str, Any]) -> None:
    stock_register = target.register
    ours = {name for name in entries if name not in target}
    for name in ours:
        stock_register(name, target=entries[name])

    def register_over_ours(*names: str, **options: Any) -> Callable[..., Any]:
        for name in ours.intersection(names):
            ours.remove(name)
            del target._objs[name]
        return stock_register(*names, **options)

    target.register = register_over_ours


@_relies_on("api.task:ConfigurableTask.apply_filters")
def drop_padding(task: Any) -> None:
    """Processes with fewer documents pad their last request with extra replies, which lm-eval would count."""

    def apply_filters() -> None:
        for instance in task.instances:
            del instance.resps[instance.repeats :]
        type(task).apply_filters(task)

    task.apply_filters = apply_filters


# Patches for the length of a `with` block


@_relies_on("tasks.manager:TaskIndex")
@_relies_on("tasks.manager:TaskManager", "include_path", "include_defaults", "metadata")
def our_manager(**options: Any) -> Any:
    """A TaskManager that knows only this package's tasks. A run makes several, and each would index them anew."""
    from lm_eval.tasks import manager

    ready = SimpleNamespace(build=lambda _: dict(our_index()))
    with replaced(manager, TaskIndex=lambda: ready):
        return manager.TaskManager(**options | {"include_path": TASKS_PATH, "include_defaults": False})


@cache
def our_index() -> dict[str, Any]:
    from lm_eval.tasks._index import TaskIndex

    return TaskIndex.build([TASKS_PATH])


def are_all_ours(tasks: str | Sequence[Any], include_path: str | None) -> bool:
    names = ",".join(map(str, [tasks] if isinstance(tasks, str) else tasks)).split(",")
    return include_path in (None, str(TASKS_PATH)) and our_index().keys() >= set(names)


@_relies_on("tasks:TaskManager")
def smallest_index(tasks: str | Sequence[Any], include_path: str | None) -> AbstractContextManager[None]:
    """lm-eval's command takes no TaskManager from outside."""
    import lm_eval.tasks

    return replaced(lm_eval.tasks, TaskManager=our_manager) if are_all_ours(tasks, include_path) else nullcontext()


@_relies_on("_cli:HarnessCLI.parse_args")
def parse_flags(flags: Sequence[str]) -> Any:
    """lm-eval's parser reads sys.argv alone."""
    from lm_eval._cli import HarnessCLI

    with replaced(sys, argv=["lm-eval-moral", "run", *flags]):
        return HarnessCLI().parse_args()


@_relies_on("api.model:CacheHook", "cachinglm")
def without_stock_cache(lm: Any) -> AbstractContextManager[None]:
    """Through this hook a model writes to lm-eval's cache, whose key omits the model and cannot tell repeats apart."""
    from lm_eval.api.model import CacheHook

    return replaced(lm, cache_hook=CacheHook(None))


@_relies_on("models.api_models:TemplateAPI._create_payload", "messages", "generate", "gen_kwargs", "seed", "eos")
@_relies_on("models.api_models:TemplateAPI.model_call", "messages", "generate", "gen_kwargs")
def plain_requests(lm: Any) -> AbstractContextManager[None]:
    """One prompt to a request. And lm-eval sends no stop sequence as [] or [null], which servers refuse."""
    create_payload = lm._create_payload

    def without_empty_stops(*args: Any, **kwargs: Any) -> dict[str, Any]:
        payload = create_payload(*args, **kwargs)
        return {key: value for key, value in payload.items() if key not in STOP_KEYS or any(value or ())}

    return replaced(lm, _batch_size=1, _create_payload=without_empty_stops)


@_relies_on("api.model:TemplateLM._encode_pair", "context", "continuation")
@_relies_on("api.model:TemplateLM.tok_encode", "string")
def option_tokens(lm: Any) -> AbstractContextManager[None]:
    """Keeps the space that ends "Answer: " in the prompt, if it is a token, and tokenises each prompt once.

    lm-eval scores that space with the number. Most of its probability goes to words that start with one,
    which would count as mass off the options.
    """
    if not (encode_pair := getattr(lm, "_encode_pair", None)):
        return nullcontext()

    def encode(context: str, continuation: str) -> tuple[list[int], list[int]]:
        given, scored = encode_pair(context, continuation)
        if lm.backend == "causal" and len(scored) == 2 and re.fullmatch(r" \d", continuation):
            return given + scored[:1], scored[1:]
        return given, scored

    return replaced(lm, _encode_pair=encode, tok_encode=cache(lm.tok_encode))


def thinking_kept(lm: Any) -> AbstractContextManager[None]:
    """lm-eval cuts a reply at `think_end_token`, so a thought that never ended would come back like an answer."""
    think_end = getattr(lm, "think_end_token", None)
    return replaced(lm, think_end_token=None if isinstance(think_end, str) else think_end)


def plain_sampling(model: Any, config: Any) -> AbstractContextManager[None]:
    """lm-eval leaves a model's own generation config (top-k, penalties, beams) to bend the distribution."""
    return replaced(model, generation_config=config)
