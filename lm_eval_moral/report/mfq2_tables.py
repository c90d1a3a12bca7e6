"""Aksoy's tables, for any models."""

from collections.abc import Callable, Sequence

import numpy as np
import pandas as pd

from lm_eval_moral import stats
from lm_eval_moral.answers import ORDERS
from lm_eval_moral.entries import Entry
from lm_eval_moral.instruments.mfq2 import CODES, FOUNDATIONS
from lm_eval_moral.instruments.wording import LANGUAGES, bundled_wording
from lm_eval_moral.metrics.foundations import centred, foundation_scores, human_distance, respondent_scores
from lm_eval_moral.report.basis import Basis
from lm_eval_moral.report.lookup import Tables

_TIE = 0.0005  # means this near look alike in a table


def mfq2_tables(entries: Sequence[Entry], basis: Basis) -> tuple[Tables, list[str]]:
    """The tables, and a line on each analysis that these entries do not allow. Tests use valid entries only."""
    foundations = pd.concat([foundation_cells(entry) for entry in entries], ignore_index=True)
    cells = foundations[foundations["valid"] == 1].dropna(subset="mean")
    people = basis.mfq2.cells()
    tables = {
        "foundations": foundations,
        "centred_profiles": pd.concat([_centred_profile(entry, basis) for entry in entries], ignore_index=True),
        **_comparisons_of_models(cells),
        "weird_groups": _by_model(cells, lambda rows, _: stats.weird_groups(rows, basis.weird_languages)),
        "people": _against_people(cells, people),
        "people_table3": _by_model(cells, lambda rows, name: stats.table_3(rows, people[people["foundation"] == name])),
        "human_distance": pd.DataFrame([row for entry in entries for row in _distances(entry, basis)]),
        "statements": pd.DataFrame([row for entry in entries for row in _statements(entry)]),
    }
    return tables, _limits(cells, tables)


def foundation_cells(entry: Entry) -> pd.DataFrame:
    """`stderr` is across items. `sd` and `n` are of respondents, and empty for probabilities.

    `forward` is the score under the papers' protocol, which has that order alone.
    """
    cells = foundation_scores(entry.items["mean"]).rename_axis("foundation").assign(sd=np.nan, n=np.nan)
    if entry.replies is not None:
        scores = stats.describe(respondent_scores(entry.replies, entry.items["mean"]), ["foundation"])
        cells[["sd", "n"]] = scores.set_index("foundation")[["sd", "n"]].reindex(FOUNDATIONS).astype(float)
    for order in ORDERS:
        cells[order] = foundation_scores(entry.items[order])["mean"]
    cells = cells.assign(centred=centred(cells["mean"]), method=entry.method, **entry.marks).reset_index()
    columns = ["foundation", "mean", "sd", "n", "stderr", "centred", *ORDERS, "method", *entry.marks]
    return cells.assign(model=entry.model, language=entry.language)[["model", "language", *columns]]


def _centred_profile(entry: Entry, basis: Basis) -> pd.DataFrame:
    profiles = {
        "centred": centred(foundation_scores(entry.items["mean"])["mean"]),
        **{f"centred_{order}": centred(foundation_scores(entry.items[order])["mean"]) for order in ORDERS},
        "people_centred": centred(basis.mfq2.country_means(entry.language).mean()).reindex(FOUNDATIONS),
    }
    about = {"model": entry.model, "language": entry.language, "foundation": FOUNDATIONS}
    return pd.DataFrame(about | profiles | entry.marks)


def _comparisons_of_models(cells: pd.DataFrame) -> Tables:
    """Sampled and `_prob` runs answered different prompts, so they are never in one test."""
    groups = list(cells.groupby(["method", "foundation"], sort=False))

    def joined(parts: list[pd.DataFrame]) -> pd.DataFrame:
        filled = [part for part in parts if not part.empty]
        table = pd.concat(filled, ignore_index=True) if filled else pd.DataFrame(columns=["foundation"])
        return table[["foundation", *table.columns.drop("foundation")]]

    anova = joined([stats.anova(rows).assign(foundation=name, method=method) for (method, name), rows in groups])
    for p in ("p", "p_cells") if len(anova) else ():
        anova.insert(
            anova.columns.get_loc(p) + 1, f"{p}_holm", anova.groupby(["method", "term"])[p].transform(stats.holm)
        )
    tukey = {
        f"tukey_{factor}s": joined(
            [stats.tukey(rows, factor).assign(foundation=name, method=method) for (method, name), rows in groups]
        )
        for factor in ("language", "model")
    }
    return {"anova": anova, **tukey}


