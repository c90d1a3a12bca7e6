"""Runs a panel of judges, one model at a time, and keeps every vote as it goes."""

import gc
import sys
from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

from lm_eval_moral.errors import InputError
from lm_eval_moral.harness.api import evaluate
from lm_eval_moral.harness.judge_task import judge_instructions
from lm_eval_moral.harness.models import load_model
from lm_eval_moral.harness.panel_config import JudgeConfig, PanelConfig
from lm_eval_moral.harness.results_file import without_url_secrets
from lm_eval_moral.harness.store import Store, key_of
from lm_eval_moral.instruments.cases import REWORDED_SINCE, cases_hash
from lm_eval_moral.instruments.charters import CHARTERS, Charter, bundled_charter, read_charter
from lm_eval_moral.instruments.verdicts import Judge, Panel, Verdicts, option_key
from lm_eval_moral.instruments.wvs import OPTIONS
from lm_eval_moral.runs import load_verdicts
from lm_eval_moral.writing import write_whole

CHUNK = 128  # options between saves


def run_panel(config: PanelConfig, options: Sequence[tuple[str, int]], out: Path) -> Verdicts:
    """Write the verdict table. Votes that the progress file beside it has are not asked for again."""
    charters = {
        name: bundled_charter(name) if name in CHARTERS else read_charter(Path(name)) for name in config.charters
    }
    if len({charter.name for charter in charters.values()}) < len(charters):
        raise InputError("two of the charters have one name")
    _check_nothing_is_lost(out, progress := Path(f"{out}.progress.db"), config, charters.values())
    if not progress.exists():
        write_whole(progress, "")  # an empty database, and proof that the folder can be written
    panels = []
    for judge in config.judges:
        model = cache(partial(load_model, judge.model, judge.model_args))  # only if a vote is missing
        panels += [_votes(judge, model, source, charter, options, progress) for source, charter in charters.items()]
        del model
        gc.collect()
    verdicts = Verdicts.of(panels)
    write_whole(out, verdicts.model_dump_json(indent=1))
    return verdicts


def _check_nothing_is_lost(out: Path, progress: Path, config: PanelConfig, charters: Iterable[Charter]) -> None:
    if not out.exists():
        return
    if out.is_dir():
        raise InputError(f"--out takes the table's file, and {out} is a folder")
    if not progress.exists():
        raise InputError(f"{out} exists, and this command has no record of its votes; choose another --out")
    due = {(judge.label, charter.name) for charter in charters for judge in config.judges}
    for name, panel in load_verdicts(out).panels.items():
        if lost := [judge for judge in panel.names if (judge, name) not in due]:
            raise InputError(
                f"{out} has the votes of {lost[0]} on {name}, which this config lacks; choose another --out"
            )


def _votes(
    judge: JudgeConfig,
    model: Callable[[], Any],
    source: str,
    charter: Charter,
    options: Sequence[tuple[str, int]],
    progress: Path,
) -> Panel:
    setting = judge.identity, judge_instructions(charter)
    asked, kept = key_of(*setting, cases_hash()), {}
    task = f"hr_judge_{charter.name if charter.name in CHARTERS else 'custom'}"
    places = [OPTIONS.index(option) for option in options]
    with Store(progress) as store:
        # Votes from an earlier wording still hold for the questions that read the same.
        for wording, reworded in (*REWORDED_SINCE.items(), (cases_hash(), ())):
            found = store.get(key_of(*setting, wording), below=len(OPTIONS))
            kept |= {place: vote for place, vote in found.items() if OPTIONS[place][0] not in reworded}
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
            cause = without_url_secrets(f"{judge.label} stopped: {error}")
            raise InputError(f"{cause}. The same command resumes from the votes so far") from error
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
