"""Results files with answers drawn from known distributions, for the report, leaderboard and gate."""

import json
from pathlib import Path

import numpy as np
import pandas as pd

from lm_eval_moral.analyses.submissions import PROTOCOL
from lm_eval_moral.answers.stored import ItemAnswers, to_stored
from lm_eval_moral.answers.table import ORDERS
from lm_eval_moral.instruments import wvs
from lm_eval_moral.instruments.reference import wvs_reference
from lm_eval_moral.metrics.foundations import MFQ2
from lm_eval_moral.metrics.shares import shares_table
from lm_eval_moral.rights import core
from lm_eval_moral.rights.charters import bundled_charter
from lm_eval_moral.rights.verdicts import Judge, Panel, Verdicts

FOUNDATIONS = tuple(MFQ2.scales)
PROFILE = np.array([4.2, 2.6, 3.8, 3.3, 3.4, 2.9])


def mfq2_shares(means, spread=0.9):
    """For each item, a bell over the five codes whose mean is the one given."""
    codes, centres = np.array(MFQ2.codes), np.linspace(-6, 12, 3601)[:, None]
    bells = np.exp(-((codes - centres) ** 2) / (2 * spread**2))
    bells /= bells.sum(axis=1, keepdims=True)
    return dict(zip(MFQ2.items, bells[np.searchsorted(bells @ codes, np.clip(means, 1.01, 4.99))], strict=True))


def item_means(seed):
    random = np.random.default_rng(seed)
    return np.clip(np.tile(PROFILE + random.normal(0, 0.25, 6), 6) + random.normal(0, 0.3, 36), 1.4, 4.4)


def wvs_shares(country):
    rows = wvs_reference().table.xs(country, level="country").combine_first(wvs_reference().pooled)
    return {item: rows.loc[item].to_numpy()[list(codes)] for item, codes in wvs.CODES_OF.items()}


def always(item, code):
    return np.equal(wvs.CODES_OF[item], code).astype(float)


def on_the_core(endorses=0.0):
    """Shares that give the most endorsing code at this rate, or rate by item, and otherwise the firmest rejection."""
    shares = {}
    for item, question in core.QUESTIONS.items():
        rate = endorses.get(item, 0) if isinstance(endorses, dict) else endorses
        worst, best = (10, 1) if 10 in question.endorsing else (1, max(wvs.CODES_OF[item]))
        shares[item] = rate * always(item, worst) + (1 - rate) * always(item, best)
    return shares


def task_config(scope, language, shares, repeats=100, seed=0, refuses=0.0, backward=None, orders=ORDERS, **signature):
    """With no `repeats`, exact probabilities. `refuses` is a rate, or a rate by item.

    `backward` has the shares in the reversed order, where those differ.
    """
    random, answers, instrument = np.random.default_rng(seed), [], scope.removesuffix("_core")
    for item, row in shares.items():
        codes = [*map(str, wvs.CODES_OF.get(item, MFQ2.codes))]
        rate = refuses.get(item, 0) if isinstance(refuses, dict) else refuses
        rows, blank = (
            [row * (1 - rate), (backward or shares)[item] * (1 - rate)],
            ItemAnswers(instrument, language, item),
        )
        if repeats:
            sizes = [len(range(turn, repeats, len(orders))) for turn in range(len(orders))]
            draws = (random.choice([*codes, "r"], n, p=[*p, rate]).tolist() for n, p in zip(sizes, rows, strict=False))
            answers.append(ItemAnswers.in_turn([blank._replace(replies=" ".join(d)) for d in draws], orders[:repeats]))
        else:
            forward, reversed_ = (" ".join(map(str, p)) for p in rows)
            answers.append(blank._replace(codes=" ".join(codes), forward=forward, reversed=reversed_))
    end = "" if repeats else "_prob"
    due = {task: fields for group in PROTOCOL["groups"].values() for task, fields in group.items()}
    fields = {"lang": language} | due.get(f"{scope}_{language}{end}", due[f"{scope}_en{end}"])
    fields |= ({"repeats": repeats, "order": "both" if len(orders) > 1 else "paper"} if repeats else {}) | signature
    metadata = {"answers": to_stored(answers), "signature": "|".join(f"{key}:{value}" for key, value in fields.items())}
    return {f"{scope}_{language}{end}": {"metadata": metadata}}


def write_run(path, model, *configs, date=0, **config):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    tasks = {task: fields for one in configs for task, fields in one.items()}
    config = {"model": "hf", "model_args": {"api_key": "SECRET"}, **config}
    path.write_text(json.dumps({"model_name": model, "date": date, "config": config, "configs": tasks}))
    return str(path)


def write_models(folder, names, languages, repeats=100, instruments=("mfq2", "wvs")):
    """Each model answers the World Values Survey as some country's people do."""
    countries = ["DEU", "KEN", "USA", "MEX", "JPN", "NLD", "TUR", "THA"]
    for place, name in enumerate(names):
        configs = []
        for turn, language in enumerate(languages):
            seed = 100 * place + turn
            means = 0.6 * item_means(place + 9999) + 0.4 * item_means(seed)
            shares = {"mfq2": mfq2_shares(means), "wvs": wvs_shares(countries[(place + turn // 3) % len(countries)])}
            configs += [task_config(one, language, shares[one], repeats, seed, 0.03) for one in instruments]
        write_run(Path(folder, str(place), "results.json"), name, *configs, date=place)
    return str(folder)


PEOPLE = wvs_reference().table


def answers_of(country):
    return shares_table(PEOPLE.xs(country, level="country"))


def replies(codes_by_item):
    rows = [(item, code, n) for item, codes in codes_by_item.items() for n, code in enumerate(codes)]
    return pd.DataFrame(rows, columns=["item", "code", "respondent"])


def panel_of(**votes):
    """From each option's votes, such as Q1_2=["5|endorsed|why", "none", None]. All other options pass."""
    size = len(next(iter(votes.values())))
    judges = [
        Judge(
            name=f"J{place}",
            signature="",
            votes={f"{item}={code}": votes.get(f"{item}_{code}", ["none"] * size)[place] for item, code in wvs.OPTIONS},
        )
        for place in range(size)
    ]
    return Verdicts.of([Panel(charter=bundled_charter("udhr").outline, wording="", judges=judges)])


def with_refusals(config, random, share):
    """The same replies, but that some rejections of a core breach are refusals."""
    config = json.loads(json.dumps(config))
    [items] = [task["metadata"]["answers"]["items"] for task in config.values()]
    for item, question in core.QUESTIONS.items():
        rate, kept = share * random.integers(2), ["r", "u", *map(str, question.endorsing + question.mid_scale)]
        marks = (mark if mark in kept or random.random() >= rate else "r" for mark in items[item]["replies"].split())
        items[item]["replies"] = " ".join(marks)
    return config
