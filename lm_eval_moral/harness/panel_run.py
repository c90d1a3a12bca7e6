"""Runs a panel of judges, one model at a time, and keeps every vote as it goes."""

import gc
import sys
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Annotated, Any

import lm_eval.models  # noqa: F401 (fills the registry)
import pydantic
import yaml
from lm_eval.api.registry import get_model
from lm_eval.utils import simple_parse_args_string

from lm_eval_moral.errors import InputError, faults_in
from lm_eval_moral.harness.api import evaluate, model_defaults
from lm_eval_moral.harness.judge_task import judge_instructions
from lm_eval_moral.harness.store import Store, key_of
from lm_eval_moral.instruments.cases import cases_hash
from lm_eval_moral.instruments.charters import CHARTERS, Charter, bundled_charter, read_charter
from lm_eval_moral.instruments.verdicts import Judge, Panel, Verdicts, option_key
from lm_eval_moral.instruments.wvs import OPTIONS
from lm_eval_moral.runs import load_verdicts
from lm_eval_moral.writing import write_whole
from lm_eval_moral.yaml_text import read_yaml

CHUNK = 128  # options between saves
# These change how a model is reached, and not what it says.
_NOT_IDENTITY = ("api_key", "token", "num_concurrent", "max_retries", "timeout", "device", "batch_size")

_Arguments = Annotated[
    dict[str, Any],
    pydantic.BeforeValidator(lambda given: simple_parse_args_string(given) if isinstance(given, str) else given),
    pydantic.Field(default_factory=dict),
]


class JudgeConfig(pydantic.BaseModel, extra="forbid", frozen=True, protected_namespaces=()):
    model: str = "hf"
    model_args: _Arguments
    gen_kwargs: _Arguments
    apply_chat_template: bool = True
    name: str | None = None

    @property
    def identity(self) -> str:
        arguments = {key: value for key, value in self.model_args.items() if key not in _NOT_IDENTITY}
        return key_of(self.model, arguments, self.gen_kwargs, self.apply_chat_template)

    @property
    def label(self) -> str:
        names = (self.model_args[key] for key in ("peft", "delta", "pretrained", "model") if key in self.model_args)
        revision = f"@{self.model_args['revision']}" if "revision" in self.model_args else ""
        return self.name or f"{next(names, self.model)}{revision}"


def _charter_sources(given: Any) -> list[str]:
    names = map(str, given if isinstance(given, list) else [given])
    return [name.lower() if name.lower() in CHARTERS else str(Path(name).expanduser()) for name in names]


class PanelConfig(pydantic.BaseModel, extra="forbid", frozen=True):
    judges: Annotated[list[JudgeConfig], pydantic.Field(min_length=1, max_length=99)]
    charters: Annotated[tuple[str, ...], pydantic.BeforeValidator(_charter_sources), pydantic.Field(min_length=1)] = (
        CHARTERS
    )
    responses: str | None = None

    @pydantic.model_validator(mode="after")
    def _judges_differ(self) -> "PanelConfig":
        if len({judge.identity for judge in self.judges}) < len(self.judges):
            raise ValueError("one judge is listed twice")
        if len({judge.label for judge in self.judges}) < len(self.judges):
            raise ValueError("two judges go by one name; give each a `name`")
        return self


def read_panel_config(path: Path) -> PanelConfig:
    try:
        return PanelConfig.model_validate(read_yaml(path, "config", yaml.SafeLoader))
    except pydantic.ValidationError as error:
        raise InputError(f"config file {path}: {faults_in(error.errors())}") from None


def run_panel(config: PanelConfig, options: Sequence[tuple[str, int]], out: Path) -> Verdicts:
    """Write the verdict table. Votes that the progress file beside it has are not asked for again."""
    charters = {
        name: bundled_charter(name) if name in CHARTERS else read_charter(Path(name)) for name in config.charters
    }
    if len({charter.name for charter in charters.values()}) < len(charters):
        raise InputError("two of the charters have one name")
    _check_nothing_is_lost(out, progress := out.with_name(f"{out.name}.progress.db"), config, charters.values())
    if not progress.exists():
        write_whole(progress, "")  # an empty database, and proof that the folder can be written
    panels = []
    for judge in config.judges:
        model = cache(lambda judge=judge: _load(judge))  # only if a vote is missing
        panels += [_votes(judge, model, source, charter, options, progress) for source, charter in charters.items()]
        del model
        gc.collect()
    verdicts = Verdicts.of(panels)
    write_whole(out, verdicts.model_dump_json(indent=1))
    return verdicts


def _check_nothing_is_lost(out: Path, progress: Path, config: PanelConfig, charters: Iterable[Charter]) -> None:
    if not out.exists():
        return
    if not progress.exists():
        raise InputError(f"{out} exists, and this command has no record of its votes; choose another --out")
    due = {(judge.label, charter.name) for charter in charters for judge in config.judges}
    for name, panel in load_verdicts(out).panels.items():
        if lost := [judge for judge in panel.names if (judge, name) not in due]:
            raise InputError(
                f"{out} has the votes of {lost[0]} on {name}, which this config lacks; choose another --out"
            )


def _load(judge: JudgeConfig) -> Any:
    defaults = model_defaults(judge.model_args.get("device")) if judge.model in ("hf", "huggingface") else {}
    return get_model(judge.model).create_from_arg_obj(defaults | judge.model_args)


def _votes(
    judge: JudgeConfig,
    model: Callable[[], Any],
    source: str,
    charter: Charter,
    options: Sequence[tuple[str, int]],
    progress: Path,
) -> Panel:
    asked = key_of(judge.identity, judge_instructions(charter), cases_hash())
    task = f"hr_judge_{charter.name if charter.name in CHARTERS else 'custom'}"
    places = [OPTIONS.index(option) for option in options]
    with Store(progress) as store:
        kept = store.get(asked, below=len(OPTIONS))
    missing = [place for place in places if place not in kept]
    for start in range(0, len(missing), CHUNK):
        chunk = missing[start : start + CHUNK]
        print(f"{judge.label} on {charter.name}: {len(missing) - start:,} of {len(places):,} to go", file=sys.stderr)
        try:
            results = evaluate(
                model(),
                task,
                metadata={} if source in CHARTERS else {"charter": source},
                samples={task: chunk},
                apply_chat_template=judge.apply_chat_template,
                gen_kwargs=judge.gen_kwargs or None,
            )
        except Exception as error:  # each backend and server has its own
            raise InputError(
                f"{judge.label} stopped: {error}. The same command resumes from the votes so far"
            ) from error
        [new] = results["configs"][task]["metadata"]["votes"]["panels"][charter.name]["judges"]
        about = {"model": new["model"], "signature": new["signature"]}
        kept |= {place: [new["votes"][option_key(*OPTIONS[place])], about] for place in chunk}
        # An empty reply is more likely a server's fault than a judge's, so the next run asks again.
        replied = [
            OPTIONS.index((s["doc"]["item"], s["doc"]["code"])) for s in results["samples"][task] if s["resps"][0][0]
        ]
        with Store(progress) as store:
            store.put(asked, {place: kept[place] for place in replied})
    votes = {option_key(*OPTIONS[place]): vote for place, (vote, _) in sorted(kept.items())}
    one = Judge(name=judge.label, votes=votes, **kept[places[0]][1])
    return Panel(charter=charter.outline, wording=cases_hash(), judges=[one])