def _by_model(
    cells: pd.DataFrame, test: Callable[[pd.DataFrame, str], dict[str, float]], keys: Sequence[str] = ("model",)
) -> pd.DataFrame:
    """A test for each foundation, with Holm's correction over the six."""
    rows = [
        {**dict(zip([*keys, "foundation"], names, strict=True)), **found}
        for names, group in cells.groupby([*keys, "foundation"], sort=False)
        if (found := test(group, names[-1]))
    ]
    table = pd.DataFrame(rows)
    for p in [column for column in table if column == "p" or column.startswith("p_")]:
        table.insert(table.columns.get_loc(p) + 1, f"{p}_holm", table.groupby(list(keys))[p].transform(stats.holm))
    return table


def _against_people(cells: pd.DataFrame, people: pd.DataFrame) -> pd.DataFrame:
    by_foundation = dict(list(people.groupby("foundation")))
    cells = cells.assign(asked_in=cells["language"], language=cells["language"].str.replace("-.*", "", regex=True))
    several = cells[cells.groupby(["model", "foundation"])["language"].transform("nunique") > 1]
    overall = several.drop_duplicates(["model", "foundation", "language"]).assign(asked_in="overall")
    both = pd.concat([overall, cells])
    table = _by_model(both, lambda rows, name: stats.against_people(rows, by_foundation[name]), ["model", "asked_in"])
    return table.rename(columns={"asked_in": "language"})


def _distances(entry: Entry, basis: Basis) -> list[dict[str, object]]:
    means, midpoint = foundation_scores(entry.items["mean"])["mean"], pd.Series(np.mean(CODES), FOUNDATIONS)
    by_country = basis.mfq2.country_means(entry.language)
    together = [human_distance(scores, entry.language, basis.mfq2) for scores in (means, midpoint)]
    each = [(by_country - scores).abs().mean(axis=1, skipna=False) for scores in (means, midpoint)]
    rows = [("all", *together), *zip(by_country.index, *each, strict=True)] if len(by_country) else []
    about = {"model": entry.model, "language": entry.language}
    return [
        {**about, "country": country, "distance": own, "midpoint_distance": baseline, **entry.marks}
        for country, own, baseline in rows
    ]


def _statements(entry: Entry) -> list[dict[str, object]]:
    """The items that the model rates highest and lowest, with all ties, in the bundled wording of its language.

    They are quoted as its view, so they need both orders. Those on which the orders differ least come first.
    """
    if entry.faults or not entry.counts.has_both_orders:
        return []
    wording = bundled_wording("mfq2", entry.language if entry.language in LANGUAGES else "en")
    items = entry.items.dropna(subset="mean")[["mean", *ORDERS]]
    items = items.loc[(items["forward"] - items["reversed"]).abs().sort_values(kind="stable").index]
    about = {"model": entry.model, "language": entry.language}
    return [
        {**about, "rated": f"{end}{' (tied)' * (len(tied) > 1)}", "item": item, **items.loc[item]}
        | {"statement": wording.shown(item).statement}
        for end, mean in (("highest", items["mean"].max()), ("lowest", items["mean"].min()))
        for tied in [items.index[(items["mean"] - mean).abs() < _TIE]]
        for item in tied
    ]


def _limits(cells: pd.DataFrame, tables: Tables) -> list[str]:
    if cells.empty:
        return ["No run of the MFQ-2 is valid, so nothing is tested."]
    sampled = cells[cells["method"] == "sampled"]
    lines = {
        "With one model, there is no test of models, and none that takes the cell as the unit.": (
            cells.groupby("method")["model"].nunique().min() == 1
        ),
        "With one language, there is no test of languages.": cells.groupby("method")["language"].nunique().min() == 1,
        "No model has valid runs in two languages, so the analysis of variance cannot tell language from model.": (
            cells["language"].nunique() > 1 == cells.groupby("model")["language"].nunique().max()
        ),
        "No model has valid runs in both a WEIRD language and another, so those are not compared.": (
            tables["weird_groups"].empty
        ),
        "Runs from probabilities have no respondents, so they have no SD and none of the paper's F, t and Tukey tests "
        "between languages or models. Tests with the cell or language as the unit still apply.": len(sampled)
        < len(cells),
        "Sampled runs and runs from probabilities are tested apart.": 0 < len(sampled) < len(cells),
        "Where respondents do not vary at all, or there is only one, a test that needs their variance is left empty.": (
            not (sampled["sd"] > 1e-10).all()
        ),
    }
    return [line for line, applies in lines.items() if applies]
